"""The layouts of a classifier's results. The first that understands a piece of input has it.

A layout has a function for each shape that it comes in, which returns None for any other input:

    read_text(text)           a tool's whole output
    read_lines(lines, start)  a block among other lines; it also returns where the block ends
    read_table(table)         from any file, a DataFrame, or a table within text or nested data
    read_mapping(data)        one level of a dict, JSON or YAML

A layout answers for all that it takes: what it does not understand goes into `leftovers`. A tool
that only has idioms of its own puts them into common words, for the other layouts to read:

    restate_text(text), restate_mapping(data)   return a Restatement
"""

from typing import Any

from runtale.scorecards.formats import (
    autogluon,
    boosting_log,
    c50,
    caret,
    class_report,
    counted_pairs,
    cross_table,
    h2o,
    imblearn,
    keras_log,
    matrix,
    metric_columns,
    metric_rows,
    model_card,
    predictions,
    printed_matrix,
    pycm,
    rapidminer,
    spacy,
    spss,
    stata,
    trainer_state,
    vertex,
    weka,
)

FORMATS = (
    *(boosting_log, caret, cross_table, h2o, model_card, rapidminer, spacy, spss, stata),
    *(autogluon, c50, imblearn, keras_log, pycm, trainer_state, vertex, weka),
    *(
        predictions,
        matrix,
        metric_rows,
        metric_columns,
        class_report,
        counted_pairs,
        printed_matrix,
    ),
)


def first_claim(reader: str, *piece: Any) -> Any:
    claims = (getattr(layout, reader)(*piece) for layout in FORMATS if hasattr(layout, reader))
    return next(filter(None, claims), None)
