"""The search space, inferred from the runs: its axes, conditions and inseparable groups."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy import stats

from runtale.sweeps.model.axes import Axis, Setting, infer_axis
from runtale.sweeps.results import Declared
from runtale.wording import listed

Settings = Mapping[str, Sequence[Setting]]  # column -> one setting for each run

LOCKSTEP = 0.995  # the rank correlation from which two numbers cannot be separated


@dataclass(frozen=True)
class Space:
    axes: tuple[Axis, ...]  # what the model is fitted on; parents come before their children
    twins: tuple[tuple[Axis, ...], ...]  # for each axis, those that always moved with it

    @property
    def members(self) -> list[Axis]:
        return [*self.axes, *(twin for twins in self.twins for twin in twins)]

    def encode(self, settings: Settings) -> np.ndarray:
        """The cell of every run on every axis: (runs, axes)."""
        return np.column_stack(self.switch_off([a.encode(settings[a.column]) for a in self.axes]))

    def places(self, settings: Settings, cells: np.ndarray) -> np.ndarray:
        columns = zip(self.axes, cells.T, strict=True)
        return np.column_stack([axis.places(settings[axis.column], own) for axis, own in columns])

    def cell_places(self, columns: Sequence[np.ndarray]) -> np.ndarray:
        """From the cells of each axis, which broadcast, to (..., axes)."""
        cells = np.broadcast_arrays(*self.switch_off(columns))
        return np.stack([a.cell_places[c] for a, c in zip(self.axes, cells, strict=True)], axis=-1)

    def has_children(self, index: int) -> bool:
        return any(axis.parent == index for axis in self.axes)

    def switch_off(self, columns: Sequence[np.ndarray]) -> list[np.ndarray]:
        """Moves each child to its inactive cell wherever its parent says so. Columns broadcast."""
        cells = list(columns)
        for index, axis in enumerate(self.axes):
            if axis.parent is not None:
                active = np.isin(cells[axis.parent], axis.active_in)
                cells[index] = np.where(active, cells[index], axis.active_cells)
        return cells

    def index(self, column: str) -> int:
        """The axis that stands for a column."""
        groups = zip(self.axes, self.twins, strict=True)
        return next(i for i, (a, t) in enumerate(groups) if column in [x.column for x in (a, *t)])

    def condition(self, index: int) -> str | None:
        axis = self.axes[index]
        if axis.parent is None:
            return None
        parent = self.axes[axis.parent]
        return f"{parent.name} is {listed([parent.label(c) for c in axis.active_in], last='or')}"

    def measure(self, cells: np.ndarray) -> list[np.ndarray]:
        """For each axis, the weight of each cell in a uniform draw from the search space.

        Text beside a continuous range, and "not set", have no natural weight: they keep the
        fraction of the runs that they had.
        """
        weights = []
        for axis, column in zip(self.axes, cells.T, strict=True):
            seen = np.bincount(column, minlength=axis.size)[: axis.active_cells]
            as_seen = np.array(
                [False] * len(axis.points) + [bool(axis.edges) or v is None for v in axis.levels]
            )
            weight = np.where(as_seen, seen / seen.sum(), 0)
            even = np.ones(axis.active_cells)
            if axis.filled and axis.scale == "log":
                widths = 1 / np.array(axis.points)
                even[: len(widths)] = widths / widths.mean()
            weight[~as_seen] = (1 - weight.sum()) * even[~as_seen] / even[~as_seen].sum()
            weights.append(np.pad(weight, (0, axis.size - axis.active_cells)))
        return weights


def varying(names: Mapping[str, str], settings: Settings) -> dict[str, str]:
    return {column: name for column, name in names.items() if len(set(settings[column])) > 1}


def configurations(settings: Settings) -> np.ndarray:
    """Numbers the runs, so that repeats of one configuration have the same number."""
    seen: dict[tuple[Setting, ...], int] = {}
    return np.array([seen.setdefault(r, len(seen)) for r in zip(*settings.values(), strict=True)])


def infer_space(
    names: Mapping[str, str],
    settings: Settings,
    declared: Mapping[str, Declared] | None = None,
    opening: Settings | None = None,
) -> Space:
    """`names` maps each column that varies to its name. `opening` is as for `infer_axis`."""
    # Repeats are no evidence of a chosen set of values, or of settings that move together.
    rows = np.unique(configurations({c: settings[c] for c in names}), return_index=True)[1]
    settings = {column: [settings[column][row] for row in rows] for column in names}
    groups: list[list[Axis]] = []
    columns = {column: _Variation(settings[column]) for column in names}
    # A parent is set in more runs than its children are.
    for column in sorted(names, key=lambda column: -columns[column].present.sum()):
        axis = infer_axis(
            names[column],
            column,
            settings[column],
            (declared or {}).get(column),
            (opening or {}).get(column, ()),
        )
        group = next((g for g in groups if columns[g[0].column].moves_with(columns[column])), None)
        if group:
            group.append(axis)
        else:
            groups.append([axis])
    axes: list[Axis] = []
    for group in groups:
        axes.append(_with_parent(group[0], axes, settings, columns[group[0].column].present))
    return Space(tuple(axes), tuple(tuple(group[1:]) for group in groups))


class _Variation:
    def __init__(self, settings: Sequence[Setting]) -> None:
        self.codes = pd.factorize(np.array(settings, dtype=object))[0]
        self.present = self.codes >= 0
        numbers = np.array([s if isinstance(s, float) else np.nan for s in settings])[self.present]
        self.ranks = None
        if not np.isnan(numbers).any() and np.ptp(numbers) > 0:
            self.ranks = stats.zscore(stats.rankdata(numbers))

    def moves_with(self, other: "_Variation") -> bool:
        if not np.array_equal(self.present, other.present):
            return False
        # Any two columns of all-different values match one to one, so repeats are required.
        if np.array_equal(self.codes, other.codes) and self.codes.max() < self.present.sum() / 2:
            return True
        if self.ranks is None or other.ranks is None or len(self.ranks) < 5:
            return False
        return bool(abs(np.mean(self.ranks * other.ranks)) >= LOCKSTEP)


def _with_parent(axis: Axis, earlier: list[Axis], settings: Settings, present: np.ndarray) -> Axis:
    """Finds the setting whose value decides whether this one is set, if there is one."""
    if min(present.sum(), (~present).sum()) < 2:
        return axis
    found = []
    for index, parent in enumerate(earlier):
        if parent.edges or parent.active_cells > len(present) / 2:
            continue
        cells = parent.encode(settings[parent.column])
        on = np.unique(cells[present])
        allowed = np.isin(cells, on)
        parent_set = np.array([s is not None for s in settings[parent.column]])
        # A few active runs may lack the value, because it was not recorded.
        gaps = int((allowed & ~present).sum())
        switches = (parent_set & ~allowed).any() and parent_set[present].all()
        if switches and gaps <= 0.1 * min(allowed.sum(), (~allowed).sum()):
            found.append((gaps, index, tuple(on.tolist())))
    if not found:
        return axis
    gaps, index, active_in = min(found)
    levels = tuple(level for level in axis.levels if gaps or level is not None)
    return replace(axis, levels=levels, parent=index, active_in=active_in)
