"""A table's situation: the features that decide which sentences are true of it, as bits.

The order of the bits is part of an exported narrator's format.
"""

from bisect import bisect_right
from itertools import product
from typing import get_args

from runtale.narrator.guards import thresholds
from runtale.narrator.table import ScoreTable
from runtale.scorecards.ratings import HIGH_FROM, METRICS, MODERATE_FROM, Balance, Verdict
from runtale.scorecards.scorecard import Rating

_OF_SUCCESSES = {
    thresholds.HALF,
    thresholds.CHANCE_TO,
    thresholds.MERELY_MANY_TO,
    thresholds.VERY_HIGH_FROM,
    thresholds.ALMOST_ALL_FROM,
    MODERATE_FROM,
    HIGH_FROM,
}
_OF_FAILURES = {thresholds.SOME_FROM}
_OF_EITHER = {
    thresholds.ALMOST_NONE_TO,
    thresholds.FEW_TO,
    thresholds.CLEARLY_MANY_FROM,
    thresholds.NEAR_HALF_FROM,
    thresholds.NEAR_HALF_TO,
    thresholds.ABOUT_HALF_FROM,
    thresholds.ABOUT_HALF_TO,
}
EDGES = sorted(_OF_SUCCESSES | _OF_EITHER | {round(1 - s, 2) for s in _OF_FAILURES | _OF_EITHER})
CLASS_COUNTS = (None, 2, 3, 4, 5)  # the last stands for any more
BALANCES = tuple(product(get_args(Balance), (None, False, True)))  # each with `beats_baseline`

_FEATURES: list[tuple[object, ...]] = [
    *product(METRICS, (None, *range(len(EDGES) + 1), *get_args(Rating))),
    *product(["verdict"], get_args(Verdict)),
    *product(["averaged"], (False, True)),
    *product(["classes"], CLASS_COUNTS),
    *product(BALANCES, (False, True)),
]
_BITS = {feature: 1 << index for index, feature in enumerate(_FEATURES)}
BIT_COUNT = len(_BITS)
ANY_SITUATION = 2**BIT_COUNT - 1


def situation(table: ScoreTable) -> int:
    accuracy = table.get("accuracy")
    sounds_good = accuracy is not None and accuracy.value >= HIGH_FROM
    count = min(table.class_count or 0, 5)
    features: list[tuple[object, ...]] = [
        *((metric, None) for metric in METRICS if table.get(metric) is None),
        *((entry.metric, bisect_right(EDGES, entry.value)) for entry in table.entries),
        *((entry.metric, entry.rating) for entry in table.entries),
        ("verdict", table.verdict),
        ("averaged", table.averaged),
        ("classes", count if count > 1 else None),
        ((table.balance, table.beats_baseline), sounds_good),
    ]
    return sum(_BITS[feature] for feature in features)
