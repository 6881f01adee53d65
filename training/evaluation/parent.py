"""PARENT (Dhingra et al., ACL 2019), with the word-overlap model of entailment."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean, geometric_mean
from typing import NamedTuple

from runtale.narrator.table import ScoreTable
from training.evaluation.words import words

TABLE_WEIGHT = 0.8  # lambda, as Ampomah et al. set it
_ORDERS = (1, 2, 3, 4)
_FLOOR = 1e-5  # stands in for a zero, which would wipe out a geometric mean

Record = tuple[Sequence[str], Sequence[str]]  # an attribute's words, and its value's


class Parent(NamedTuple):
    precision: float
    recall: float
    f_score: float


def mean_parent(
    texts: Sequence[str], references: Sequence[str], tables: Sequence[ScoreTable]
) -> float:
    """From 0 to 100. A table's records are its scores: each one's name and value."""
    return 100 * fmean(
        parent(words(text), words(reference), _records(table)).f_score
        for text, reference, table in zip(texts, references, tables, strict=True)
    )


def parent(
    text: Sequence[str],
    reference: Sequence[str],
    records: Sequence[Record],
    table_weight: float = TABLE_WEIGHT,
) -> Parent:
    in_table = {word for attribute, value in records for word in (*attribute, *value)}

    def entailed(grams: Counter[tuple[str, ...]]) -> float:
        return sum(n * sum(w in in_table for w in gram) / len(gram) for gram, n in grams.items())

    precisions, recalls = [], []
    for order in _ORDERS:
        written, wanted = _ngrams(text, order), _ngrams(reference, order)
        shared = written & wanted
        # An n-gram is right if the reference has it, and else as far as the table entails it.
        precisions.append((shared.total() + entailed(written - shared)) / max(written.total(), 1))
        recallable = entailed(wanted)
        recalls.append(entailed(shared) / recallable if recallable else 1.0)

    precision = geometric_mean(value or _FLOOR for value in precisions)
    of_reference = geometric_mean(value or _FLOOR for value in recalls)
    of_table = fmean(_longest_common(value, text) / len(value) for _, value in records) or _FLOOR
    recall = of_reference ** (1 - table_weight) * of_table**table_weight
    return Parent(precision, recall, 2 * precision * recall / (precision + recall))


def _records(table: ScoreTable) -> list[Record]:
    return [(words(e.term), words(e.shown.removeprefix("about "))) for e in table.entries]


def _ngrams(text: Sequence[str], order: int) -> Counter[tuple[str, ...]]:
    return Counter(zip(*(text[start:] for start in range(order)), strict=False))


def _longest_common(value: Sequence[str], text: Sequence[str]) -> int:
    """The length of the longest common subsequence."""
    above = [0] * (len(text) + 1)
    for wanted in value:
        row = [0]
        for column, word in enumerate(text):
            row.append(above[column] + 1 if word == wanted else max(above[column + 1], row[-1]))
        above = row
    return above[-1]
