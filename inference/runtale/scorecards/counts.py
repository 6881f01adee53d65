"""Scores that follow from counts, and counts that follow from scores."""

import math
from collections.abc import Sequence

from runtale.scorecards.scorecard import ClassScores

Confusion = tuple[tuple[int, ...], ...]


def rounding(decimals: int | None) -> float:
    """How far a written score may lie from the true one."""
    return 1e-7 if decimals is None else 0.5 * 10**-decimals + 1e-9


def f_score(precision: float, recall: float, beta: float = 1.0) -> float:
    weighted = beta**2 * precision + recall
    return (1 + beta**2) * precision * recall / weighted if weighted else 0.0


def flipped(confusion: Confusion) -> Confusion:
    return tuple(zip(*confusion, strict=True))


def class_scores(classes: Sequence[str], confusion: Confusion) -> tuple[ClassScores, ...]:
    """A share of nothing counts as 0, as in scikit-learn."""
    rows = []
    for index, (name, column) in enumerate(zip(classes, flipped(confusion), strict=True)):
        hits, support = column[index], sum(confusion[index])
        precision, recall = hits / max(sum(column), 1), hits / max(support, 1)
        rows.append(ClassScores(name, precision, recall, f_score(precision, recall), support))
    return tuple(rows)


def averages(rows: Sequence[ClassScores]) -> dict[str, float]:
    """The macro and weighted averages that the rows allow."""
    found = {}
    supports = [row.support for row in rows if row.support is not None]
    for metric in ("precision", "recall", "f1"):
        values = [getattr(row, metric) for row in rows]
        if not values or None in values:
            continue
        found[f"macro_{metric}"] = math.fsum(values) / len(values)
        if len(supports) == len(rows) and any(supports):
            total = math.fsum(v * n for v, n in zip(values, supports, strict=True))
            found[f"weighted_{metric}"] = min(1.0, total / sum(supports))
    return found


def agreement(confusion: Confusion) -> dict[str, float]:
    """Accuracy, and the two measures of agreement that correct for chance."""
    truths = [sum(row) for row in confusion]
    answers = [sum(column) for column in flipped(confusion)]
    cases, right = sum(truths), sum(row[index] for index, row in enumerate(confusion))
    by_luck = sum(truth * answer for truth, answer in zip(truths, answers, strict=True))
    spread = math.prod(cases**2 - sum(n**2 for n in counts) for counts in (truths, answers))
    beyond_luck = right * cases - by_luck
    return {
        "accuracy": right / cases,
        "kappa": beyond_luck / (cases**2 - by_luck) if beyond_luck else 0.0,
        "mcc": max(-1.0, min(1.0, beyond_luck / math.sqrt(spread))) if spread else 0.0,
    }


def count_range(share: float, total: int, decimals: int | None) -> tuple[int, int]:
    """The fewest and most cases of `total` that a rounded share can stand for."""
    slack = rounding(decimals)
    low = max(0, math.ceil((share - slack) * total))
    high = min(total, math.floor((share + slack) * total))
    # No whole count fits an average over folds.
    return (low, high) if low <= high else (high, low)


def wilson_interval(share: float, total: float) -> tuple[float, float]:
    """The 95% interval of a share (Wilson, 1927), which stays sound near 0 and 1."""
    z = 1.959963984540054
    centre = (share + z**2 / (2 * total)) / (1 + z**2 / total)
    half = z * math.sqrt(share * (1 - share) / total + (z / (2 * total)) ** 2) / (1 + z**2 / total)
    return max(0.0, centre - half), min(1.0, centre + half)


def scaled_to_whole(sizes: Sequence[Sequence[float]]) -> Confusion:
    """Shares or weights as whole numbers in the same proportions."""
    total = math.fsum(map(math.fsum, sizes))
    return tuple(tuple(round(size / total * 10**12) for size in row) for row in sizes)


def is_beyond_luck(fixed: int, broken: int) -> bool:
    """McNemar's test at 5%, with the correction for continuity."""
    return fixed - broken - 1 > 1.96 * math.sqrt(fixed + broken)
