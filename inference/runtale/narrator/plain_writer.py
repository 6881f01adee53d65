"""Writes a plan's narration, a fact at a time. The model chooses the wording and the joins."""

from collections.abc import Callable

from runtale.narrator import prose
from runtale.narrator.guards.clauses import ClauseConstraints
from runtale.narrator.guards.constraints import State
from runtale.narrator.guards.grammar import Ngrams, join_key
from runtale.narrator.plan.fact import Fact, StoryPlan, rule_words
from runtale.narrator.plan.kinds import JOINS, marker
from runtale.narrator.prose import Told
from runtale.narrator.runtime.forward import Decoding
from runtale.narrator.runtime.search import Beam, Hypothesis, Search
from runtale.narrator.runtime.vocabulary import Vocabulary

_BEAM = Beam(margin=0.5, skips_forced=True, longest=60)
_SPARE_WORDS = 2  # kept for each fact still to come, beyond what a rule would need


class PlainWriter:
    def __init__(
        self, plan: StoryPlan, vocabulary: Vocabulary, ngrams: Ngrams, decoding: Decoding
    ) -> None:
        self._decoding = decoding
        self._plan, self._vocabulary, self._ngrams = plan, vocabulary, ngrams
        self._tokens = vocabulary.plan_tokens
        self._joins = {self._tokens[marker(join)]: join for join in JOINS}
        self._markers = [self._tokens[marker(fact.kind)] for fact in plan.facts]
        self._text = Hypothesis(0.0, decoding.root, (), State(frozenset()))
        self._told: list[Told] = []

    def write(self) -> list[Told]:
        self._text = self._text.followed_by(self._markers[:1])
        stops = *self._markers[1:], self._vocabulary.end
        for fact, stop in zip(self._plan.facts, stops, strict=True):
            search = Search(self._decoding, _BEAM, self._constraints(stop), {stop})
            start = self._text._replace(score=0.0)
            found = search.run(start, self._accepts(fact, prose.reads_well))
            found = found or search.run(start, self._accepts(fact, _stands_alone))
            if found:
                self._told.append(self._clause(fact, found))
                self._text = found
            else:
                self._add_by_rule(fact, stop)
        return self._told

    def _constraints(self, stop: int) -> ClauseConstraints:
        place, joins = len(self._told), []
        if place:
            taught = self._ngrams.after(join_key(*self._markers[place - 1 : place + 1]))
            offered = sorted({*taught, self._tokens[marker(prose.usual_join(place))]})
            joins = [t for t in offered if prose.may_join(self._told, self._joins[t], self._plan)]
        kind, start, end = self._markers[place], len(self._text.tokens), self._vocabulary.end
        return ClauseConstraints(self._ngrams, kind, start, joins, end, stop)

    def _accepts(
        self, fact: Fact, suits: Callable[[list[Told]], bool]
    ) -> Callable[[Hypothesis], bool]:
        rest = self._plan.facts[len(self._told) + 1 :]
        room = prose.MOST_WORDS - sum(one.length for one in self._told) - rule_words(rest)
        room = max(room - _SPARE_WORDS * len(rest), rule_words([fact]))

        def accepts(hypothesis: Hypothesis) -> bool:
            clause = self._clause(fact, hypothesis)
            return clause.length <= room and suits([*self._told, clause])

        return accepts

    def _clause(self, fact: Fact, hypothesis: Hypothesis) -> Told:
        tokens = hypothesis.tokens[len(self._text.tokens) : -1]
        join, words = (self._joins[tokens[0]], tokens[1:]) if self._told else ("", tokens)
        return Told(fact, join, self._vocabulary.decode(words))

    def _add_by_rule(self, fact: Fact, stop: int) -> None:
        """The model reads the clause as its own, and carries on after it."""
        clause = prose.by_rule(fact, len(self._told))
        join = f"{marker(clause.join)} " if clause.join else ""
        self._text = self._text.followed_by([*self._vocabulary.encode(join + clause.words), stop])
        self._told.append(clause)


def _stands_alone(clauses: list[Told]) -> bool:
    """Where no wording reads well, an echo is better than a rule's clause."""
    return clauses[-1].join == prose.usual_join(len(clauses) - 1)
