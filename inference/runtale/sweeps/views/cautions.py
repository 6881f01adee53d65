"""What the reader should know about how the sweep was run, a sentence each."""

from runtale.sweeps.model.axes import describe
from runtale.sweeps.model.design import Design
from runtale.sweeps.model.records import Records, left_out
from runtale.sweeps.model.target import diverged
from runtale.sweeps.results import Explanation, run_names, tally
from runtale.sweeps.sweep import Sweep
from runtale.sweeps.views.best import lacks_repeats
from runtale.wording import counted, listed, number


def cautions(sweep: Sweep, records: Records, design: Design, found: Explanation) -> list[str]:
    told = [_unfinished(records), _unequal_budgets(sweep, records), *_held(records, design)]
    told += (
        f"{item.name} changed along with {item.confounded_with}, so the two are confounded: their "
        f"effects cannot be told apart. Vary {item.name} within one {item.confounded_with}."
        for item in found.hyperparameters
        if item.confounded_with
    )
    for axis, twins in zip(design.space.axes, design.space.twins, strict=True):
        if twins:
            told.append(
                f"{listed([a.name for a in (axis, *twins)])} always moved together, so they are "
                "inseparable: each shows their joint effect and an equal part of its share."
            )
    if records.repeats:
        groups = design.groups[design.at_reference]
        if few := len(set(groups[lacks_repeats(groups)])):
            short = counted(few, "configuration")
            told.append(f"{short} finished under half the usual repeats, and cannot be best.")
    if sweep.rivals:
        told.append(
            f"The best run and the advice are for {sweep.objective} alone, whatever they cost in "
            f"{listed(sweep.rivals)}."
        )
    if records.adaptive:
        told.append(
            "The sampling was adaptive: later runs crowd around earlier good ones. Shares weigh "
            "the whole range evenly, so they rest on the few runs outside that region."
        )
    return [sentence for sentence in told if sentence]


def cap_note(records: Records, design: Design) -> str | None:
    rows = records.rows("finished")
    if not len(blown := rows[diverged(records.scores_of(rows), records.sign)]):
        return None
    return (
        f"In shares and stakes, {run_names([records.labels[row] for row in blown])}, which "
        f"diverged, {'counts' if len(blown) == 1 else 'count'} as the worst of the other runs "
        f"({records.objective} {number(design.worst, 4)})."
    )


def _held(records: Records, design: Design) -> list[str]:
    row = records.rows("finished")[design.at_reference.argmax()]
    return [
        f"Scores are adjusted for {column}, and given as at {describe(values[row])}."
        for column, values in records.held.items()
    ]


def _unfinished(records: Records) -> str | None:
    counts = left_out(records)
    if not counts:
        return None
    return f"Of {len(records.states):,} runs, the analysis leaves out {tally(counts, 'that ')}."


def _unequal_budgets(sweep: Sweep, records: Records) -> str | None:
    if sweep.budget is None or sweep.budget in records.held:
        return None
    budgets = sweep.runs[sweep.budget].iloc[records.rows("finished")].dropna()
    if budgets.empty or budgets.max() <= 1.1 * budgets.min():
        return None
    return (
        f"Runs had unequal training budgets ({sweep.budget} from {number(budgets.min())} to "
        f"{number(budgets.max())}), so a setting may look good only because it trained for longer."
    )
