"""One model's answers, case by case."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np

from runtale.scorecards.cells import Cells, Codes, Flags, Floats
from runtale.scorecards.counts import wilson_interval
from runtale.scorecards.views import Rate

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True, eq=False)
class Cases:
    """Classes are given by their place among the evaluation's."""

    truth: Codes
    answer: Codes  # -1 where the model gave none
    weights: Floats
    rows: Codes  # each case's place in `frame`
    weighted: bool = False
    are_counts: bool = False  # a weight is a number of like cases
    # (cases, classes), rising with each class's likelihood, and NaN where blank.
    scores: Floats | None = None
    cut: float | None = None  # 0.5 for probabilities, 0 for decision scores
    rule: str = ""  # how the answers were taken from the scores, unless they were given
    frame: "pd.DataFrame | None" = None  # the table's other columns
    decimal_comma: bool = False  # in those

    @property
    def are_probabilities(self) -> bool:
        return self.scores is not None and self.cut == 0.5

    @property
    def has_scores(self) -> Flags:
        assert self.scores is not None
        return np.isfinite(self.scores.sum(axis=1))

    @property
    def wrong(self) -> Flags:
        return self.truth != self.answer

    @property
    def squares(self) -> Floats:
        return self.weights if self.are_counts else self.weights**2

    def only(self, kept: Flags | Codes) -> "Cases":
        if kept.dtype == bool and kept.all():
            return self
        fields = ("truth", "answer", "weights", "rows", *["scores"] * (self.scores is not None))
        return replace(self, **{name: getattr(self, name)[kept] for name in fields})

    def answered(self) -> "Cases":
        return self.only(self.answer >= 0)

    def scored(self) -> "Cases":
        return self.only(self.has_scores)

    def cells(self, *keys: Codes) -> Cells:
        return Cells.of_cases(keys or (self.truth, self.answer), self.weights, self.squares)

    def count(self, among: Flags) -> int:
        return int(self.weights[among].sum() if self.are_counts else among.sum())

    def worth(self, among: Flags) -> float:
        """How many cases of equal weight would tell as much (Kish, 1965)."""
        return float(self.weights[among].sum() ** 2 / self.squares[among].sum())

    def rate(self, event: Flags, among: Flags) -> Rate:
        """`among` must hold a case."""
        share = float(self.weights[event & among].sum() / self.weights[among].sum())
        interval = wilson_interval(share, self.worth(among))
        return Rate(self.count(event & among), self.count(among), share, *interval)
