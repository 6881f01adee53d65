"""Grids, ablations and small sweeps, told by the runs themselves."""

import numpy as np

from runtale.sweeps.model.axes import describe
from runtale.sweeps.model.design import Design
from runtale.sweeps.model.records import Records
from runtale.sweeps.results import Fit, Level, ScoreMap, Tabulation
from runtale.sweeps.views.effects import bands

NEARLY = 0.8  # of a grid's cells; or of the configurations, that are one change from a baseline
MOST_LEVELS = 12


def tabulate(records: Records, design: Design, fit: Fit) -> Tabulation | None:
    """Of the runs at the full budget. None where a model tells more."""
    rows = records.rows("finished")[design.at_reference]
    design = design.only(design.at_reference)
    if not records.early and (baseline := _baseline(design)) is not None:
        return _changes(records, rows, design, baseline)
    if not (is_grid := is_full_grid(design)) and fit.trust != "too_few_runs":
        return None
    by_axis = {index: _levels(design, index) for index in range(len(design.space.axes))}
    varied = [index for index, levels in by_axis.items() if len(levels) > 1]
    varied.sort(key=lambda index: -np.ptp([level.mean for level in by_axis[index]]))
    levels = tuple(level for index in varied[:MOST_LEVELS] for level in by_axis[index])
    mapped = [index for index in varied if index not in design.contexts][:2]
    heat_map = _heat_map(design, *mapped) if is_grid and len(mapped) == 2 else None
    return Tabulation("grid" if is_grid else "few", levels, heat_map=heat_map)


def is_full_grid(design: Design) -> bool:
    axes = design.space.axes
    if any(axis.edges for axis in axes):
        return False

    def combinations(index: int) -> float:
        children = [other for other, axis in enumerate(axes) if axis.parent == index]
        return sum(
            np.prod([combinations(c) for c in children if cell in axes[c].active_in], dtype=float)
            for cell in range(axes[index].active_cells)
        )

    size = np.prod([combinations(i) for i, axis in enumerate(axes) if axis.parent is None])
    return bool(len(design.observed.scores) >= NEARLY * size)


def _baseline(design: Design) -> np.ndarray | None:
    """The places that most configurations differ from in one setting alone."""
    tried = np.unique(design.places, axis=0)
    if tried.shape[1] < 2 or len(tried) < 3 or design.contexts:
        return None
    counted = (np.unique(column, return_counts=True) for column in tried.T)
    baseline = np.array([places[counts.argmax()] for places, counts in counted])
    changes = _changed(design, tried, baseline)
    is_spread = (changes[changes.sum(axis=1) == 1].any(axis=0)).sum() >= 2
    return baseline if is_spread and (changes.sum(axis=1) <= 1).mean() >= NEARLY else None


def _changed(design: Design, places: np.ndarray, baseline: np.ndarray) -> np.ndarray:
    """A child that comes or goes with its parent is no change of its own."""
    changed = places != baseline
    for index, axis in reversed(list(enumerate(design.space.axes))):
        if axis.parent is not None:
            off = axis.cell_places[-1]
            changed[:, index] &= (places[:, index] != off) & (baseline[index] != off)
    return changed


def _changes(
    records: Records, rows: np.ndarray, design: Design, baseline: np.ndarray
) -> Tabulation:
    changed, scores = _changed(design, design.places, baseline), records.scores_of(rows)
    unchanged = np.sort(scores[~changed.any(axis=1)])
    base = float(unchanged.mean()) if len(unchanged) else None
    levels = []
    for group in np.unique(design.groups[changed.any(axis=1)]):
        runs = np.flatnonzero(design.groups == group)
        moved = np.flatnonzero(changed[runs[0]])
        axes = [a for i in moved for a in (design.space.axes[i], *design.space.twins[i])]
        label = ", ".join(describe(records.settings[a.column][rows[runs[0]]]) for a in axes)
        mean, best = float(np.sort(scores[runs]).mean()), _best(design, scores[runs])
        difference = None if base is None else mean - base
        name = ", ".join(axis.name for axis in axes)
        levels.append(Level(name, label, mean, best, len(runs), difference))
    levels.sort(key=lambda level: -design.sign * level.mean)
    return Tabulation("one_at_a_time", tuple(levels), base)


def _masks(design: Design, index: int) -> list[tuple[str, np.ndarray]]:
    axis, cells = design.space.axes[index], design.cells[:, index]
    each = [(axis.label(cell), cells == cell) for cell in range(axis.active_cells)]
    found = bands(axis, cells) if axis.edges else each
    return [(label, mask) for label, mask in found if mask.any()]


def _levels(design: Design, index: int) -> list[Level]:
    name, masks = design.space.axes[index].name, _masks(design, index)
    scores = ((label, np.sort(design.target[mask])) for label, mask in masks)
    return [Level(name, label, float(s.mean()), _best(design, s), len(s)) for label, s in scores]


def _best(design: Design, scores: np.ndarray) -> float:
    return design.sign * float((design.sign * scores).max())


def _heat_map(design: Design, first: int, second: int) -> ScoreMap:
    means = np.bincount(design.groups, design.target) / np.bincount(design.groups)
    rows, columns = _masks(design, first), _masks(design, second)
    cells = [[means[design.groups[row & column]] for _, column in columns] for _, row in rows]
    return ScoreMap(
        names=(design.space.axes[first].name, design.space.axes[second].name),
        rows=tuple(label for label, _ in rows),
        columns=tuple(label for label, _ in columns),
        best=tuple(tuple(_best(design, c) if len(c) else None for c in row) for row in cells),
    )
