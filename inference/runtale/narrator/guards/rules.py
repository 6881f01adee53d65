"""The last guard: sentences written by rule, for what the model could not say truly."""

from runtale.narrator.slots import NAME_SLOTS, VALUE_SLOTS, Sentence, fill, filled
from runtale.narrator.table import Entry, ScoreTable
from runtale.scorecards.ratings import Verdict
from runtale.wording import listed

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
_NO_HEADLINE = "These results hold none of the usual scores, so the findings say what they show."
_WITHHELD = "This model cannot be judged until the rest of its results have been read."


def instead_of_a_story(table: ScoreTable) -> tuple[Sentence, ...]:
    """For a table that the model must not be asked about, since it would rate what it is shown."""
    if not table.entries:
        return (Sentence(_NO_HEADLINE, "rule"),)
    if not table.withheld:
        return ()
    scores = (f"a {NAME_SLOTS[e.metric]} of {VALUE_SLOTS[e.metric]}" for e in table.entries)
    so_far = f"The part that was read gives {listed(scores, len(table.entries))}."
    return Sentence(_WITHHELD, "rule"), filled(so_far, table, "rule")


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
