"""The next sweep, as plain data."""

from dataclasses import dataclass, field
from typing import Any, Literal

from runtale.display import Displayed
from runtale.metrics import Direction
from runtale.sweeps.model.axes import written
from runtale.sweeps.results import Value
from runtale.wording import listed

DEFAULT_RUNS, MOST_RUNS = 20, 1000

Action = Literal["fix", "narrow", "widen", "keep", "drop"]


@dataclass(frozen=True)
class Dimension:
    """One hyperparameter of the next sweep: a range, or else its choices."""

    name: str
    key: str  # as an estimator knows it, with a pipeline's step before it
    action: Action
    reason: str
    choices: tuple[Value, ...] = ()
    low: int | float = 0
    high: int | float = 0
    log: bool = False
    when: dict[str, tuple[Value, ...]] = field(default_factory=dict)  # its parent's values

    @property
    def is_whole(self) -> bool:
        return isinstance(self.low, int)

    def describe(self, brief: bool = False) -> str:
        texts = [written(value, 4) for value in self.choices or (self.low, self.high)]
        is_long = brief and len(texts) > 4 and all(type(v) in (int, float) for v in self.choices)
        if self.choices and not is_long:
            return listed(texts, most=4 if brief else 40, last="or")
        return f"{texts[0]}–{texts[-1]}{', log scale' * (self.log and not brief)}"

    def to_dict(self) -> dict[str, Any]:
        when = {"when": {name: list(on) for name, on in self.when.items()}} if self.when else {}
        if self.choices:
            return {"choices": list(self.choices), **when}
        return {"low": self.low, "high": self.high, "log": self.log, **when}


@dataclass(frozen=True, repr=False)
class Plan(Displayed):
    objective: str
    direction: Direction
    space: tuple[Dimension, ...]  # parents come before their children
    runs: tuple[dict[str, Value], ...]  # most promising first; inactive settings are left out
    worthwhile: bool  # False if more runs are unlikely to help
    summary: str

    def __repr__(self) -> str:
        return f"<Plan for {self.objective}: {self.summary}>"

    def to_dict(self) -> dict[str, Any]:
        return {
            "space": {dimension.name: dimension.to_dict() for dimension in self.space},
            "runs": [dict(run) for run in self.runs],
            "advice": {d.name: {"action": d.action, "reason": d.reason} for d in self.space},
            "worthwhile": self.worthwhile,
            "summary": self.summary,
        }

    def code(self, tool: str) -> str:
        """To paste into "optuna", "sklearn" or "ray", or to save as a "wandb" sweep file."""
        from runtale.sweeps.planning.code import write_code

        return write_code(self, tool)
