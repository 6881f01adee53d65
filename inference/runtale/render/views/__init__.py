"""Draws the views of a sweep. Every file here is one, and needs no entry elsewhere.

It has a `PLACE` on the page, `section(shown)`, and `SHEETS`: a function for each of its CSV files.
The functions return None where there is nothing to show.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from runtale.render.outline import Block, Folded, Grid, Plot, Sheet
from runtale.sweeps.analysis import Analysis
from runtale.sweeps.results import Hyperparameter, Transfer
from runtale.wording import counted, number

MOST_DOTS = 300  # runs drawn on one plot


@dataclass(frozen=True)
class Shown:
    analysis: Analysis
    transfer: Transfer | None = None
    run: int | None = None  # the row to break down, by default the best
    credit: str = ""

    @property
    def sign(self) -> int:
        return 1 if self.analysis.direction == "maximize" else -1

    @property
    def better(self) -> str:
        return "higher" if self.sign > 0 else "lower"

    def is_advised(self, item: Hyperparameter) -> bool:
        """Whether its value is the user's to choose."""
        is_context = self.analysis.roles.get(item.column) == "context"
        return not is_context and item.name != self.analysis.doubtful

    def unless_unreliable(self, blocks: Sequence[Block]) -> Sequence[Block]:
        ranks = self.analysis.fit.ranks
        return blocks if ranks else [Folded("Show, although it may be noise", blocks)]


def some_open(plots: Sequence[Plot], shown: int, noun: str) -> list[Block]:
    rest = plots[shown:]
    more = [Folded(counted(len(rest), f"more {noun}"), [Grid(rest)])] if rest else []
    return [Grid(plots[:shown]), *more]


def signed(value: float) -> str:
    return f"{'+' * (value > 0)}{number(value, 3)}"


def fields(items: Sequence[object], names: Sequence[str]) -> Sheet:
    return [names, *([getattr(item, name) for name in names] for item in items)]
