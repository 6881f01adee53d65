"""Cross-validation: how far to trust the fit."""

import numpy as np

from runtale.progress import Progress
from runtale.sweeps.model.design import FOLDS, Design, within
from runtale.sweeps.model.surrogate import Surrogate
from runtale.sweeps.refits import run_jobs
from runtale.sweeps.results import Trust
from runtale.sweeps.sweep import rank_correlation

GOOD_R2, FAIR_R2 = 0.6, 0.25
FEWEST_CONFIGURATIONS = 15
WIDE = 20  # axes


def is_hopeless(design: Design) -> bool:
    """So wide a sweep takes long to fit, and is known beforehand to have too few runs."""
    return max(design.configurations / 2, WIDE) < len(design.space.axes)


def held_out_predictions(design: Design, progress: Progress | None = None) -> np.ndarray | None:
    """Each run's gain, by a surrogate that never saw its configuration."""
    if design.configurations < FOLDS or is_hopeless(design):
        return None
    folds = design.folds()
    jobs = [(design, folds == fold) for fold in range(FOLDS)]
    predictions = np.empty(len(folds))
    for fold, gains in enumerate(run_jobs(_predict, jobs, progress, "Cross-validating")):
        predictions[folds == fold] = gains
    return predictions


def _predict(design: Design, test: np.ndarray) -> np.ndarray:
    rest = design.only(~test)
    gains = Surrogate.likeliest(rest).mean(design.places[test], design.held[test])
    return (rest.span * gains) / design.span + design.gains[~test].min()


def held_out_scores(design: Design, predictions: np.ndarray) -> tuple[float, float]:
    """R² and the rank correlation, with no credit for telling budgets or data sets apart."""
    actual, predicted = (within(design.strata, v).round(9) for v in (design.gains, predictions))
    if not actual.any():
        return 0.0, 0.0
    errors = actual - predicted if design.strata.any() else design.gains - predictions
    r2 = 1 - np.mean(errors**2) / actual.var()
    return round(float(r2), 9), round(rank_correlation(actual, predicted) or 0, 9)


def trust_in(design: Design, r2: float, rank: float) -> Trust:
    if design.configurations < max(FEWEST_CONFIGURATIONS, 2 * len(design.space.axes)):
        return "too_few_runs"
    # A few collapsed runs can sink R² though the rest are put in the right order.
    evidence = max(r2, max(rank, 0) ** 2)
    # In a small sweep, luck alone can reach a fair R².
    if evidence < max(FAIR_R2, 8 / design.configurations):
        return "poor"
    return "good" if r2 >= GOOD_R2 else "fair"
