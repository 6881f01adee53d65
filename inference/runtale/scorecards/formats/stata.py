"""Stata's `estat classification` and `diagtest`, in which the truth is D or ~D."""

import re

from runtale.scorecards.reading.evaluation import Restatement

_HEADER = re.compile(r"Classified *\| *D +~D")
_RESTATED = re.compile(r"(?m)^ *(?:False [+-] rate for|Classified \+ if|True D defined).*$")
_INTERVAL = re.compile(r"(?m)(?<=%) +[\d.]+% +[\d.]+% *$")
_ROW = re.compile(r"(?m)^ *([+-]) +\|")


def restate_text(text: str) -> Restatement | None:
    if "True D defined" not in text and not _HEADER.search(text):
        return None
    text = _INTERVAL.sub("", text) if "Conf. Inter" in text else text
    text = _ROW.sub(lambda row: "D |" if row[1] == "+" else "~D |", _RESTATED.sub("", text))
    return Restatement(
        text + "\nPositive class: D" * bool(_HEADER.search(text)), "the output of Stata"
    )
