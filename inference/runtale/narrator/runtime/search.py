"""Beam search from a node to the next stop. It knows no model: it asks for the nodes it needs."""

from collections.abc import Callable, Collection, Generator, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import NamedTuple, TypeVar

import numpy as np

from runtale.narrator.guards.clauses import ClauseConstraints
from runtale.narrator.guards.constraints import Choices, Constraints, State, Unconstrained
from runtale.narrator.runtime.forward import Node

_IMPOSSIBLE = -20.0

Result = TypeVar("Result")
# Yields the nodes whose probabilities it needs next, so that many searches can share one pass.
Asking = Generator[list[Node], None, Result]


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


Candidate = tuple[float, Hypothesis, int]  # a score, and the token that would earn it


class Search:
    def __init__(
        self,
        beam: Beam,
        constraints: Constraints | ClauseConstraints | Unconstrained,
        stops: Collection[int],
    ) -> None:
        self._beam, self._constraints, self._stops = beam, constraints, stops

    def run(
        self, start: Hypothesis, accept: Callable[[Hypothesis], bool]
    ) -> Asking[Hypothesis | None]:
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
            if wanted := [node for parent, _ in live for node in parent.node.uncomputed()]:
                yield wanted
            if live:
                furthest, _ = live[0]
                candidates = [found for parent in live for found in self._candidates(*parent)]
            else:
                candidates, aside = aside, []
            candidates.sort(key=itemgetter(0))
            live, floor = [], to_beat
            while candidates and candidates[-1][0] > floor and len(live) < self._beam.width:
                score, parent, token = candidates.pop()
                if parent.node in refused:
                    continue
                extended = self._extend(parent, token, score, len(start.tokens))
                if extended is None:
                    continue
                hypothesis, _ = extended
                if hypothesis.tokens[-1] not in self._stops:
                    live.append(extended)
                    floor = max(floor, score - self._beam.margin)
                elif accept(hypothesis):
                    finished.append(hypothesis)
                    if not penalty:
                        to_beat = floor = score
                elif token in self._stops:
                    refused.add(parent.node)
            aside += candidates
            if penalty and len(finished) >= self._beam.width:
                break
        unfinished = furthest if self._beam.cuts_off else None
        return max(finished, key=lambda h: h.score / len(h.tokens) ** penalty, default=unfinished)

    def _candidates(self, parent: Hypothesis, choices: Choices) -> list[Candidate]:
        """Twice the beam's width of them, which leaves a choice where the best are refused."""
        beam, tokens = self._beam, np.asarray(choices, np.int64)
        scores = parent.node.log_probs[tokens]
        self._constraints.pool(tokens, scores)
        if len(tokens) > 2 * beam.width:
            top = scores.argpartition(-2 * beam.width)[-2 * beam.width :]
            scores, tokens = scores[top], tokens[top]
        pairs = zip(scores.tolist(), tokens.tolist(), strict=True)
        return [(parent.score + gain, parent, token) for gain, token in pairs if gain > _IMPOSSIBLE]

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
