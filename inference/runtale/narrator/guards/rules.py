"""The paper voice's last guard: sentences by rule, for what the model could not say truly."""

from runtale.narrator.slots import NAME_SLOTS, VALUE_SLOTS, Sentence, filled
from runtale.narrator.table import Entry, ScoreTable
from runtale.wording import listed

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


def score_sentence(entry: Entry, table: ScoreTable) -> str:
    """In slot form."""
    rated = (
        f"Its {NAME_SLOTS[entry.metric]} is {VALUE_SLOTS[entry.metric]}, which is {entry.rating}"
    )
    if entry.metric == "accuracy" and table.balance == "imbalanced":
        return f"{rated}, on data where one class is more common."
    return f"{rated}."
