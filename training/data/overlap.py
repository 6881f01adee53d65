"""How much of a sentence's wording a narration of a similar table is expected to share."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from statistics import fmean
from typing import NamedTuple

import numpy as np

from runtale.narrator.guards.verifier import split_sentences
from runtale.narrator.linearise import band
from runtale.narrator.table import ScoreTable
from training.data.narrations import Narrated
from training.data.paper_voice import METRIC_SLOT, kind_of, to_slot_form

Ngram = tuple[str, ...]
# What one more match of each length adds to log BLEU: the inverse of its usual precision.
_WORTH = (1 / 0.53, 1 / 0.23, 1 / 0.10, 1 / 0.045)
_AS_FILLED = [
    (r"=>", "=> %"),
    (r"<(?:neg|pos|third|fourth)>", r"# \g<0>"),
    (r"\ba (?=<(?:a|f\d))", "an "),
    (r"(<f\d>) score\b", r"\1"),
]


class Setting(NamedTuple):
    """What mainly decides the words that people chose for a table."""

    kind: str
    level: int
    many_classes: bool

    @classmethod
    def of(cls, table: ScoreTable) -> "Setting":
        return cls(kind_of(table), band(fmean(e.value for e in table.entries)), table.averaged)

    def likeness(self, other: "Setting") -> float:
        differences = [
            self.kind != other.kind,
            min(2, abs(self.level - other.level)),
            self.many_classes != other.many_classes,
        ]
        return 0.4 ** sum(differences)


@cache
def words(text: str) -> tuple[str, ...]:
    """A text in slot form, cut as BLEU will cut it once it is filled."""
    text = text.lower()
    for pattern, replacement in _AS_FILLED:
        text = re.sub(pattern, replacement, text)
    return tuple(re.findall(r"<\w+=?>|[\w'-]+|\S", text))


@cache
def ngrams(text: str) -> Counter[Ngram]:
    """With the full stop before it, which counts in all but the text's first sentence."""
    found = (".", *words(text))
    return Counter(
        found[start : start + size]
        for size in range(1, len(_WORTH) + 1)
        for start in range(size == 1, len(found) - size + 1)
    )


class Overlap:
    def __init__(self, items: Sequence[Narrated]) -> None:
        tables = [item.table for item in items]
        self._settings = [Setting.of(table) for table in tables]
        self._metrics = [{entry.metric for entry in table.entries} for table in tables]
        # Which narrations use an n-gram a first time, a second time, and so on.
        self._users: dict[tuple[Ngram, int], list[int]] = defaultdict(list)
        for index, (item, table) in enumerate(zip(items, tables, strict=True)):
            sentences = split_sentences(item.narration, table)
            text = " ".join(to_slot_form(sentence, table) for sentence in sentences)
            for ngram, count in ngrams(text).items():
                for earlier in range(count):
                    self._users[ngram, earlier].append(index)
        self._expected = cache(self._expect)
        self._weights = cache(self._weigh)

    def gain(self, sentence: str, setting: Setting | None, said: Mapping[Ngram, int]) -> float:
        """The matches that a sentence is expected to add to what has been said, weighted.

        Without a setting, all narrations count alike.
        """
        return sum(
            self._expected(ngram, said.get(ngram, 0) + earlier, setting)
            for ngram, count in ngrams(sentence).items()
            for earlier in range(count)
        )

    def _expect(self, ngram: Ngram, earlier: int, setting: Setting | None) -> float:
        users = self._users.get((ngram, earlier), ())
        if len(users) < 2:
            return 0.0
        metrics = frozenset(metric for metric, _ in METRIC_SLOT.findall(" ".join(ngram)))
        weights, total = self._weights(setting, metrics)
        theirs = weights[users]
        # One user is left out: it may be the narration that the sentence came from.
        return _WORTH[len(ngram) - 1] * float(theirs.sum() - theirs.max()) / (total + 1)

    def _weigh(self, setting: Setting | None, metrics: frozenset[str]) -> tuple[np.ndarray, float]:
        """Each narration's weight, and the sum over those whose tables have these metrics."""
        weights = np.array([setting.likeness(other) if setting else 1 for other in self._settings])
        return weights, float(weights @ [metrics <= theirs for theirs in self._metrics])
