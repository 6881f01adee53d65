"""Finds the metrics, numbers and classes in a sentence, and masks them for the checks."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from typing import Literal

from runtale.narrator.guards.verifier.pairing import pair
from runtale.narrator.slots import CLASS_SLOTS, NAME_SLOTS
from runtale.narrator.table import UNNAMED, ScoreTable

_COMMON_TERMS = {
    "accuracy": r"accurac(?:y|ies)",
    "precision": r"precision(?:score)?",
    "recall": r"recall(?:score)?|sensitivity",
    "specificity": r"specificity",
    "f1": r"f[- ]?1(?:[- ]?scores?)?",
    "f2": r"f[- ]?2(?:[- ]?scores?)?",
    "auc": r"auc",
}
# "(1)" numbers a list; it is no score.
_NUMBER = r"(?!(?<=\()\d\))(?<![\w.])\d+(?:\.\d+)?(?: ?%)?"
_SENTENCE_END = re.compile(r"(?<!\bi\.e)(?<!\be\.g)(?<!\b[a-e])(?<!\(\d)[.!?]\s+")


@dataclass(frozen=True)
class Fault:
    kind: str
    detail: str
    sentence: str


@dataclass(frozen=True)
class Mention:
    kind: Literal["NAME", "VALUE", "CLASS"]
    key: str  # the metric, the number as written, or the index of the label
    start: int
    end: int

    @property
    def slot(self) -> str:
        """Of a name or a class. A number's slot depends on the name that it is paired with."""
        return NAME_SLOTS[self.key] if self.kind == "NAME" else CLASS_SLOTS[int(self.key)]


@dataclass(frozen=True)
class Parse:
    """`masked` is lower case, with NAME_recall, VALUE_0 (the first number) and CLASS_1 in it."""

    table: ScoreTable
    masked: str
    mentions: tuple[Mention, ...]
    pairs: tuple[tuple[str | None, int], ...]  # (metric it is given to, index of the number)

    def keys(self, kind: str) -> list[str]:
        return [mention.key for mention in self.mentions if mention.kind == kind]


Condition = Callable[[Parse], bool]  # when a claim is true


def verdict_is(*verdicts: str) -> Condition:
    return lambda parse: parse.table.verdict in verdicts


@lru_cache(maxsize=256)
def read(sentence: str, table: ScoreTable) -> Parse:
    mentions = find_mentions(sentence, table)
    numbers = count()
    masks = {m: f"{m.kind}_{next(numbers) if m.kind == 'VALUE' else m.key}" for m in mentions}
    masked = rewrite(sentence, masks, str.lower)
    # "recall (sensitivity)" names one metric once.
    masked = re.sub(
        r"(NAME_\w+)(?: score)?(?: ?/ ?\1| or \1| \([a-z., ]*\1[a-z ]*\))", r"\1", masked
    )
    return Parse(table, masked, mentions, tuple(pair(masked)))


def value_spans(sentence: str, table: ScoreTable) -> tuple[tuple[int, int, str], ...]:
    """For a literal model, which writes no slots. Two equal scores can share one number."""
    parse = read(sentence, table)
    metrics = {index: metric for metric, index in parse.pairs if metric and table.get(metric)}
    values = [mention for mention in parse.mentions if mention.kind == "VALUE"]
    return tuple((values[i].start, values[i].end, metrics[i]) for i in sorted(metrics))


def find_mentions(text: str, table: ScoreTable) -> tuple[Mention, ...]:
    terms = tuple((entry.metric, entry.term) for entry in table.entries)
    pattern, meanings = _mention_pattern(terms, table.labels)
    mentions = []
    for match in pattern.finditer(text):
        kind, key = meanings[(match.lastindex or 0) - 1]
        mentions.append(Mention(kind, key or match[0], *match.span()))
    return tuple(mentions)


def rewrite(text: str, words: Mapping[Mention, str], rest: Callable[[str], str] = str) -> str:
    """Puts words in place of mentions, which come in order. `rest` changes what lies between."""
    parts, position = [], 0
    for mention, word in words.items():
        parts += [rest(text[position : mention.start]), word]
        position = mention.end
    return "".join(parts) + rest(text[position:])


def split_sentences(text: str, table: ScoreTable) -> list[str]:
    """Splits at full stops, but not at those inside a class name."""
    labels = [mention for mention in find_mentions(text, table) if mention.kind == "CLASS"]
    ends = _SENTENCE_END.finditer(text)
    cuts = [m.end() for m in ends if not any(c.start <= m.start() < c.end for c in labels)]
    parts = (text[start:end].strip() for start, end in zip([0, *cuts], [*cuts, None], strict=True))
    return [part for part in parts if part]


_Meaning = tuple[Literal["NAME", "VALUE", "CLASS"], str]


@lru_cache(maxsize=256)
def _mention_pattern(
    terms: tuple[tuple[str, str], ...], labels: tuple[str, ...]
) -> tuple[re.Pattern[str], list[_Meaning]]:
    choices: list[tuple[str, _Meaning]] = []
    for metric, term in sorted(terms, key=lambda pair: -len(pair[1])):
        if not re.fullmatch(_COMMON_TERMS[metric], term, re.IGNORECASE):
            choices.append((rf"(?i:\b{re.escape(term)}s?(?!\w))", ("NAME", metric)))
    choices += [(rf"(?i:\b(?:{t})\b)", ("NAME", metric)) for metric, t in _COMMON_TERMS.items()]
    for index, label in sorted(enumerate(labels), key=lambda pair: -len(pair[1])):
        spelling = re.escape(label)
        if labels == UNNAMED:
            spelling = rf"(?i:(?<!false[ -])(?<!true[ -])\b{label}\b)"
        choices.append((spelling, ("CLASS", str(index))))
    choices.append((_NUMBER, ("VALUE", "")))
    pattern = re.compile("|".join(f"({choice})" for choice, _ in choices))
    return pattern, [meaning for _, meaning in choices]
