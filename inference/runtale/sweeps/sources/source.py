"""What a tool's log may say about itself."""

from dataclasses import dataclass, field
from typing import Any, ClassVar

from runtale.metrics import Direction
from runtale.sweeps.columns.names import Prefixes
from runtale.tables import Table


@dataclass(frozen=True)
class Log:
    table: Table
    directions: dict[str, Direction] = field(default_factory=dict)  # those the source states
    objective: str | None = None  # the column that the source says it optimised
    study: str | None = None
    warnings: tuple[str, ...] = ()


class Source:
    """A tool overrides what it does differently. Patterns match a whole key, as `key_of` gives."""

    name: str
    searches = False  # its settings are what it chose, not whatever a script logged
    tracks = False  # it logs epochs and decayed rates beside the scores, and sorts them by name
    own_scores = ""  # the columns of its objectives
    ordered_scores = False  # the first of those is the main one
    maximised = ""  # the columns that it always maximises
    usual_direction: Direction | None = None  # of a sampler whose drift shows the real one
    progress: frozenset[str] = frozenset()  # further columns that count how far a run went
    unscored_runs_failed = False
    records: ClassVar[dict[str, str]] = {}  # its bookkeeping columns, each with the reason

    def wrote(self, keys: set[str]) -> bool:
        """Whether a table with these columns is this tool's."""
        raise NotImplementedError

    def open(self, given: Any, study: str | None) -> Log | None:
        """Reads the tool's own objects and files."""
        return None

    def mend(self, table: Table) -> Table:
        """Puts right what the tool's export loses, or refuses it. Every table is offered."""
        return table

    def prefixes(self, found: Prefixes) -> Prefixes:
        """Those that really are prefixes."""
        return found
