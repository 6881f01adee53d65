"""How the sweep was read, and the columns that were left out."""

from runtale.render.outline import Block, Bullets, Folded, Section, Tabular
from runtale.render.views import Shown
from runtale.sweeps.analysis import Analysis
from runtale.sweeps.results import Declared, tally
from runtale.wording import counted, listed, number

PLACE = 70
_MEANINGS = {
    "setting": "chosen by the search",
    "repeat": "tells runs of one configuration apart",
    "budget": "how far a run got",
    "context": "shifts scores, and is nobody's choice",
    "constraint": "whether a run may be best",
    "outcome": "measured",
}


def section(shown: Shown) -> Section:
    analysis = shown.analysis
    way = "maximised" if shown.sign > 0 else "minimised"
    items = [f"The objective, {analysis.objective}, is {way}.", *analysis.guesses]
    if analysis.runs.left_out:
        items.append(f"Runs left out: {tally(analysis.runs.left_out)}.")
    if shown.credit:
        items.append(shown.credit)
    blocks = [Bullets(items), *_roles(analysis), *excluded_columns(analysis.excluded)]
    return Section("reading", "How the sweep was read", blocks)


def _roles(analysis: Analysis) -> list[Block]:
    varied = {item.column for item in analysis.hyperparameters}
    rows = []
    for role, meaning in _MEANINGS.items():
        columns = [column for column, own in analysis.roles.items() if own == role]
        columns = [c for c in columns if role != "setting" or c in varied]
        shown = (column + _range(analysis.declared.get(column)) for column in columns)
        rows += [[role, meaning, listed(shown, 12)]] * bool(columns)
    return [Tabular(["Role", "Meaning", "Columns"], rows)] if rows else []


def _range(declared: Declared | None) -> str:
    if declared is None or declared.low is None or declared.high is None:
        return ""
    return f" ({number(declared.low)} to {number(declared.high)}{', log' * declared.log})"


def excluded_columns(reasons: dict[str, str]) -> list[Block]:
    table = Tabular(["Column", "Why it is left out"], [*reasons.items()])
    title = f"{counted(len(reasons), 'column')} left out"
    return [Folded(title, [table], in_terminal=True)] if reasons else []


SHEETS = {
    "excluded": lambda shown: [("column", "reason"), *shown.analysis.excluded.items()],
    "roles": lambda shown: [("column", "role"), *shown.analysis.roles.items()],
}
