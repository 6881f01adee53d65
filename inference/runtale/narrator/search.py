"""Beam search from a node to the next stop. It knows no model: it asks for the nodes it needs."""

from collections.abc import Callable, Collection, Generator
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import numpy as np

from runtale.narrator.constraints import Constraints, State, Unconstrained
from runtale.narrator.forward import Node

Result = TypeVar("Result")
# Yields the nodes whose probabilities it needs next, so that many searches can share one pass.
Asking = Generator[list[Node], None, Result]


@dataclass(frozen=True)
class Beam:
    width: int = 4
    margin: float = 3.0  # a text this far behind the leader, in nats, is dropped as hopeless
    reward: float = 0.0  # added for each token, or short texts would always win
    longest: int = 80
    no_repeat: int = 0  # the length of token sequence that may not occur twice; 0 for none


class Hypothesis(NamedTuple):
    score: float
    node: Node
    tokens: tuple[int, ...]  # the whole text so far
    state: State


def beam_search(
    start: Hypothesis,
    beam: Beam,
    constraints: Constraints | Unconstrained,
    stops: Collection[int],
    accept: Callable[[Hypothesis], bool],
) -> Asking[Hypothesis | None]:
    """The best continuation that ends in one of `stops` and is accepted."""
    live, best = [start], None
    for _ in range(beam.longest):
        if wanted := [hypothesis.node for hypothesis in live if not hypothesis.node.slots]:
            yield wanted
        extended: list[Hypothesis] = []
        floor = best.score if best else -np.inf
        for score, parent, token in _candidates(live, beam, constraints):
            if score <= floor or len(extended) == beam.width:
                break
            tokens = (*parent.tokens, token)
            if beam.no_repeat and _repeats(tokens, beam.no_repeat):
                continue
            state = constraints.advance(parent.state, token)
            hypothesis = Hypothesis(score, parent.node.child(token), tokens, state)
            if token not in stops:
                extended.append(hypothesis)
                floor = max(floor, score - beam.margin)
            elif accept(hypothesis):
                best, floor = hypothesis, score
        live = extended
        if not live:
            break
    return best


def _candidates(
    live: list[Hypothesis], beam: Beam, constraints: Constraints | Unconstrained
) -> list[tuple[float, Hypothesis, int]]:
    """The likeliest extensions, best first."""
    found = []
    for hypothesis in live:
        scores = hypothesis.node.log_probs + constraints.mask(hypothesis.state)
        # Twice the margin leaves a choice where the best extension is refused.
        tokens = (scores > scores.max() - 2 * beam.margin).nonzero()[0]
        if len(tokens) > 2 * beam.width:
            tokens = tokens[scores[tokens].argpartition(-2 * beam.width)[-2 * beam.width :]]
        base = hypothesis.score + beam.reward
        found += [
            (base + score, hypothesis, token)
            for score, token in zip(scores[tokens].tolist(), tokens.tolist(), strict=True)
        ]
    found.sort(key=lambda candidate: -candidate[0])
    return found


def _repeats(tokens: tuple[int, ...], length: int) -> bool:
    last = tokens[-length:]
    return tokens.count(tokens[-1]) > 1 and any(
        tokens[start : start + length] == last for start in range(len(tokens) - length)
    )
