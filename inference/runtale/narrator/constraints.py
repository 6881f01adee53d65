"""The first guard: which tokens may come next in a sentence.

No digits, no slot that the table lacks, each value once, and only where it pairs with its own
name: names and values are matched first to first, so "A and B are x and y" and "x (A)" both hold.
"""

from typing import NamedTuple

import numpy as np

from runtale.narrator.slots import CLASS_SLOTS, NAME_SLOTS, VALUE_SLOTS
from runtale.narrator.table import ScoreTable
from runtale.narrator.vocabulary import Vocabulary


class State(NamedTuple):
    stated: frozenset[str]  # metrics whose value the text has given
    owes_value: bool = False  # this sentence may not end until it gives one
    names: tuple[str, ...] = ()  # named in this sentence, and waiting for their values
    values: tuple[str, ...] = ()  # given in this sentence, and waiting for their names


class Constraints:
    def __init__(self, table: ScoreTable, vocabulary: Vocabulary, names_need_values: bool) -> None:
        self._vocabulary, self._names_need_values = vocabulary, names_need_values
        slots = vocabulary.slots
        self._names = {slots[NAME_SLOTS[e.metric]]: e.metric for e in table.entries}
        self._values = {slots[VALUE_SLOTS[e.metric]]: e.metric for e in table.entries}
        self._classes = [slots[slot] for slot in CLASS_SLOTS[: len(table.labels)]]
        self._masks: dict[State, np.ndarray] = {}

    def advance(self, state: State, token: int) -> State:
        if metric := self._names.get(token):
            if state.values:
                return state._replace(values=state.values[1:])
            if metric not in state.stated and metric not in state.names:
                return state._replace(names=(*state.names, metric))
        elif metric := self._values.get(token):
            values = () if state.names else (*state.values, metric)
            return State(state.stated | {metric}, False, state.names[1:], values)
        return state

    def mask(self, state: State) -> np.ndarray:
        """0 for each token that may come next, and -inf for the others."""
        if state not in self._masks:
            mask = self._vocabulary.words.copy()
            mask[self._allowed_slots(state)] = 0
            if state.values or state.owes_value or (state.names and self._names_need_values):
                mask[list(self._vocabulary.stops)] = -np.inf
            self._masks[state] = mask
        return self._masks[state]

    def _allowed_slots(self, state: State) -> list[int]:
        def may_name(metric: str) -> bool:
            if state.values:
                return metric == state.values[0]
            return not self._names_need_values or not (
                metric in state.stated or metric in state.names
            )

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
        self._mask = np.zeros_like(vocabulary.words)

    def advance(self, state: State, token: int) -> State:
        return state

    def mask(self, state: State) -> np.ndarray:
        return self._mask
