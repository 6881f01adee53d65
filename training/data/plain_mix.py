"""Multiplies the plain narrations: their sentences are carried to other tables that they fit."""

import random
from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from runtale.narrator.linearise import band
from runtale.narrator.table import ScoreTable
from runtale.scorecards.ratings import METRICS
from training.data.example import Example, is_true_of, stated

_CHOICES = 4  # how many of the nearest fitting sentences are drawn from
_MOST_CHECKED = 30
_MOST_SENTENCES = 5


class _Written(NamedTuple):
    sentence: str
    table: ScoreTable


class PlainVoice:
    def __init__(self, examples: Iterable[Example]) -> None:
        self.examples = list(examples)
        self._openings: dict[tuple[str, bool], list[_Written]] = defaultdict(list)
        self._advice: dict[tuple[str, bool], list[_Written]] = defaultdict(list)
        self._scores: dict[tuple[object, ...], list[_Written]] = defaultdict(list)
        for example in self.examples:
            table = example.table
            for position, sentence in enumerate(example.sentences):
                written = _Written(sentence, table)
                if metrics := stated(sentence):
                    self._scores[_situation(table, metrics)].append(written)
                else:
                    pool = self._advice if position else self._openings
                    pool[table.verdict, table.averaged].append(written)

    def for_table(self, table: ScoreTable, rng: random.Random) -> Example | None:
        situation = table.verdict, table.averaged
        opening = _draw(self._openings[situation], table, METRICS, rng)
        if opening is None:
            return None
        sentences, left = [opening], _most_telling_first(table)
        while left:
            crowded = len(sentences) + len(left) > _MOST_SENTENCES
            groups = [{left[0], other} for other in left[1:]] if crowded else []
            for group in [*groups, {left[0]}]:
                if sentence := _draw(self._scores[_situation(table, group)], table, group, rng):
                    sentences.append(sentence)
                    left = [metric for metric in left if metric not in group]
                    break
            else:
                return None
        if len(sentences) < _MOST_SENTENCES and (
            advice := _draw(self._advice[situation], table, METRICS, rng)
        ):
            sentences.append(advice)
        return Example(table, "plain", tuple(sentences))


def _situation(table: ScoreTable, metrics: Collection[str]) -> tuple[object, ...]:
    """What two tables must share for a sentence about these metrics to pass between them."""
    return table.averaged, *sorted(
        (e.metric, e.rating) for e in table.entries if e.metric in metrics
    )


def _draw(
    pool: list[_Written], table: ScoreTable, metrics: Iterable[str], rng: random.Random
) -> str | None:
    """One of the true sentences that were written for the tables most like this one."""
    nearest = sorted(pool, key=lambda w: _distance(w.table, table, metrics) + rng.random() / 2)
    true = []
    for written in nearest[:_MOST_CHECKED]:
        if is_true_of(written.sentence, table, "plain"):
            true.append(written.sentence)
            if len(true) == _CHOICES or rng.random() < 0.4:
                return written.sentence
    return true[0] if true else None


def _distance(first: ScoreTable, second: ScoreTable, metrics: Iterable[str]) -> float:
    total = 0.0
    for metric in metrics:
        ours, theirs = first.get(metric), second.get(metric)
        if ours and theirs:
            total += abs(band(ours.value) - band(theirs.value)) + (ours.rating != theirs.rating)
        elif ours or theirs:
            total += 3 if metric in ("precision", "recall") else 1.5
        if metric == "accuracy":
            total += (first.balance != second.balance) + (
                first.beats_baseline != second.beats_baseline
            )
    return total


def _most_telling_first(table: ScoreTable) -> list[str]:
    """The two kinds of error, the worse first, and then the summaries."""
    order = ["recall", "precision", "specificity", "f1", "f2", "auc"]
    recall, precision = table.get("recall"), table.get("precision")
    if recall and precision and band(precision.value) < band(recall.value):
        order[:2] = "precision", "recall"
    order.insert(0 if table.averaged and table.balance != "imbalanced" else 3, "accuracy")
    return [metric for metric in order if table.get(metric)]
