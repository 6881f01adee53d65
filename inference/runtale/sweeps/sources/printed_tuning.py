"""What R prints of a search by caret's `train` or e1071's `tune`: a table among sentences."""

import re
from itertools import takewhile
from typing import Any

from runtale.errors import InputError
from runtale.metrics import Direction
from runtale.sweeps.sources.source import Log, Source
from runtale.tables import Document, read_table
from runtale.tables.numbers import is_number

_OPENING = r"(?:Resampling results across tuning parameters|- Detailed performance results):"
_COMMENT_MARK = re.compile(r"(?m)^[ \t]*(?:#>|#+)")
_CRITERION = re.compile(r"(\S+)\s+was\s+used\s+to\s+select\s[^.]{0,60}?(largest|smallest)")


class PrintedTuning(Source):
    name = "R"
    export = "`write.csv(fit$results, ...)` for caret, or `fit$performances` for e1071"

    def wrote(self, keys: set[str]) -> bool:
        return False

    def open(self, given: Any, study: str | None) -> Log | None:
        # Without its zeros, UTF-16 can be searched too, and no other file need be decoded.
        start = given.data[:50_000].replace(b"\0", b"") if isinstance(given, Document) else b""
        if not re.search(_OPENING.encode(), start):
            return None
        _, text, *others = re.split(_OPENING, _COMMENT_MARK.sub("", given.text))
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
        warning = f"The file holds {len(others) + 1} searches, and only the first was read."
        return Log(table, ways, next(iter(ways), None), warnings=(warning,) * bool(others))
