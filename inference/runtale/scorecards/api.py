"""From whatever the user passed to the reader that suits it."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from runtale.errors import InputError, naming
from runtale.progress import Progress, portion
from runtale.scorecards.arrays import Arrays, read_arrays
from runtale.scorecards.formats import first_claim, predictions
from runtale.scorecards.reading.assembly import assemble
from runtale.scorecards.reading.choice import choose
from runtale.scorecards.reading.evaluation import NAMED_SCORES, Evaluation
from runtale.scorecards.reading.nested import NestedReader
from runtale.scorecards.reading.options import check_options
from runtale.scorecards.reading.orientation import with_owner
from runtale.scorecards.reading.rivals import from_sources
from runtale.scorecards.reading.structured import parse_structure
from runtale.scorecards.reading.tables import account_for_table, without_remarks
from runtale.scorecards.reading.text import MAX_CHARACTERS, MAX_LINES, is_long, read_free_text
from runtale.scorecards.scorecard import Scorecard
from runtale.tables import Document, Table, open_document, read_table, text_document
from runtale.tables.document import PARQUET, WORKBOOK
from runtale.tables.table import as_name, distinct_names
from runtale.wording import listed

_PATH = re.compile(
    r"[^\n=%{]*\.[A-Za-z][A-Za-z\d]{0,7}|(?:[~.]{0,2}/|[A-Za-z]:\\)[^\n]*|[\w.-]+/[\w./-]+"
)
_HEADER = re.compile(r'[\w" ]*(?:[,;\t][\w" ]+)+')
_PRINTED_ACCURACY = re.compile(r"^[ \t]*accuracy[ \t]+[01][.,]\d+[ \t]+\d+$", re.MULTILINE)
_DRAWN_RULE = re.compile(r"(?=.*[|+┼])(?=.*[-─]{2})[-─=:|+┼├┤ ]+")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*[A-Za-z]")
_READING = 0.5  # of the time
_LONG_BYTES, _LONG_ROWS = 5_000_000, 100_000
_ASSIGNMENT = re.compile(r"[:=] *[\d.]")


def read_scorecard(source: Any, progress: Progress | None = None, **options: Any) -> Scorecard:
    """Takes what `narrate` takes, and derives every score that follows from it.

    A string is an existing file's path, or else the text itself.
    """
    return read_comparison({"": source}, progress, **options)


def read_comparison(
    sources: Mapping[str, Any], progress: Progress | None = None, **options: Any
) -> Scorecard:
    """Of the models in several sources, each under its source's name."""
    checked, report = check_options(**options), progress or (lambda done, step: None)
    models = {}
    for place, (name, source) in enumerate(sources.items()):
        report(_READING * place / len(sources), "Reading")
        with naming(name, len(sources) > 1):
            models[name] = with_owner(_read(source), checked)
    report(_READING, "Scoring")
    found = from_sources(models) if len(models) > 1 else models[name]
    return assemble(found, checked, portion(report, _READING, 1) or report)


def model_names(sources: Sequence[Any]) -> list[str]:
    """What tells their paths apart: "a" and "b" for runs/a/test.csv and runs/b/test.csv."""
    paths = [
        s
        for s in sources
        if isinstance(s, os.PathLike) or (isinstance(s, str) and _PATH.fullmatch(s))
    ]
    if len(paths) < len(sources):
        return [f"model {place}" for place in range(1, len(sources) + 1)]
    parts = [[*Path(path).parent.parts, Path(path).stem] for path in paths]
    shared = set.intersection(*map(set, parts)) if parts else set()
    names = ["/".join(part for part in own if part not in shared) for own in parts]
    return (
        names if all(names) and len(set(names)) == len(names) else distinct_names(map(str, paths))
    )


def _read(source: Any) -> Evaluation:
    if isinstance(source, str | os.PathLike):
        source = _document_of(source) if isinstance(source, str) else open_document(source)
    if isinstance(source, Arrays):
        return read_arrays(source)
    if found := _read_long_predictions(source):
        return found
    if isinstance(source, Document) and source.data.startswith((WORKBOOK, PARQUET)):
        return _read_table(read_table(source)) or _refuse(source.name, "")
    if isinstance(source, Document):
        found = _read_text(source.text)
        return (found or _refuse(source.name, source.text, found)).noting(*source.notes)
    if hasattr(source, "columns") and hasattr(source, "index"):
        table = read_table(source)
        return _read_table(table) or _refuse("The DataFrame", " ".join(table.header))
    if hasattr(source, "index") and hasattr(source, "to_dict"):
        source = source.to_dict()
    if isinstance(source, Mapping | list | tuple) or getattr(source, "ndim", 0) == 2:
        keys = " ".join(map(as_name, source)) if isinstance(source, Mapping) else ""
        found = NestedReader(read_free_text).read(source)
        return found or _refuse("The input", keys, found)
    raise InputError(
        f"Cannot read results from {type(source).__name__}. Give a dict of scores, a DataFrame, "
        "a file's path, or the text of a report."
    )


