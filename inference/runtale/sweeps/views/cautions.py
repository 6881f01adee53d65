"""What the reader should know about how the sweep was run, a sentence each."""

from runtale.sweeps.model.records import Records, left_out
from runtale.sweeps.model.target import Target, variance_held
from runtale.sweeps.model.validation import Design
from runtale.sweeps.results import run_names, tally
from runtale.sweeps.sweep import Sweep
from runtale.wording import listed, number, rough_share


def cautions(sweep: Sweep, records: Records, design: Design, target: Target) -> list[str]:
    transformed = transform_note(records, target)
    found = [_unfinished(records), transformed, _unequal_budgets(sweep, records)]
    for axis, twins in zip(design.space.axes, design.space.twins, strict=True):
        if twins:
            found.append(
                f"{listed([a.name for a in (axis, *twins)])} always moved together, so they are "
                "inseparable: each shows their joint effect and an equal part of its share."
            )
    if records.adaptive:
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
        f"Since {rough_share(held)} of the variance of {records.objective} comes from "
        f"{run_names([records.labels[row] for row in rows[few]])}, its {scale} are analysed "
        "instead."
    )


def _unfinished(records: Records) -> str | None:
    counts = left_out(records)
    if not counts:
        return None
    return f"Of {len(records.states):,} runs, the analysis leaves out {tally(counts, 'that ')}."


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
