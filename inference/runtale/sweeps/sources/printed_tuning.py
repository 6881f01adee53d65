"""What R prints of a search by caret's `train` or e1071's `tune`: a table among sentences."""

import re
from itertools import takewhile
from typing import Any

from runtale.errors import InputError
from runtale.metrics import Direction
from runtale.sweeps.sources.console import Console, console_text, first_only
from runtale.sweeps.sources.source import Log
from runtale.tables import read_table
from runtale.tables.numbers import is_number

_OPENING = r"(?:Resampling results across tuning parameters|- Detailed performance results):"
_CRITERION = re.compile(r"(\S+)\s+was\s+used\s+to\s+select\s[^.]{0,60}?(largest|smallest)")


class PrintedTuning(Console):
    name = "R"
    export = "`write.csv(fit$results, ...)` for caret, or `fit$performances` for e1071"

    def open(self, given: Any, study: str | None) -> Log | None:
        if not (printed := console_text(given, _OPENING)):
            return None
        _, text, *others = re.split(_OPENING, printed)
        lines = text.strip().split("\n")
        header = re.split(r"\s+(?!SD\b)", lines[0].strip())
        rows = list(takewhile(lambda row: any(map(is_number, row)), map(str.split, lines[1:])))
        is_numbered = "dispersion" in header
        if {len(row) - is_numbered for row in rows} != {len(header)}:
            raise InputError(
                f"R printed this table with gaps, or wrapped it. Export it instead: {self.export}."
            )
        table = read_table([header, *(row[is_numbered:] for row in rows)])
        ways: dict[str, Direction] = {"error": "minimize"} if is_numbered else {}
        if said := _CRITERION.search(text):
            ways = {said[1]: "maximize" if said[2] == "largest" else "minimize"}
        return Log(table, ways, next(iter(ways), None), warnings=first_only(len(others) + 1))
