"""Fits the Explainable Boosting Machine, and reads its terms into our own tables.

It is boosted on the runs, and on points that the surrogate labels. Runs alone leave its steps flat
wherever an adaptive sampler went seldom, and spend a small sweep on learning that a curve is one.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from joblib import parallel_config

from runtale.sweeps.model.axes import Axis
from runtale.sweeps.model.shares import drawn_cells
from runtale.sweeps.model.surrogate import Surrogate
from runtale.sweeps.model.terms import Model, purify

# Labelled points and rounds of boosting: for a model to show, and for one of many refits.
THOROUGH, QUICK = (1024, 60), (256, 10)
MOST_PAIRS = 8
OPTIONS: dict[str, Any] = {
    "learning_rate": 0.5,
    "smoothing_rounds": 0,
    "interaction_smoothing_rounds": 0,
    "greedy_ratio": 0,
    "max_leaves": 3,
    "min_samples_leaf": 2,
    "outer_bags": 1,
    "validation_size": 0,
    "early_stopping_rounds": 0,
}


def fit_model(surrogate: Surrogate, effort: tuple[int, int] = THOROUGH) -> Model:
    """In the objective's units, at the reference budget and commit."""
    design, space, (labelled, rounds) = surrogate.design, surrogate.design.space, effort
    drawn = drawn_cells(design, labelled)
    even = np.column_stack(space.switch_off(drawn))
    order = np.lexsort([design.gains, design.replicates])
    levelled = (design.gains - surrogate.shifts())[order]
    gains = np.append(surrogate.mean(space.cell_places(drawn)), levelled).round(5)
    model = _boost(space.axes, np.vstack([even, design.cells[order]]), gains, rounds)
    tables = {term: design.sign * design.span * table for term, table in model.tables.items()}
    return purify(
        Model(float(design.in_units(np.array(model.intercept))), tables), space.axes, even
    )


def _boost(axes: Sequence[Axis], cells: np.ndarray, target: np.ndarray, rounds: int) -> Model:
    # Importing interpret takes a second, which opening a saved analysis should not pay.
    from interpret.glassbox import ExplainableBoostingRegressor

    machine = ExplainableBoostingRegressor(
        feature_types=[(np.arange(1, max(axis.size, 2)) - 0.5).tolist() for axis in axes],
        max_rounds=rounds,
        n_jobs=1,
        random_state=0,
        interactions=min(MOST_PAIRS, len(axes) * (len(axes) - 1) // 2),
        **OPTIONS,
    )
    with parallel_config(backend="sequential"):
        machine.fit(cells.astype(float), target)
    tables = {}
    for term, scores in zip(machine.term_features_, machine.term_scores_, strict=True):
        # interpret keeps the first bin for missing values and the last for unseen ones.
        tables[term] = scores[tuple(slice(1, axes[index].size + 1) for index in term)]
    return Model(float(machine.intercept_), tables)
