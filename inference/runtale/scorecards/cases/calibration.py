"""Whether things happen as often as the model's probabilities say."""

from itertools import combinations

import numpy as np
from scipy import stats

from runtale.scorecards.cases.cases import Cases
from runtale.scorecards.cells import Codes, Floats
from runtale.scorecards.views import SIGNIFICANT_BELOW, Band, Calibration

MATERIAL_GAP = 0.05
_RARE_GAP, _RARE_RATIO = 0.01, 2  # a smaller gap matters where it doubles a risk
_LEAST_REACH = 0.1  # the share of all cases, or of the rarer outcome's, that a gap must touch
_EDGES = np.array([0.01, 0.03, *np.arange(1, 10) / 10, 0.97, 0.99])
_FEWEST_IN_BAND = 20


def study_calibration(
    cases: Cases, classes: tuple[str, ...], positive: int | None
) -> Calibration | None:
    """Of the positive class's probability, or with more classes, of the likeliest one's."""
    assert cases.scores is not None
    picked = (
        cases.scores.argmax(axis=1) if positive is None else np.full_like(cases.truth, positive)
    )
    said, happened = cases.scores[np.arange(len(picked)), picked], cases.truth == picked
    if len(said) < _FEWEST_IN_BAND or np.isin(said, (0, 1)).all():
        return None
    level = _levels(said)

    def band(first: int, end: int) -> Band:
        among = (level >= first) & (level < end)
        mean = float(np.average(said[among], weights=cases.weights[among]))
        rate = cases.rate(happened, among)
        return Band(float(said[among].min()), float(said[among].max()), mean, rate)

    weights = cases.weights
    parts = weights, cases.squares, weights * said, weights * happened
    sums = np.array([np.bincount(level, part) for part in parts], float)
    worst = _worst_stretch(sums)
    return Calibration(
        positive=None if positive is None else classes[positive],
        weighted=cases.weighted,
        bands=tuple(band(place, place + 1) for place in range(sums.shape[1])),
        mean_gap=float(abs(sums[2] - sums[3]).sum() / weights.sum()),
        worst=band(*worst) if worst else None,
    )


def _levels(said: Floats) -> Codes:
    """Each case's band. One with few cases joins the next."""
    level = np.searchsorted(_EDGES, said, "right")
    merged, band, size = [], 0, 0
    for count in np.bincount(level):
        merged.append(band)
        size += count
        if size >= _FEWEST_IN_BAND:
            band, size = band + 1, 0
    return np.minimum(merged, band - 1)[level]


def _worst_stretch(sums: Floats) -> tuple[int, int] | None:
    """Every run of bands has a binomial test, which unequal probabilities only make safer."""
    stretches = np.array(list(combinations(range(sums.shape[1] + 1), 2)))
    running = np.column_stack([np.zeros(len(sums)), sums.cumsum(axis=1)])
    size, squares, expected, seen = running[:, stretches[:, 1]] - running[:, stretches[:, 0]]
    said, actual = (np.clip(part / size, 0, 1) for part in (expected, seen))
    trials = np.rint(size**2 / squares)
    events = np.rint(actual * trials)
    tails = stats.binom.cdf(events, trials, said), stats.binom.sf(events - 1, trials, said)
    is_sure = 2 * np.minimum(*tails) * len(stretches) < SIGNIFICANT_BELOW

    gap = abs(said - actual)
    risk = np.minimum(np.minimum(said, actual), 1 - np.maximum(said, actual))
    is_wide = (gap >= MATERIAL_GAP) | (gap >= np.maximum(_RARE_GAP, (_RARE_RATIO - 1) * risk))
    total, all_seen = running[0, -1], running[3, -1]
    rarer = (
        np.maximum(expected, seen) if 2 * all_seen < total else size - np.minimum(expected, seen)
    )
    reach = np.maximum(size / total, rarer / max(min(all_seen, total - all_seen), 1e-9))
    faulty = is_sure & is_wide & (reach >= _LEAST_REACH)
    if not faulty.any():
        return None
    weight = np.where(faulty, gap**2 * size, -1)
    # The whole range is the plainest to tell, unless a part of it is far more telling.
    whole = sums.shape[1] - 1
    first, end = stretches[whole if weight[whole] > weight.max() / 2 else weight.argmax()]
    return int(first), int(end)
