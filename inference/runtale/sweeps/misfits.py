"""Leaves out the rows and tables that do not stand under the sweep's own header."""

from dataclasses import replace

import numpy as np
import pandas as pd

from runtale.errors import InputError
from runtale.sweeps.columns.column import Column
from runtale.sweeps.columns.names import Name
from runtale.tables import Table
from runtale.tables.numbers import is_number
from runtale.wording import counted, named, quoted

_MOST_COMPARED = 100


def one_table(table: Table) -> tuple[Table, list[str]]:
    """Only rows that stand under their own header, with a warning about any others."""
    tables = [_without_misfits(one) for one in (table, *table.below)]
    warnings = [warning for _, found in tables for warning in found]
    kinds: dict[frozenset[str], list[Table]] = {}
    for one, _ in tables:
        kinds.setdefault(frozenset(one.header), []).append(one)
    scored = [same for same in kinds.values() if any(Name(t).is_metric for t in same[0].header)]
    first, *more = max(scored or kinds.values(), key=lambda same: sum(len(t.frame) for t in same))
    if more:  # the same columns, in another order
        frames = [one.frame.drop(columns="", errors="ignore") for one in (first, *more)]
        first = replace(first, frame=pd.concat(frames, ignore_index=True))
    # A short and narrow table at the top looks like the title of the next.
    above = sum(sum(map(is_number, line.split())) > len(line.split()) / 2 for line in table.title)
    if (count := len(kinds) + (above > 1)) > 1:
        which = (
            quoted(first.title[-1])
            if first.title and above < 2
            else f"with {named(first.header, 4)}"
        )
        warnings.append(
            f"The file holds {count} tables under different headers, and only the largest, "
            f"{which}, was read. Give each as a file of its own to compare them."
        )
    return first, warnings


def _without_misfits(table: Table) -> tuple[Table, list[str]]:
    rows = table.overlong or _shifted_rows(table)
    if not rows:
        return table, []
    count, names = len(rows), sum(map(bool, table.header))
    cause = (
        f"{counted(count, 'row')}, from row {rows[0] + 1} below the header, "
        f"{'has' if count == 1 else 'have'} {'more' if table.overlong else 'fewer'} cells than the "
        f"header's {names} names"
    )
    if len(table.frame) - count < max(3, count * bool(table.overlong)):
        raise InputError(f"{cause}, so no cell's meaning is sure. Give every column a name.")
    frame = table.frame.drop(table.frame.index[list(rows)])
    frame = frame.loc[:, (frame.columns != "") | frame.ne("").any()]
    advice = "Those runs are left out: put them under a header of their own, in another file."
    return replace(table, frame=frame), [f"{cause}. {advice}"]


def _shifted_rows(table: Table) -> tuple[int, ...]:
    """Short rows with a fraction under whole numbers, and another cell far out of its range."""
    titles = [title for title in table.header if title]
    if not 2 < len(titles) <= _MOST_COMPARED:
        return ()
    short = (table.frame[titles[-1]] == "").to_numpy()
    if not short.any() or (~short).sum() < 3:
        return ()
    fractions, far = np.zeros((2, len(short)), int)
    for title in titles[:-1]:
        values = Column(table, title).scores
        usual = values[~short]
        if not (np.abs(usual) < 1e100).all():
            continue
        if (usual == np.round(usual)).all() and usual.min() > 1:
            fractions += (values > 0) & (values < 1)
        else:
            far += values > 10 * max(abs(usual).max(), 0.1)
    return tuple(np.flatnonzero(short & (fractions > 0) & (far > 0)).tolist())
