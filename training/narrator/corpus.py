"""Draws the pairs that a recipe trains on, and turns them into tensors."""

import itertools
import random
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

import torch
from tokenizers import Tokenizer

from runtale.narrator.linearise import EncoderInput, Targets, encode, pad_sources
from training.data.example import Example
from training.data.narrations import Narrated
from training.data.paper_voice import PaperVoice, literal_example
from training.data.plain import Written, split_plain
from training.data.synthetic import random_table
from training.data.typical import TypicalVoice

IGNORED_LABEL = -100
# Of every twenty pairs: the paper voice for a public table, the same carried to a random table,
# and the plain voice.
_MIX, _TYPICAL_MIX = (8, 4, 8), (5, 5, 10)

Pair = Example | Written
Item = TypeVar("Item")


def draw_examples(
    items: Sequence[Narrated],
    targets: Targets,
    count: int,
    seed: int,
    typical: bool = False,
    held_out: bool = False,
) -> list[Pair]:
    """`count` pairs, each with its metrics in an order of its own.

    `items` are the paper voice's. `held_out` says which part of the plain voice goes with them.
    """
    rng = random.Random(seed)
    stream: Iterator[Pair]
    if targets == "literal":
        stream = _passes([literal_example(item) for item in items], rng)
    else:
        stream = filter(None, _both_voices(items, split_plain()[held_out], typical, rng))
    return [example.permuted(rng) for example in itertools.islice(stream, count)]


def _passes(examples: list[Item], rng: random.Random) -> Iterator[Item]:
    while examples:
        yield from rng.sample(examples, len(examples))


def _both_voices(
    items: Sequence[Narrated], plain: list[Written], typical: bool, rng: random.Random
) -> Iterator[Pair | None]:
    paper, mix = (TypicalVoice(items), _TYPICAL_MIX) if typical else (PaperVoice(items), _MIX)
    public, written = _passes(paper.examples, rng), _passes(plain, rng)
    while True:
        for example in itertools.islice(public, mix[0]):
            yield paper.for_table(example.table, rng) if typical else paper.completed(example, rng)
        tables = (random_table(rng) for _ in range(mix[1]))
        yield from (paper.for_table(table, rng) for table in tables if table.entries)
        yield from itertools.islice(written, mix[2])


def to_features(
    examples: Sequence[Pair], targets: Targets, tokenizer: Tokenizer, pad_id: int
) -> list[dict[str, Any]]:
    return [
        {
            "source": encode(one.source(targets), one.entries, targets, tokenizer, pad_id),
            "labels": tokenizer.encode(one.target).ids,
        }
        for one in examples
    ]


def collate(features: list[dict[str, Any]], pad_id: int) -> dict[str, torch.Tensor]:
    sources: list[EncoderInput] = [feature["source"] for feature in features]
    batch = {name: torch.from_numpy(ids) for name, ids in pad_sources(sources, pad_id).items()}
    labels = [torch.tensor(feature["labels"]) for feature in features]
    return batch | {"labels": torch.nn.utils.rnn.pad_sequence(labels, True, IGNORED_LABEL)}
