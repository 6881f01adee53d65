"""From true and predicted labels to their confusion matrix."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from runtale.errors import InputError
from runtale.scorecards.cases.probabilities import Floats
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
    rows = Counter(zip(truths, answers, strict=True))
    pairs: dict[tuple[str, str], float] = dict(rows) if weights is None else dict.fromkeys(rows, 0)
    for truth, answer, weight in zip(
        truths, answers, () if weights is None else weights, strict=False
    ):
        pairs[truth, answer] += weight
    unanswered = sum(rows[pair] for pair in rows if pair[1] in missing)
    pairs = {pair: size for pair, size in pairs.items() if size and pair[1] not in missing}
    spelling = _checked_spellings({t for t, _ in pairs}, {answer for _, answer in pairs}, column)
    classes = in_order(set(spelling.values()))
    place = {label: classes.index(name) for label, name in spelling.items()}
    sizes = np.zeros((len(classes), len(classes)))
    for (truth, answer), size in pairs.items():
        sizes[place[truth], place[answer]] += size
    relative = weights is not None and not are_counts
    found = Evaluation(
        classes=tuple(classes),
        confusion=scaled_to_whole(sizes.tolist())
        if relative
        else tuple(map(tuple, sizes.astype(int).tolist())),
        relative=relative,
        cases=len(truths) - unanswered if relative else None,
        format="predictions with their true labels",
    )
    if unanswered:
        found = found.warning(f"{counted(unanswered, 'row')} without a prediction did not count.")
    strays = [name for name in classes if parse_number(name) is None]
    if 0 < len(strays) < len(classes) - 1:
        found = found.warning(f"The labels are numbers, except {named(strays)}. Check those rows.")
    return found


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
        first = by_key.setdefault(_BOOLEANS.get(key, key), plain)
        spelling[label] = (
            label if len(label) == 1 and label.isalpha() and label in true_labels else first
        )
    return spelling
