"""What to run next: the space, the list of runs, and code for both."""

from runtale.render.outline import (
    Alert,
    Block,
    Code,
    Folded,
    Outline,
    Paragraph,
    Section,
    Sheet,
    Tabular,
)
from runtale.render.views import Shown
from runtale.sweeps.analysis import Analysis
from runtale.sweeps.model.axes import written
from runtale.sweeps.planning.code import TOOLS
from runtale.sweeps.planning.plan import Dimension, Plan
from runtale.wording import counted, listed

PLACE = 6


def section(shown: Shown) -> Section | None:
    if (plan := shown.analysis.plan) is None:
        return None
    return Section("next", "The next sweep", plan_blocks(plan, in_terminal=False))


def plan_outline(plan: Plan, analysis: Analysis, source: str) -> Outline:
    warnings = [Alert(warning, "caution") for warning in analysis.warnings]
    blocks = [
        Paragraph(analysis.sentences[0]),
        *warnings,
        *plan_blocks(plan, in_terminal=True),
    ]
    sheets = {"next-space": _space_sheet(plan), "next-runs": _runs_sheet(plan)}
    return Outline(source, f"The next sweep for {plan.objective}", None, [], blocks, [], sheets)


def plan_blocks(plan: Plan, in_terminal: bool) -> list[Block]:
    rows = [[d.name, d.action, _values(d), d.reason] for d in plan.space]
    header, *runs = _runs_sheet(plan)
    cells = [["" if value is None else written(value) for value in run] for run in runs]
    title = f"{counted(len(runs), 'run')} to try, the most promising first"
    listing = [Folded(title, [Tabular(list(map(str, header)), cells)], in_terminal)] * bool(runs)
    code = [
        Folded(
            f"As {'code for ' * (tool != 'wandb')}{name}",
            [Code(plan.code(tool), "yaml" if tool == "wandb" else "python")],
        )
        for tool, (name, _) in TOOLS.items()
    ]
    table = Tabular(["Hyperparameter", "Do", "Values", "Why"], rows)
    return [Paragraph(plan.summary), table, *listing, *code]


def _values(dimension: Dimension) -> str:
    conditions = (
        f" (where {parent} is {listed(map(written, on), last='or')})"
        for parent, on in dimension.when.items()
    )
    return dimension.describe() + "".join(conditions)


def _space_sheet(plan: Plan) -> Sheet:
    rows = ((d.name, d.action, _values(d), d.reason) for d in plan.space)
    return [("hyperparameter", "action", "values", "reason"), *rows]


def _runs_sheet(plan: Plan) -> Sheet:
    names = [dimension.name for dimension in plan.space]
    runs = ({name: "None" if v is None else v for name, v in run.items()} for run in plan.runs)
    return [names, *([run.get(name) for name in names] for run in runs)]


SHEETS = {
    "next-space": lambda shown: shown.analysis.plan and _space_sheet(shown.analysis.plan),
    "next-runs": lambda shown: shown.analysis.plan and _runs_sheet(shown.analysis.plan),
}
