"""Refits on growing subsamples: would fewer runs have done, and would more help?"""

import numpy as np

from runtale.progress import Progress
from runtale.sweeps.model.boosting import QUICK, fit_model
from runtale.sweeps.model.design import Design
from runtale.sweeps.model.shares import sensitivity
from runtale.sweeps.model.surrogate import Surrogate
from runtale.sweeps.refits import run_jobs
from runtale.sweeps.results import DataSize, SizePoint
from runtale.sweeps.sweep import rank_correlation
from runtale.wording import number, rough_share

SIZES = 6
REPEATS = 3
POINTS = 256  # for the shares
SMALLEST = 8
HELD_OUT = 0.2
SETTLED = 0.9  # agreement with the full fit from which a ranking counts as settled


def data_size_curve(
    design: Design, shares: np.ndarray, reliable: bool, progress: Progress | None = None
) -> DataSize:
    """Sizes count configurations, and each repeat tests all its sizes on the same runs."""
    largest = int(design.configurations * (1 - HELD_OUT))
    if largest < 1.5 * SMALLEST:
        return DataSize((), "There are too few runs to refit on subsamples.")
    smallest = max(SMALLEST, largest // 32)
    sizes = np.unique(np.geomspace(smallest, largest, SIZES).round())
    places = [design.shuffled(100 + repeat) for repeat in range(REPEATS)]
    jobs = [(design, shares, p < size, p >= largest) for size in sizes for p in places]
    results = np.array(run_jobs(_trial, jobs, progress, "Refitting on subsamples"))
    points = []
    for trials in results.reshape(len(sizes), REPEATS, 3):
        (runs, error, agreement), spread = trials.mean(axis=0).tolist(), trials.std(axis=0).tolist()
        error, error_spread = design.span * error, design.span * spread[1]
        points.append(SizePoint(round(runs), error, error_spread, agreement, spread[2]))
    return DataSize(tuple(points), _summary(points, reliable))


def _trial(
    design: Design, shares: np.ndarray, train: np.ndarray, test: np.ndarray
) -> tuple[int, float, float]:
    surrogate = Surrogate.likeliest(design.only(train))
    if (test & design.at_reference).any():
        test = test & design.at_reference
    predictions = fit_model(surrogate, QUICK).predict(design.cells[test])
    error = np.sqrt(np.mean(((predictions - design.levelled[test]) / design.span) ** 2))
    # Shares under a few percent tie: their order is noise at any size.
    ours, full = (
        np.maximum(values, 0.03) for values in (sensitivity(surrogate, POINTS).share, shares)
    )
    agreement = 1.0 if len(shares) == 1 else rank_correlation(ours, full) or 0.0
    return int(train.sum()), float(error), agreement


def _summary(points: list[SizePoint], reliable: bool) -> str:
    last = points[-1]
    half = min(points[:-1], key=lambda point: abs(point.runs - last.runs / 2))
    gain = 1 - last.error / half.error if half.error else 0
    step = f"From {half.runs:,} to {last.runs:,} runs the held-out error"
    if gain >= 0.1:
        trend = f"{step} fell by {rough_share(gain)}, so more runs would probably sharpen the fit."
    else:
        trend = f"{step} went from {number(half.error, 3)} to {number(last.error, 3)}: little gain."
    if not reliable:
        return f"Even with every run there is no reliable ranking. {trend}"
    settled = [p for i, p in enumerate(points) if min(q.agreement for q in points[i:]) >= SETTLED]
    if not settled:
        return f"The ranking still changes between subsamples of {last.runs:,} runs. {trend}"
    return f"About {settled[0].runs:,} runs give nearly the same ranking as all of them. {trend}"
