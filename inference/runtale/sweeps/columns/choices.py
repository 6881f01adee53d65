"""What the user said about the columns."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from runtale.errors import InputError
from runtale.sweeps.columns.column import Column
from runtale.sweeps.columns.names import find_column
from runtale.sweeps.columns.roles import CHOSEN, CONSTRAINT, REPEAT, Role
from runtale.wording import named

_STATED = {
    "setting": CHOSEN,
    "repeat": replace(REPEAT, is_stated=True),
    "budget": Role("progress", "says how far each run got", is_stated=True),
    "context": Role("context", is_stated=True),
    "constraint": replace(CONSTRAINT, is_stated=True),
    "outcome": Role("score", "is an outcome, as you said", is_stated=True),
    "bookkeeping": Role("record", "is bookkeeping, as you said", is_stated=True),
}


@dataclass(frozen=True)
class Choices:
    """By the columns' titles."""

    objective: str | None = None
    settings: list[str] = field(default_factory=list)  # if any, there are no others
    ignored: list[str] = field(default_factory=list)
    roles: dict[str, Role] = field(default_factory=dict)

    def may_be_objective(self, title: str) -> bool:
        return (
            title not in self.settings and self.roles.get(title, _STATED["outcome"]).kind == "score"
        )

    def without_steps(self, columns: dict[str, Column]) -> dict[str, Column]:
        """An "epoch" that the user calls a setting or a repeat does not count a run's steps."""
        said = {
            *self.settings,
            *(t for t, r in self.roles.items() if r.kind in ("setting", "repeat")),
        }
        return {t: c.as_setting() if t in said else c for t, c in columns.items()}


def find_choices(
    columns: dict[str, Column],
    objective: str | None,
    settings: list[str],
    ignore: list[str],
    roles: Mapping[str, str],
) -> Choices:
    names = {title: column.name.text for title, column in columns.items()}
    titles = {find_column(name, names): role for name, role in roles.items()}
    asked = Choices(
        objective=None if objective is None else find_column(objective, names),
        settings=[find_column(name, names) for name in settings],
        ignored=[find_column(name, names) for name in ignore],
        roles={title: _stated_role(columns[title], role) for title, role in titles.items()},
    )
    if asked.objective in asked.ignored or (
        asked.objective and not asked.may_be_objective(asked.objective)
    ):
        raise InputError(
            f'"{asked.objective}" is the objective, so it cannot be ignored, be a hyperparameter '
            "or have another role. Remove it from that list."
        )
    if len(budgets := [title for title in titles if asked.roles[title].kind == "progress"]) > 1:
        raise InputError(f"Only one of {named(budgets)} can be the budget.")
    return asked


def _stated_role(column: Column, name: object) -> Role:
    role = _STATED.get(str(name).strip().casefold())
    if role is None:
        raise InputError(
            f'"{column.title}" cannot have the role "{name}". Use {named(_STATED, 7, "or")}.'
        )
    if role.kind == "progress" and not column.is_numeric:
        raise InputError(f'"{column.title}" cannot be the budget, which has to be a number.')
    return role
