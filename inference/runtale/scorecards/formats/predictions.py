"""A table of cases, each with its true label and the model's answer or probability."""

import re
from collections import Counter
from collections.abc import Iterable

from runtale.errors import InputError
from runtale.metrics import SPLITS, split_of, words
from runtale.scorecards.cases.probabilities import (
    answers_from,
    is_continuous,
    probability_columns,
    with_auc,
)
from runtale.scorecards.reading.choice import choose
from runtale.scorecards.reading.evaluation import Evaluation
from runtale.scorecards.reading.labels import check_class_count, in_order, label_key
from runtale.scorecards.reading.numbers import read_count
from runtale.tables import parse_number
from runtale.tables.table import Cell, Table
from runtale.wording import counted, named, quoted

_SURE_TRUTH = re.compile(
    r"\b(?:y?true|truth|groundtruth|actuals?|gold|gt|references?|observed|obs)\b"
)
_LIKELY_TRUTH = re.compile(
    r"(?:y ?(?:test|val)?|labels?|targets?|class|outcome|expected|real(?: \w+)?|correct \w+)"
    r"(?: labels?| ids?| name| class)?"
)
_PREDICTION = re.compile(r"\b(?:y?preds?|predict(?:ed|ions?)?|y ?hat|estimate|output|guess)\b")
_NOT_LABELS = {"prob", "proba", "probability", "probabilities", "score", "confidence", "correct"}
_MISSING = {"", "nan", "NaN", "NA", "<NA>", "N/A", "n/a", "#N/A", "#VALUE!", "#DIV/0!", "null"}
_BOOLEANS = {"true": "1", "false": "0"}
Columns = dict[str, list[Cell]]


def read_table(table: Table) -> Evaluation | None:
    columns = dict(zip(table.header, table.columns, strict=True))
    said = {name: " ".join(words(name)) for name in columns}
    predicted = [name for name in columns if _PREDICTION.search(said[name])]
    answers = [
        n for n in predicted if not _NOT_LABELS & set(words(n)) and not is_continuous(columns[n])
    ]
    truth = _truth_column(
        columns, {n: said[n] for n in columns if n and n not in predicted}, answers
    )
    if truth is None:
        return None
    columns, notes, split = _usable_rows(table, truth)
    chances = probability_columns({n: c for n, c in columns.items() if n not in (truth, *answers)})
    if not answers and not chances and not (predicted and is_continuous(columns[truth])):
        return None
    if not columns[truth] or is_continuous(columns[truth]):
        raise InputError(
            f"The column {quoted(truth)} holds no class labels. Runtale explains classifiers; "
            "give the true class of each case."
        )
    truths, weights, found = list(map(str, columns[truth])), _frequencies(columns), []
    # Of a predicted index and a predicted name, only one matches the true labels.
    comparable = [name for name in answers if _has_labels(columns[name], _keys(truths), True)]
    for name in comparable or answers[:1] or [""]:
        given, how = (list(map(str, columns[name])), []) if name else answers_from(chances, truths)
        source = f", and the predictions are {quoted(name)}" if name else ""
        guesses = f"The true labels are the column {quoted(truth)}{source}.", *notes, *how
        one = _count(truths, given, weights, name or next(iter(chances)))
        one = one.noting(*guesses, name=name, split=split)
        found.append(
            with_auc(one, truths, given, chances) if len(answers) < 2 and not weights else one
        )
    return choose(found)


def _keys(labels: Iterable[Cell]) -> set[str]:
    return {label_key(str(label)) for label in set(labels)}


def _truth_column(columns: Columns, said: dict[str, str], answers: list[str]) -> str | None:
    likely = [name for name in said if _SURE_TRUTH.search(said[name])]
    likely += [name for name in said if _LIKELY_TRUTH.fullmatch(said[name])]
    if not answers:
        return likely[0] if likely else None
    given = _keys(columns[answers[0]])
    alike = [name for name in likely or said if _has_labels(columns[name], given, bool(likely))]
    if likely:
        return (alike or likely)[0]
    # PyCaret keeps the target's own name, and puts its answers straight after it.
    before = list(columns)[list(columns).index(answers[0]) - 1]
    if len(alike) > 1 and words(answers[0]) != ["prediction", "label"]:
        raise InputError(
            f"The true labels could be in {named(alike, last='or')}. Name their column y_true."
        )
    return before if before in alike else alike[0] if len(alike) == 1 else None


