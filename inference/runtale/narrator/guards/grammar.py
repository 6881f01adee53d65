"""Which tokens may follow the last five: those that did in the voice's own narrations.

A model this small is sure of its phrases but not of their joints. Keeping it to the joints that it
was taught stops stutters and broken sentences, and stops one voice from drifting into the other.
Each token also carries the situations in which a sentence through it can be true, so the search
leaves most false sentences at their first word.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

import numpy as np

from runtale.narrator.guards.situation import BIT_COUNT
from runtale.narrator.linearise import VOICES, Voice
from runtale.narrator.slots import NAME_SLOTS, VALUE_SLOTS

# These are part of an exported narrator's format.
_CONTEXT = 5
_BASE, _MODULUS = 1_000_003, 2**61 - 1
_WORD_BITS = 63
_SHIFTS = range(0, BIT_COUNT, _WORD_BITS)


class Contexts:
    """Names what precedes a token within its sentence by one number."""

    def __init__(self, voice: Voice, tokens: Mapping[str, int], stops: Collection[int]) -> None:
        self._seed, self._stops = 1 + VOICES.index(voice), stops
        # The paper voice lists any metric anywhere, so there one stands in for all.
        kinds = (NAME_SLOTS, VALUE_SLOTS) if voice == "paper" else ()
        groups = [[tokens[slot] for slot in kind.values()] for kind in kinds]
        self.groups = {group[0]: group for group in groups}
        self.stand_ins = {token: group[0] for group in groups for token in group}

    def key(self, tokens: Sequence[int]) -> int:
        key = self._seed
        for token in tokens[-_CONTEXT:]:
            step = key * _BASE + self.stand_ins.get(token, token)
            key = self._seed if token in self._stops else step % _MODULUS
        return key


class Grammar:
    def __init__(self, ngrams: np.ndarray, contexts: Contexts) -> None:
        self._ngrams, self._contexts = ngrams, contexts
        self._keys = np.ascontiguousarray(ngrams[:, 0])
        self._following = lru_cache(maxsize=4096)(self._look_up)

    def pool(self, tokens: np.ndarray, scores: np.ndarray) -> None:
        """Gives the likeliest of interchangeable tokens the probability of them all.

        Otherwise the beam fills with one list in several orders, and a long list seems unlikely.
        """
        for group in self._contexts.groups.values():
            (members,) = ((tokens >= min(group)) & (tokens <= max(group))).nonzero()
            if len(members) > 1:
                theirs = scores[members]
                best, total = members[theirs.argmax()], np.logaddexp.reduce(theirs)
                scores[members] = -np.inf
                scores[best] = total

    def following(self, tokens: Sequence[int]) -> list[tuple[int, int]]:
        """The tokens that may come next in a text, each with the situations that it suits."""
        return self._following(tuple(tokens[-_CONTEXT:]))

    def _look_up(self, context: tuple[int, ...]) -> list[tuple[int, int]]:
        key, groups = self._contexts.key(context), self._contexts.groups
        start, end = self._keys.searchsorted([key, key + 1])
        return [
            (token, sum(word << shift for word, shift in zip(words, _SHIFTS, strict=True)))
            for _, stand_in, *words in self._ngrams[start:end].tolist()
            for token in groups.get(stand_in, [stand_in])
        ]


def pack(ngrams: Mapping[tuple[int, int], int]) -> np.ndarray:
    """Sorted rows: a context's key, a token that followed it, and the situations, in words."""
    rows = [
        [*ngram, *((situations >> shift) % 2**_WORD_BITS for shift in _SHIFTS)]
        for ngram, situations in sorted(ngrams.items())
    ]
    return np.array(rows, np.int64).reshape(-1, 2 + len(_SHIFTS))


NO_NGRAMS = pack({})
