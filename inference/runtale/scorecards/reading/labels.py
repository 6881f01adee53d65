"""Class labels: when two spellings are one class, and which class is the positive one."""

import unicodedata
from collections.abc import Iterable, Sequence

from runtale.errors import InputError
from runtale.metrics import vocabulary, words
from runtale.tables import parse_number

MAX_CLASSES = 2_000  # of a confusion matrix, which grows with the square
CONTRARY_BELOW = 0.4  # an AUC under which a probability is plainly the other class's
_POSITIVE = ("1", "true", "yes", "positive", "pos", "y")
_NEGATIVE = vocabulary("0 false no not non negative neg ham normal benign healthy ok legit genuine")
_SOUGHT = vocabulary(
    "spam fraud fraudulent malignant malicious abnormal anomaly attack phishing toxic fake churn "
    "default defect defective fault faulty disease cancer sick"
)


def label_key(label: str) -> str:
    """The same for "1" and "1.0", and for "Yes" and "yes"."""
    number = parse_number(label.removeprefix("LABEL_").replace(",", "."))
    if number is not None and abs(number) < 1e15 and number.is_integer():
        return str(int(number))
    return " ".join(unicodedata.normalize("NFKC", label).casefold().split())


def find_label(label: str, classes: Sequence[str]) -> str | None:
    """The class that a label stands for: itself, else the only one spelt much like it."""
    if label in classes:
        return label
    alike = [name for name in classes if label_key(name) == label_key(label)]
    return alike[0] if len(alike) == 1 else None


def conventional_positive(classes: Sequence[str]) -> str | None:
    """The class called 1, true or yes. Of classes 1 and 2, neither is."""
    if {label_key(name) for name in classes} == {"1", "2"}:
        return None
    for label in _POSITIVE:
        if name := find_label(label, classes):
            return name
    return next((name for name in classes if name.endswith("(1)")), None)


def is_negative(label: str) -> bool:
    """Whether a label is one that people give to the cases that they are not looking for."""
    return not _NEGATIVE.isdisjoint(words(label)[:1])


def _is_sought(label: str) -> bool:
    return not _SOUGHT.isdisjoint(words(label))


def positive_by_name(classes: Sequence[str]) -> str | None:
    """Of two classes, the one called "spam", or the one not called "ham"."""
    first, second = (2 * is_negative(c) - _is_sought(c) for c in classes)
    return classes[second < first] if first != second else None


def likely_positive(classes: Sequence[str], sizes: Sequence[float] | None) -> tuple[str, str]:
    """The class of two that is to be detected, and why."""
    if name := conventional_positive(classes):
        return name, "by convention"
    name = positive_by_name(classes)
    if sizes and sizes[0] != sizes[1]:
        rarer = classes[sizes[1] < sizes[0]]
        # However few the "healthy" are, it is the "sick" that raise an alarm.
        if name in (None, rarer) or not any(map(_is_sought, classes)):
            return rarer, "because it is the rarer one"
    if name:
        return name, "by its name"
    return classes[1], "because it comes second"


def in_order(labels: Iterable[str]) -> list[str]:
    """Numbers by size and words by alphabet, as scikit-learn orders them."""
    numbers = {label: parse_number(label) for label in labels}
    if None in numbers.values():
        return sorted(numbers)
    return sorted(numbers, key=lambda label: numbers[label] or 0)


def check_class_count(count: int) -> None:
    if count > MAX_CLASSES:
        raise InputError(
            f"There are {count:,} labels, more than the limit of {MAX_CLASSES:,} classes. "
            "Check that the labels are classes, or give scikit-learn's classification_report."
        )
