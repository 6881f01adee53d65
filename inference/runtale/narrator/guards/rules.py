"""The last guard: sentences written by rule, for what the model could not say truly."""

from runtale.narrator.slots import NAME_SLOTS, VALUE_SLOTS, fill
from runtale.narrator.table import Entry, ScoreTable
from runtale.scorecards.ratings import Verdict

_VERDICTS: dict[Verdict, str] = {
    "below_chance": "This model does worse than guessing, so check for swapped labels.",
    "chance": "This model is no better than guessing.",
    "baseline": "This model does no better than always answering the commonest class.",
    "poor": "This model does poorly on this classification task.",
    "mixed": "This model is uneven on this classification task.",
    "fair": "This model does a fair job on this classification task.",
    "good": "This model does well on this classification task.",
    "near_perfect": "This model scores so highly that a leak should be ruled out.",
    "unclear": "This model cannot be judged from the scores given here.",
}
NO_HEADLINE = "These results hold none of the usual scores, so the findings say what they show."


def verdict_sentence(table: ScoreTable) -> str:
    return _VERDICTS[table.verdict]


def score_sentence(entry: Entry, table: ScoreTable) -> str:
    """In slot form."""
    rated = (
        f"Its {NAME_SLOTS[entry.metric]} is {VALUE_SLOTS[entry.metric]}, which is {entry.rating}"
    )
    if entry.metric == "accuracy" and table.balance == "imbalanced":
        return f"{rated}, on data where one class is more common."
    return f"{rated}."


def rule_text(table: ScoreTable) -> str:
    """A whole narration by rule: the baseline that the model is measured against."""
    scores = (fill(score_sentence(entry, table), table) for entry in table.entries)
    return " ".join([verdict_sentence(table), *scores])
