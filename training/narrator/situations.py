"""Finds the situations in which a sentence can be true, by varying a table that it is true of."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import get_args

from runtale.narrator.guards.situation import BALANCES, CLASS_COUNTS, EDGES, situation
from runtale.narrator.table import Entry, ScoreTable
from runtale.scorecards.ratings import HIGH_FROM, METRICS, Verdict
from runtale.scorecards.scorecard import Rating
from training.data.example import is_true_of

_VALUES = [(low + high) / 2 for low, high in pairwise((0, *EDGES, 1))]


def true_situations(sentence: str, tables: Iterable[ScoreTable]) -> int:
    """Every feature of every table, near one of these, of which a plain sentence is true."""
    found = 0
    for table in tables:
        for variant, features in _variants(table):
            if features & ~found and is_true_of(sentence, variant, "plain"):
                found |= features
    return found


@lru_cache(maxsize=16)
def _variants(table: ScoreTable) -> list[tuple[ScoreTable, int]]:
    return [(each, situation(each)) for each in _within_one_change_of(table) if each.entries]


def _within_one_change_of(table: ScoreTable) -> Iterator[ScoreTable]:
    yield table
    for metric in METRICS:
        yield replace(table, entries=tuple(e for e in table.entries if e.metric != metric))
        yield from (_with_score(table, metric, value=value) for value in _VALUES)
        yield from (_with_score(table, metric, rating=rating) for rating in get_args(Rating))
    yield from (replace(table, verdict=verdict) for verdict in get_args(Verdict))
    yield from (replace(table, class_count=count) for count in CLASS_COUNTS)
    yield replace(table, averaged=not table.averaged)
    # What may be said of the balance depends on whether the accuracy sounds good.
    either_side = [_with_score(table, "accuracy", HIGH_FROM + step) for step in (-0.01, 0.01)]
    for each in (table, *either_side):
        yield from (replace(each, balance=b, beats_baseline=beats) for b, beats in BALANCES)


def _with_score(
    table: ScoreTable, metric: str, value: float | None = None, rating: Rating | None = None
) -> ScoreTable:
    entry = table.get(metric) or Entry(metric, metric, metric, 0.7, "70%", "moderate")
    if value is not None:
        entry = replace(entry, value=value, shown=f"{value:.2%}")
    others = (other for other in table.entries if other.metric != metric)
    return replace(table, entries=(*others, replace(entry, rating=rating or entry.rating)))
