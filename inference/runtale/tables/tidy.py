"""From a library's cells to a table: where its header is, and how it writes numbers."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from statistics import median_high
from typing import Any

import numpy as np
import pandas as pd

from runtale.errors import InputError
from runtale.tables.limits import check_shape
from runtale.tables.numbers import count_decimal_marks, is_number, parse_number
from runtale.tables.stacked import overlong_rows, sections
from runtale.tables.table import Cell, Table, as_cell, as_name, distinct_names, filled_down

FEW_FLOATS = 20  # so few different ones may be labels, such as 1.0


def from_frame(frame: pd.DataFrame, keep_floats: bool = False) -> Table:
    """An index becomes columns, unless it only numbers the rows or repeats a column.

    With `keep_floats`, measurements stay one array, in which an empty cell is NaN.
    """
    check_shape(*frame.shape)
    names = [_title(label) for label in frame.columns]
    columns = [
        pd.Series(column.to_numpy(float, na_value=np.nan))
        if keep_floats and column.dtype.kind == "f" and column[:2000].nunique() > FEW_FLOATS
        else _cells(column)
        for _, column in frame.items()
    ]
    for level, label in reversed(list(enumerate(frame.index.names))):
        is_plain = label is None and frame.index.equals(pd.RangeIndex(len(frame)))
        if not is_plain and (label is None or _title(label) not in names):
            names.insert(0, _title(label))
            columns.insert(0, _cells(pd.Series(frame.index.get_level_values(level))))
    table = _finished(names, pd.DataFrame(dict(enumerate(columns))))
    return replace(table, title=(as_name(frame.columns.name),) * bool(frame.columns.name))


def _title(label: object) -> str:
    return "_".join(filter(None, map(as_name, label if isinstance(label, tuple) else [label])))


def _cells(column: pd.Series) -> pd.Series:
    if (column.dtype == np.float64 or column.dtype.kind == "i") and not column.hasnans:
        return pd.Series(column.to_numpy(np.int64 if column.dtype.kind == "i" else np.float64))
    codes = np.arange(len(column))
    if column.dtype.kind != "O" or column.dtype in ("category", "str"):
        codes, different = column.factorize(use_na_sentinel=False)  # equal cells share one object
        column = pd.Series(different).astype(column.dtype)
    values = column.to_numpy() if column.dtype.kind == "f" else column.tolist()
    pairs = zip(values, column.isna().tolist(), strict=True)
    cells = pd.Series(["" if absent else as_cell(value) for value, absent in pairs], dtype=object)
    return cells.take(codes).reset_index(drop=True)


def from_records(records: Iterable[Mapping[Any, Any]]) -> Table:
    """Gathered by column, since a second dict for each row would double the memory."""
    columns: defaultdict[str, list[Cell]] = defaultdict(list)
    count = 0
    for cells in (dict(_flattened(record, "")) for record in records):
        if any(cell != "" for cell in cells.values()):
            for name, cell in cells.items():
                columns[name] += [*[""] * (count - len(columns[name])), cell]
            count += 1
        check_shape(count, len(columns))
    padded = [
        pd.Series(cells + [""] * (count - len(cells)), dtype=object) for cells in columns.values()
    ]
    return _finished(map(as_name, columns), pd.DataFrame(dict(enumerate(padded))))


def _flattened(record: Mapping[Any, Any], prefix: str) -> Iterator[tuple[str, Cell]]:
    """As `json_normalize` would, which cannot tell a None or a NaN from a key that is absent."""
    for key, value in record.items():
        name = prefix + as_name(key) if prefix or not isinstance(key, str) else key
        if len(name) > 1000:
            raise InputError(f'The name "{name[:40]}…" is over 1,000 characters. Shorten it.')
        if isinstance(value, Mapping):
            yield from _flattened(value, name + ".")
        else:  # at the top, null is an empty cell; inside a configuration it is a value
            cell = "None" if value is None and prefix else as_cell(value)
            yield name, "nan" if cell != cell else cell


def from_rows(rows: Iterable[Sequence[Any]]) -> Table:
    kept, width = [], 0
    for row in rows:
        kept.append(row)
        width = max(width, len(row))
        check_shape(len(kept) - 1, width)
    padded = [[*row, *[""] * (width - len(row))] for row in kept]
    return from_grid(pd.DataFrame(padded, dtype=object), as_cell)


def from_grid(grid: pd.DataFrame, tidy: Callable[[Any], Cell], prefer_comma: bool = False) -> Table:
    """`prefer_comma` settles whether "1,234" has a decimal comma where no other cell does."""
    cells = np.frompyfunc(tidy, 1, 1)(grid.to_numpy())
    cells = cells[(cells != "").any(axis=1)]
    top = [list(map(str, row)) for row in cells[:100]]
    start = _count_title_rows(top)
    title = tuple(" ".join(filter(None, row)) for row in top[:start])
    start += start + 2 < len(top) and _is_group_row(*top[start : start + 3])
    names = _with_groups(top[start], top[start - 1]) if start else top[0] if top else []
    first, *others = (
        _under_header(*section, prefer_comma)
        for section in sections(title, names, cells[start + 1 :])
    )
    return replace(first, below=tuple(others))


def _under_header(
    title: tuple[str, ...], header: list[str], cells: np.ndarray, prefer_comma: bool
) -> Table:
    names = np.array(header, object)
    cells = cells[:, : len(names)]
    named = names != ""
    if named.sum() > 1 and _number_share(header) <= 0.5:
        cells = cells[((cells != names) & named).any(axis=1)]  # joined logs repeat their header
    if len(cells) and set(map(str, cells[0])) <= {"", "-", "–"}:  # a row of units that has none
        cells = cells[1:]
    used = named | (cells != "").any(axis=0)
    table = _finished(names[used], pd.DataFrame(cells[:, used], dtype=object), prefer_comma)
    return replace(table, title=title, overlong=overlong_rows(header, cells))


def _finished(names: Iterable[str], frame: pd.DataFrame, prefer_comma: bool = False) -> Table:
    if not len(frame.columns):
        raise InputError("The table is empty. Give a header row and at least one row of values.")
    frame.columns = pd.Index(distinct_names(names), dtype=object)
    sample = frame.iloc[:: frame.size // 100_000 + 1]
    commas, points, doubtful = count_decimal_marks(c for _, x in sample.items() for c in x.unique())
    if commas or points or "," not in doubtful:
        return Table(frame, commas > points)
    note = (
        f'"{doubtful}" could have a decimal comma or a thousands separator, and was read as '
        f"{parse_number(doubtful, prefer_comma):g}. If that is wrong, save the numbers with "
        "decimal points and no separators."
    )
    return Table(frame, prefer_comma, notes=(note,))


def _filled(row: list[str]) -> list[int]:
    return [position for position, cell in enumerate(row) if cell]


def _number_share(row: list[str]) -> float:
    return sum(map(is_number, row)) / len(_filled(row))


def _count_title_rows(top: list[list[str]]) -> int:
    filled = [_filled(row) for row in top]
    usual = median_high([len(cells) for cells in filled if len(cells) > 1] or [1])
    for index, here in enumerate(filled[:-1]):
        wordy = [filled[i] for i in range(index + 1, len(top))[:5] if not _number_share(top[i])]
        names_follow = any(
            len(w) > len(here) and w[-1] >= here[-1] and w[1:] != here for w in wordy
        )
        # A header may leave its corner empty, as above an index.
        is_lone = len(here) == 1 and usual > 1 and here != filled[index + 1][1:]
        if not (is_lone or names_follow):
            return index
    return max(len(top) - 1, 0)


def _is_group_row(row: list[str], below: list[str], values: list[str]) -> bool:
    """Whether a full row only groups the names below it, as "train, train, test, test" does."""
    names = {name or group for group, name in zip(row, below, strict=True)}
    heads_values = not _number_share(below) and _number_share(values) > 0.3
    return _repeats(row) and len(names) > 1 and heads_values


def _repeats(row: list[str]) -> bool:
    return len(set(row) - {""}) < len(_filled(row))


def _with_groups(names: list[str], above: list[str]) -> list[str]:
    """Names that repeat under merged cells take their group's name, as in "test loss"."""
    if len(set(above) - {""}) < 2 or not (_repeats(names) or _repeats(above)):
        return names
    names = [name or group for name, group in zip(names, above, strict=True)]
    counts = Counter(names)
    for place, (group, name) in enumerate(zip(filled_down(above), names, strict=True)):
        if name not in ("", group) and (counts[name] > 1 or above.count(group) > 1):
            names[place] = f"{group} {name}".strip()
    return names
