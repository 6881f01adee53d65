"""The plain voice's guard: which tokens may come next in the clause that tells one fact.

A clause is one that was written for its kind, with each of that kind's slots once. Nothing reads
the finished text: it is true because of how it was built.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from runtale.narrator.guards.constraints import Choices, Ranked, State, by_likelihood
from runtale.narrator.guards.grammar import Ngrams, clause_key


@dataclass(frozen=True)
class ClauseConstraints:
    ngrams: Ngrams
    kind: int
    start: int  # the place in the text of the join, or else of the first word
    joins: list[int]  # empty for the first clause
    end: int  # what ends a clause among the n-grams
    stop: int  # what ends it in this text: the next fact's marker, or the end

    def choices(self, state: State, tokens: Sequence[int]) -> Choices:
        if self.joins and len(tokens) == self.start:
            return self.joins
        taught = self.ngrams.after(clause_key(self.kind, tokens[self.start + bool(self.joins) :]))
        return [self.stop if token == self.end else token for token in taught]

    def advance(self, state: State, token: int) -> State:
        return state

    def ranked(self, log_probs: np.ndarray, choices: Choices) -> Ranked:
        return by_likelihood(log_probs, choices)