def _read_long_predictions(source: Any) -> Evaluation | None:
    is_file = isinstance(source, Document) and len(source.data) >= _LONG_BYTES
    if not is_file and not (hasattr(source, "itertuples") and len(source) >= _LONG_ROWS):
        return None
    from runtale.tables.long import read_long  # it imports pandas

    table = read_long(source, predictions.is_layout)
    found = predictions.read_table(table) if table else None
    return found.noting(*table.notes) if table and found else None


def _document_of(source: str) -> Document:
    line = source.strip()
    if not line:
        raise InputError('The input is empty. Give scores, such as "accuracy: 0.93", or a report.')
    if len(line) < 1000 and "\n" not in line:
        is_path = _PATH.fullmatch(line) and not re.search(r": |\d\.\d+[ ,]", line)
        if is_path or os.path.exists(line):  # noqa: PTH110 (Path.exists raises on long text)
            return open_document(line)
    return text_document(source)


def _read_text(text: str) -> Evaluation:
    text = _COLOUR_CODE.sub("", text)
    data = parse_structure(text)
    found = NestedReader(read_free_text).read(data)
    if found:
        is_trainers = found.format == NAMED_SCORES and '"eval_' in text
        return (
            replace(found, format="the results of a Hugging Face Trainer") if is_trainers else found
        )
    if data is not None and text.lstrip().startswith(("{", "[")):
        return _read_if_table(text) or found
    delimited = _is_delimited(text)
    if not is_long(text) and (not delimited or first_claim("restate_text", text)):
        return (found := read_free_text(text)) or _read_if_table(text) or found
    found = _read_table(read_table(text, spaced=not delimited))
    # It may be several tables, or one among other lines. Read so, cases would stop at a blank line.
    if not found or (found.leftovers and not found.by_case):
        by_line = read_free_text(text)
        is_fuller = by_line and len(by_line.leftovers) < len(found.leftovers)
        found = by_line if is_fuller or not found else found
    if not found and is_long(text):
        raise InputError(
            "The input is not a table of scores or predictions, and other text is limited to "
            f"{MAX_LINES:,} lines and {MAX_CHARACTERS:,} characters. Keep only the lines with the "
            "results, or name the columns y_true and y_pred."
        )
    return found


def _is_delimited(text: str) -> bool:
    """Whether most lines are cells with one separator, and not typed scores or a printed report."""
    lines = [line.strip() for line in text[:100_000].split("\n") if line.strip(",;\t ")][:200]
    typed = sum(bool(_ASSIGNMENT.search(line)) for line in lines)
    if any(_DRAWN_RULE.fullmatch(line) for line in lines) and not is_long(text):
        return False
    if len(lines) < 2 or _PRINTED_ACCURACY.search(text, 0, 100_000):
        return False
    if typed > len(lines) / 2 and not _HEADER.fullmatch(lines[0]):
        return False
    printed = sum(bool(re.search(r"\d {2,}\d|^\[+ *\d|\d \| ", line)) for line in lines)
    parted = max(sum(mark in line for line in lines) for mark in ",;\t")
    return parted >= len(lines) / 2 and printed < len(lines) / 3


def _read_if_table(text: str) -> Evaluation | None:
    try:
        table = read_table(text)
    except InputError:
        return None
    return _read_table(table)


def _read_table(table: Table) -> Evaluation:
    """With any tables under it, and the lines of text above and among its rows."""
    parts = []
    for one in (table, *table.below):
        one, remarks = without_remarks(one)
        found = account_for_table(one)
        name = one.title[-1] if one.title and table.below else ""
        parts += [replace(found, name=name), replace(read_free_text("\n".join(remarks)), name=name)]
    return choose(parts) if any(parts[::2]) else Evaluation().leaving(*(p.leftovers for p in parts))


def _refuse(name: str, text: str, left: Evaluation | None = None) -> Evaluation:
    name = name.capitalize() if name == "pasted text" else name
    if re.search(
        r"(?i)(?<![a-z])(?:r?mse|mae|r2|r²|r.squared|mean.(?:absolute|squared).error)(?![a-z])",
        text[:100_000],
    ):
        raise InputError(
            f"{name} holds the errors of a regression, such as RMSE or R², and no classifier "
            "scores. Runtale explains classifiers."
        )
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
    unread = (
        [item.text for item in left.leftovers if not item.among_percentages]
        if left is not None
        else []
    )
    unknown = f" It could not read {listed(unread, 3)}." * bool(unread)
    raise InputError(
        f"{name} holds no classifier scores that Runtale recognises.{unknown} Give named scores "
        '("accuracy: 0.93"), a classification report, a confusion matrix, or a table of '
        "predictions with columns y_true and y_pred."
    )
