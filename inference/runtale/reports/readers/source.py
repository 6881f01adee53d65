"""From whatever the user passed to the reader that suits it."""

import os
import re
from collections.abc import Mapping, Sequence
from typing import Any

from runtale.errors import InputError
from runtale.redaction import Masks
from runtale.reports.readers.assembly import assemble
from runtale.reports.readers.grid import read_grid
from runtale.reports.readers.mapping import MappingReader, cell
from runtale.reports.readers.options import check_options
from runtale.reports.readers.reading import Reading
from runtale.reports.readers.structured import parse_structure
from runtale.reports.readers.text import read_free_text
from runtale.reports.readers.weka import read_weka
from runtale.reports.scorecard import Scorecard
from runtale.tables import (
    Document,
    Table,
    decode,
    is_text,
    open_document,
    read_table,
    text_document,
)

# Anything longer has to be a table or JSON, which are read far more quickly.
MAX_FREE_TEXT, MAX_FREE_LINES = 5_000_000, 50_000
_PATH = re.compile(
    r"[^\n=%{]*\.[A-Za-z][A-Za-z\d]{0,7}|(?:[~.]{0,2}/|[A-Za-z]:\\)[^\n]*|[\w.-]+/[\w./-]+"
)
_HEADER = re.compile(r'[\w" ]*(?:[,;\t][\w" ]+)+')
_PRINTED_ACCURACY = re.compile(r"^[ \t]*accuracy[ \t]+[01][.,]\d+[ \t]+\d+$", re.MULTILINE)
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*[A-Za-z]")
_ASSIGNMENT = re.compile(r"[:=] *[\d.]")


def read_scorecard(
    source: object,
    *,
    classes: Sequence[object] | None = None,
    balanced: bool | None = None,
    class_counts: Mapping[Any, float] | Sequence[float] | None = None,
    ratings: Mapping[str, str] | None = None,
    positive: object = None,
    transpose: bool = False,
) -> Scorecard:
    """Reads a classifier's results, and derives every score that follows from them.

    `source` is a mapping, a DataFrame, a confusion matrix, a path, a Document, or a string that
    is an existing file's path or else the text itself. `classes` names the classes, in the
    source's order. `class_counts` holds counts or shares. `transpose` flips a confusion matrix.
    """
    options = check_options(classes, balanced, class_counts, ratings, positive, transpose)
    return assemble(_read(source), options)


def _read(source: Any) -> Reading:
    if isinstance(source, str):
        source = _document_of(source)
    elif isinstance(source, os.PathLike):
        source = open_document(source)
    if isinstance(source, Document):
        text = decode(source) if is_text(source) else None
        reading = read_grid(read_table(source)) if text is None else _read_text(text)
        return reading or _refuse(source.name, text or "")
    if hasattr(source, "columns") and hasattr(source, "index"):
        return read_grid(_table_of(source)) or _refuse("The DataFrame", " ".join(map(cell, source)))
    if hasattr(source, "index") and hasattr(source, "to_dict"):
        source = source.to_dict()
    if isinstance(source, Mapping | list | tuple) or getattr(source, "ndim", 0) == 2:
        keys = " ".join(map(cell, source)) if isinstance(source, Mapping) else ""
        return MappingReader(_read_printed).read(source) or _refuse("The input", keys)
    raise InputError(
        f"Cannot read results from {type(source).__name__}. Give a dict of scores, a DataFrame, "
        "a file's path, or the text of a report."
    )


def _document_of(source: str) -> Document:
    line = source.strip()
    if not line:
        raise InputError('The input is empty. Give scores, such as "accuracy: 0.93", or a report.')
    if len(line) < 1000 and "\n" not in line:
        is_path = _PATH.fullmatch(line) and not re.search(r": |\d\.\d+[ ,]", line)
        if is_path or os.path.exists(line):  # noqa: PTH110 (Path.exists raises on long text)
            return open_document(line)
    return text_document(source)