def _has_labels(column: list[Cell], given: set[str], loosely: bool) -> bool:
    labels = set(column) - _MISSING
    keys = _keys(labels) if len(labels) <= 2 * len(given) + 10 else set()
    return bool(keys & given) if loosely else len(keys) > 1 and given - _MISSING <= keys


def _usable_rows(table: Table, truth: str) -> tuple[Columns, list[str], str | None]:
    """Only the rows that have a true label, and of those the held-out ones."""
    keep, split = ~table.frame[truth].isin(_MISSING), None
    notes = [f"{counted((~keep).sum(), 'row')} without a true label did not count."] * (
        not keep.all()
    )
    for name, column in table.frame.items():
        if name.casefold() in ("split", "set", "subset", "dataset", "partition"):
            splits = {cell: split_of(str(cell)) for cell in set(column)}
            split = max(filter(None, splits.values()), key=SPLITS.index, default=None)
            keep &= column.isin([cell for cell in splits if splits[cell] == split])
            notes += [f"Only the {split} rows were counted."] * (len(set(splits.values())) > 1)
    return {name: column[keep].tolist() for name, column in table.frame.items()}, notes, split


def _frequencies(columns: Columns) -> list[int]:
    """R writes a confusion matrix as one row for each pair of labels, with its count."""
    for name, column in columns.items():
        if name.casefold() in ("freq", "count", "n") and len(set(columns) - {""}) == 3:
            return [read_count(cell) or 0 for cell in column]
    return []


def _count(truths: list[str], answers: list[str], weights: list[int], column: str) -> Evaluation:
    pairs = Counter(() if weights else zip(truths, answers, strict=True))
    for truth, answer, weight in zip(truths, answers, weights, strict=False):
        pairs[truth, answer] += weight
    unanswered = sum(
        pairs.pop(pair) for pair in list(pairs) if pair[1] in _MISSING or not pairs[pair]
    )
    true_labels, given = in_order({truth for truth, _ in pairs}), {answer for _, answer in pairs}
    check_class_count(len(true_labels))
    spelling = _spellings(true_labels, given)
    classes = in_order(set(spelling.values()))
    check_class_count(len(classes))
    if not {spelling[answer] for answer in given} & {spelling[label] for label in true_labels}:
        raise InputError(
            f"The predictions in {quoted(column)} ({named(in_order(given), 3)}) share no label "
            f"with the truth ({named(true_labels, 3)}). Write both the same way."
        )
    if len(classes) == 1:
        raise InputError(
            f"Every true label and every prediction is {quoted(classes[0])}, which cannot show "
            "whether the model tells classes apart. Include cases of the other classes."
        )
    warnings = [f"{counted(unanswered, 'row')} without a prediction did not count."] * bool(
        unanswered
    )
    strays = [name for name in classes if parse_number(name) is None]
    if 0 < len(strays) < len(classes) - 1:
        warnings.append(f"The labels are numbers, except {named(strays)}. Check those rows.")
    rows = {name: dict.fromkeys(classes, 0) for name in classes}
    for (truth, answer), count in pairs.items():
        rows[spelling[truth]][spelling[answer]] += count
    confusion = tuple(tuple(row.values()) for row in rows.values())
    found = Evaluation({}, tuple(classes), confusion=confusion)
    return found.warning(*warnings, format="predictions with their true labels")


def _spellings(true_labels: list[str], answers: set[str]) -> dict[str, str]:
    """Each label's class. "1.0" and "True" are the class "1", but true "a" and "A" stay apart."""
    by_key: dict[str, str] = {}
    spelling = {}
    for label in (*true_labels, *sorted(answers.difference(true_labels))):
        key = label_key(label)
        # numpy.savetxt writes the class 1 as 1.000000000000000000e+00.
        plain = key if key.isdigit() and "e+" in label else label
        first = by_key.setdefault(_BOOLEANS.get(key, key), plain)
        spelling[label] = (
            label if len(label) == 1 and label.isalpha() and label in true_labels else first
        )
    return spelling
