"""AutoGluon's leaderboard, which names its metric in a column beside the scores."""

from collections.abc import Sequence
from itertools import takewhile

from runtale.metrics import identify
from runtale.scorecards.formats.metric_columns import read_columns
from runtale.scorecards.reading.evaluation import Claim, Evaluation
from runtale.scorecards.reading.lines import lines_from
from runtale.tables.table import Cell, Table

_SPLITS = {"score_test": "test", "score_val": "validation"}
_OWN = {"model", "eval_metric", "score_val"}


def read_table(table: Table) -> Evaluation | None:
    if not set(table.header) >= _OWN:
        return None
    return _read(dict(zip(table.header, table.columns, strict=True)))


def read_lines(lines: Sequence[str], start: int) -> Claim | None:
    """Printed, where pandas may leave a single space between columns."""
    header = lines[start].split()
    if not set(header) >= _OWN:
        return None
    below = map(str.split, lines_from(lines, start + 1))
    rows = [row[1:] for row in takewhile(lambda row: len(row) == len(header) + 1, below)]
    found = rows and _read({name: [row[i] for row in rows] for i, name in enumerate(header)})
    return (found, start + 1 + len(rows)) if found else None


def _read(columns: dict[str, list[Cell]]) -> Evaluation | None:
    metric, *others = set(map(str, columns["eval_metric"]))
    if others or not identify(metric):
        return None
    titles = {name: f"{split} {metric}" for name, split in _SPLITS.items()}
    titles |= {name: f"test {name}" for name in columns if identify(name)}  # its extra metrics
    # It negates a loss, so that higher is always better.
    titles = {name: title.replace("log_loss", "neg_log_loss") for name, title in titles.items()}
    return read_columns(
        {titles.get(name, name): cells for name, cells in columns.items() if name != "eval_metric"}
    )
