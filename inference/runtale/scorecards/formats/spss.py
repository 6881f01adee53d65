"""The classification table of SPSS's logistic regression."""

import re

from runtale.scorecards.reading.evaluation import Restatement

_TABLE = re.compile(
    r"Classification Table.{0,80}\n((?:.{0,200}\n){3,30}?).{0,80}Overall Percentage.*"
)
_ROW = re.compile(r"(?m)([^\t\n]+?)(?:\t| {2,})((?:\d+\s+)+)[\d.,]+%?\s*$")


def restate_text(text: str) -> Restatement | None:
    if "Overall Percentage" not in text or not _TABLE.search(text):
        return None
    return Restatement(_TABLE.sub(_as_matrix, text), "the output of SPSS")


def _as_matrix(table: re.Match[str]) -> str:
    rows = [(re.split(" {2,}", name)[-1].strip(), n.split()) for name, n in _ROW.findall(table[1])]
    if len(rows) < 2 or any(len(counts) != len(rows) for _, counts in rows):
        return table[0]
    step = re.search(r"Step \d+", table[1])
    lines = [step[0] if step else "", "", "  ".join(["Observed", *(name for name, _ in rows)])]
    return "\n".join([*lines, *("  ".join([name, *counts]) for name, counts in rows), ""])
