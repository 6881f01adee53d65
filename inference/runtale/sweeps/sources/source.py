"""What a tool's log may say about itself."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any, ClassVar

from runtale.errors import InputError
from runtale.metrics import Direction
from runtale.sweeps.columns.names import Prefixes
from runtale.sweeps.results import Declared
from runtale.tables import Table, read_table
from runtale.tables.folder import Folder
from runtale.wording import named, quoted


@dataclass(frozen=True)
class Log:
    table: Table
    directions: dict[str, Direction] = field(default_factory=dict)  # those the source states
    objective: str | None = None  # the column that the source says it optimised
    study: str | None = None
    warnings: tuple[str, ...] = ()
    settings: frozenset[str] = frozenset()  # columns that are settings, though no prefix says so
    declared: dict[str, Declared] = field(default_factory=dict)
    studies: tuple[str, ...] = ()  # all that the source holds


@dataclass(frozen=True)
class Trial:
    record: dict[str, Any]  # the tool's bookkeeping
    settings: dict[str, Any]
    scores: dict[str, float]


class Source:
    """A tool overrides what it does differently. Patterns match a whole key, as `key_of` gives."""

    name: str
    searches = False  # its settings are what it chose, not whatever a script logged
    tracks = False  # it logs epochs and decayed rates beside the scores, and sorts them by name
    own_scores = ""  # the columns of its objectives
    maximised = ""  # the columns that it always maximises
    usual_direction: Direction | None = None  # of a sampler whose drift shows the real one
    progress: frozenset[str] = frozenset()  # further columns that count how far a run went
    unscored_runs_failed = False
    export = ""  # how to get a table out of it, where its own files cannot be read
    records: ClassVar[dict[str, str]] = {}  # its bookkeeping columns, each with the reason

    def wrote(self, keys: set[str]) -> bool:
        """Whether a table with these columns is this tool's."""
        raise NotImplementedError

    def open(self, given: Any, study: str | None) -> Log | None:
        """Reads the tool's own objects, or its Document, Folder or Database."""
        return None

    def is_objective(self, key: str, has_direction: bool) -> bool:
        """Whether the search itself pursued this column, perhaps beside others."""
        return False

    def wrote_in(self, folder: Folder) -> bool:
        """Whether the folder has any of this tool's trials, by the names of its files."""
        return False

    def part_only(self, name: str, whole: str) -> InputError:
        return InputError(
            f"{name} is only one of the files of {self.name}. Give {whole}, or export a table: "
            f"{self.export}."
        )

    def mend(self, table: Table) -> Table:
        """Puts right what the tool's export loses, or refuses it. Every table is offered."""
        return table

    def prefixes(self, found: Prefixes) -> Prefixes:
        """Those that really are prefixes."""
        return found


def trial_log(trials: list[Trial], declared: dict[str, Declared], **rest: Any) -> Log:
    """A setting keeps its own name, unless a score or the tool's bookkeeping has it too."""
    if not trials:
        raise InputError("The search has no trials yet. Run some first.")
    taken = {name for trial in trials for name in (*trial.record, *trial.scores)}
    names = dict.fromkeys(name for trial in trials for name in trial.settings)
    titles = {name: f"params.{name}" if name in taken else name for name in names}
    rows = [
        trial.record
        | {titles[n]: "None" if value is None else value for n, value in trial.settings.items()}
        | trial.scores
        for trial in trials
    ]
    declared = {titles[name]: declared[name] for name in names if name in declared}
    return Log(read_table(rows), settings=frozenset(titles.values()), declared=declared, **rest)


def pick_study(sizes: dict[str, int], wanted: str | None) -> tuple[str, dict[str, Any]]:
    """The named study, or else the one with the most runs; and a Log's fields that say so."""
    if not sizes:
        raise InputError("The file or folder holds no runs yet. Run some first.")
    if wanted is not None and wanted not in sizes:
        raise InputError(f'There is no study "{wanted}". Choose {named(sizes, 20, "or")}.')
    name = max(reversed(sizes), key=sizes.__getitem__) if wanted is None else wanted
    warning = (
        f"Of {len(sizes)} studies, {quoted(name)} was read because it has the most runs. Name the "
        f"study to read {named((other for other in sizes if other != name), 6, 'or')} instead."
    )
    warnings = (warning,) * (wanted is None and len(sizes) > 1)
    return name, {"study": name, "studies": tuple(sizes), "warnings": warnings}


def by_parent(trials: Iterable[PurePosixPath], root: str) -> dict[str, list[PurePosixPath]]:
    """Trials' folders, under the name of the study's folder that holds them."""
    studies: dict[str, list[PurePosixPath]] = {}
    for trial in trials:
        studies.setdefault(str(trial.parent) if trial.parent.name else root, []).append(trial)
    return studies
