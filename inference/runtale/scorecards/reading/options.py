"""Checks what the user says about the results: their classes, ratings, threshold and goal."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from numbers import Real
from typing import Any, get_args

from runtale.errors import InputError
from runtale.metrics import identify
from runtale.scorecards.reading.numbers import MOST_CASES
from runtale.scorecards.scorecard import Rating
from runtale.scorecards.views import Goal
from runtale.tables.table import as_cell, as_name
from runtale.wording import named, quoted


@dataclass(frozen=True)
class Options:
    classes: tuple[str, ...]
    balanced: bool | None
    counts: tuple[float, ...]
    counted: tuple[str, ...]  # the class of each count, if the user named them
    ratings: dict[str, Rating]
    positive: str | None
    transpose: bool | None  # None leaves it to what lies beside the matrix
    probability_of: str | None
    threshold: float | None
    goal: Goal
    by: str | None
    rank_by: str | None  # a score's key


def check_options(
    classes: Any = None,
    balanced: Any = None,
    class_counts: Any = None,
    ratings: Any = None,
    positive: Any = None,
    transpose: Any = None,
    probability_of: Any = None,
    threshold: Any = None,
    miss_cost: Any = None,
    min_recall: Any = None,
    min_precision: Any = None,
    by: Any = None,
    rank_by: Any = None,
) -> Options:
    if balanced not in (None, True, False):
        raise InputError(f"balanced is {balanced!r}. Pass True, False or None.")
    named = hasattr(class_counts, "items")
    counts = [count for _, count in class_counts.items()] if named else class_counts
    return Options(
        classes=() if classes is None else _class_names(classes, "classes"),
        balanced=None if balanced is None else bool(balanced),
        counts=() if class_counts is None else _counts(counts),
        counted=_class_names(class_counts.keys(), "class_counts") if named else (),
        ratings=_ratings({} if ratings is None else ratings),
        positive=as_name(positive) or None,
        transpose=None if transpose is None else bool(transpose),
        probability_of=as_name(probability_of) or None,
        threshold=_number(threshold, "The threshold", -math.inf, math.inf, "a number, such as 0.3"),
        goal=Goal(
            _number(
                miss_cost, "The cost of a miss", 0, 1e9, "a number of false alarms, such as 10"
            ),
            _number(min_recall, "The least recall", 0, 1, "a fraction, such as 0.8"),
            _number(min_precision, "The least precision", 0, 1, "a fraction, such as 0.8"),
        ),
        by=as_name(by) or None,
        rank_by=metric_key(as_name(rank_by)) if as_name(rank_by) else None,
    )


def metric_key(name: str) -> str:
    if (metric := identify(name)) is None:
        raise InputError(
            f"{quoted(name)} is not a known metric. Name one such as accuracy, recall, f1, "
            "macro_f1, auc or pr_auc."
        )
    return metric.key


def _number(given: Any, name: str, above: float, most: float, wanted: str) -> float | None:
    if given is None:
        return None
    value = as_cell(given)
    if isinstance(value, str | bool) or not (above < value <= most and math.isfinite(value)):
        raise InputError(f"{name} is {quoted(value)}. Give {wanted}.")
    return float(value)


def _class_names(given: Any, option: str) -> tuple[str, ...]:
    if isinstance(given, str | bytes | set) or not isinstance(given, Iterable):
        raise InputError(f'{option} must list the classes in order, such as ["ok", "fraud"].')
    classes = tuple(map(as_name, given))
    if len(classes) == 1 or not all(classes) or len(set(classes)) < len(classes):
        raise InputError(
            f"The names are {named(classes)}. Give two or more names, none empty or repeated.",
            option,
        )
    return classes


def _counts(given: Any) -> tuple[float, ...]:
    counts = list(given) if isinstance(given, Iterable) else [given]
    valid = all(isinstance(n, Real) and 0 <= n <= MOST_CASES for n in counts)  # type: ignore[operator]
    if not valid or len(counts) < 2 or not any(counts):
        raise InputError(
            "Give a count or a share, of 0 or more, for each of two or more classes, such as "
            "9750, 250.",
            "class_counts",
        )
    whole = all(float(count).is_integer() for count in counts)
    if not whole and not any(math.isclose(sum(counts), total, rel_tol=0.02) for total in (1, 100)):
        raise InputError(
            f"The shares add up to {sum(counts):g}. Give whole counts, or shares that add up to 1.",
            "class_counts",
        )
    return tuple(map(float, counts))


def _ratings(given: Any) -> dict[str, Rating]:
    if not isinstance(given, Mapping):
        raise InputError('ratings must be a dict, such as {"accuracy": "high"}.')
    ratings: dict[str, Rating] = {}
    for name, word in given.items():
        metric = identify(as_name(name))
        if metric is None:
            raise InputError(f"{quoted(as_name(name))} is not a known metric.", "ratings")
        rating = next((r for r in get_args(Rating) if r == as_name(word).casefold()), None)
        if rating is None:
            raise InputError(
                f'The rating of {name} is {quoted(as_name(word))}. Use "low", "moderate" or "high".'
            )
        ratings[metric.key] = rating
    return ratings
