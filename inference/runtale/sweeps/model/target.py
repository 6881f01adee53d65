"""Chooses the scale on which to analyse the objective, and finds the runs that collapsed."""

from dataclasses import dataclass

import numpy as np
from scipy import stats

from runtale.sweeps.results import Transform

_SAFE_MAGNITUDE = 1e100  # beyond it, squares overflow or vanish


@dataclass(frozen=True)
class Target:
    values: np.ndarray
    transform: Transform
    units: str
    dominant: tuple[int, ...] = ()  # positions of the few runs that forced the transform


def choose_target(scores: np.ndarray, objective: str) -> Target:
    """The scores themselves, unless a few runs hold most of their variance."""
    dominant = _dominant(scores)
    if not dominant and 1 / _SAFE_MAGNITUDE < abs(scores).max() < _SAFE_MAGNITUDE:
        return transformed(scores, objective, "none")
    one_sign = abs(np.sign(scores).sum()) == len(scores)
    # Logs keep more of the scores' meaning than ranks, but only help where they tame the tail.
    tamed = one_sign and variance_held(np.log(abs(scores)))[list(dominant)].sum() < 1 / 3
    target = transformed(scores, objective, "log" if tamed else "rank")
    return Target(target.values, target.transform, target.units, dominant)


def transformed(scores: np.ndarray, objective: str, transform: Transform) -> Target:
    """Every transform rises with the score, so the direction keeps its meaning."""
    if transform == "none":
        return Target(scores, transform, objective)
    if transform == "rank":
        percentiles = 100 * (stats.rankdata(scores) - 0.5) / len(scores)
        return Target(percentiles, transform, f"percentile of {objective}")
    units = f"log10 of {objective}" if scores[0] > 0 else f"-log10 of -{objective}"
    return Target(np.sign(scores) * np.log10(abs(scores)), transform, units)


def variance_held(scores: np.ndarray) -> np.ndarray:
    """Each run's fraction of the variance."""
    if not np.ptp(scores):
        return np.zeros(len(scores))
    scaled = scores / abs(scores).max()
    squares = (scaled - scaled.mean()) ** 2
    return squares / squares.sum()


def collapse_threshold(scores: np.ndarray, sign: int) -> float | None:
    """The score beyond which a run is far worse than the rest, if any run is.

    The spread is read from the better half, which collapsed runs cannot widen. To spare a sweep
    whose scores are all alike, a run must also lose 30% of the median score, or double its loss.
    """
    gains = sign * scores
    poor, median, fair, good = np.quantile(gains, [0.25, 0.5, 0.75, 0.9])
    threshold = median - max(4 * (good - median), 0.3 * median, -median)
    if threshold > poor:
        # That many runs are a group of their own only if a gap parts them from the rest.
        gap = gains[gains >= threshold].min() - gains[gains < threshold].max()
        if gap < (median - threshold) / 2:
            threshold = min(threshold, poor - 3 * (fair - poor))
    return float(sign * threshold) if (gains < threshold).any() else None


def _dominant(scores: np.ndarray) -> tuple[int, ...]:
    held = variance_held(scores)
    order = np.argsort(-held, kind="stable")
    total = np.cumsum(held[order])
    twentieth = max(1, len(scores) // 20)
    handful = min(twentieth, max(3, len(scores) // 100))
    for few, fraction in ((handful, 2 / 3), (twentieth, 0.9)):
        # Among very few runs, one always holds much of the variance.
        if len(scores) >= 8 and total[few - 1] >= fraction:
            return tuple(order[: np.searchsorted(total, fraction) + 1].tolist())
    return ()
