"""From true and predicted labels to their confusion matrix."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

import numpy as np

from runtale.errors import InputError
from runtale.scorecards.cases.cases import Cases
from runtale.scorecards.cells import Floats
from runtale.scorecards.counts import scaled_to_whole
from runtale.scorecards.reading.evaluation import Evaluation
from runtale.scorecards.reading.labels import check_class_count, in_order, label_key
from runtale.tables import parse_number
from runtale.tables.table import Cell
from runtale.wording import counted, named, quoted

_BOOLEANS = {"true": "1", "false": "0"}


def tally(
    truths: Sequence[str],
    answers: Sequence[str],
    missing: frozenset[str],
    column: str,
    weights: Floats | None = None,
    are_counts: bool = False,
) -> Evaluation:
    """A row stands for as many cases as its weight if `are_counts`, and else for one."""
    sizes = np.ones(len(truths)) if weights is None else weights
    is_counted = (sizes > 0) & np.fromiter((a not in missing for a in answers), bool, len(answers))
    real, given = (set(compress(labels, is_counted)) for labels in (truths, answers))
    spelling = _checked_spellings(real, given, column)
    classes = in_order(set(spelling.values()))
    place = {label: classes.index(name) for label, name in spelling.items()}
    truth, answer = (np.array([place.get(label, -1) for label in c]) for c in (truths, answers))
    cases = Cases(
        truth,
        np.where(is_counted, answer, -1),
        sizes if are_counts else sizes / sizes[sizes > 0].mean(),
        np.arange(len(truths)),
        weighted=weights is not None and not are_counts,
        are_counts=are_counts,
    )
    found = Evaluation(classes=tuple(classes), format="predictions with their true labels")
    found = with_matrix(found, cases.only((sizes > 0) & (truth >= 0)))
    unanswered = int((~is_counted & (sizes > 0)).sum())
    if unanswered:
        found = found.warning(f"{counted(unanswered, 'row')} without a prediction did not count.")
    strays = [name for name in classes if parse_number(name) is None]
    if 0 < len(strays) < len(classes) - 1:
        found = found.warning(f"The labels are numbers, except {named(strays)}. Check those rows.")
    return found


def class_key(label: str) -> str:
    """The same for "1", "1.0" and "True"."""
    key = label_key(label)
    return _BOOLEANS.get(key, key)


def with_matrix(found: Evaluation, cases: Cases) -> Evaluation:
    counted, size = cases.answered(), len(found.classes)
    sums = np.bincount(counted.truth * size + counted.answer, counted.weights, size**2)
    matrix = sums.reshape(size, size)
    return replace(
        found,
        predictions=cases,
        relative=cases.weighted,
        cases=len(counted.truth) if cases.weighted else None,
        confusion=scaled_to_whole(matrix.tolist())
        if cases.weighted
        else tuple(map(tuple, matrix.astype(int).tolist())),
    )


def as_classes(cells: Sequence[Cell]) -> list[str]:
    """True labels, with one spelling for each class."""
    labels = {cell: str(cell) for cell in set(cells)}
    check_class_count(len(labels))
    counts = Counter(map(labels.__getitem__, cells))
    spelling = _spellings(sorted(counts, key=lambda label: (-counts[label], label)), set())
    return [spelling[labels[cell]] for cell in cells]


def _checked_spellings(truths: set[str], answers: set[str], column: str) -> dict[str, str]:
    check_class_count(len(truths))
    true_labels = in_order(truths)
    spelling = _spellings(true_labels, answers)
    sides = ({label_key(label): label for label in labels} for labels in (truths, answers))
    true_keys, given_keys = sides
    if sorted(map(sorted, (true_keys, given_keys))) == [["-1", "1"], ["0", "1"]]:  # two codings
        spelling[given_keys[min(given_keys)]] = spelling[true_keys[min(true_keys)]]
    classes = set(spelling.values())
    check_class_count(len(classes))
    if not {spelling[answer] for answer in answers} & {spelling[label] for label in truths}:
        raise InputError(
            f"The predictions in {quoted(column)} ({named(in_order(answers), 3)}) share no label "
            f"with the truth ({named(true_labels, 3)}). Write both the same way."
        )
    if len(classes) == 1:
        raise InputError(
            f"Every true label and every prediction is {named(classes)}, which cannot show "
            "whether the model tells classes apart. Include cases of the other classes."
        )
    return spelling


def _spellings(true_labels: list[str], answers: set[str]) -> dict[str, str]:
    """Each label's class. "1.0" and "True" are the class "1", but true "a" and "A" stay apart."""
    by_key: dict[str, str] = {}
    spelling = {}
    for label in (*true_labels, *sorted(answers.difference(true_labels))):
        key = label_key(label)
        # numpy.savetxt writes the class 1 as 1.000000000000000000e+00.
        plain = key if key.isdigit() and "e+" in label else label
        first = by_key.setdefault(class_key(label), plain)
        spelling[label] = (
            label if len(label) == 1 and label.isalpha() and label in true_labels else first
        )
    return spelling
