"""Slots stand for the user's words and numbers, so that the model never has to copy them."""

import re
from dataclasses import dataclass
from typing import Literal

from runtale.narrator.plan.fact import Fact
from runtale.narrator.table import ScoreTable
from runtale.scorecards.ratings import METRICS
from runtale.wording import article_for

NAME_SLOTS = {metric: f"<{metric}>" for metric in METRICS}
VALUE_SLOTS = {metric: f"<{metric}=>" for metric in METRICS}
CLASS_SLOTS = ("<neg>", "<pos>", "<third>", "<fourth>")
SLOTS = (*NAME_SLOTS.values(), *VALUE_SLOTS.values(), *CLASS_SLOTS)
SLOT = re.compile("|".join(SLOTS))

_IN_CONTEXT = re.compile(
    rf"(?P<article>\b[Aa]n? )?(?P<hedge>\b(?:about|approximately|average) )?"
    rf"(?P<slot>{SLOT.pattern})(?P<noun> scores?\b)?"
)


Author = Literal["model", "rule"]


@dataclass(frozen=True)
class Sentence:
    text: str
    source: Author
    values: tuple[tuple[int, int, str], ...] = ()  # where each score stands: start, end, its metric
    facts: tuple[Fact, ...] = ()  # of the plan, in the plain voice


def fillings(table: ScoreTable) -> dict[str, str]:
    """Every slot that this table can fill."""
    words = dict(zip(CLASS_SLOTS, table.labels, strict=False))
    for entry in table.entries:
        words[NAME_SLOTS[entry.metric]] = entry.term
        words[VALUE_SLOTS[entry.metric]] = entry.shown
    return words


def fill(sentence: str, table: ScoreTable) -> str:
    return filled(sentence, table).text


def filled(sentence: str, table: ScoreTable, source: Author = "model") -> Sentence:
    """Fills one sentence in a single pass, so a class named like a slot stays as typed."""
    words, metrics = fillings(table), {slot: metric for metric, slot in VALUE_SLOTS.items()}
    text, done, values = "", 0, []
    for match in _IN_CONTEXT.finditer(sentence):
        if (word := words.get(match["slot"])) is None:
            continue
        article, hedge, slot, noun = match.groups("")
        hedge = "" if word.startswith(("about ", "macro", "weighted", "micro")) else hedge
        article = article and f"{article[0]}{article_for(hedge + word)[1:]} "
        text += sentence[done : match.start()] + article + hedge + word
        if slot in metrics:
            values.append((len(text) - len(word), len(text), metrics[slot]))
        text += noun.removeprefix(" score") if word.endswith("score") else noun
        text, done = text if match.start() else text[0].upper() + text[1:], match.end()
    return Sentence(text + sentence[done:], source, tuple(values))
