"""The table that the `bayesian-optimization` package prints."""

from typing import Any

from runtale.sweeps.sources.console import Console, console_text, first_only
from runtale.sweeps.sources.source import Log
from runtale.tables import read_table
from runtale.tables.numbers import is_number

_HEADER = r"\| +iter +\| +target +\|"


class BayesOpt(Console):
    name = "bayesian-optimization"
    export = "`pandas.json_normalize(optimizer.res).to_csv(...)`"

    def open(self, given: Any, study: str | None) -> Log | None:
        """A model's own output may stand between the rows."""
        lines = console_text(given, _HEADER).split("\n")
        rows = [list(map(str.strip, line.split("|")[1:-1])) for line in lines]
        starts = [index for index, row in enumerate(rows) if row[:2] == ["iter", "target"]]
        if not starts:
            return None
        header, *body = rows[starts[0] : [*starts, len(rows)][1]]
        runs = [row for row in body if len(row) == len(header) and is_number(row[0])]
        header = ["number", "target", *("feasible" if n == "allowed" else n for n in header[2:])]
        table = read_table([header, *runs])
        settings = frozenset(table.header[2:]) - {"feasible"}
        return Log(table, {"target": "maximize"}, "target", None, first_only(len(starts)), settings)
