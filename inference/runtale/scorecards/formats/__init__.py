"""The layouts of a classifier's results. The first that understands a piece of input has it.

A layout has a function for each shape that it comes in, which returns None for any other input:

    read_text(text)           a tool's whole output
    read_lines(lines, start)  a block among other lines; it also returns where the block ends
    read_table(table)         from any file, a DataFrame, or a table within text or nested data
    read_mapping(data)        one level of a dict, JSON or YAML
"""

from typing import Any

from runtale.scorecards.formats import (
    class_report,
    matrix,
    metric_columns,
    metric_rows,
    predictions,
    printed_matrix,
    weka,
)

FORMATS = (weka, predictions, metric_rows, metric_columns, class_report, matrix, printed_matrix)


def first_claim(reader: str, *piece: Any) -> Any:
    claims = (getattr(layout, reader)(*piece) for layout in FORMATS if hasattr(layout, reader))
    return next(filter(None, claims), None)
