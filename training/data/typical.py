"""The paper voice at its most typical: the public sentences whose wording the others share.

The public narrations say the same few things in a great many ways. A small model that learns them
all splices them into fragments, so its last steps are on these alone.
"""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache

from runtale.narrator.form import has_whole_clauses, is_well_formed
from runtale.narrator.table import ScoreTable
from training.data.example import Example, is_true_of, stated
from training.data.narrations import Narrated
from training.data.paper_voice import PaperVoice, kind_of

_LISTINGS, _REMARKS = 6, 40  # how many are kept of each size, and for each kind of verdict
_WORDS = 72  # remarks are added up to here, which gives the public narrations' mean length
_SHORTEST_REMARK = 12
# These answer the sentence before them, which may now be another.
_REPLIES = re.compile(r"However|But|Hence|Therefore|Thus|That|This (?!model|classifier|algorithm)")

# Slips of grammar, and remarks that only say which metrics were used.
_UNFIT = re.compile(
    r"not be able|\([A-Z]\)|,<|has an? high <\w+>,|(?:was|were) (?:done|evaluated) based"
)


@cache
def _ngrams(sentence: str) -> frozenset[tuple[str, ...]]:
    any_metric = re.sub(r"<(?!pos|neg|third|fourth)\w+(=?)>", r"metric\1", sentence.lower())
    words = re.findall(r"[\w=<>-]+|\S", any_metric)
    return frozenset(
        tuple(words[start : start + size])
        for size in (1, 2, 3, 4)
        for start in range(len(words) - size + 1)
    )


class TypicalVoice(PaperVoice):
    def __init__(self, items: Iterable[Narrated]) -> None:
        super().__init__(items)
        self._uses = Counter(
            ngram
            for example in self.examples
            for ngram in frozenset().union(*map(_ngrams, example.sentences))
        )
        for key, listings in self._listings.items():
            self._listings[key] = self._most_typical(listings, _LISTINGS)
        remarks = defaultdict(list)
        for example in self.examples:
            for sentence in example.sentences[1:]:
                stands_alone = not stated(sentence) and not _REPLIES.match(sentence)
                if stands_alone and len(sentence.split()) >= _SHORTEST_REMARK:
                    remarks[kind_of(example.table)].append(sentence)
        self._remarks = {kind: self._most_typical(s, _REMARKS) for kind, s in remarks.items()}

    def for_table(self, table: ScoreTable, rng: random.Random) -> Example | None:
        """A listing, and then the true remarks that add the most typical wording to it."""
        listed = self.completed(Example(table, "paper", ()), rng)
        if listed is None:
            return None
        sentences, pool = list(listed.sentences), list(self._remarks.get(kind_of(table), []))
        while pool and len(" ".join(sentences).split()) < _WORDS:
            said = frozenset().union(*map(_ngrams, sentences))
            pool.sort(key=lambda s: self._typicality(s, said) * rng.uniform(0.85, 1))
            while pool and not is_true_of(pool[-1], table, "paper"):
                pool.pop()
            sentences += pool[-1:]
            openings = {sentence.split()[0] for sentence in sentences} - {"The"}
            pool = [sentence for sentence in pool[:-1] if sentence.split()[0] not in openings]
        return Example(table, "paper", tuple(sentences))

    def _most_typical(self, sentences: Iterable[str], count: int) -> list[str]:
        fit = (sentence for sentence in dict.fromkeys(sentences) if not _UNFIT.search(sentence))
        whole = [s for s in fit if is_well_formed(s) and has_whole_clauses(s)]
        return sorted(whole, key=self._typicality, reverse=True)[:count]

    def _typicality(self, sentence: str, said: frozenset[tuple[str, ...]] = frozenset()) -> float:
        """How many other narrations share each new phrase. Long ones are rarer, and count more."""
        shared = sum((self._uses[n] - 1) * len(n) ** 2 for n in _ngrams(sentence) - said)
        return shared / (len(sentence.split()) + _SHORTEST_REMARK)
