"""What a format took from a source. Nothing changes one: each step returns another."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Self

from runtale.scorecards.cases.cases import Cases
from runtale.scorecards.counts import agreement, averages, class_scores, rounding
from runtale.scorecards.reading.unread import Unread
from runtale.scorecards.scorecard import Score, Scorecard, written
from runtale.scorecards.views import LogStep
from runtale.wording import quoted

NAMED_SCORES = "named scores"


@dataclass(frozen=True)
class Evaluation(Scorecard):
    """A scorecard in the making. A source may hold several: of models, splits, folds or epochs."""

    format: str = NAMED_SCORES  # completes "The input was read as ..."
    name: str = ""  # here its heading or row label, whatever that names
    subject: str = ""  # the class or model in its scores' own names
    unmarked: dict[str, float] = field(default_factory=dict)  # scores as written, if without "%"
    truth_axis: str = ""  # "rows" or "columns", where the source has a matrix
    axis_guess: str = ""  # why, unless its labels say so
    relative: bool = False  # its matrix holds scaled shares or weights, which are no counts
    by_case: bool = False  # it was counted from a row for each case
    logged: bool = False  # it is one step of a training log
    labels: dict[str, str] = field(default_factory=dict)  # each score's name as written
    by_class: dict[str, dict[str, Score]] = field(default_factory=dict)  # such as each class's AUC
    predictions: Cases | None = None
    rivals: dict[str, "Evaluation"] = field(default_factory=dict)  # by the names in `models`
    spreads: dict[str, float] = field(default_factory=dict)  # as in "0.91 ± 0.02"
    folds: dict[str, dict[str, float]] = field(default_factory=dict)  # behind each mean, by name
    loss: float | None = None
    log: tuple[LogStep, ...] = ()  # every step of the training that it belongs to
    training_log: tuple[LogStep, ...] = ()  # the same steps, on the training data
    leftovers: tuple[Unread, ...] = ()
    # Reads the source again, with its lone column of probabilities as that of a given class.
    reread: Callable[[str], "Evaluation | None"] | None = None

    def __bool__(self) -> bool:
        return bool(self.scores or self.per_class or self.confusion)

    def noting(self, *sentences: str, **changes: Any) -> Self:
        return replace(self, guesses=tuple(dict.fromkeys(self.guesses + sentences)), **changes)

    def warning(self, *sentences: str, **changes: Any) -> Self:
        return replace(self, warnings=tuple(dict.fromkeys(self.warnings + sentences)), **changes)

    def leaving(self, *parts: Iterable[Unread]) -> Self:
        added = [item for items in parts for item in items]
        latest = {item.name: item for item in (*self.leftovers, *added)}
        return replace(self, leftovers=tuple(latest.values())) if added else self

    def set_aside(self, harmless: bool = False) -> Unread:
        """For results that were understood, but fit nowhere in the evaluation that was taken."""
        shown = [f"{score.term} {written(key, score)}" for key, score in self.scores.items()][:3]
        if self.confusion or self.per_class:
            shown.insert(0, "a confusion matrix" if self.confusion else "scores by class")
        whose = self.subject or self.name
        text = f"other results ({', '.join(shown)})" + f" for {quoted(whose)}" * bool(whose)
        return Unread(text, text, harmless)

    def values(self) -> dict[str, float]:
        """Its scores, with those that its counts give, for comparing it with others."""
        found = averages(self.per_class)
        if self.confusion:
            found = averages(class_scores(self.classes, self.confusion))
            found["accuracy"] = agreement(self.confusion)["accuracy"]
        elif error := self.scores.get("error_rate"):
            found["accuracy"] = 1 - error.value
        return found | {key: score.value for key, score in self.scores.items()}

    def as_step(self) -> LogStep:
        if self.loss is None or not math.isfinite(self.loss):
            return LogStep(self.name, self.values(), self.split, diverged=self.loss is not None)
        return LogStep(self.name, self.values() | {"loss": self.loss}, self.split)

    def conflicts_with(self, other: Self) -> bool:
        """Whether the two cannot be parts of one evaluation."""
        parts = "per_class", "confusion", "models"
        if any(getattr(self, part) and getattr(other, part) for part in parts):
            return True
        for table, other_part in ((self, other), (other, self)):
            # Nothing says that results beside a comparison are its leader's, unless they agree.
            if table.models and not table.scores.keys() & other_part.scores.keys():
                return True
        shared = self.scores.keys() & other.scores.keys()
        return not all(same_score(self.scores[key], other.scores[key]) for key in shared)

    def joined(self, other: Self) -> Self:
        """With what another part of it adds. The finer of two equal scores stays."""
        scores = dict(self.scores)
        for key, score in other.scores.items():
            mine = scores.setdefault(key, score)
            if rounding(score.decimals) < rounding(mine.decimals) and same_score(mine, score):
                scores[key] = score
        added = {key: value for key, value in vars(other).items() if not getattr(self, key)}
        is_richer = self.format == NAMED_SCORES or (other.per_class and not self.per_class)
        added |= {"name": self.name, "scores": scores, "unmarked": other.unmarked | self.unmarked}
        added |= {"spreads": other.spreads | self.spreads}
        added |= {"labels": other.labels | self.labels, "by_class": other.by_class | self.by_class}
        whole = replace(self, format=other.format if is_richer else self.format, **added)
        return whole.noting(*other.guesses).warning(*other.warnings).leaving(other.leftovers)


@dataclass(frozen=True)
class Restatement:
    """A tool's text or mapping in common words."""

    source: Any
    format: str
    notes: tuple[str, ...] = ()
    log: tuple[LogStep, ...] = ()

    def credited(self, found: Evaluation) -> Evaluation:
        return found.noting(*self.notes, format=self.format, log=self.log or found.log)


Claim = tuple[Evaluation, int]  # of a block of lines, with the index of the line after it


def same_score(first: Score, second: Score) -> bool:
    return abs(first.value - second.value) <= rounding(first.decimals) + rounding(second.decimals)
