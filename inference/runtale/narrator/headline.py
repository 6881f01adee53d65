"""The one line above a narration."""

from runtale.narrator.table import ScoreTable
from runtale.scorecards.findings.places import fails
from runtale.scorecards.ratings import HIGH_FROM, Verdict
from runtale.scorecards.scorecard import Scorecard

_WITHHELD = "No verdict yet: part of these results was not read"
_HEADLINES: dict[Verdict, str] = {
    "below_chance": "This model does worse than guessing",
    "chance": "This model does about as well as guessing",
    "baseline": "This model does no better than always giving the commonest answer",
    "poor": "This model scores poorly",
    "mixed": "This model is strong in some ways and weak in others",
    "fair": "This model scores fairly well",
    "good": "This model scores well",
    "near_perfect": "This model's scores are close to perfect",
    "unclear": "These scores cannot settle how good this model is",
}


def headline(card: Scorecard, table: ScoreTable) -> str:
    if table.withheld:
        return _WITHHELD
    general, weak = _HEADLINES[table.verdict], card.slices.weak if card.slices else ()
    if table.verdict in ("below_chance", "chance", "unclear"):
        return general
    if failing := next(filter(fails, weak), None):
        return f"This model fails where {failing.name}"
    ranks_well = (card.value("auc") or 0) >= HIGH_FROM
    if card.thresholds and card.thresholds.recommended and ranks_well:
        return "This model ranks cases well, but needs another threshold"
    weak = tuple(one for one in weak if one.errors.value > one.errors_elsewhere.value)
    if weak and table.verdict in ("fair", "good", "near_perfect"):
        return f"{general} overall, but does worse where {weak[0].name}"
    return general
