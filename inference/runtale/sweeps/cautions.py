"""What the reader should know about how the sweep was run, a sentence each."""

import numpy as np
from scipy import stats

from runtale.sweeps.records import Records, left_out
from runtale.sweeps.sweep import Sweep
from runtale.sweeps.target import Target, variance_held
from runtale.sweeps.validation import Design
from runtale.sweeps.wording import count, listing, number, percent, tally

STAGES = 8


def cautions(
    sweep: Sweep, records: Records, design: Design, target: Target, adaptive: bool
) -> list[str]:
    found = [
        _unfinished(records),
        transform_note(records, target),
        _unequal_budgets(sweep, records),
    ]
    for axis, twins in zip(design.space.axes, design.space.twins, strict=True):
        if twins:
            found.append(
                f"{listing([a.name for a in (axis, *twins)])} always moved together, so they are "
                "inseparable: each shows their joint effect and an equal part of its share."
            )
    if adaptive:
        found.append(
            "The sampling was adaptive: later runs crowd around earlier good ones. Shares weigh "
            "the whole range evenly, but rest on few runs outside that region, so their "
            "intervals may be too narrow."
        )
    return [sentence for sentence in found if sentence]


def transform_note(records: Records, target: Target) -> str | None:
    if target.transform == "none":
        return None
    scale = "ranks" if target.transform == "rank" else "logs"
    if not target.dominant:
        return f"{records.objective} is too extreme to square, so its {scale} are analysed."
    rows, few = records.rows("finished"), list(target.dominant)
    held = variance_held(records.scores_of(rows))[few].sum()
    return (
        f"{count(len(few), 'run')} ({listing([records.labels[row] for row in rows[few]])}) "
        f"{'holds' if len(few) == 1 else 'hold'} {percent(held)} of the variance of "
        f"{records.objective}, so its {scale} are analysed instead."
    )


def sampled_adaptively(design: Design, sign: int) -> bool:
    """Whether runs resemble the better of their predecessors more than the worse ones.

    Under random search they cannot, whatever the objective. The runs must be in starting order.
    """
    sizes = [axis.size for axis in design.space.axes]
    grid = design.configurations >= 0.8 * np.prod(sizes, dtype=float)
    if grid or len(design.target) < 25:
        return False
    leanings: list[float] = []
    for stage in np.array_split(np.arange(10, len(design.target)), STAGES):
        merit = stats.rankdata(sign * design.target[: stage[0]])
        merit -= merit.mean()
        leaning = np.zeros(len(stage))
        for axis, cells in zip(design.space.axes, design.cells.T, strict=True):
            coarse = np.where(cells < len(axis.points), cells // 4, cells) if axis.edges else cells
            leaning += np.bincount(coarse[: stage[0]], merit, axis.size)[coarse[stage]]
        leanings += (leaning / (np.sqrt(np.mean(leaning**2)) or 1)).tolist()
    return bool(np.sum(leanings) / np.sqrt(len(leanings)) > 3)


def _unfinished(records: Records) -> str | None:
    counts = left_out(records)
    if not counts:
        return None
    return (
        f"The analysis leaves out {sum(counts.values()):,} of {len(records.states):,} runs: "
        f"{tally(counts)}."
    )


def _unequal_budgets(sweep: Sweep, records: Records) -> str | None:
    if sweep.budget is None:
        return None
    budgets = sweep.runs[sweep.budget].iloc[records.rows("finished")].dropna()
    if budgets.empty or budgets.max() <= 1.1 * budgets.min():
        return None
    return (
        f"Runs had unequal training budgets ({sweep.budget} from {number(budgets.min())} to "
        f"{number(budgets.max())}), so a setting may look good only because it trained for longer."
    )
