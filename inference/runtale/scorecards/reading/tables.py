"""Finds the tables that a terminal or a notebook prints among other lines."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile

from runtale.errors import InputError
from runtale.metrics import identify, mentions_metric
from runtale.scorecards.formats import first_claim
from runtale.scorecards.reading.choice import heading_split
from runtale.scorecards.reading.evaluation import Claim, Evaluation
from runtale.scorecards.reading.lines import lines_from
from runtale.scorecards.reading.numbers import is_numeric
from runtale.scorecards.reading.unread import is_no_score, unread_column, unread_counts
from runtale.tables import Table, read_table
from runtale.tables.table import distinct_names

_NARROW_GAP = re.compile(r"\s{2,}|(?<![±-])\s(?=\d*\.\d)")  # pandas may leave only one space
_DECIMAL = re.compile(r"(?<!\d)\d*[.,]\d+ ?%?")
_TYPES = re.compile(r"<(?:chr|dbl|int|fct|lgl)>")  # under a tibble's header
_ASSIGNMENT = re.compile(r"[^\W\d] ?: +[\d.]|^[^(]*[^\W\d] ?= ?\d*\.\d")
_SIGNS = (":", "=", "->", "→")  # cut at its spaces, "Accuracy : 0.9" has three cells
_REMARK = re.compile(r"\S[\s:;,=]+\[*\d*[.,]?\d")
_STATED = re.compile(r"(?i)^(?!.*(?:thr|@|\bat\b|\bci\b))(?:.*[\s:=])?(?:\d*\.\d+|\d+ ?%)")
_DRAWN = re.compile(r"[|│┃]|\+[-=]|[─━]{3}")

Cutter = Callable[[str], list[str]]


def claim_table(table: Table) -> Evaluation | None:
    # A line with a score in it is no header, and the score would be lost.
    is_header = not any(
        "[[" in n or (_STATED.search(n) and mentions_metric(n)) for n in table.header[:200]
    )
    found = first_claim("read_table", table) if table.columns[0] and is_header else None
    split = heading_split(table.title[-1]) if table.title else None
    return found and found.noting(*table.notes, split=found.split or split)


def account_for_table(table: Table) -> Evaluation:
    """A table that no format claims gives only its columns that could hold scores or counts."""
    if found := claim_table(table):
        return found
    scores = [
        item
        for pair in zip(table.header, table.columns, strict=True)
        for item in unread_column(*pair)
    ]
    unknown = [
        c[:200]
        for name, c in zip(table.header, table.columns, strict=True)
        if not is_no_score(name)
    ]
    return Evaluation().leaving(scores or unread_counts(zip(*unknown, strict=True)))


def without_remarks(table: Table) -> tuple[Table, list[str]]:
    """Its title, and the rows that are a line of text with a number in it, such as "AUC: 0.9"."""
    frame = table.frame
    if len(frame.columns) < 2:
        return table, list(table.title)
    lone = frame[frame.iloc[:, 1] == ""]
    lone = lone[(lone.iloc[:, 1:] == "").all(axis=1)].iloc[:, 0]
    lone = lone[[_REMARK.search(str(cell)) is not None for cell in lone]]
    return replace(table, frame=frame.drop(lone.index)) if len(lone) else table, [
        *table.title,
        *lone,
    ]


def read_drawn_table(lines: Sequence[str], start: int) -> Claim | None:
    """A Markdown table, or one drawn in a terminal."""
    if start and _DRAWN.search(lines[start - 1]):
        return None
    drawn = list(takewhile(_DRAWN.search, lines_from(lines, start)))
    rows = [row for line in drawn if "|" in (row := re.sub("[│┃]", "|", line))]
    table = None
    if len(rows) > 1 and not re.search(r"[^\W\d] ?[:=] ?\d", rows[0]):
        with suppress(InputError):
            table = read_table("\n".join(rows))
    return (found, start + len(drawn)) if table and (found := claim_table(table)) else None


def read_delimited_table(lines: Sequence[str], start: int) -> Claim | None:
    """Lines of a CSV among other text."""
    mark = ";" if ";" in lines[start] else ","
    count = lines[start].count(mark)

    def is_row(line: str) -> bool:
        return line.count(mark) == count > 0 and not re.search(r'[:="]|\w \d', line)

    if start and is_row(lines[start - 1]):
        return None
    rows = [line.split(mark) for line in takewhile(is_row, lines_from(lines, start))]
    has_cells = len(rows) > 1 and any(any(map(str.strip, row)) for row in rows)
    found = claim_table(read_table(rows)) if has_cells else None
    return (found, start + len(rows)) if found else None


def read_aligned_table(lines: Sequence[str], start: int) -> Claim | None:
    """Columns set apart by tabs or by spaces, as in a printed DataFrame or tibble."""
    claims = [_read_aligned(lines, start, _cells)]
    header = lines[start].split()
    firsts = [line.split()[0] for line in lines[start + 1 : start + 4] if line.strip()]
    names_metrics = ".metric" in header or any(
        sum(map(_is_metric, n)) > 1 for n in (header, firsts)
    )
    if names_metrics and header != _cells(lines[start]):
        claims.append(_read_aligned(lines, start, str.split))
    return max(
        filter(None, claims),
        key=lambda claim: (claim[1], len(claim[0].values()) - len(claim[0].leftovers)),
        default=None,
    )


def _is_metric(name: str) -> bool:
    return identify(name) is not None


def _read_aligned(lines: Sequence[str], start: int, cut: Cutter) -> Claim | None:
    header, above = cut(lines[start]), lines[start - 1] if start else ""
    is_lone = len(header) == 1 and lines[start][0].isspace() and _is_metric(header[0])
    if (len(header) < 2 and not is_lone) or any(_is_value(name) for name in header):
        return None
    if len(cut(above)) == len(header) and _ends_in_number(above) and ":" not in above:
        return None  # the middle of some other table
    header, columns, end = _aligned_columns(lines, start, cut)
    # pandas ends the header with a backslash where the columns go on below.
    while header[-1:] == ["\\"] and end + 1 < len(lines):
        names, more, after = _aligned_columns(lines, end + 1, cut)
        if not more or more[0] != columns[0]:
            break
        header, columns, end = header[:-1] + names[1:], columns + more[1:], after
    if len(header) == 2 and columns and [header[0], *columns[0]] == ["0", "1"]:
        return None  # the size of each class
    pairs = list(zip(distinct_names(header), columns, strict=False))
    # Cut at single spaces, a name of two words would slide the columns under other headers.
    if not pairs or (
        cut is str.split and not all(is_numeric(c) for n, c in pairs if _is_metric(n))
    ):
        return None
    table = read_table(dict(pairs))
    found = claim_table(replace(table, title=(above,) * (len(above.split()) < 3)))
    return (found, end) if found else None


def _is_value(name: str) -> bool:
    return bool(_DECIMAL.fullmatch(name)) or name.endswith(":")


def _ends_in_number(line: str) -> bool:
    return line.rstrip("% )")[-1:].isdigit()


def _aligned_columns(
    lines: Sequence[str], start: int, cut: Cutter
) -> tuple[list[str], list[list[str]], int]:
    """The header, the columns, and the line after the last row."""
    header = cut(lines[start])
    named = len(header) - (header[-1:] == ["\\"])
    end = start + 1
    index_name = ""
    if end < len(lines) and lines[end].strip():
        under = _TYPES.sub("", lines[end]).strip("-= \t*")
        if not under or (len(cut(under)) == 1 and not _DECIMAL.search(under)):
            index_name, end = under, end + 1
    rows: list[list[str]] = []
    for line in lines_from(lines, end):
        widths = [len(rows[0])] if rows else [named, named + 1]
        splits = (cut(line), _NARROW_GAP.split(line.strip()))
        cells = next((cells for cells in splits if len(cells) in widths), None)
        if (
            cells is None
            or not (line.strip() if rows else re.search(r"\d", line))
            or _ASSIGNMENT.search("  ".join(cells[:2]))
            or (len(cells) > 2 and cells[1] in _SIGNS)
        ):
            break
        rows.append(cells)
    if not rows or not header:
        return [], [], end
    header = [""] * (len(rows[0]) - named) + header
    header[0] = f"{index_name} {header[0]}".strip()
    return header, [list(column) for column in zip(*rows, strict=True)], end + len(rows)


def _cells(line: str) -> list[str]:
    if "\t" in line.strip():
        return [cell.strip() for cell in line.rstrip().split("\t")]
    return re.split(r"\s{2,}|\t| (?=Class: )", line.strip())
