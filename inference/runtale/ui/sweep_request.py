"""What a visitor asked of the sweep page: the inputs, each with its own corrections."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from runtale.tables.table import distinct_names
from runtale.ui.work import Given

# Each role that a visitor can give a column, with its label.
ROLES = {
    "repeat": "Repeats, such as a seed or a fold",
    "budget": "Budget, such as the epochs run",
    "context": "Contexts, such as the data set",
    "constraint": "Constraints: true, or at most 0, to be best",
    "outcome": "Other outcomes",
}


@dataclass(frozen=True)
class Corrections:
    """What is None or empty is inferred. Columns are held as changes to the guess, so that they
    mean the same in every part of a split."""

    objective: str | None = None
    direction: str | None = None
    study: str | None = None
    by: str | None = None
    against: str | None = None
    ignore: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()  # those of `ignore` that were hyperparameters
    roles: tuple[tuple[str, str], ...] = ()
    other_studies: tuple["Corrections", ...] = ()  # of those that were on show before

    def forgetting(self, columns: Iterable[str]) -> "Corrections":
        gone = set(columns)
        return replace(
            self,
            ignore=tuple(column for column in self.ignore if column not in gone),
            removed=tuple(column for column in self.removed if column not in gone),
            roles=tuple(pair for pair in self.roles if pair[0] not in gone),
        )

    def with_role(self, columns: list[str], role: str) -> "Corrections":
        rest = self.forgetting(columns)
        return replace(rest, roles=(*rest.roles, *((column, role) for column in columns)))


@dataclass(frozen=True)
class Understood:
    """As much as could be read of the part on show: after an error, only the choices."""

    file: int = 0
    title: str = ""
    parts: tuple[str, ...] = ()
    part: str | None = None
    columns: tuple[tuple[str, ...], ...] = ()  # of each file
    objectives: tuple[str | None, ...] = ()  # likewise
    study: str | None = None
    studies: tuple[str, ...] = ()
    direction: str | None = None
    hyperparameters: tuple[str, ...] = ()
    outcomes: Mapping[str, str | None] = field(default_factory=dict)  # with their directions
    excluded: dict[str, str] = field(default_factory=dict)
    roles: Mapping[str, str] = field(default_factory=dict)

    @property
    def own_columns(self) -> tuple[str, ...]:
        return self.columns[self.file] if self.columns else ()

    @property
    def objective(self) -> str | None:
        return self.objectives[self.file] if self.objectives else None


@dataclass(frozen=True)
class SweepRequest:
    sources: tuple[Given, ...] = ()
    corrections: tuple[Corrections, ...] = ()  # of each source
    part: str | None = None  # a file's name, or a value of the column that splits the only file

    @property
    def names(self) -> list[str]:
        return distinct_names(source.name for source in self.sources)

    def with_sources(self, sources: tuple[Given, ...]) -> "SweepRequest":
        """A source that stays keeps its corrections, and a new one has none."""
        kept = [*zip(self.sources, self.corrections, strict=True)]
        own = (next((c for old, c in kept if old == new), Corrections()) for new in sources)
        return SweepRequest(sources, tuple(own))

    def values(self, read: Understood) -> dict[str, Any]:
        """What each control shows: the visitor's correction, or else what was read."""
        own = self.corrections[read.file] if self.corrections else Corrections()
        objective, stated = own.objective or read.objective, dict(own.roles)
        roles = {**read.roles, **stated}
        free = [c for c in read.own_columns if c != objective and c not in own.ignore]
        settings = (c for c in read.hyperparameters if stated.get(c, "setting") == "setting")
        return {
            "part": read.part,
            "study": own.study or read.study,
            "objective": objective,
            "direction": own.direction or (read.direction if objective == read.objective else None),
            "hyperparameters": [column for column in settings if column in free],
            **{role: [column for column in free if roles.get(column) == role] for role in ROLES},
            "by": own.by if len(self.sources) == 1 else None,
            "against": own.against,
            "ignore": list(own.ignore),
        }

    def corrected(self, read: Understood, control: str, value: Any) -> "SweepRequest":
        """A choice of objective, or of its direction, is for every file that it fits."""
        old, changed = self.values(read)[control], list(self.corrections)
        for file, own in enumerate(self.corrections):
            if control == "objective" and value in read.columns[file]:
                own = own.forgetting([value])
                changed[file] = replace(own, objective=value, direction=None, against=None)
            elif control == "direction" and read.objectives[file] == read.objective:
                changed[file] = replace(own, direction=value)
        if control not in ("objective", "direction"):
            changed[read.file] = _corrected(changed[read.file], control, old, value)
        return replace(self, corrections=tuple(changed), part=read.part)


def _corrected(own: Corrections, control: str, old: Any, new: Any) -> Corrections:
    if control == "study":  # another study has other columns
        kept = {one.study: one for one in own.other_studies}
        kept[old] = replace(own, study=old, other_studies=())
        return replace(kept.pop(new, Corrections(study=new)), other_studies=tuple(kept.values()))
    if control == "by":
        return replace(own, by=new or None)
    if control == "against":
        return replace(own, against=new or None)
    added, gone = [c for c in new if c not in old], [c for c in old if c not in new]
    if control == "ignore":
        own = own.forgetting([*added, *gone])
        return replace(own, ignore=(*own.ignore, *added))
    if control == "hyperparameters":
        if not new:  # back to the guess
            return own.forgetting([*own.removed, *(c for c, r in own.roles if r == "setting")])
        own = own.with_role([c for c in added if c not in own.removed], "setting")
        guessed = tuple(column for column in gone if column not in dict(own.roles))
        own = own.forgetting([*gone, *(column for column in added if column in own.removed)])
        return replace(own, ignore=(*own.ignore, *gone), removed=(*own.removed, *guessed))
    if control == "budget" and added:  # there is only one
        added, gone = added[-1:], old
    return own.with_role(gone, "bookkeeping").with_role(added, control)
