"""Checks the plain voice's explanations and advice: each suits some scores and not others."""

import re
from collections.abc import Iterator

from runtale.narrator.guards.thresholds import (
    ABOUT_HALF_FROM,
    OVER_HALF,
    UNDER_HALF,
    VERY_HIGH_FROM,
)
from runtale.narrator.guards.verifier.parse import Condition, Parse, verdict_is
from runtale.scorecards.ratings import HIGH_FROM, MODERATE_FROM


def _explains(*metrics: str) -> Condition:
    """The sentence names one of these metrics, or else none and the table has one."""

    def holds(parse: Parse) -> bool:
        named = parse.keys("NAME") or [entry.metric for entry in parse.table.entries]
        return any(metric in named for metric in metrics)

    return holds


def _names(*metrics: str) -> Condition:
    return lambda parse: any(metric in parse.keys("NAME") for metric in metrics)


def _within(least: float, most: float, *metrics: str) -> Condition:
    """One of these scores is given, and lies in this range."""
    return lambda parse: any(
        entry.metric in metrics and least <= entry.value <= most for entry in parse.table.entries
    )


def _both(first: Condition, second: Condition) -> Condition:
    return lambda parse: first(parse) and second(parse)


def _only_a_class_fails(parse: Parse) -> bool:
    table = parse.table
    return table.verdict == "mixed" and all(entry.rating != "low" for entry in table.entries)


def _accuracy_is_qualified(parse: Parse) -> bool:
    """On imbalanced classes, an accuracy that sounds good needs a caution or a clear lead."""
    table = parse.table
    accuracy = table.get("accuracy")
    if accuracy is None or table.balance != "imbalanced" or accuracy.value < HIGH_FROM:
        return True
    clear_lead = table.beats_baseline and accuracy.rating != "low"
    return bool(clear_lead or re.search(r"common|than it is|differ in size", parse.masked))


_GUESSING = ("below_chance", "chance", "baseline")
_FAILING = (*_GUESSING, "poor", "mixed")
_RULES: list[tuple[str, Condition]] = [
    (
        r"NAME_accuracy|(?:cases|answers) (?:are )?right|(?:get|under) the right label",
        _accuracy_is_qualified,
    ),
    (r"looks better than", verdict_is(*_FAILING, "fair", "unclear")),
    (
        r"most (?:of its )?(?:cases|answers) (?:(?:in |under |get )?the |are )?right"
        r"(?!.*not known)",
        lambda r: r.table.beats_baseline is not False and r.table.verdict not in _GUESSING,
    ),
    (r"\brank", _explains("auc")),
    (r"\bcombin|\bweigh(?:s|ing)?\b|counting both", _explains("f1", "f2")),
    (r"more heavily|(?:extra|more) weight|counts? more", _explains("f2")),
    (r"\bequally(?! common)", _explains("f1")),
    (r"NAME_.*always \w+ing", _explains("accuracy")),
    (
        r"better than it is|helped by|mainly reflects|mislead",
        _both(_explains("accuracy"), _within(MODERATE_FROM, 1, "accuracy")),
    ),
    (r"lean on the NAME_(?!accuracy|specificity)", lambda _: False),
    (r"face value", _both(_explains("accuracy"), lambda r: r.table.balance == "balanced")),
    (r"comes easily|says little", _both(_explains("specificity"), lambda r: r.table.averaged)),
    (r"nothing about false", _names("recall")),
    (r"nothing about miss", _names("precision", "specificity")),
    (r"cut-off", _both(_within(HIGH_FROM, 1, "auc"), verdict_is("mixed"))),
    (
        r"more likely to be CLASS_0",
        _both(_explains("precision"), _within(0, UNDER_HALF, "precision")),
    ),
    (
        r"more likely to be CLASS_1",
        _both(_explains("precision"), _within(OVER_HALF, 1, "precision")),
    ),
    (r"not keep both", _both(_explains("f1"), _within(0, HIGH_FROM, "f1"))),
    (r"keeps both", _both(_explains("f1"), _within(HIGH_FROM, 1, "f1"))),
    (r"well on both", _both(_within(HIGH_FROM, 1, "recall"), _within(HIGH_FROM, 1, "specificity"))),
    (r"(?:very|extremely) well", lambda r: min(e.value for e in r.table.entries) >= VERY_HIGH_FROM),
    (r"at least one class", _only_a_class_fails),
    # Where the failing side is known, the verdict must name it.
    (r"uneven overall", lambda r: not _within(0, ABOUT_HALF_FROM, "precision", "recall")(r)),
    (r"one score given", lambda r: len(r.table.entries) == 1),
    (r"do not assume|alone to find", _within(0, HIGH_FROM, "recall")),
    (
        r"(?:check|act on) (?:its alerts|what it flags|a flagged)",
        _within(0, HIGH_FROM, "precision", "specificity"),
    ),
    (r"second check|more work|improve it|been improved|before anyone acts", verdict_is(*_FAILING)),
    (r"not guide|do not use", verdict_is("below_chance", "chance")),
    (r"room to improve|usable|first pass", verdict_is("fair")),
    (r"second look|so highly|should be checked|result is real", verdict_is("near_perfect")),
    (r"CLASS_|\bflag|\balert|\balarm|looking for", lambda r: not r.table.averaged),
]
_COMPILED = [(re.compile(words), holds) for words, holds in _RULES]


def check(parse: Parse) -> Iterator[tuple[str, str]]:
    for words, holds in _COMPILED:
        if (claim := words.search(parse.masked)) and not holds(parse):
            yield "meaning", f'"{claim[0]}" does not suit these scores'
