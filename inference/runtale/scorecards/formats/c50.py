"""The evaluations of C5.0 and C4.5, whose matrix has letters for names and blanks for zeros."""

import re
from collections.abc import Sequence
from itertools import takewhile

from runtale.scorecards.formats.matrix import read_matrix
from runtale.scorecards.reading.evaluation import Claim, Restatement
from runtale.scorecards.reading.lines import lines_from

_LETTER = re.compile(r"\([a-z]\)")
_ROW = re.compile(r"([\d\s]*)\([a-z]\): class (.+)")
# The table of errors repeats the matrix under it, and the usage is that of the features.
_ERRORS = re.compile(
    r"(Evaluation on \w+ data) \(\d+ (?:cases|items)\): *\n"
    r"(?:(?!.*(?:Evaluation on|<-classified as)).*\n)++(?=.*<-classified as)"
)
_USAGE = re.compile(r"Attribute usage:\s*\n(?:[ \t]*[\d.]+%[ \t]+\S.*(?:\n|\Z))+")


def restate_text(text: str) -> Restatement | None:
    if "<-classified as" not in text:
        return None
    return Restatement(_USAGE.sub("", _ERRORS.sub(r"\1\n", text)), "the output of C5.0")


def read_lines(lines: Sequence[str], start: int) -> Claim | None:
    if "<-classified as" not in lines[start]:
        return None
    ends = [letter.end() for letter in _LETTER.finditer(lines[start].expandtabs())]
    below = (_ROW.fullmatch(line.expandtabs()) for line in lines_from(lines, start + 2))
    rows = list(filter(None, takewhile(bool, below)))
    cells = [{c.end(): c[0] for c in re.finditer(r"\d+", row[1])} for row in rows]
    # Only its place tells a count's column, so a row that has slid cannot be read.
    if not all(row.keys() <= set(ends) for row in cells):
        return None
    names = [row[2].strip() for row in rows]
    found = read_matrix([[row.get(end, "0") for end in ends] for row in cells], names, names, True)
    return (found, start + 2 + len(rows)) if found else None
