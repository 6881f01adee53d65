"""Single and pair effects over the values that were tried."""

from typing import Literal

import numpy as np

from runtale.sweeps.model.axes import Axis
from runtale.sweeps.model.validation import T_90
from runtale.sweeps.results import EffectPoint
from runtale.wording import listed

NEARLY_BEST = 0.1  # of the distance from the best value's effect to the worst's


def effect_points(
    axis: Axis, cells: np.ndarray, effect: np.ndarray, refitted: np.ndarray | None
) -> dict[int, EffectPoint]:
    """By cell. `effect` has one entry for each run, and `refitted` is (refits, runs)."""
    points = {}
    for cell in np.unique(cells[(cells >= 0) & (cells < axis.active_cells)]).tolist():
        runs = cells == cell
        mean = float(effect[runs].mean())
        low = high = None
        if refitted is not None:
            margin = T_90 * float(np.sqrt(np.mean((refitted[:, runs].mean(axis=1) - mean) ** 2)))
            low, high = mean - margin, mean + margin
        value = axis.points[cell] if cell < len(axis.points) else None
        points[cell] = EffectPoint(axis.label(cell), value, mean, low, high, int(runs.sum()))
    return points


def leading_cells(gains: dict[int, float]) -> list[int]:
    top, bottom = max(gains.values()), min(gains.values())
    return [cell for cell, gain in gains.items() if gain >= top - NEARLY_BEST * (top - bottom)]


def describe_cells(axis: Axis, chosen: list[int], tried: list[int]) -> str:
    """Joins neighbouring numbers into ranges."""
    stretches: list[list[int]] = []
    for before, cell in zip([None, *tried], tried, strict=False):
        if cell in chosen:
            if before in chosen and cell < len(axis.points):
                stretches[-1].append(cell)
            else:
                stretches.append([cell])
    return listed([axis.label(cells[0], cells[-1]) for cells in stretches], last="or")


def best_edge(
    axis: Axis, gains: dict[int, float], winners: np.ndarray
) -> Literal["lowest", "highest"] | None:
    """The end of the range at which the effect was still improving, if one could go further.

    `winners` are the cells of the best few runs. An edge that is only safest on average, with no
    winner near it, is no reason to widen the range.
    """
    numeric = [cell for cell in gains if cell < len(axis.points)]
    leading = leading_cells(gains)
    best = max(gains, key=gains.__getitem__)
    if len(numeric) < 3 or len(leading) > len(numeric) / 2:
        return None
    if not (abs(winners[np.isin(winners, numeric)] - best) < len(axis.points) / 3).any():
        return None
    marks = axis.edges or axis.points
    slack = marks[1] - marks[0] if axis.edges and axis.scale == "linear" else 0
    counts_from_one = not axis.edges and marks[0] == 1 and all(m == int(m) for m in marks)
    if best == numeric[0] and not (0 <= marks[0] <= slack or counts_from_one or 0 in axis.levels):
        return "lowest"
    if best == numeric[-1] and not (marks[0] >= 0 and 1 - slack <= marks[-1] <= 1):
        return "highest"
    return None


def bands(axis: Axis, cells: np.ndarray) -> list[tuple[str, np.ndarray]]:
    """A heat map's rows, each a label and a mask of runs: coarse enough to hold several runs."""
    most = 8 if len(cells) >= 400 or not axis.edges else 4
    numeric = np.array_split(np.arange(len(axis.points)), most)
    text = np.arange(len(axis.points), axis.active_cells)[:, None]
    groups = [group for group in (*numeric, *text) if len(group)]
    return [(axis.label(int(g[0]), int(g[-1])), np.isin(cells, g)) for g in groups]
