"""One training pair of the paper voice."""

import random
from dataclasses import dataclass, replace

from runtale.narrator.guards.verifier import Fault, passes, verify
from runtale.narrator.linearise import Targets, linearise
from runtale.narrator.slots import SLOT, VALUE_SLOTS, fill, fillings
from runtale.narrator.table import Entry, ScoreTable


@dataclass(frozen=True)
class Example:
    """A table and its narration, a sentence at a time, in the form that the model learns."""

    table: ScoreTable
    sentences: tuple[str, ...]

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self.table.entries

    @property
    def target(self) -> str:
        return " ".join(self.sentences)

    def source(self, targets: Targets) -> str:
        return linearise(self.table, "paper", targets)

    def faults(self) -> list[Fault]:
        text = " ".join(fill(sentence, self.table) for sentence in self.sentences)
        return verify(text, self.table)

    def permuted(self, rng: random.Random) -> "Example":
        entries = tuple(rng.sample(self.table.entries, len(self.table.entries)))
        return replace(self, table=replace(self.table, entries=entries))


def stated(sentence: str) -> frozenset[str]:
    """The metrics whose value slots are in a sentence."""
    return frozenset(metric for metric, slot in VALUE_SLOTS.items() if slot in sentence)


def is_true_of(sentence: str, table: ScoreTable) -> bool:
    """Whether a sentence in slot form can be filled from this table, and then passes."""
    if not fillings(table).keys() >= set(SLOT.findall(sentence)):
        return False
    return passes(fill(sentence, table), table)
