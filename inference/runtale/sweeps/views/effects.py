"""Single and pair effects over the values that were tried."""

import numpy as np

from runtale.sweeps.model.axes import Axis
from runtale.sweeps.results import EffectPoint
from runtale.wording import listed

NEARLY_BEST = 0.1  # of the distance from the best value's effect to the worst's


def effect_points(
    axis: Axis, cells: np.ndarray, effect: np.ndarray, margins: np.ndarray | None
) -> dict[int, EffectPoint]:
    """By cell. `effect`, and the half-width of its band, have one entry for each run."""
    points = {}
    for cell in np.unique(cells[(cells >= 0) & (cells < axis.active_cells)]).tolist():
        runs = cells == cell
        mean = float(np.sort(effect[runs]).mean())
        low = high = None
        if margins is not None:
            margin = float(margins[runs].max())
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


def bands(axis: Axis, cells: np.ndarray) -> list[tuple[str, np.ndarray]]:
    """A heat map's rows, each a label and a mask of runs: coarse enough to hold several runs."""
    most = 8 if len(cells) >= 400 or not axis.edges else 4
    numeric = np.array_split(np.arange(len(axis.points)), most)
    text = np.arange(len(axis.points), axis.active_cells)[:, None]
    groups = [group for group in (*numeric, *text) if len(group)]
    return [(axis.label(int(g[0]), int(g[-1])), np.isin(cells, g)) for g in groups]
