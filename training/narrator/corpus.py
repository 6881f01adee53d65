"""Draws the pairs that a recipe trains on, and turns them into tensors."""

import itertools
import random
from collections.abc import Iterator, Sequence
from typing import Any

import torch
from tokenizers import Tokenizer

from runtale.narrator.linearise import EncoderInput, Targets, encode, pad_sources
from training.data.example import Example
from training.data.narrations import Narrated
from training.data.paper_voice import PaperVoice, literal_example
from training.data.plain import load_plain
from training.data.plain_mix import PlainVoice
from training.data.synthetic import random_table
from training.data.typical import TypicalVoice

IGNORED_LABEL = -100
# Of every twenty pairs: those for a table of the corpus, and those carried to a random table.
_MIX = {"paper": 6, "paper carried": 2, "plain": 1, "plain carried": 11}
_TYPICAL_MIX = {"paper": 5, "paper carried": 5, "plain": 1, "plain carried": 9}


def draw_examples(
    items: Sequence[Narrated], targets: Targets, count: int, seed: int, typical: bool = False
) -> list[Example]:
    """`count` pairs, each with its metrics in an order of its own."""
    rng = random.Random(seed)
    if targets == "literal":
        stream = _passes([literal_example(item) for item in items], rng)
    else:
        stream = (example for example in _both_voices(items, typical, rng) if example)
    return [example.permuted(rng) for example in itertools.islice(stream, count)]


def _passes(examples: list[Example], rng: random.Random) -> Iterator[Example]:
    while examples:
        yield from rng.sample(examples, len(examples))


def _both_voices(
    items: Sequence[Narrated], typical: bool, rng: random.Random
) -> Iterator[Example | None]:
    paper, mix = (TypicalVoice(items), _TYPICAL_MIX) if typical else (PaperVoice(items), _MIX)
    plain = PlainVoice(load_plain())
    public, written = _passes(paper.examples, rng), _passes(plain.examples, rng)
    while True:
        for example in itertools.islice(public, mix["paper"]):
            yield paper.for_table(example.table, rng) if typical else paper.completed(example, rng)
        yield from itertools.islice(written, mix["plain"])
        for voice, share in ((paper, mix["paper carried"]), (plain, mix["plain carried"])):
            tables = (random_table(rng) for _ in range(share))
            yield from (voice.for_table(table, rng) for table in tables if table.entries)


def to_features(
    examples: Sequence[Example], targets: Targets, tokenizer: Tokenizer, pad_id: int
) -> list[dict[str, Any]]:
    return [
        {
            "source": encode(example.table, example.voice, targets, tokenizer, pad_id),
            "labels": tokenizer.encode(" ".join(example.sentences)).ids,
        }
        for example in examples
    ]


def collate(features: list[dict[str, Any]], pad_id: int) -> dict[str, torch.Tensor]:
    sources: list[EncoderInput] = [feature["source"] for feature in features]
    batch = {name: torch.from_numpy(ids) for name, ids in pad_sources(sources, pad_id).items()}
    labels = [torch.tensor(feature["labels"]) for feature in features]
    return batch | {"labels": torch.nn.utils.rnn.pad_sequence(labels, True, IGNORED_LABEL)}
