"""The small table that the narrator is given: up to seven headline scores and their setting."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from runtale.scorecards.findings import Finding
from runtale.scorecards.ratings import (
    FAILING_IF_GRAVE,
    METRICS,
    Balance,
    Verdict,
    are_micro_averages,
    auc_not_computed,
    balance,
    beats_baseline,
    judge,
    rate,
    rounding_hides_accuracy,
)
from runtale.scorecards.scorecard import Rating, Scorecard, percent

MOST_NAMED_CLASSES = 4
UNNAMED = ("negative", "positive")


@dataclass(frozen=True)
class Entry:
    metric: str  # one of METRICS
    key: str  # its key in the scorecard, such as "macro_f1"
    term: str
    value: float
    shown: str
    rating: Rating


@dataclass(frozen=True)
class ScoreTable:
    entries: tuple[Entry, ...]
    labels: tuple[str, ...]  # as they are written in the text; of two, the positive is second
    class_count: int | None
    averaged: bool  # the scores describe all classes, not one positive class
    balance: Balance
    beats_baseline: bool | None
    verdict: Verdict
    withheld: bool = False  # what was not read could overturn a good verdict, so none is given

    def get(self, metric: str) -> Entry | None:
        return self._by_metric.get(metric)

    @cached_property
    def _by_metric(self) -> dict[str, Entry]:
        return {entry.metric: entry for entry in self.entries}


def tabulate(card: Scorecard, findings: Iterable[Finding] = ()) -> ScoreTable:
    """`findings` are the card's, which the verdict must respect."""
    entries = tuple(
        Entry(metric, key, score.term, score.value, percent(score), rate(card, key))
        for metric, key in _headline_keys(card).items()
        for score in [card.scores[key]]
    )
    stands_in = any(entry.key != entry.metric or "@" in entry.term for entry in entries)
    averaged = len(card.classes) > 2 or card.multilabel or stands_in or are_micro_averages(card)
    ratings = {entry.metric: entry.rating for entry in entries}
    lowest = min((entry.value for entry in entries), default=0.0)
    kinds = [f.kind for f in findings if f.severity == "grave" or f.kind not in FAILING_IF_GRAVE]
    verdict = judge(card, ratings, lowest, kinds)
    withheld = card.incomplete and verdict in ("fair", "good", "near_perfect", "unclear")
    return ScoreTable(
        entries=entries,
        labels=_labels(card, averaged),
        class_count=None if card.multilabel else len(card.classes) or None,
        averaged=averaged,
        balance=balance(card),
        beats_baseline=None if rounding_hides_accuracy(card) else beats_baseline(card),
        verdict="unclear" if withheld else verdict,
        withheld=withheld,
    )


def _headline_keys(card: Scorecard) -> dict[str, str]:
    one_class = len(card.classes) <= 2 and any(
        metric in card.scores for metric in ("precision", "recall")
    )
    prefixes = ("",) if one_class else ("", "macro_", "weighted_", "micro_")
    keys = {}
    for metric in METRICS:
        key = next((p + metric for p in prefixes if p + metric in card.scores), None)
        if key and not (key == "auc" and auc_not_computed(card)):
            keys[metric] = key
    return keys


def _labels(card: Scorecard, averaged: bool) -> tuple[str, ...]:
    if not card.classes:
        return () if averaged else UNNAMED
    if card.multilabel or len(card.classes) > MOST_NAMED_CLASSES:
        return ()
    positive_last = sorted(card.classes, key=lambda name: name == card.positive)
    return tuple(f'"{name}"' for name in positive_last)
