"""A table's situation: the features that decide which sentences are true of it, as bits.

The order of the bits is part of an exported narrator's format.
"""

from bisect import bisect_right
from itertools import product
from typing import get_args

from runtale.narrator.table import ScoreTable
from runtale.reports.ratings import HIGH_FROM, METRICS, Balance
from runtale.reports.scorecard import Rating
from runtale.reports.verdict import Verdict

# Where words such as "few", "half", "most" and "very" begin or cease to be true of a score.
EDGES = (0.1, 0.26, 0.3, 0.33, 0.41, 0.5, 0.54, 0.59, 0.67, 0.7, 0.74, 0.76, 0.85, 0.9, 0.98)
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
