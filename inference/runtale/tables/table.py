"""From rows of cells to a table: where its header is, and how it writes numbers."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import compress, zip_longest
from statistics import median_high

from runtale.errors import InputError
from runtale.tables.limits import check_shape
from runtale.tables.numbers import count_decimal_marks, parse_number

_TOP_ROWS = 100
_CHUNK_CELLS = 200_000


@dataclass(frozen=True)
class Table:
    """Stripped text cells, column by column; "" is an empty cell.

    A repeated name gets " (2)", " (3)"... A column without a name, such as an index, has "".
    """

    header: list[str]
    columns: list[list[str]]
    decimal_comma: bool = False
    title: list[str] = field(default_factory=list)  # the lines above the header
    notes: list[str] = field(default_factory=list)  # what was assumed, a sentence each


def cell_text(value: object) -> str:
    return "" if value is None else str(value).strip()


def table_from_rows(
    rows: Iterable[Sequence[str]], *, header: bool = True, prefer_comma: bool = False
) -> Table:
    """`prefer_comma` settles whether "1,234" has a decimal comma where no other cell does."""
    columns = _transpose(rows)
    top = [list(row) for row in zip(*(column[:_TOP_ROWS] for column in columns), strict=True)]
    start = _count_title_rows(top, header)
    title = [" ".join(filter(None, row)) for row in top[:start]]
    names = top[start] if header and top else [""] * len(columns)
    if header and start + 2 < len(top) and _is_group_row(*top[start : start + 3]):
        start += 1
        names = top[start]
    if header and start:
        names = _with_groups(names, top[start - 1])
    for column in columns:
        del column[: start + header]
    if header:
        columns = _drop_repeated_headers(names, columns)
    used = [bool(name) or any(column) for name, column in zip(names, columns, strict=True)]
    return make_table(
        list(compress(names, used)), list(compress(columns, used)), title, prefer_comma
    )


def make_table(
    names: list[str],
    columns: list[list[str]],
    title: Sequence[str] = (),
    prefer_comma: bool = False,
) -> Table:
    if not columns:
        raise InputError("The table is empty. Give a header row and at least one row of values.")
    sample = (cell for column in columns for cell in _spread(column, 100_000 // len(columns)))
    commas, points, doubtful = count_decimal_marks(sample)
    decimal_comma = commas > points
    notes = []
    if doubtful and not commas and not points and "," in doubtful:
        decimal_comma = prefer_comma
        notes.append(
            f'"{doubtful}" could have a decimal comma or a thousands separator, and was read as '
            f"{parse_number(doubtful, decimal_comma):g}. If that is wrong, save the numbers with "
            "decimal points and no separators."
        )
    return Table(distinct_names(names), columns, decimal_comma, list(title), notes)


def distinct_names(names: Iterable[str]) -> list[str]:
    seen: Counter[str] = Counter()
    distinct = []
    for name in names:
        while name and seen[name]:
            seen[name] += 1
            name = f"{name} ({seen[name]})"
        seen[name] += 1
        distinct.append(name)
    return distinct


def _spread(column: list[str], count: int) -> set[str]:
    return set(column[:: len(column) // max(count, 1) + 1])


def _chunks(rows: Iterable[Sequence[str]]) -> Iterator[list[Sequence[str]]]:
    chunk: list[Sequence[str]] = []
    cells = 0
    for row in rows:
        if "".join(row).strip():
            chunk.append(row)
            cells += len(row)
            if cells > _CHUNK_CELLS:
                yield chunk
                chunk, cells = [], 0
    if chunk:
        yield chunk


def _transpose(rows: Iterable[Sequence[str]]) -> list[list[str]]:
    """Works in chunks and shares equal cells, so that memory follows what the table holds."""
    columns: list[list[str]] = []
    height = 0
    for chunk in _chunks(rows):
        width = max(len(columns), *map(len, chunk))
        check_shape(height + len(chunk) - 1, width)
        columns += [[""] * height for _ in range(width - len(columns))]
        height += len(chunk)
        for column, cells in zip(columns, zip_longest(*chunk, fillvalue=""), strict=False):
            stripped = {cell: cell.strip() for cell in set(cells)}
            column += map(stripped.__getitem__, cells)
        for column in columns:
            column += [""] * (height - len(column))
    return columns


def _filled(row: list[str]) -> list[int]:
    return [position for position, cell in enumerate(row) if cell]


def _number_share(row: list[str]) -> float:
    numbers = sum(parse_number(cell.rstrip("% "), True) is not None for cell in row)
    return numbers / len(_filled(row))


def _count_title_rows(top: list[list[str]], header: bool) -> int:
    if len(top) < 2:
        return 0
    filled = [_filled(row) for row in top]
    usual = median_high([len(cells) for cells in filled if len(cells) > 1] or [1])
    for index, row in enumerate(top[:-1]):
        here, below = filled[index], filled[index + 1]
        if not header:
            if len(here) > usual / 2 or _number_share(row) == 1:
                return index
            continue
        # A header may leave its corner empty, as above an index.
        sparse = len(here) <= usual / 2 and here != below[1:]
        names_follow = any(
            len(filled[later]) > len(here)
            and filled[later][-1] >= here[-1]
            and not _number_share(top[later])
            and filled[later][1:] != here
            for later in range(index + 1, min(index + 6, len(top)))
        )
        if not (sparse or names_follow) or (len(here) > 1 and not names_follow):
            return index
    return len(top) - 1


def _is_group_row(row: list[str], below: list[str], values: list[str]) -> bool:
    """Whether a full row only groups the names below it, as "train, train, test, test" does."""
    groups = list(filter(None, row))
    names = {name or group for group, name in zip(row, below, strict=True)}
    repeats = len(set(groups)) < len(groups) and len(names) > 1
    return repeats and not _number_share(below) and _number_share(values) > 0.3


def _with_groups(names: list[str], above: list[str]) -> list[str]:
    """Names that repeat under merged cells take their group's name, as in "test loss"."""
    named = list(filter(None, names))
    groups_repeat = len(set(filter(None, above))) < len(_filled(above))
    if len(set(filter(None, above))) < 2 or (len(set(named)) == len(named) and not groups_repeat):
        return names
    names = [name or group for name, group in zip(names, above, strict=True)]
    counts = Counter(names)
    groups: list[str] = []
    for cell in above:
        groups.append(cell or (groups[-1] if groups else ""))
    return [
        f"{group} {name}".strip()
        if name not in ("", group) and (counts[name] > 1 or above.count(group) > 1)
        else name
        for group, name in zip(groups, names, strict=True)
    ]


def _drop_repeated_headers(names: list[str], columns: list[list[str]]) -> list[list[str]]:
    """Logs that are appended to, or joined, repeat their header."""
    named = [(name, column) for name, column in zip(names, columns, strict=True) if name]
    if len(named) < 2 or _number_share(names) > 0.5:
        return columns
    if not all(name in column for name, column in named):
        return columns
    keep = [any(column[row] != name for name, column in named) for row in range(len(columns[0]))]
    return [list(compress(column, keep)) for column in columns]
