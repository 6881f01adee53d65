"""How the model does on each class, from whichever of counts, rows and scores the input has."""

from dataclasses import dataclass, replace

from runtale.narrator.plan.amounts import Amount, of_count, of_score
from runtale.narrator.table import ScoreTable
from runtale.scorecards.counts import count_range
from runtale.scorecards.findings.finding import class_name, class_percent, found_range
from runtale.scorecards.ratings import HIGH_FROM, balance
from runtale.scorecards.scorecard import ClassScores, Scorecard


@dataclass(frozen=True)
class Side:
    name: str  # as it is written in the text
    found: Amount | None  # of its cases
    right: Amount | None  # of the times that it is the answer; None also if it never is
    f1: Amount | None = None
    size: int | None = None
    is_positive: bool = False

    @property
    def label(self) -> str:
        return self.name if self.name.startswith('"') else f"the {self.name} class"

    @property
    def cases(self) -> str:
        return f"{self.name} cases"

    @property
    def recall(self) -> float:
        return self.found.value if self.found else 1.0

    @property
    def precision(self) -> float:
        return self.right.value if self.right else 1.0

    @property
    def is_never_found(self) -> bool:
        """A rounded 0.00 may hide a few, unless none of its answers is right either."""
        found = self.found
        return found is not None and found.value == 0 and (found.exact or not self.right)

    @property
    def is_always_found(self) -> bool:
        return self.found is not None and self.found.value == 1 and self.found.exact

    @property
    def strength(self) -> float:
        """What classes are ranked by, here as in the findings."""
        return self.f1.value if self.f1 else self.worst

    @property
    def worst(self) -> float:
        is_bare = self.f1 and not (self.found or self.right)
        return self.f1.value if self.f1 and is_bare else min(self.recall, self.precision)


def class_sides(card: Scorecard) -> list[Side]:
    """Of the classes that have test cases."""
    rows = enumerate(card.per_class)
    return [_from_row(card, place, row) for place, row in rows if row.support != 0]


def two_sides(card: Scorecard, table: ScoreTable) -> tuple[Side, Side] | None:
    """The class that the model is for, and the other. None unless there are two."""
    if card.multilabel or len(card.per_class) > 2:
        return None
    sides = class_sides(card)
    if len(sides) == 2 and card.positive:
        other, main = sorted(sides, key=lambda side: side.is_positive)
    elif table.averaged or not card.scores.keys() & {"recall", "precision", "specificity"}:
        return None
    else:
        main, other = _from_scores(card)
    # A tool may call the common class positive, while the difficulty lies in the rare one.
    shares = dict(zip(card.classes, card.shares or (), strict=False))
    is_common = balance(card) == "imbalanced" and shares.get(card.positive or "", 0) > 0.5
    is_hard = other.found is not None and other.recall < main.recall
    is_swamped = other.precision < HIGH_FROM <= main.recall
    return (other, main) if is_common and (is_hard or is_swamped) else (main, other)


def overall(card: Scorecard) -> Amount | None:
    """The cases that it gets right."""
    if card.confusion and card.cases:
        return of_count(sum(row[at] for at, row in enumerate(card.confusion)), card.cases)
    if not (accuracy := card.scores.get("accuracy")):
        return None
    spans = [found_range(card, row) for row in card.per_class if row.support != 0]
    counts = [span[0] for span in spans if span and span[0] == span[1]]
    if card.cases and spans and len(counts) == len(spans) == len(card.classes):
        return of_count(sum(counts), card.cases)
    if card.cases and card.split != "cross-validation":
        fewest, most = count_range(accuracy.value, card.cases, accuracy.decimals)
        if fewest == most:
            return of_count(most, card.cases)
    return of_score(accuracy, card.cases)


def _from_row(card: Scorecard, place: int, row: ClassScores) -> Side:
    def amount(value: float | None, total: int | None = None) -> Amount | None:
        if value is None:
            return None
        return Amount(value, class_percent(card, value), None, total, card.class_decimals is None)

    found, right = amount(row.recall, row.support), amount(row.precision)
    if (span := found_range(card, row)) and span[0] == span[1] and row.support:
        found = of_count(span[0], row.support)
    if card.confusion:
        answers = sum(cells[place] for cells in card.confusion)
        right = of_count(card.confusion[place][place], answers) if answers else None
    elif row.precision == 0:
        right = None  # which tools also print for a class that is never the answer
    name = class_name(card, row.name)
    return Side(name, found, right, amount(row.f1), row.support, row.name == card.positive)


def _from_scores(card: Scorecard) -> tuple[Side, Side]:
    sizes = [round(share * card.cases) for share in card.shares or ()] if card.cases else []
    size_of = dict(zip(card.classes, sizes, strict=False))

    def side(name: str | None, unnamed: str, recall: str, precision: str) -> Side:
        found, right = card.scores.get(recall), card.scores.get(precision)
        size = size_of.get(name or "")
        return Side(
            class_name(card, name) if name else unnamed,
            of_score(found, size) if found else None,
            of_score(right) if right and (right.value or card.value(recall) != 0) else None,
            size=size,
        )

    negative = next((name for name in card.classes if name != card.positive), None)
    positive = replace(side(card.positive, "positive", "recall", "precision"), is_positive=True)
    return positive, side(negative, "negative", "specificity", "npv")
