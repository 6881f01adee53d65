"""How the sweep was read, and the columns that were left out."""

from runtale.render.outline import Block, Bullets, Folded, Section, Tabular
from runtale.render.views import Shown
from runtale.sweeps.results import tally
from runtale.wording import counted

PLACE = 70


def section(shown: Shown) -> Section:
    analysis = shown.analysis
    way = "maximised" if shown.sign > 0 else "minimised"
    items = [f"The objective, {analysis.objective}, is {way}.", *analysis.guesses]
    if analysis.runs.left_out:
        items.append(f"Runs left out: {tally(analysis.runs.left_out)}.")
    if shown.credit:
        items.append(shown.credit)
    blocks = [Bullets(items), *excluded_columns(analysis.excluded)]
    return Section("reading", "How the sweep was read", blocks)


def excluded_columns(reasons: dict[str, str]) -> list[Block]:
    table = Tabular(["Column", "Why it is left out"], [*reasons.items()])
    title = f"{counted(len(reasons), 'column')} left out"
    return [Folded(title, [table], in_terminal=True)] if reasons else []


SHEETS = {"excluded": lambda shown: [("column", "reason"), *shown.analysis.excluded.items()]}