def _read_text(text: str) -> Reading | None:
    text = _COLOUR_CODE.sub("", text)
    data = parse_structure(text)
    if data is not None and (reading := MappingReader(_read_printed).read(data)):
        if reading.format == "scores" and '"eval_' in text:
            reading.format = "hf_trainer_json"
        return reading
    if data is not None and text.lstrip().startswith(("{", "[")):
        return _read_whole_table(text)
    if _is_long(text):
        if reading := _read_whole_table(text, strict=True):
            return reading
        raise InputError(
            "The input is not a table of scores or predictions, and other text is limited to "
            f"{MAX_FREE_LINES:,} lines and {MAX_FREE_TEXT:,} characters. Keep only the lines "
            "with the results, or name the columns y_true and y_pred."
        )
    if _is_delimited(text):
        return _read_whole_table(text, strict=True) or _read_printed(text)
    return _read_printed(text) or _read_whole_table(text)


def _is_long(text: str) -> bool:
    return len(text) > MAX_FREE_TEXT or text.count("\n") > MAX_FREE_LINES


def _read_printed(text: str) -> Reading | None:
    if _is_long(text):
        return None
    if "\\n" in text and "\n" not in text.strip():  # a report shown by its repr
        text = text.strip().strip("'\"").replace("\\n", "\n")
    return read_weka(text) or read_free_text(Masks().hide(text).replace("\xa0", " "))


def _is_delimited(text: str) -> bool:
    """Whether most lines are cells with one separator, and not typed scores or a printed report."""
    lines = [line.strip() for line in text[:100_000].split("\n") if line.strip(",;\t ")][:200]
    typed = sum(bool(_ASSIGNMENT.search(line)) for line in lines)
    if len(lines) < 2 or _PRINTED_ACCURACY.search(text, 0, 100_000):
        return False
    if typed > len(lines) / 2 and not _HEADER.fullmatch(lines[0]):
        return False
    printed = sum(bool(re.search(r"\d {2,}\d|^\[+ *\d", line)) for line in lines)
    parted = max(sum(mark in line for line in lines) for mark in ",;\t")
    return parted >= len(lines) / 2 and printed < len(lines) / 3


def _read_whole_table(text: str, strict: bool = False) -> Reading | None:
    """Unless `strict`, a text that is no table at all gives None and not the table's complaint."""
    try:
        table = read_table(text_document(text))
    except InputError:
        if strict:
            raise
        return None
    return read_grid(table)


def _table_of(frame: Any) -> Table:
    header = [" ".join(map(cell, n)) if isinstance(n, tuple) else cell(n) for n in frame.columns]
    columns = [
        [cell(value) for value in frame.iloc[:, index].tolist()] for index in range(len(header))
    ]
    labels = [cell(label) for label in frame.index]
    axes = " \\ ".join(cell(axis.name) for axis in (frame.index, frame.columns) if axis.name)
    if frame.index.name is None:
        return Table(["", *header], [labels, *columns], title=[axes] if axes else [])
    return Table([axes, *header], [labels, *columns])


def _refuse(name: str, text: str) -> Reading:
    name = name.capitalize() if name == "pasted text" else name
    if re.search(r"train_(?:loss|runtime)", text) and "eval_" not in text:
        raise InputError(
            f"{name} holds only training figures, such as the loss and the run time, which say "
            "nothing about how often the model is right. Give the evaluation scores: for a "
            "Hugging Face Trainer, eval_results.json or the result of trainer.evaluate()."
        )
    if "eval_loss" in text:
        raise InputError(
            f"{name} holds a loss but no scores, and a loss does not say how often the model is "
            "right. Pass compute_metrics to the Trainer, and evaluate again."
        )
    if re.search(r"\btest_score\b", text):
        raise InputError(
            f'{name} holds a "test_score" that does not name its metric. Rename it, for instance '
            'to "test_accuracy", which is scikit-learn\'s default for a classifier.'
        )
    raise InputError(
        f"{name} holds no classifier scores that Runtale recognises. Give named scores "
        '("accuracy: 0.93"), a classification report, a confusion matrix, or a table of '
        "predictions with columns y_true and y_pred."
    )
