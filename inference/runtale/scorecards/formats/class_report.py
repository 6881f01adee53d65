"""scikit-learn's `classification_report`, printed or as a dict."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from runtale.errors import InputError
from runtale.metrics import words
from runtale.scorecards.reading.choice import heading_split
from runtale.scorecards.reading.class_rows import FIELDS, Row, field_of, read_class_rows, summary_of
from runtale.scorecards.reading.evaluation import Claim, Evaluation, Restatement
from runtale.scorecards.reading.numbers import MISTYPED
from runtale.scorecards.reading.structured import flat, is_scalar
from runtale.tables.table import as_cell
from runtale.wording import quoted

_PRINTED = "a printed classification report"
_PRINTED_ROW = re.compile(r"^.{1,200}(?: {1,20}[01]\.\d+){3} +\d+ *$", re.MULTILINE)
_PRINTED_CELL = re.compile(rf"\d[\d.,]*%?|nan|NaN|{MISTYPED}")


def restate_text(text: str) -> Restatement | None:
    """Mends a printed report that lost its line breaks, or its header, when it was pasted."""
    mended = text
    if re.search(r"f1-score +support +\S.{0,200}\d\.\d\d", text):
        mended = re.sub(r"(f1-score +support|\d\.\d\d+ +\d+) +", r"\1\n", text)
    elif "macro avg" in text and not re.search("(?i)precisi|pr[éä]cisi", text):
        mended = _PRINTED_ROW.sub(r"precision recall f1-score support\n\g<0>", text, count=1)
    return Restatement(mended, _PRINTED) if mended != text else None


def read_lines(lines: Sequence[str], start: int) -> Claim | None:
    """The report whose header is at `start`, and the line after it."""
    columns = lines[start].replace("f1 score", "f1").replace("F1 Score", "F1").split()[-4:]
    if [field_of(column) for column in columns] != [*FIELDS, "support"]:
        return None
    rows: list[Row] = []
    end = start + 1
    for index in range(start + 1, len(lines)):
        line = lines[index].strip()
        if not line.strip("-=_ "):
            continue
        label, *cells = line.rsplit(None, 4)
        numeric = [cell for cell in cells if _PRINTED_CELL.fullmatch(cell)]
        if label.casefold() == "accuracy" and numeric == cells and 0 < len(cells) < 3:
            rows.append((label, {columns[2]: cells[0]}))
        elif len(numeric) == 4:
            rows.append((label, dict(zip(columns, cells, strict=True))))
        elif len(numeric) == 3 and numeric == cells[-3:] and ":" not in line:
            raise InputError(
                f"Line {index + 1} of the report, {quoted(line)}, does not have a class and "
                "four numbers. Paste the whole report again."
            )
        else:
            break
        end = index + 1
    report = read_class_rows(rows, _PRINTED)
    return (report, end) if report else None


def read_mapping(data: dict[str, Any]) -> Evaluation | None:
    rows = [(key, flat(value)) for key, value in data.items() if isinstance(value, Mapping)]
    rows = [(key, cells) for key, cells in rows if any(map(field_of, cells))]
    counted = [cells for _, cells in rows if "support" in map(field_of, cells)]
    has_average = any(summary_of(key) and len(words(key)) > 1 for key, _ in rows)
    if not has_average and (len(counted) < 2 or any(heading_split(key) for key, _ in rows)):
        return None
    if "accuracy" in data and is_scalar(data["accuracy"]) and has_average:
        rows.append(("accuracy", {next(filter(field_of, rows[0][1])): as_cell(data["accuracy"])}))
    return read_class_rows(rows, "a classification report")
