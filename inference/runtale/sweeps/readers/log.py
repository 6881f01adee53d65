"""What every source is turned into before its columns are judged."""

from dataclasses import dataclass, field

from runtale.sweeps.sweep import Direction
from runtale.tables import Table


@dataclass(frozen=True)
class RunLog:
    table: Table
    directions: dict[str, Direction] = field(default_factory=dict)  # those the source states
    objective: str | None = None  # the column that the source says it optimised
    warnings: list[str] = field(default_factory=list)
