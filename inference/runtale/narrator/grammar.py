"""Which tokens may follow the last five: those that did in the voice's own narrations.

A model this small is sure of its phrases but not of their joints. Keeping it to the joints that it
was taught stops stutters and broken sentences, and stops one voice from drifting into the other.
"""

from collections.abc import Collection, Mapping, Sequence

import numpy as np

from runtale.narrator.linearise import VOICES, Voice
from runtale.narrator.slots import NAME_SLOTS, VALUE_SLOTS

NO_NGRAMS = np.zeros((0, 2), np.int64)

# These are part of an exported narrator's format.
_CONTEXT = 5
_BASE, _MODULUS = 1_000_003, 2**61 - 1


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
        """`ngrams` has sorted rows: a context's key, and a token that followed it."""
        self._ngrams, self._contexts = ngrams, contexts
        self._keys = np.ascontiguousarray(ngrams[:, 0])
        self._known: dict[int, np.ndarray] = {}

    def pool(self, tokens: np.ndarray, scores: np.ndarray) -> None:
        """Gives the likeliest of interchangeable tokens the probability of them all.

        Otherwise the beam fills with one list in several orders, and a long list seems unlikely.
        """
        for group in self._contexts.groups.values():
            (members,) = ((tokens >= min(group)) & (tokens <= max(group))).nonzero()
            if len(members) > 1:
                best, total = (
                    members[scores[members].argmax()],
                    np.logaddexp.reduce(scores[members]),
                )
                scores[members] = -np.inf
                scores[best] = total

    def following(self, tokens: Sequence[int]) -> np.ndarray:
        """The tokens that may come next in a text."""
        key, groups = self._contexts.key(tokens), self._contexts.groups
        if key not in self._known:
            start, end = self._keys.searchsorted([key, key + 1])
            seen = self._ngrams[start:end, 1].tolist()
            following = [token for stand_in in seen for token in groups.get(stand_in, [stand_in])]
            self._known[key] = np.array(following, np.int64)
        return self._known[key]
