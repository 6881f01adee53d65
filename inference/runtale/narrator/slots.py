"""Slots stand for the user's words and numbers, so that the model never has to copy them."""

import re

from runtale.narrator.table import ScoreTable
from runtale.reports.ratings import METRICS

NAME_SLOTS = {metric: f"<{metric}>" for metric in METRICS}
VALUE_SLOTS = {metric: f"<{metric}=>" for metric in METRICS}
CLASS_SLOTS = ("<neg>", "<pos>", "<third>", "<fourth>")
SLOTS = (*NAME_SLOTS.values(), *VALUE_SLOTS.values(), *CLASS_SLOTS)
SLOT = re.compile("|".join(SLOTS))

_IN_CONTEXT = re.compile(
    rf"(?P<article>\b[Aa]n? )?(?P<hedge>\b(?:about|approximately|average) )?"
    rf"(?P<slot>{SLOT.pattern})(?P<noun> scores?\b)?"
)
# By sound, not by letter: "an F1 score", "an 85%", "a ROC AUC".
_TAKES_AN = re.compile(r'"?(?:(?i:[aeio]|u(?!ni|s))|[Ff][-\d]|[NM][A-Z]|8|1[18](?!\d))')


def fillings(table: ScoreTable) -> dict[str, str]:
    """Every slot that this table can fill."""
    words = dict(zip(CLASS_SLOTS, table.labels, strict=False))
    for entry in table.entries:
        words[NAME_SLOTS[entry.metric]] = entry.term
        words[VALUE_SLOTS[entry.metric]] = entry.shown
    return words


def fill(sentence: str, table: ScoreTable) -> str:
    """Fills one sentence in a single pass, so a class named like a slot stays as typed."""
    words = fillings(table)

    def replace(match: re.Match[str]) -> str:
        word = words.get(match["slot"])
        if word is None:
            return match[0]
        noun, hedge, article = match["noun"] or "", match["hedge"] or "", match["article"] or ""
        if noun and word.endswith("score"):
            noun = noun.removeprefix(" score")
        if not word.startswith(("about ", "macro", "weighted", "micro")):
            word = hedge + word
        if article:
            article = article[0] + ("n " if _TAKES_AN.match(word) else " ")
        text = article + word + noun
        return text[0].upper() + text[1:] if match.start() == 0 else text

    return _IN_CONTEXT.sub(replace, sentence)
