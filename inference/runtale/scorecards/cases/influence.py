"""The scores that need probabilities, and how much each case moves them.

A case's influence is the score's derivative by its weight. The sum of their squares is the
score's variance, and differences between two models' give a paired test. For the AUC that is the
method of DeLong, DeLong and Clarke-Pearson (1988).
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from runtale.scorecards.cases.cases import Cases
from runtale.scorecards.cells import Flags, Floats
from runtale.scorecards.views import Interval

RANKING_KEYS = ("auc", "pr_auc", "macro_auc")
LOSS_KEYS = ("log_loss", "brier")


@dataclass(frozen=True, eq=False)
class Estimate:
    value: float
    influence: Floats


def estimate(key: str, cases: Cases, positive: int | None) -> Estimate | None:
    """Of cases that all have scores. None where the score does not apply."""
    scores, truth = cases.scores, cases.truth
    present = np.flatnonzero(np.bincount(truth))
    if scores is None or len(present) < 2:
        return None
    if key in LOSS_KEYS:
        return _loss(key, cases, scores) if cases.are_probabilities else None
    if key == "macro_auc" and positive is None:
        values, influence = [], np.zeros(len(truth))
        for place in present:
            one = _ranked(_auc, truth == place, scores[:, place], cases.weights)
            values.append(one.value)
            influence += one.influence / len(present)
        return Estimate(fmean(values), influence)
    if key in ("auc", "pr_auc") and positive is not None:
        measure = _auc if key == "auc" else _average_precision
        return _ranked(measure, truth == positive, scores[:, positive], cases.weights)
    return None


def margin(influence: Floats, cases: Cases) -> tuple[float, float]:
    """The standard error, and its degrees of freedom, which the rarer cases limit."""
    commonest = cases.truth == np.bincount(cases.truth).argmax()
    size = max(2.0, min(cases.worth(commonest), cases.worth(~commonest)))
    widening = 1 + 2 / size  # derivatives understate how far a few cases move a score
    return math.sqrt(cases.squares @ influence**2) * widening, size - 1


def interval(found: Estimate, cases: Cases) -> Interval | None:
    """For a share, on the logit scale, so that it stays between 0 and 1."""
    from scipy import special, stats

    error, freedom = margin(found.influence, cases)
    if not 1e-12 < found.value < 1 - 1e-12 or not error:
        return None
    half = stats.t.ppf(0.975, freedom) * error / (found.value * (1 - found.value))
    low, high = special.expit(special.logit(found.value) + np.array([-half, half]))
    return float(low), float(high)


def _ranked(
    measure: Callable[[Floats, Floats], tuple[float, Floats, Floats]],
    real: Flags,
    scores: Floats,
    weights: Floats,
) -> Estimate:
    """`measure` takes the weights of both classes at each score, rising, and gives influences."""
    level = np.unique(scores, return_inverse=True)[1]
    sums = (np.bincount(level, weights * side).astype(float) for side in (real, ~real))
    value, of_real, of_other = measure(*sums)
    return Estimate(min(1.0, float(value)), np.where(real, of_real[level], of_other[level]))


def _auc(real: Floats, other: Floats) -> tuple[float, Floats, Floats]:
    beaten = (other.cumsum() - other / 2) / other.sum()
    beating = 1 - (real.cumsum() - real / 2) / real.sum()
    value = real @ beaten / real.sum()
    return value, (beaten - value) / real.sum(), (beating - value) / other.sum()


def _average_precision(real: Floats, other: Floats) -> tuple[float, Floats, Floats]:
    hits, flagged = (sizes[::-1].cumsum()[::-1] for sizes in (real, real + other))
    precision = hits / flagged
    value = real @ precision / real.sum()
    raising, lowering = ((real * part / flagged).cumsum() for part in (1 - precision, precision))
    return value, (precision - value + raising) / real.sum(), -lowering / real.sum()


def _loss(key: str, cases: Cases, scores: Floats) -> Estimate:
    own = scores[np.arange(len(scores)), cases.truth]
    if key == "log_loss":
        losses = -np.log(np.clip(own, np.finfo(float).eps, 1))
    else:  # halved for two classes, as in scikit-learn
        losses = ((scores**2).sum(axis=1) - 2 * own + 1) / (2 if scores.shape[1] == 2 else 1)
    value = float(np.average(losses, weights=cases.weights))
    return Estimate(value, (losses - value) / cases.weights.sum())
