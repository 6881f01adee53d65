"""A classifier's results as the readers understood them."""

from dataclasses import dataclass, field
from typing import Literal

from runtale.metrics import is_baseline, metric_for, words
from runtale.scorecards.views import (
    Calibration,
    Comparison,
    Groups,
    History,
    Interval,
    Slices,
    Thresholds,
)

Rating = Literal["low", "moderate", "high"]


@dataclass(frozen=True)
class Score:
    value: float  # a fraction, except for scores with a range of their own (MCC, log loss)
    term: str  # the user's word, fit for the middle of a sentence: "sensitivity", "macro F1"
    decimals: int | None = None  # digits of the fraction in the source; None if it is exact


@dataclass(frozen=True)
class ClassScores:
    name: str
    precision: float | None = None
    recall: float | None = None
    f1: float | None = None
    support: int | None = None


@dataclass(frozen=True)
class Scorecard:
    """Everything known about one classifier, the best one if the source compares several.

    Keys of `scores`: accuracy, precision, recall, specificity, f1, f2 and auc; those with macro_,
    weighted_ or micro_ in front; and others such as mcc, kappa, pr_auc and log_loss.
    """

    scores: dict[str, Score] = field(default_factory=dict)
    classes: tuple[str, ...] = ()
    positive: str | None = None  # set whenever there are exactly two classes
    shares: tuple[float, ...] | None = None  # of each class, summing to 1
    cases: int | None = None
    balanced: bool | None = None  # as the user said; `shares` says more where it is known
    multilabel: bool = False
    per_class: tuple[ClassScores, ...] = ()
    confusion: tuple[tuple[int, ...], ...] | None = None  # [true class][predicted class]
    transposed: bool = False  # whether that is the source's matrix flipped
    ratings: dict[str, Rating] = field(default_factory=dict)  # as the user gave them
    models: dict[str, dict[str, float]] = field(default_factory=dict)  # if several, best first
    guesses: tuple[str, ...] = ()  # what was inferred, a sentence each
    warnings: tuple[str, ...] = ()
    class_decimals: int | None = None  # digits of the scores in `per_class`; None if exact
    class_meanings: dict[str, str] = field(default_factory=dict)  # such as "1": "Malignant"
    split: str | None = None  # "training", "validation", "cross-validation" or "test", if stated
    training_scores: dict[str, Score] = field(default_factory=dict)  # beside held-out `scores`
    unread: tuple[str, ...] = ()  # parts of the input that could hold results, and were not read
    incomplete: bool = False  # whether those could change the verdict
    probability_of: str | None = None  # the class that a lone column of probabilities belongs to
    intervals: dict[str, Interval] = field(default_factory=dict)  # of the scores that counts give
    unstated: dict[str, float] = field(default_factory=dict)  # what else counts give, such as MCC
    comparison: Comparison | None = None
    thresholds: Thresholds | None = None
    calibration: Calibration | None = None
    slices: Slices | None = None
    groups: Groups | None = None
    history: History | None = None
    states_size: bool = False  # the source gives a size, which may count other things than cases
    name: str = ""  # of the model, where the input gives it

    @property
    def baseline(self) -> float | None:
        """The accuracy of always answering the commonest class."""
        if self.multilabel:
            return None
        dummies = (s.get("accuracy", 0) for name, s in self.models.items() if _is_constant(name))
        return max(self.shares or dummies, default=None) or None

    def value(self, key: str) -> float | None:
        return self.scores[key].value if key in self.scores else None


def _is_constant(model: str) -> bool:
    """A dummy that answers at random scores less than the baseline."""
    at_random = {"random", "guess", "chance", "stratified", "uniform"}
    return is_baseline(model) and at_random.isdisjoint(words(model))


def percent(score: Score) -> str:
    """A percentage at the source's precision, up to two decimals."""
    places = 2 if score.decimals is None else min(2, max(0, score.decimals - 2))
    digits = f"{score.value * 100:.{places}f}"
    if score.decimals is None:
        digits = digits.rstrip("0").rstrip(".")
    # A rounded 1.00 may hide errors, so only an exact 1 is plain "100%".
    if float(digits) == 100 and (score.decimals is not None or score.value < 1):
        return "about 100%"
    if float(digits) == 0 and score.value > 0:
        return "about 0%"
    return f"{digits}%"


def written(key: str, score: Score) -> str:
    """A percentage, unless the score has a range of its own, as MCC and log loss have."""
    is_share = (metric_for(key).low, metric_for(key).high) == (0, 1)
    return percent(score) if is_share else f"{score.value:.{min(4, score.decimals or 4)}f}"
