"""The Pareto front of several outcomes, and the settings that buy one with another."""

from collections.abc import Mapping

import numpy as np

from runtale.errors import InputError
from runtale.metrics import Direction
from runtale.sweeps.model.axes import describe
from runtale.sweeps.model.design import Design
from runtale.sweeps.model.records import Records
from runtale.sweeps.model.surrogate import Surrogate
from runtale.sweeps.model.target import choose_target
from runtale.sweeps.results import FrontPoint, TradeOff
from runtale.wording import counted, listed, named, number

MATERIAL = 0.1  # of the front's extent in an outcome
# Of the draws. The gain in the objective needs less, since the best run already has that value.
LIKELY, SURE = 0.75, 0.95


def find_trade_off(records: Records, against: Mapping[str, Direction]) -> TradeOff:
    """Among the runs that may be best, with repeats averaged."""
    ways = {records.objective: records.direction, **against}
    signs = np.array([1 if way == "maximize" else -1 for way in ways.values()])
    table = np.array([records.scores, *(records.outcomes[column] for column in against)], float).T
    rows = np.flatnonzero(~np.isnan(table).any(axis=1))
    designs = [
        records.design(rows, choose_target(scores, name, sign).values, sign=sign)
        if len(rows)
        else None
        for scores, name, sign in zip(table[rows].T, ways, signs.tolist(), strict=True)
    ]
    if (design := designs[0]) is None:
        raise InputError(f"Too few runs have all of {named(ways)}. Choose another outcome.")
    pool = np.flatnonzero(records.eligible(rows) & design.at_reference)
    _, first, groups = np.unique(design.groups[pool], return_index=True, return_inverse=True)
    means = np.array([np.bincount(groups, s) / np.bincount(groups) for s in table[rows[pool]].T]).T
    members = _undominated(signs * means)
    runs = pool[first[members]]
    front = tuple(
        FrontPoint(records.labels[row], tuple(scores), records.values(row))
        for row, scores in zip(rows[runs], means[members].tolist(), strict=True)
    )
    traders = _traders(designs, runs, (signs * means)[members]) if len(front) > 1 else {}
    names, told = tuple(ways), []
    for index, (rival, far) in traders.items():
        axis = design.space.axes[index]
        low, high = (describe(records.settings[axis.column][rows[run]]) for run in (runs[0], far))
        told.append(f"{axis.name} ({low} for {names[0]}, {high} for {names[rival]})")
    traded = tuple(design.space.axes[index].name for index in traders)
    return TradeOff(names, tuple(ways.values()), front, traded, _summary(names, signs, front, told))


def _undominated(gains: np.ndarray) -> list[int]:
    """Best first by the first column."""
    kept: list[int] = []
    for row in np.lexsort(-gains.T[::-1]).tolist():
        ahead = gains[kept] - gains[row]
        if not ((ahead >= 0).all(axis=1) & (ahead > 0).any(axis=1)).any():
            kept.append(row)
    return kept


def _traders(
    designs: list[Design | None], runs: np.ndarray, gains: np.ndarray
) -> dict[int, tuple[int, int]]:
    """By axis: the rival, and the run at its end of the front.

    A setting trades if each end of the front would lose by taking the other end's value of it.
    """
    surrogates = [Surrogate.likeliest(d).with_doubt() if d else None for d in designs]
    found: dict[int, tuple[int, int]] = {}

    def buys(outcome: int, index: int, better: int, worse: int) -> bool:
        if (surrogate := surrogates[outcome]) is None:
            return False
        places = surrogate.design.places
        moved = places[[better, better]]
        moved[1, index] = places[worse, index]
        first, second = surrogate.draws(moved)
        least = MATERIAL * np.ptp(gains[:, outcome]) / surrogate.design.span
        return bool(
            np.median(first - second) > least
            and (first > second).mean() >= (SURE if outcome else LIKELY)
        )

    assert designs[0] is not None
    for rival in range(1, len(designs)):
        far = int(runs[gains[:, rival].argmax()])
        for index in set(range(len(designs[0].space.axes))) - set(designs[0].contexts):
            if buys(0, index, runs[0], far) and buys(rival, index, far, runs[0]):
                found.setdefault(index, (rival, far))
    return found


def _summary(
    names: tuple[str, ...], signs: np.ndarray, front: tuple[FrontPoint, ...], traders: list[str]
) -> str:
    if len(front) == 1:
        return f"One configuration is best in {listed(names)} at once, so nothing is traded."
    last = max(front, key=lambda point: signs[1] * point.scores[1])
    start, end = (
        f"{names[0]} {number(point.scores[0], 4)} with {names[1]} {number(point.scores[1], 4)}"
        for point in (front[0], last)
    )
    how = "No one setting clearly makes the trade."
    return (
        f"{counted(len(front), 'configuration')} are on the Pareto front of {listed(names)}, from "
        f"{start} to {end}. {f'The trade is made by {listed(traders)}.' if traders else how}"
    )
