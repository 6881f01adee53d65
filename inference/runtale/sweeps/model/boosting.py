"""Fits the Explainable Boosting Machine, and reads its terms into our own tables."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from joblib import parallel_config

from runtale.sweeps.model.axes import Axis
from runtale.sweeps.model.smooth import fit_smooth
from runtale.sweeps.model.terms import Model, purify

BAGS = 4
FEWEST_TO_BOOST = 12  # below this no runs can be spared to stop the boosting
OPTIONS: dict[str, Any] = {
    "learning_rate": 0.2,
    "smoothing_rounds": 0,
    "interaction_smoothing_rounds": 0,
    "early_stopping_rounds": 10,
    "max_rounds": 200,
    "min_samples_leaf": 2,
    "validation_size": 0.25,
}


def fit_model(
    axes: Sequence[Axis], cells: np.ndarray, target: np.ndarray, bags: int = BAGS
) -> Model:
    if not np.ptp(target):
        return Model(float(target[0]), {(i,): np.zeros(axis.size) for i, axis in enumerate(axes)})
    # Standardised, signed and rounded, so that the units and the sign cannot change the answer.
    centred = target - target.mean()
    unit = target.std() * np.sign(centred[np.argmax(abs(centred) > target.std() / 3)])
    standard = np.round(centred / unit, 6)
    model = fit_smooth(axes, cells, standard)
    if len(target) >= FEWEST_TO_BOOST:
        model = _boost(model, axes, cells, standard, bags)
    tables = {term: table * unit for term, table in model.tables.items()}
    return purify(Model(float(target.mean() + model.intercept * unit), tables), axes, cells)


def _boost(
    start: Model, axes: Sequence[Axis], cells: np.ndarray, target: np.ndarray, bags: int
) -> Model:
    # Importing interpret takes a second, which opening a saved analysis should not pay.
    from interpret.glassbox import ExplainableBoostingRegressor

    machine = ExplainableBoostingRegressor(
        feature_types=[(np.arange(1, max(axis.size, 2)) - 0.5).tolist() for axis in axes],
        outer_bags=bags,
        n_jobs=1,
        random_state=0,
        interactions=[term for term in start.tables if len(term) == 2],
        **OPTIONS,
    )
    with parallel_config(backend="sequential"):
        machine.fit(cells.astype(float), target, init_score=start.predict(cells))
    tables = dict(start.tables)
    for term, scores in zip(machine.term_features_, machine.term_scores_, strict=True):
        # interpret keeps the first bin for missing values and the last for unseen ones.
        inner = tuple(slice(1, axes[index].size + 1) for index in term)
        tables[term] = tables.get(term, 0) + scores[inner]
    return Model(start.intercept + float(machine.intercept_), tables)
