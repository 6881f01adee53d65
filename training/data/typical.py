"""The paper voice at its most typical: the public sentences whose wording the others share.

The public narrations say the same few things in a great many ways. A small model that learns them
all splices them into fragments, so its last steps are on these alone.
"""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import islice, permutations

from runtale.narrator.guards.form import has_whole_clauses, is_well_formed
from runtale.narrator.table import ScoreTable
from training.data.example import Example, is_true_of, stated
from training.data.narrations import Narrated
from training.data.overlap import Overlap, Setting, ngrams, words
from training.data.paper_voice import PaperVoice, kind_of, renamed

_LENGTH = 99  # the public narrations' mean, in BLEU's words
_WORD_COST = 3.0  # what a word must be expected to gain, to be worth its place
_LISTINGS, _REMARKS = 20, 60  # how many of the most typical are weighed for one table
_SHORTEST_REMARK = 10
# These answer the sentence before them, which may now be another.
_REPLIES = re.compile(r"However|But|Hence|Therefore|Thus|That|This (?!model|classifier|algorithm)")
# Slips of grammar, pointers to what is not there, and remarks that only name the metrics used.
_UNFIT = re.compile(
    r"not be able|\([A-Z]\)|,[<.]|has an? high <\w+>,|(?:was|were) (?:done|evaluated) based"
    r"|above|table|such|conclusion is|observation separation|^Relatively|^Also|^Even"
    r"|prediction <|bias|than expected|assured|pretentious|earmarked|prowess"
)
# A listing takes any metrics, so a word of praise or blame in it could land on the wrong one.
_JUDGES = re.compile(r"\b(?:high|low|marginal|moderate|good|poor)")
_ADDING, _SUMMING_UP = "Furthermore|In addition|Besides", "Overall|In summary|In conclusion|Finally"
# No two remarks may share one of these, or they would say one thing twice.
_TOPICS = [
    re.compile(topic)
    for topic in (
        r"false.positive",
        r"confiden",
        r"misclassif",
        r"effective",
        r"\bperformance",
        f"^(?:{_SUMMING_UP})",
        f"^(?:{_ADDING})",
        r"^From",
        r"^(?:Based|Judging)",
    )
]
_PLACES = re.compile(f"({_ADDING})|({_SUMMING_UP})")


class TypicalVoice(PaperVoice):
    def __init__(self, items: Sequence[Narrated]) -> None:
        super().__init__(items)
        self._overlap = Overlap(items)
        self._listings = {
            key: [listing for listing in _fit(listings) if not _JUDGES.search(listing)]
            for key, listings in self._listings.items()
        }
        self._remarks: dict[str, list[str]] = defaultdict(list)
        for example in self.examples:
            remarks = filter(_stands_alone, example.sentences[1:])
            self._remarks[kind_of(example.table)] += remarks
        self._best_listings = cache(self._rank_listings)
        self._best_remarks = cache(self._rank_remarks)

    def for_table(self, table: ScoreTable, rng: random.Random) -> Example | None:
        """A listing, and then the true remarks that add the most typical wording to it."""
        listed = self.completed(Example(table, ()), rng)
        if listed is None:
            return None
        setting = Setting.of(table)
        true = (s for s in self._best_remarks(setting) if is_true_of(s, table))
        remarks = self._choose(list(islice(true, _REMARKS)), listed.sentences, setting)
        return Example(table, (*listed.sentences, *sorted(remarks, key=_place)))

    def _choose(self, pool: list[str], listed: Sequence[str], setting: Setting) -> list[str]:
        def gains(beside: list[str]) -> dict[str, float]:
            said = sum(map(ngrams, [*listed, *beside]), Counter())
            taken = frozenset().union(*map(_topics, beside))
            fresh = (s for s in pool if s not in beside and not _topics(s) & taken)
            return {remark: self._overlap.gain(remark, setting, said) for remark in fresh}

        room, chosen = _LENGTH - _length(*listed), list[str]()
        while _length(*chosen) < room - _SHORTEST_REMARK and (found := gains(chosen)):
            chosen.append(max((gain / _length(s), s) for s, gain in found.items())[1])
        # Each is then chosen again beside the others, to fill the room that they leave.
        for place in [*reversed(range(len(chosen)))] * 2:
            others = chosen[:place] + chosen[place + 1 :]
            left = room - _length(*others)
            worths = ((gain - _cost(_length(s), left), s) for s, gain in gains(others).items())
            chosen[place] = max(worths)[1]
        return chosen

    def _listing(
        self, table: ScoreTable, metrics: list[str], opens: bool, rng: random.Random
    ) -> str | None:
        for size in range(len(metrics), 0, -1):
            for listing in self._best_listings(tuple(metrics[:size]), opens):
                if is_true_of(listing, table):
                    return listing
        return None

    def _rank_listings(self, metrics: tuple[str, ...], opens: bool) -> list[str]:
        def worth(listing: str) -> float:
            return self._overlap.gain(listing, None, {}) - _WORD_COST * _length(listing)

        forms = [renamed(form, metrics) for form in self._listings.get((opens, len(metrics)), [])]
        best = sorted(forms, key=worth, reverse=True)[:_LISTINGS]
        orders = (renamed(form, order) for form in best for order in permutations(metrics))
        return sorted(orders, key=worth, reverse=True)

    def _rank_remarks(self, setting: Setting) -> list[str]:
        def density(remark: str) -> float:
            return self._overlap.gain(remark, setting, {}) / (_length(remark) + 5)

        return sorted(_fit(self._remarks[setting.kind]), key=density, reverse=True)


def _stands_alone(sentence: str) -> bool:
    long_enough = len(sentence.split()) >= _SHORTEST_REMARK
    return long_enough and not stated(sentence) and not _REPLIES.match(sentence)


def _fit(sentences: list[str]) -> list[str]:
    return [
        sentence
        for sentence in dict.fromkeys(sentences)
        if not _UNFIT.search(sentence) and is_well_formed(sentence) and has_whole_clauses(sentence)
    ]


def _length(*sentences: str) -> int:
    return sum(len(words(sentence)) for sentence in sentences)


def _cost(length: int, room: int) -> float:
    """BLEU charges for each word, and more for each that a text falls short."""
    return _WORD_COST * (length + 1.5 * max(0, room - length))


@cache
def _topics(sentence: str) -> frozenset[re.Pattern[str]]:
    return frozenset(topic for topic in _TOPICS if topic.search(sentence))


def _place(remark: str) -> tuple[int, str]:
    """What adds to another remark follows it, and what sums up comes last."""
    opening = _PLACES.match(remark)
    return (opening and opening.lastindex) or 0, remark
