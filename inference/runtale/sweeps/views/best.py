"""The best configuration, those that tie with it, and its classifier scores."""

import re
from dataclasses import dataclass
from typing import Any

import numpy as np

from runtale.metrics import SPLITS, identify, metric_for
from runtale.sweeps.model.axes import describe
from runtale.sweeps.model.design import Design
from runtale.sweeps.model.records import Records
from runtale.sweeps.model.surrogate import Surrogate
from runtale.sweeps.results import Best
from runtale.sweeps.sweep import Sweep

FEWEST_REPEATS = 4  # beyond each configuration's first run


@dataclass(frozen=True)
class Ranking:
    """The configurations that may win, best first. Runs are counted among the finished ones."""

    runs: np.ndarray  # the best of each one's repeats
    means: np.ndarray  # as gains, less what their data sets add
    members: np.ndarray  # the runs that count for the first


def rank(records: Records, surrogate: Surrogate) -> Ranking:
    design = surrogate.design
    pool = np.flatnonzero(records.eligible(records.rows("finished")) & design.at_reference)
    if records.repeats:
        pool = pool[~lacks_repeats(design.groups[pool])]
    # Equal means are told apart by the settings, so that the order of the rows has no say.
    pool = pool[np.lexsort([design.replicates[pool], -design.gains[pool]])]
    _, first, groups = np.unique(design.groups[pool], return_index=True, return_inverse=True)
    gains = (design.gains - _context_offsets(surrogate))[pool]
    means = np.round(np.bincount(groups, gains) / np.bincount(groups), 9)
    order = np.argsort(-means, kind="stable")
    return Ranking(pool[first[order]], means[order], pool[groups == order[0]])


def lacks_repeats(groups: np.ndarray) -> np.ndarray:
    """For each run. One seed that finished, where the others have five, may be a fluke."""
    counts = np.bincount(groups)
    return counts[groups] < np.median(counts[counts > 0]) / 2


def _context_offsets(surrogate: Surrogate) -> np.ndarray:
    design, contexts = surrogate.design, list(surrogate.design.contexts)
    if not contexts:
        return np.zeros(len(design.gains))
    tried = np.unique(design.places, axis=0)
    tried = tried[:: len(tried) // 64 + 1]
    levels, owners = np.unique(design.places[:, contexts], axis=0, return_inverse=True)
    offsets = np.zeros(len(levels))
    for index, level in enumerate(levels):
        tried[:, contexts] = level
        offsets[index] = surrogate.mean(tried).mean()
    return (offsets - offsets.mean())[owners.ravel()]


def find_best(
    sweep: Sweep, records: Records, design: Design, ranking: Ranking, held_out: np.ndarray | None
) -> Best:
    """`held_out` are cross-validated gains, if they can be trusted."""
    rows = records.rows("finished")
    tied = ranking.means[0] - ranking.means <= _tolerance(design, ranking, held_out)
    best, *ties = (records.run(row) for row in rows[ranking.runs[tied]])
    costed = [run for run in (best, *ties) if run.cost is not None]
    repeats = design.target[ranking.members]
    contexts = {
        records.names[column]: {
            describe(records.settings[column][row]) for row in rows[ranking.members]
        }
        for column in records.contexts
    }
    return Best(
        run=best,
        settings=_exact_settings(sweep, records, best.index),
        ties=tuple(ties),
        cheapest=min(costed, key=lambda run: run.cost or 0, default=None),
        scores=_classifier_scores(sweep, best.index),
        repeats=len(repeats),
        contexts={name: min(values) for name, values in contexts.items() if len(values) == 1},
        mean=float(repeats.mean()) if len(repeats) > 1 else None,
        spread=design.span * float(design.gains[ranking.members].std(ddof=1))
        if len(repeats) > 1
        else None,
    )


def _exact_settings(sweep: Sweep, records: Records, row: int) -> dict[str, Any]:
    """The records round off a number's last digits, and hold the sizes of layers as text."""
    settings: dict[str, Any] = records.values(row)
    for column, name in records.names.items():
        if isinstance(value := settings.get(name), float):
            settings[name] = float(sweep.runs[column].iloc[row])
        elif sweep.tool == "scikit-learn" and re.fullmatch(r"\((\d{1,9}, ?)+\d{0,9}\)", str(value)):
            settings[name] = tuple(map(int, re.findall(r"\d+", str(value))))
    return settings


def repeat_noise(design: Design, runs: np.ndarray) -> float | None:
    """The standard deviation between the repeats of these runs, if there are enough."""
    seen = design.observed.only(np.unique(design.replicates[runs]))
    freedom = (seen.repeats - 1).sum()
    return float(np.sqrt(seen.scatter.sum() / freedom)) if freedom >= FEWEST_REPEATS else None


def _tolerance(design: Design, ranking: Ranking, held_out: np.ndarray | None) -> float:
    """The typical gap that chance alone opens between two good configurations."""
    leaders = ranking.runs[: max(len(ranking.runs) // 4, 10)]
    if (noise := repeat_noise(design, leaders)) is not None:
        return float(noise * np.sqrt(2 / len(ranking.members)))
    if held_out is None:
        return 0.0
    # The model's own misfit would count as noise, so the spread of the leaders caps the estimate.
    errors = (design.gains - held_out)[leaders]
    misfit = np.median(abs(errors - np.median(errors)))
    return float(min(misfit, ranking.means[: len(leaders)].std()))


def _classifier_scores(sweep: Sweep, row: int) -> dict[str, float]:
    """From one split only: the objective's if it has scores, else the most trustworthy."""
    by_split: dict[str | None, dict[str, tuple[str, float]]] = {}
    for column in (sweep.objective, *sweep.outcomes):
        name = identify(column)
        value = sweep.runs[column].to_numpy(dtype=float, na_value=np.nan)[row]
        if name and np.isfinite(value) and value >= metric_for(name.key).low:
            by_split.setdefault(name.split, {}).setdefault(name.key, (column, float(value)))
    objective = identify(sweep.objective)
    preferred = (*([objective.split] if objective else []), *reversed(SPLITS[1:]), None)
    return next((dict(by_split[s].values()) for s in preferred if len(by_split.get(s, ())) > 1), {})
