"""Stata's `estat classification`, which calls the truth D or ~D and the answers + or -."""

import re

from runtale.scorecards.reading.evaluation import Restatement

_HEADER = re.compile(r"Classified *\| *D +~D")
_RESTATED = re.compile(r"(?m)^ *(?:False [+-] rate for|Classified \+ if|True D defined).*$")
_ROW = re.compile(r"(?m)^ *([+-]) +\|")


def restate_text(text: str) -> Restatement | None:
    if not _HEADER.search(text):
        return None
    text = _ROW.sub(lambda row: "D |" if row[1] == "+" else "~D |", _RESTATED.sub("", text))
    return Restatement(f"{text}\nPositive class: D", "the output of Stata")
