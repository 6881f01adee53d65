"""Runtale's search with nothing pruned and no guard: the work that a stock decoder does."""

import math
from collections.abc import Sequence

import numpy as np

from runtale.narrator.guards.constraints import Choices, Ranked, State, Unconstrained
from runtale.narrator.linearise import EncoderInput
from runtale.narrator.narrator import Narrator
from runtale.narrator.runtime.forward import Decoding
from runtale.narrator.runtime.search import Beam, Hypothesis, Search
from runtale.narrator.runtime.vocabulary import Vocabulary


class _FixedLength(Unconstrained):
    def __init__(self, vocabulary: Vocabulary, length: int) -> None:
        super().__init__(vocabulary)
        self._end, self._length = vocabulary.end, length

    def choices(self, state: State, tokens: Sequence[int]) -> Choices:
        return super().choices(state, tokens) if len(tokens) < self._length else [self._end]

    def ranked(self, log_probs: np.ndarray, choices: Choices) -> Ranked:
        log_probs[self._end] = -np.inf
        return super().ranked(log_probs, choices)


def beam_search(narrator: Narrator, source: EncoderInput, length: int, width: int) -> list[int]:
    """The likeliest `length` tokens that it finds, in as many passes."""
    decoding, vocabulary = Decoding(narrator.graphs, source), narrator.vocabulary
    beam = Beam(width, margin=math.inf, skips_forced=True, revivals=0, longest=length + 1)
    search = Search(decoding, beam, _FixedLength(vocabulary, length), {vocabulary.end})
    found = search.run(Hypothesis(0.0, decoding.root, (), State(frozenset())), lambda _: True)
    assert found is not None
    return list(found.tokens[:-1])
