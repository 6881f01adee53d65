"""Beam search from a node to the next stop."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from heapq import heapify, heappop, heappush
from itertools import count, islice
from typing import NamedTuple, Protocol

import numpy as np

from runtale.narrator.guards.constraints import Choices, Ranked, State
from runtale.narrator.runtime.forward import Decoding, Node

_IMPOSSIBLE = -20.0


class TokenRules(Protocol):
    """Which tokens may come next."""

    def advance(self, state: State, token: int) -> State: ...

    def choices(self, state: State, tokens: Sequence[int]) -> Choices: ...

    def ranked(self, log_probs: np.ndarray, choices: Choices) -> Ranked: ...


@dataclass(frozen=True)
class Beam:
    width: int = 4
    margin: float = 3.0  # a text this far behind the leader, in nats, is dropped as hopeless
    # If not 0, the search waits for `width` texts, and divides each score by length to this power.
    length_penalty: float = 0.0
    skips_forced: bool = False  # a token without an alternative costs no step and no score
    revivals: int = 12  # how often a dead beam is refilled from what it dropped
    longest: int = 80
    cuts_off: bool = False  # if no text ends, the one that got furthest is the answer
    name_within: int = 80  # a sentence that owes a value must name a metric this soon
    no_repeat: int = 0  # the length of token sequence that may not occur twice; 0 for none


class Hypothesis(NamedTuple):
    score: float
    node: Node
    tokens: tuple[int, ...]  # the whole text so far
    state: State

    def followed_by(self, tokens: Sequence[int]) -> "Hypothesis":
        """With tokens that the model did not choose, and will read as its own."""
        node = self.node
        for token in tokens:
            node = node.child(token)
        return self._replace(node=node, tokens=(*self.tokens, *tokens))


# The negated score, a tie-breaker, the token that would earn it, and its parent's next best tokens.
Candidate = tuple[float, int, int, Hypothesis, Iterator[tuple[float, int]]]


class Search:
    def __init__(
        self, decoding: Decoding, beam: Beam, constraints: TokenRules, stops: Collection[int]
    ) -> None:
        self._decoding, self._beam = decoding, beam
        self._constraints, self._stops = constraints, stops
        self._order = count()

    def run(self, start: Hypothesis, accept: Callable[[Hypothesis], bool]) -> Hypothesis | None:
        """The best continuation that ends in a stop and is accepted.

        What falls off the beam is set aside. If the beam dies with nothing accepted, the search
        goes on from the likeliest of those, so a narrow margin costs no answer.
        """
        live = [(start, self._constraints.choices(start.state, start.tokens))]
        finished: list[Hypothesis] = []
        to_beat, penalty = -np.inf, self._beam.length_penalty
        aside: list[Candidate] = []
        refused: set[Node] = set()  # they had said their piece; to say more would not mend it
        revivals, furthest = self._beam.revivals, start
        while live or (aside and not finished and (revivals := revivals - 1) >= 0):
            if live:
                furthest, _ = live[0]
                candidates = self._candidates(live)
            else:
                candidates, aside = aside, []
                heapify(candidates)
            live, floor = [], to_beat
            while candidates and -candidates[0][0] > floor and len(live) < self._beam.width:
                cost, _, token, parent, others = heappop(candidates)
                if parent.node in refused:
                    continue
                self._offer(candidates, parent, others)
                extended = self._extend(parent, token, -cost, len(start.tokens))
                if extended is None:
                    continue
                hypothesis, _ = extended
                if hypothesis.tokens[-1] not in self._stops:
                    live.append(extended)
                    floor = max(floor, hypothesis.score - self._beam.margin)
                elif accept(hypothesis):
                    finished.append(hypothesis)
                    if not penalty:
                        to_beat = floor = hypothesis.score
                elif token in self._stops:
                    refused.add(parent.node)
            if revivals:
                aside += candidates
            if penalty and len(finished) >= self._beam.width:
                break
        unfinished = furthest if self._beam.cuts_off else None
        return max(finished, key=lambda h: h.score / len(h.tokens) ** penalty, default=unfinished)

    def _candidates(self, live: list[tuple[Hypothesis, Choices]]) -> list[Candidate]:
        """A heap of each parent's best token. Its next is looked for only once that is taken."""
        heap: list[Candidate] = []
        first, choices = live[0]
        if self._beam.skips_forced and len(choices) == 1:  # only at the start: `_extend` skips on
            self._offer(heap, first, iter([(0.0, choices[0])]))
            return heap
        self._decoding.read([parent.node for parent, _ in live])
        for parent, choices in live:
            ranked = self._constraints.ranked(parent.node.log_probs, choices)
            # Twice the beam's width leaves a choice where the best are refused.
            self._offer(heap, parent, islice(ranked, 2 * self._beam.width))
        return heap

    def _offer(
        self, heap: list[Candidate], parent: Hypothesis, tokens: Iterator[tuple[float, int]]
    ) -> None:
        gain, token = next(tokens, (_IMPOSSIBLE, 0))
        if gain > _IMPOSSIBLE:
            heappush(heap, (-parent.score - gain, next(self._order), token, parent, tokens))

    def _extend(
        self, parent: Hypothesis, token: int, score: float, start: int
    ) -> tuple[Hypothesis, Choices] | None:
        """Adds a token, and perhaps those that it forces. None at a dead end."""
        _, node, tokens, state = parent
        limit, deadline = start + self._beam.longest, start + self._beam.name_within
        while True:
            node, tokens = node.child(token), (*tokens, token)
            state = self._constraints.advance(state, token)
            if len(tokens) > limit or _repeats(tokens, self._beam.no_repeat):
                return None
            if len(tokens) >= deadline and state.owes_value and not state.named:
                return None
            choices = self._constraints.choices(state, tokens)
            if token not in self._stops and not len(choices):
                return None
            if token in self._stops or len(choices) > 1 or not self._beam.skips_forced:
                return Hypothesis(score, node, tokens, state), choices
            token = int(choices[0])


def _repeats(tokens: tuple[int, ...], length: int) -> bool:
    if not length or tokens.count(tokens[-1]) == 1:
        return False
    last = tokens[-length:]
    return any(tokens[start : start + length] == last for start in range(len(tokens) - length))
