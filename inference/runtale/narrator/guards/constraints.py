"""The paper voice's first guard: which tokens may come next.

No digits, no slot that the table lacks, each value once, and only where it pairs with its own
name: names and values are matched first to first, so "A and B are x and y" and "x (A)" both hold.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from runtale.narrator.guards.grammar import Grammar
from runtale.narrator.runtime.vocabulary import Vocabulary
from runtale.narrator.slots import CLASS_SLOTS, NAME_SLOTS, VALUE_SLOTS
from runtale.narrator.table import ScoreTable

Choices = Sequence[int]
Ranked = Iterable[tuple[float, int]]  # log-probabilities with their tokens, the likeliest first


class State(NamedTuple):
    stated: frozenset[str]  # metrics whose value the text has given
    owes_value: bool = False  # this sentence may not end until it gives one
    names: tuple[str, ...] = ()  # named in this sentence, and waiting for their values
    values: tuple[str, ...] = ()  # given in this sentence, and waiting for their names
    named: tuple[str, ...] = ()  # named in this sentence; none may be named twice


class Constraints:
    def __init__(self, table: ScoreTable, vocabulary: Vocabulary, grammar: Grammar) -> None:
        self._grammar = grammar
        self._vocabulary = vocabulary
        slots = vocabulary.slots
        self._names = {slots[NAME_SLOTS[e.metric]]: e.metric for e in table.entries}
        self._values = {slots[VALUE_SLOTS[e.metric]]: e.metric for e in table.entries}
        self._classes = [slots[slot] for slot in CLASS_SLOTS[: len(table.labels)]]
        self._masks: dict[State, bytes] = {}

    def advance(self, state: State, token: int) -> State:
        if metric := self._names.get(token):
            stated, owes_value, names, values, named = state
            if not values and metric not in stated:
                names = (*names, metric)
            return State(stated, owes_value, names, values[1:], (*named, metric))
        if metric := self._values.get(token):
            values = () if state.names else (*state.values, metric)
            return State(state.stated | {metric}, False, state.names[1:], values, state.named)
        return state

    def choices(self, state: State, tokens: Sequence[int]) -> Choices:
        """The tokens that may come next."""
        allowed = self.mask(state)
        return [token for token in self._grammar.following(tokens) if allowed[token]]

    def ranked(self, log_probs: np.ndarray, choices: Choices) -> Ranked:
        return self._grammar.pooled(by_likelihood(log_probs, choices))

    def mask(self, state: State) -> bytes:
        """Whether the table allows each token next."""
        if (known := self._masks.get(state)) is None:
            mask = self._vocabulary.words.copy()
            mask[self._allowed_slots(state)] = True
            if state.values or state.owes_value or state.names:
                mask[list(self._vocabulary.stops)] = False
            known = self._masks[state] = mask.tobytes()
        return known

    def _allowed_slots(self, state: State) -> list[int]:
        def may_name(metric: str) -> bool:
            if state.values:
                return metric == state.values[0]
            if metric in state.named:
                return False
            # A remark may recall a score by name, once every score has been stated.
            remarks = len(state.stated) == len(self._names)
            return remarks or metric not in state.stated

        def may_give(metric: str) -> bool:
            return metric == state.names[0] if state.names else metric not in state.stated

        return [
            *self._classes,
            *(token for token, metric in self._names.items() if may_name(metric)),
            *(token for token, metric in self._values.items() if may_give(metric)),
        ]


class Unconstrained:
    """For literal models, and for measuring a model with its guards off."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._everything = range(len(vocabulary.words))

    def advance(self, state: State, token: int) -> State:
        return state

    def choices(self, state: State, tokens: Sequence[int]) -> Choices:
        return self._everything

    def ranked(self, log_probs: np.ndarray, choices: Choices) -> Ranked:
        """Two or three are taken as a rule, and a scan for each is quicker than any sorting."""
        left = log_probs.copy()
        while True:
            token = int(left.argmax())
            yield left.item(token), token
            left[token] = -np.inf


def by_likelihood(log_probs: np.ndarray, choices: Choices) -> list[tuple[float, int]]:
    return sorted(zip(map(log_probs.item, choices), choices, strict=True), reverse=True)
