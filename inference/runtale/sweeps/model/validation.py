"""Cross-validation and refits on halves: how far to trust the fit, and each share."""

from dataclasses import dataclass

import numpy as np
from scipy import stats

from runtale.sweeps.model.boosting import BAGS, fit_model
from runtale.sweeps.model.space import Space
from runtale.sweeps.model.terms import Model, total_shares
from runtale.sweeps.progress import Progress, run_jobs
from runtale.sweeps.results import Trust

FOLDS = 5
REFITS = 12
GOOD_R2, FAIR_R2 = 0.6, 0.25
FEWEST_CONFIGURATIONS = 15
WIDE = 20  # axes
NOISE_FLOOR = 0.01  # a lower bound under this share is reported as 0
BLIND_SPOT = 0.01  # error in a share's root that every refit makes alike, as from binning
T_90 = float(stats.t.ppf(0.95, REFITS - 1))


@dataclass(frozen=True)
class Design:
    """The runs as the model sees them."""

    space: Space
    cells: np.ndarray  # (runs, axes)
    target: np.ndarray
    groups: np.ndarray  # the same number for repeats of one configuration

    @property
    def configurations(self) -> int:
        return int(self.groups.max()) + 1

    def fit(self, rows: np.ndarray | slice = slice(None), bags: int = BAGS) -> Model:
        return fit_model(self.space.axes, self.cells[rows], self.target[rows], bags)

    def shares(self, model: Model) -> np.ndarray:
        return total_shares(model, self.space, self.space.measure(self.cells))

    def shuffled(self, seed: int) -> np.ndarray:
        """A random place for each run's configuration, so that no split parts repeats."""
        return np.random.default_rng(seed).permutation(self.configurations)[self.groups]

    def folds(self) -> np.ndarray:
        return self.shuffled(0) % FOLDS


def held_out_predictions(design: Design, progress: Progress | None = None) -> np.ndarray | None:
    """Each run's prediction by a model that never saw its configuration."""
    # So wide a sweep takes long to refit, and is known beforehand to have too few runs.
    is_hopeless = max(design.configurations / 2, WIDE) < len(design.space.axes)
    if design.configurations < FOLDS or is_hopeless:
        return None
    folds = design.folds()
    jobs = [(design, folds != fold) for fold in range(FOLDS)]
    predictions = np.empty(len(folds))
    for fold, model in enumerate(run_jobs(Design.fit, jobs, progress, "Cross-validating")):
        predictions[folds == fold] = model.predict(design.cells[folds == fold])
    return predictions


def r_squared(target: np.ndarray, predictions: np.ndarray) -> float:
    return float(1 - np.mean((target - predictions) ** 2) / target.var())


def trust_in(design: Design, predictions: np.ndarray | None) -> Trust:
    fewest = max(FEWEST_CONFIGURATIONS, 2 * len(design.space.axes))
    if predictions is None or design.configurations < fewest:
        return "too_few_runs"
    r2 = r_squared(design.target, predictions)
    # In a small sweep, luck alone can reach a fair R².
    if r2 < max(FAIR_R2, 8 / design.configurations):
        return "poor"
    return "good" if r2 >= GOOD_R2 else "fair"


def refit_on_halves(design: Design, progress: Progress | None = None) -> list[Model]:
    """The spread between fits on halves is about the standard error of the fit on the whole."""
    halves = [design.shuffled(1 + split) % 2 for split in range(REFITS // 2)]
    jobs = [(design, half == side, 1) for half in halves for side in (0, 1)]
    return run_jobs(Design.fit, jobs, progress, "Estimating intervals")


def share_intervals(shares: np.ndarray, refitted: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """90% bounds from `refitted`, (refits, axes).

    Taken on square roots, where the error depends less on the share's size. Deviations from the
    full fit count bias as well as variance; percentiles would never reach a dead input's 0.
    """
    root = np.sqrt(shares)
    margin = T_90 * np.sqrt(((np.sqrt(refitted) - root) ** 2).mean(axis=0) + BLIND_SPOT**2)
    low, high = np.clip([root - margin, root + margin], 0, 1) ** 2
    return np.where(low < NOISE_FLOOR, 0, low), high
