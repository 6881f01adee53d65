"""What a reader took from a source, before the user's options and any derivation."""

from dataclasses import dataclass, field

from runtale.reports.counts import Confusion, agreement, averages, class_scores, rounding
from runtale.reports.scorecard import ClassScores, Score


@dataclass
class Reading:
    """One evaluation. A source may hold several: of models, splits, folds or epochs."""

    format: str = "scores"
    name: str = ""  # its heading or row label
    subject: str = ""  # the class or model in its scores' own names
    split: str | None = None
    scores: dict[str, Score] = field(default_factory=dict)
    unmarked: dict[str, float] = field(default_factory=dict)  # scores as written, if without "%"
    classes: tuple[str, ...] = ()
    positive: str | None = None
    per_class: tuple[ClassScores, ...] = ()
    class_decimals: int | None = None
    class_meanings: dict[str, str] = field(default_factory=dict)
    confusion: Confusion | None = None
    cases: int | None = None
    multilabel: bool = False
    models: dict[str, dict[str, float]] = field(default_factory=dict)
    ranked_by: str | None = None
    training_scores: dict[str, Score] = field(default_factory=dict)
    orientation: str = ""  # how the matrix was read; "rows" and "columns" swap if it is flipped
    guesses: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.scores or self.per_class or self.confusion)

    def values(self) -> dict[str, float]:
        """Its scores, with those that its counts give, for comparing it with other readings."""
        found = averages(self.per_class)
        if self.confusion:
            found = averages(class_scores(self.classes, self.confusion))
            found["accuracy"] = agreement(self.confusion)["accuracy"]
        return found | {key: score.value for key, score in self.scores.items()}

    def conflicts_with(self, other: "Reading") -> bool:
        """Whether the two cannot be parts of one evaluation."""
        if (self.per_class and other.per_class) or (self.confusion and other.confusion):
            return True
        if self.models and other.models:
            return True
        shared = self.scores.keys() & other.scores.keys()
        return not all(same_score(self.scores[key], other.scores[key]) for key in shared)

    def absorb(self, other: "Reading") -> None:
        """Takes in another part of the same evaluation. The finer of two equal scores stays."""
        for key, score in other.scores.items():
            mine = self.scores.get(key)
            finer = mine and rounding(score.decimals) < rounding(mine.decimals)
            if mine is None or (finer and same_score(mine, score)):
                self.scores[key] = score
        if other.per_class and not self.per_class:
            self.per_class, self.class_decimals = other.per_class, other.class_decimals
            self.format = other.format
        if other.confusion and not self.confusion:
            self.confusion, self.orientation = other.confusion, other.orientation
            self.classes = other.classes
        if self.format == "scores":
            self.format = other.format
        self.unmarked = other.unmarked | self.unmarked
        self.positive = self.positive or other.positive
        self.split = self.split or other.split
        self.cases = self.cases or other.cases
        self.multilabel = self.multilabel or other.multilabel
        self.training_scores = self.training_scores or other.training_scores
        if other.models and not self.models:
            self.models, self.ranked_by = other.models, other.ranked_by
        self.guesses += other.guesses
        self.warnings += other.warnings


def same_score(first: Score, second: Score) -> bool:
    return abs(first.value - second.value) <= rounding(first.decimals) + rounding(second.decimals)
