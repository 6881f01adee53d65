"""Checks an exported narrator against torch and against optimum's plain export."""

import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import torch

from export.reference import Reference
from runtale.narrator.guards.verifier import verify
from runtale.narrator.linearise import EncoderInput, pad_sources
from runtale.narrator.narrator import Narrator
from runtale.narrator.runtime.forward import Decoding, Node
from training.data.example import Example
from training.narrator.checkpoint import Checkpoint
from training.narrator.corpus import Pair

MOST_LOSS_RISE, LEAST_AGREEMENT = 0.01, 0.97
_GREEDY_TABLES, _GREEDY_TOKENS = 5, 40


@dataclass(frozen=True)
class Parity:
    fp32_same_tokens: bool  # greedy decoding, the fused graphs in fp32 against torch
    loss_rise: float  # the export against the reference, as a fraction of the reference's loss
    top_token_agreement: float
    faulty_fp32: int  # narrations in which the verifier finds a fault, with the guards on
    faulty_export: int

    def failures(self) -> list[str]:
        checks = {
            "the fp32 graphs and torch decode different tokens": self.fp32_same_tokens,
            f"the loss rises by {self.loss_rise:.1%}": self.loss_rise <= MOST_LOSS_RISE,
            f"only {self.top_token_agreement:.1%} of top tokens agree": self.top_token_agreement
            >= LEAST_AGREEMENT,
            "the verifier finds new faults": self.faulty_export <= self.faulty_fp32,
        }
        return [failure for failure, holds in checks.items() if not holds]


class ParityCheck:
    """`fp32` is the checkpoint's unquantised export. What candidates share is measured once."""

    def __init__(self, checkpoint: Checkpoint, fp32: Path, examples: Sequence[Pair]) -> None:
        self._fp32, self._examples = fp32, examples
        narrator = Narrator(fp32, "cpu")
        self._start = narrator.manifest.architecture.start_id
        targets = narrator.manifest.targets
        self._sources = [narrator.encoded(e.source(targets), e.entries) for e in examples]
        self._targets = [checkpoint.tokenizer.encode(e.target).ids for e in examples]
        self._same_tokens = all(
            _greedy(narrator, source) == _greedy_in_torch(checkpoint, source, self._start)
            for source in self._sources[:_GREEDY_TABLES]
        )
        self._faulty = _faulty(narrator, examples)
        with tempfile.TemporaryDirectory() as scratch:
            reference = Reference(checkpoint.generator, Path(scratch))
            self._loss, self._top_tokens = self._read_targets(reference.log_probs)

    def measure(self, folder: Path) -> Parity:
        exported = Narrator(folder, "cpu")
        loss, top_tokens = self._read_targets(partial(log_probs, exported))
        faulty = self._faulty if folder == self._fp32 else _faulty(exported, self._examples)
        return Parity(
            fp32_same_tokens=self._same_tokens,
            loss_rise=loss / self._loss - 1,
            top_token_agreement=float((top_tokens == self._top_tokens).mean()),
            faulty_fp32=self._faulty,
            faulty_export=faulty,
        )

    def _read_targets(
        self, model: Callable[[EncoderInput, list[int]], np.ndarray]
    ) -> tuple[float, np.ndarray]:
        """The model's loss on the targets, and its likeliest token at each of their positions."""
        loss, top_tokens = 0.0, []
        for source, target in zip(self._sources, self._targets, strict=True):
            rows = model(source, [self._start, *target[:-1]])
            loss -= float(rows[range(len(target)), target].sum())
            top_tokens.append(rows.argmax(-1))
        return loss, np.concatenate(top_tokens)


def log_probs(narrator: Narrator, source: EncoderInput, tokens: Sequence[int]) -> np.ndarray:
    """Feeds a text through the cache, a token at a time, as decoding does."""
    decoding = Decoding(narrator.graphs, source)
    node, rows = None, []
    for token in tokens:
        node = Node(token, node)
        decoding.read([node])
        rows.append(node.log_probs)
    return np.stack(rows)


def _greedy(narrator: Narrator, source: EncoderInput) -> list[int]:
    decoding = Decoding(narrator.graphs, source)
    node, tokens = decoding.root, []
    for _ in range(_GREEDY_TOKENS):
        decoding.read([node])
        node = node.child(int(node.log_probs.argmax()))
        tokens.append(node.token)
    return tokens


@torch.no_grad()
def _greedy_in_torch(checkpoint: Checkpoint, source: EncoderInput, start: int) -> list[int]:
    """Not `generate`, which would apply the pretrained model's own decoding rules."""
    inputs = {name: torch.from_numpy(ids) for name, ids in pad_sources([source], 0).items()}
    model = checkpoint.generator.seq2seq
    encoded = model.get_encoder()(inputs_embeds=checkpoint.generator.embed(**inputs)[0])
    tokens, past = [start], None
    for _ in range(_GREEDY_TOKENS):
        last = torch.tensor([tokens[-1:]])
        output = model(encoder_outputs=encoded, decoder_input_ids=last, past_key_values=past)
        tokens.append(int(output.logits[0, -1].argmax()))
        past = output.past_key_values
    return tokens[1:]


def _faulty(narrator: Narrator, examples: Sequence[Pair]) -> int:
    """Of the paper voice, which is the one that the verifier reads."""
    tables = [example.table for example in examples if isinstance(example, Example)]
    texts = (" ".join(s.text for s in narrator.write([table])[0]) for table in tables)
    return sum(bool(verify(text, table)) for text, table in zip(texts, tables, strict=True))
