"""imbalanced-learn's `classification_report_imbalanced`, whose columns have short names."""

import re
from collections.abc import Sequence

from runtale.scorecards.reading.class_rows import Row, read_class_rows
from runtale.scorecards.reading.evaluation import Claim

_HEADER = ["pre", "rec", "spe", "f1", "geo", "iba", "sup"]
# The other three follow from the classes' recalls and supports.
_KEPT = {"pre": "precision", "rec": "recall", "f1": "f1", "sup": "support"}
_CELL = re.compile(r"\d[\d.,]*|nan")


def read_lines(lines: Sequence[str], start: int) -> Claim | None:
    if lines[start].split() != _HEADER:
        return None
    rows: list[Row] = []
    end = start
    for index in (index for index in range(start + 1, len(lines)) if lines[index].strip()):
        label, *cells = lines[index].strip().rsplit(None, len(_HEADER))
        if len(cells) != len(_HEADER) or not all(map(_CELL.fullmatch, cells)):
            break
        rows.append((label, {name: cells[_HEADER.index(short)] for short, name in _KEPT.items()}))
        end = index + 1
    report = read_class_rows(rows, "imbalanced-learn's classification report")
    return (report, end) if report else None
