"""What the models are fitted to, and which runs diverged or collapsed."""

from dataclasses import dataclass

import numpy as np
from scipy import stats

from runtale.sweeps.results import Transform

DIVERGED = 10  # times the typical score, or the typical distance from the best


@dataclass(frozen=True)
class Target:
    values: np.ndarray
    transform: Transform
    units: str


def choose_target(scores: np.ndarray, objective: str, sign: int) -> Target:
    """The scores in their own units, so that shares and stakes always mean the same."""
    return transformed(
        scores, objective, "capped" if diverged(scores, sign).any() else "none", sign
    )


def transformed(scores: np.ndarray, objective: str, transform: Transform, sign: int) -> Target:
    """Logs and ranks are those of analyses saved in format 1."""
    if transform == "none":
        return Target(scores, transform, objective)
    if transform == "capped":
        gains = sign * scores
        capped = np.maximum(gains, gains[~diverged(scores, sign)].min())
        return Target(sign * capped, transform, objective)
    if transform == "rank":
        percentiles = 100 * (stats.rankdata(scores) - 0.5) / len(scores)
        return Target(percentiles, transform, f"percentile of {objective}")
    units = f"log10 of {objective}" if scores[0] > 0 else f"-log10 of -{objective}"
    return Target(np.sign(scores) * np.log10(abs(scores)), transform, units)


def diverged(scores: np.ndarray, sign: int) -> np.ndarray:
    """Runs so bad that how bad is an accident. An error rate or an accuracy has none."""
    gains = sign * scores / abs(scores).max()
    typical = np.quantile(gains, 0.5, method="higher")
    fence = typical - DIVERGED * max(abs(typical), gains.max() - typical)
    beyond = gains < fence
    is_blow_up = abs(scores).max() > 1 and gains.min() < 2 * fence
    return beyond & (is_blow_up and np.ptp(gains[~beyond]) > 0)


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
