"""Which tokens may follow the last few: those that did in the narrator's training pairs.

A model this small is sure of its phrases but not of their joints. Keeping it to the joints that it
was taught stops stutters and broken sentences, and stops one voice from drifting into the other.
"""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache

import numpy as np

from runtale.narrator.linearise import VOICES, Voice
from runtale.narrator.slots import NAME_SLOTS, VALUE_SLOTS

# These are part of an exported narrator's format.
_CONTEXT = 5
_BASE, _MODULUS = 1_000_003, 2**61 - 1
_CLAUSE_SEED, _JOIN_SEED = 3, 4  # after the voices'


def _key(seed: int, tokens: Iterable[int]) -> int:
    for token in tokens:
        seed = (seed * _BASE + token) % _MODULUS
    return seed


def clause_key(kind: int, tokens: Sequence[int]) -> int:
    """Names all that precedes a token in the clause of one kind of fact.

    With a shorter memory two clauses could be spliced, and lose a "but that could be luck".
    """
    return _key(_CLAUSE_SEED, (kind, *tokens))


def join_key(first: int, second: int) -> int:
    """Names the place between two kinds of fact."""
    return _key(_JOIN_SEED, (first, second))


class Contexts:
    """Names what precedes a token in a sentence about a table."""

    def __init__(self, voice: Voice, tokens: Mapping[str, int], stops: Collection[int]) -> None:
        self._seed, self._stops = 1 + VOICES.index(voice), stops
        # The paper voice lists any metric anywhere, so there one stands in for all.
        kinds = (NAME_SLOTS, VALUE_SLOTS) if voice == "paper" else ()
        groups = [[tokens[slot] for slot in kind.values()] for kind in kinds]
        self.groups = {group[0]: group for group in groups}
        self.stand_ins = {token: group[0] for group in groups for token in group}

    def key(self, tokens: Sequence[int]) -> int:
        last = tokens[-_CONTEXT:]
        start = max((at + 1 for at, token in enumerate(last) if token in self._stops), default=0)
        return _key(self._seed, (self.stand_ins.get(token, token) for token in last[start:]))


class Ngrams:
    def __init__(self, rows: np.ndarray) -> None:
        self._keys, self._tokens = np.ascontiguousarray(rows[:, :2].T)
        self.after = lru_cache(maxsize=8192)(self._look_up)

    def _look_up(self, key: int) -> list[int]:
        start, end = self._keys.searchsorted([key, key + 1])
        return self._tokens[start:end].tolist()


class Grammar:
    """Of sentences about a table."""

    def __init__(self, ngrams: Ngrams, contexts: Contexts) -> None:
        self._ngrams, self._contexts = ngrams, contexts
        self._following = lru_cache(maxsize=4096)(self._look_up)

    def pooled(self, ranked: list[tuple[float, int]]) -> list[tuple[float, int]]:
        """Gives the likeliest of interchangeable tokens the probability of them all.

        Otherwise the beam fills with one list in several orders, and a long list seems unlikely.
        """
        best: dict[int, tuple[float, int]] = {}
        for gain, token in ranked:
            group = self._contexts.stand_ins.get(token, token)
            if group in best:
                total, token = best[group]
                gain = total + math.log1p(math.exp(gain - total))
            best[group] = gain, token
        return sorted(best.values(), reverse=True)

    def following(self, tokens: Sequence[int]) -> list[int]:
        """The tokens that may come next in a text."""
        return self._following(tuple(tokens[-_CONTEXT:]))

    def _look_up(self, context: tuple[int, ...]) -> list[int]:
        stand_ins, groups = self._ngrams.after(self._contexts.key(context)), self._contexts.groups
        return [token for one in stand_ins for token in groups.get(one, [one])]


def pack(ngrams: Iterable[tuple[int, int]]) -> np.ndarray:
    """Sorted rows: a context's key, and a token that followed it."""
    return np.array(sorted(ngrams), np.int64).reshape(-1, 2)


NO_NGRAMS = pack(())
