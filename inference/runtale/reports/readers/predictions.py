"""A table of cases, each with its true label and the model's answer or probability."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import compress

from runtale.errors import InputError
from runtale.reports.metrics import SPLITS, split_of, words
from runtale.reports.readers.choice import choose
from runtale.reports.readers.labels import (
    check_class_count,
    in_order,
    label_key,
)
from runtale.reports.readers.numbers import read_count
from runtale.reports.readers.probabilities import (
    add_auc,
    answers_from,
    is_continuous,
    probability_columns,
)
from runtale.reports.readers.reading import Reading
from runtale.reports.wording import counted, names, quoted
from runtale.tables import Table, parse_number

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


def read_predictions(table: Table) -> Reading | None:
    columns = dict(zip(table.header, table.columns, strict=True))
    said = {name: " ".join(words(name[:100])) for name in columns}
    answers = [
        name
        for name in columns
        if _PREDICTION.search(said[name])
        and not _NOT_LABELS & set(said[name].split())
        and not is_continuous(columns[name])
    ]
    truth = _truth_column(columns, said, answers)
    if truth is None:
        return None
    columns, notes, split = _usable_rows(columns, truth)
    chances = probability_columns({n: c for n, c in columns.items() if n not in (truth, *answers)})
    is_regression = any(map(_PREDICTION.search, said.values())) and is_continuous(columns[truth])
    if not answers and not chances and not is_regression:
        return None
    if not columns[truth] or is_continuous(columns[truth]):
        raise InputError(
            f"The column {quoted(truth)} holds no class labels. Runtale explains classifiers; "
            "give the true class of each case."
        )
    weights = _frequencies(columns)
    readings = []
    for name in _comparable(answers, columns, truth) or [""]:
        given = columns[name] if name else answers_from(chances, columns[truth], notes)
        reading = _count(columns[truth], given, weights, name or next(iter(chances)))
        if len(answers) <= 1 and not weights:
            add_auc(reading, columns[truth], given, chances)
        reading.name, reading.split = name, split
        source = f", and the predictions are {quoted(name)}" if name else ""
        reading.guesses[:0] = [f"The true labels are the column {quoted(truth)}{source}.", *notes]
        readings.append(reading)
    return choose(readings)


def _truth_column(
    columns: dict[str, list[str]], said: dict[str, str], answers: list[str]
) -> str | None:
    rest = [name for name in columns if name and not _PREDICTION.search(said[name])]
    named = [name for name in rest if _SURE_TRUTH.search(said[name])]
    named += [name for name in rest if _LIKELY_TRUTH.fullmatch(said[name])]
    if not answers:
        return named[0] if named else None
    given = {label_key(label) for label in set(columns[answers[0]])}
    alike = [name for name in named or rest if _has_labels(columns[name], given, bool(named))]
    if named:
        return (alike or named)[0]
    # PyCaret keeps the target's own name, and puts its answers straight after it.
    before = list(columns)[list(columns).index(answers[0]) - 1]
    if len(alike) > 1 and said[answers[0]] != "prediction label":
        raise InputError(
            f"The true labels could be in {names(alike, last='or')}. Name their column y_true."
        )
    return before if before in alike else alike[0] if len(alike) == 1 else None


def _has_labels(column: list[str], given: set[str], loosely: bool) -> bool:
    labels = set(column) - _MISSING
    if len(labels) > 2 * len(given) + 10:
        return False
    keys = {label_key(label) for label in labels}
    return bool(keys & given) if loosely else len(keys) > 1 and given - _MISSING <= keys


def _comparable(answers: list[str], columns: dict[str, list[str]], truth: str) -> list[str]:
    """Of a predicted index and a predicted name, only one matches the true labels."""
    labels = {label_key(label) for label in set(columns[truth])}
    return [name for name in answers if _has_labels(columns[name], labels, True)] or answers[:1]


def _usable_rows(
    columns: dict[str, list[str]], truth: str
) -> tuple[dict[str, list[str]], list[str], str | None]:
    """Only the rows that have a true label, and of those the held-out ones."""
    notes, split = [], None
    keep = [label not in _MISSING for label in columns[truth]]
    if not all(keep):
        notes.append(f"{counted(keep.count(False), 'row')} without a true label did not count.")
    for name in columns:
        if name.casefold() in ("split", "set", "subset", "dataset", "partition"):
            splits = {cell: split_of(cell) for cell in set(columns[name])}
            split = max(filter(None, splits.values()), key=SPLITS.index, default=None)
            keep = [
                k and splits[cell] == split for k, cell in zip(keep, columns[name], strict=True)
            ]
            notes += [f"Only the {split} rows were counted."] * (len(set(splits.values())) > 1)
    if not all(keep):
        columns = {name: list(compress(column, keep)) for name, column in columns.items()}
    return columns, notes, split


def _frequencies(columns: dict[str, list[str]]) -> list[int] | None:
    """R writes a confusion matrix as one row for each pair of labels, with its count."""
    for name, column in columns.items():
        if name.casefold() in ("freq", "count", "n") and len(set(columns) - {""}) == 3:
            return [read_count(cell) or 0 for cell in column]
    return None


def _count(
    truths: Sequence[str], answers: Sequence[str], weights: list[int] | None, column: str
) -> Reading:
    pairs = Counter(zip(truths, answers, strict=True)) if weights is None else Counter()
    for truth, answer, weight in zip(truths, answers, weights or (), strict=False):
        pairs[truth, answer] += weight
    reading = Reading(format="predictions")
    if unanswered := sum(count for (_, answer), count in pairs.items() if answer in _MISSING):
        reading.warnings.append(f"{counted(unanswered, 'row')} without a prediction did not count.")
    pairs = Counter({pair: n for pair, n in pairs.items() if n and pair[1] not in _MISSING})
    true_labels = in_order({truth for truth, _ in pairs})
    check_class_count(len(true_labels))
    spelling = _spellings(true_labels, {answer for _, answer in pairs})
    classes = in_order(set(spelling.values()))
    check_class_count(len(classes))
    if not {spelling[answer] for _, answer in pairs} & {spelling[label] for label in true_labels}:
        raise InputError(
            f"The predictions in {quoted(column)} ({names(in_order({a for _, a in pairs}), 3)}) "
            f"share no label with the truth ({names(true_labels, 3)}). Write both the same way."
        )
    if len(classes) == 1:
        raise InputError(
            f"Every true label and every prediction is {quoted(classes[0])}, which cannot show "
            "whether the model tells classes apart. Include cases of the other classes."
        )
    strays = [name for name in classes if parse_number(name) is None]
    if 0 < len(strays) < len(classes) - 1:
        reading.warnings.append(
            f"The labels are numbers, except {names(strays)}. Check those rows."
        )
    place = {name: index for index, name in enumerate(classes)}
    confusion = [[0] * len(classes) for _ in classes]
    for (truth, answer), count in pairs.items():
        confusion[place[spelling[truth]]][place[spelling[answer]]] += count
    reading.classes, reading.confusion = tuple(classes), tuple(map(tuple, confusion))
    return reading


def _spellings(true_labels: list[str], answers: set[str]) -> dict[str, str]:
    """Each label's class. "1.0" and "True" are the class "1", but true "a" and "A" stay apart."""
    by_key: dict[str, str] = {}
    spelling = {}
    for label in (*true_labels, *sorted(answers.difference(true_labels))):
        key = label_key(label)
        # numpy.savetxt writes the class 1 as 1.000000000000000000e+00.
        first = by_key.setdefault(
            _BOOLEANS.get(key, key), key if key.isdigit() and "e+" in label else label
        )
        distinct = len(label) == 1 and label.isalpha() and label in true_labels
        spelling[label] = label if distinct else first
    return spelling
