"""What the rules for a verdict all draw on, worked out once."""

from collections.abc import Mapping
from dataclasses import dataclass

from runtale.narrator.plan import baseline, evidence
from runtale.narrator.plan.evidence import calls, finds
from runtale.narrator.plan.fact import Fact, fact
from runtale.narrator.plan.sides import Side, class_sides, two_sides
from runtale.narrator.table import ScoreTable
from runtale.scorecards.findings import Finding
from runtale.scorecards.findings.classes import ENOUGH_TO_FAIL, FAILING
from runtale.scorecards.ratings import HIGH_FROM
from runtale.scorecards.scorecard import Scorecard

_RANKS_WELL_FROM, _FLATTERING_FROM = 0.8, 0.85
HIDING_GAP = 0.15


@dataclass(frozen=True)
class Brief:
    card: Scorecard
    table: ScoreTable
    found: Mapping[str, Finding]  # the gravest of each kind
    pair: tuple[Side, Side] | None  # of two classes, the one that the model is for comes first
    classes: list[Side]  # the weakest first
    accuracy: Fact | None  # in the light of the baseline

    @classmethod
    def of(cls, card: Scorecard, table: ScoreTable, found: Mapping[str, Finding]) -> "Brief":
        classes = sorted(class_sides(card), key=lambda side: side.strength)
        accuracy = baseline.accuracy_in_context(card)
        return cls(card, table, found, two_sides(card, table), classes, accuracy)

    def accuracy_if(self, *kinds: str) -> Fact | None:
        return self.accuracy if self.accuracy and self.accuracy.kind in kinds else None

    @property
    def empty_accuracy(self) -> Fact | None:
        """One that would mislead if it stood alone."""
        return self.accuracy_if(*baseline.EMPTY)

    @property
    def sizeable(self) -> list[Side]:
        return [s for s in self.classes if s.size is None or s.size >= ENOUGH_TO_FAIL]

    @property
    def failing(self) -> list[Side]:
        return [side for side in self.sizeable if side.worst < FAILING]

    @property
    def side(self) -> Side | None:
        """The class that the verdict rests on."""
        first = self.sizeable[:1] if len(self.failing) <= 2 else ()
        weak = (s for s in first if s.recall < min(HIGH_FROM, s.precision + 0.05))
        return self.pair[0] if self.pair else next(weak, None)

    @property
    def keys(self) -> list[str]:
        """Of the scores that sum the model up, beside an accuracy that is told apart."""
        return evidence.main_keys(self.card, self.table, "accuracy" if self.accuracy else "")

    @property
    def values(self) -> dict[str, float]:
        """The headline scores. A macro average is freed of the classes that have no cases."""
        scale = len(self.card.per_class) / len(self.classes) if self.classes else 1
        # One answer cannot find all of a case's labels, so a recall@1 has a low ceiling.
        entries = [e for e in self.table.entries if not (e.metric == "recall" and "@" in e.term)]
        return {e.key: e.value * (scale if "macro" in e.key else 1) for e in entries}

    def summary(self, without: str = "") -> Fact:
        return evidence.summary(self.card, [k for k in self.keys if k != without] or self.keys)

    def weakness(self, side: Side) -> Fact | None:
        """It is not called the weakest class if another is weaker, however small."""
        if side.strength <= self.classes[0].strength:
            return evidence.weakest_class(side)
        return calls(side) if side.precision < side.recall else finds(side)

    def fault(self) -> Fact | None:
        """The worst that is known of one class."""
        if not self.pair:
            worst = self.weakness(self.failing[0]) if self.failing else None
            return evidence.never_found(self.classes) or worst
        main = self.pair[0]
        if main.worst >= HIGH_FROM:
            return None
        return finds(main) if main.recall <= main.precision else calls(main)

    def hiding_accuracy(self) -> Fact | None:
        """To follow a fault, where no baseline shows the accuracy up."""
        if self.accuracy or (self.card.value("accuracy") or 0) < _FLATTERING_FROM:
            return None
        return fact("accuracy_hides", score=evidence.score_of(self.card, "accuracy"))

    def accuracy_over_f1(self) -> Fact | None:
        f1, accuracy = self.card.value("f1"), self.card.value("accuracy") or 0
        return self.hiding_accuracy() if f1 is not None and accuracy - f1 >= HIDING_GAP else None

    def ranking(self) -> Fact | None:
        """A threshold that is sure to help vouches for a lower AUC."""
        least = HIGH_FROM if "better_threshold" in self.found else _RANKS_WELL_FROM
        if (self.card.value("auc") or 0) < least or "auc_from_labels" in self.found:
            return None
        return fact("ranks_well", score=evidence.score_of(self.card, "auc"))
