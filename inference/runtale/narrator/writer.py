"""Writes the paper voice: a table's narration, a sentence at a time, under three guards."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from runtale.narrator.guards import rules
from runtale.narrator.guards.constraints import Constraints, State, Unconstrained
from runtale.narrator.guards.form import has_whole_clauses, is_well_formed
from runtale.narrator.guards.grammar import Grammar
from runtale.narrator.guards.verifier import passes, split_sentences, stated_metrics
from runtale.narrator.guards.verifier.parse import find_mentions, rewrite, value_spans
from runtale.narrator.linearise import LITERAL_LABELS
from runtale.narrator.runtime.forward import Decoding
from runtale.narrator.runtime.manifest import HIDDEN
from runtale.narrator.runtime.search import Beam, Hypothesis, Search
from runtale.narrator.runtime.vocabulary import Vocabulary
from runtale.narrator.slots import Sentence, fill, filled
from runtale.narrator.table import ScoreTable


@dataclass(frozen=True)
class Style:
    beam: Beam
    fewest_tokens: int = 0  # the text goes on until it is this long
    most_sentences: int = 6  # unless scores are still to be stated


# Chosen on the validation split, with `python -m training.tune`.
PAPER_STYLE = Style(Beam(margin=4.0), fewest_tokens=50)
WHOLE_TEXT = Beam(margin=8.0, length_penalty=2.0, revivals=0, longest=200, no_repeat=8)
_ALIKE_FROM = 0.7  # the share of a sentence's token pairs that makes it a repeat of another


class Writer:
    """For a model that writes slots."""

    def __init__(
        self,
        table: ScoreTable,
        style: Style,
        vocabulary: Vocabulary,
        grammar: Grammar,
        decoding: Decoding,
    ) -> None:
        self._decoding = decoding
        self._table, self._style, self._vocabulary = table, style, vocabulary
        self._constraints = Constraints(table, vocabulary, grammar)
        self._text = Hypothesis(0.0, decoding.root, (), State(frozenset()))
        self._sentences: list[Sentence] = []
        self._pairs: list[set[tuple[int, int]]] = []

    def write(self) -> list[Sentence]:
        while True:
            left = [e for e in self._table.entries if e.metric not in self._text.state.stated]
            if not left and self._is_finished():
                return self._sentences
            if self._decode_sentence(State(self._text.state.stated, bool(left))):
                continue
            if not left:
                return self._sentences
            self._add_by_rule(rules.score_sentence(left[0], self._table), left[0].metric)

    def _is_finished(self) -> bool:
        node = self._text.node
        if len(self._sentences) >= self._style.most_sentences:
            return True
        if len(self._text.tokens) < self._style.fewest_tokens:
            return False
        self._decoding.read([node])
        return int(node.log_probs.argmax()) == self._vocabulary.end

    def _decode_sentence(self, state: State) -> bool:
        if len(self._text.tokens) + 2 * self._style.beam.longest >= HIDDEN:
            return False
        start = self._text._replace(score=0.0, state=state)
        for search in self._searches(state):
            if found := search.run(start, self._accepts):
                self._sentences.append(filled(self._last_sentence(found), self._table))
                self._pairs.append(set(pairwise(found.tokens[len(start.tokens) :])))
                self._text = found
                return True
        return False

    def _searches(self, state: State) -> Iterator[Search]:
        usual, stops = self._style.beam, self._vocabulary.stops
        yield Search(self._decoding, usual, self._constraints, stops)
        if len(state.stated) < len(self._table.entries):
            # Before a rule must step in: a wider search that goes straight to a score.
            wide = replace(usual, width=8, margin=4.0, revivals=30, name_within=4)
            yield Search(self._decoding, wide, self._constraints, stops)

    def _accepts(self, hypothesis: Hypothesis) -> bool:
        new = hypothesis.state.stated - self._text.state.stated
        pairs = set(pairwise(hypothesis.tokens[len(self._text.tokens) :]))
        if not new and any(len(pairs & old) >= _ALIKE_FROM * len(pairs) for old in self._pairs):
            return False
        slotted = self._last_sentence(hypothesis)
        if not is_well_formed(slotted) or not has_whole_clauses(slotted):
            return False
        sentence = fill(slotted, self._table)
        true = passes(sentence, self._table)
        return true and stated_metrics(sentence, self._table) == new

    def _last_sentence(self, hypothesis: Hypothesis) -> str:
        return self._vocabulary.decode(hypothesis.tokens[len(self._text.tokens) :])

    def _add_by_rule(self, sentence: str, metric: str) -> None:
        """The model reads the sentence as its own, and carries on after it."""
        self._sentences.append(filled(sentence, self._table, "rule"))
        tokens = self._vocabulary.encode(sentence)
        if len(self._text.tokens) + len(tokens) >= HIDDEN:
            tokens = []
        stated = self._text.state.stated | {metric}
        self._text = self._text.followed_by(tokens)._replace(score=0.0, state=State(stated))


def write_unguarded(
    table: ScoreTable, beam: Beam, vocabulary: Vocabulary, decoding: Decoding
) -> str:
    """The model's own whole text, in the user's words, with no constraint and no check."""
    start = Hypothesis(0.0, decoding.root, (), State(frozenset()))
    search = Search(decoding, beam, Unconstrained(vocabulary), {vocabulary.end})
    found = search.run(start, lambda _: True)
    text = vocabulary.decode([t for t in found.tokens if t != vocabulary.end]) if found else ""
    if not vocabulary.slots:
        text = _literal_to_slots(text, table)
    return " ".join(fill(part, table) for part in re.split(r"(?<=\.) (?=[A-Z<])", text))


def keep_true(text: str, table: ScoreTable) -> list[Sentence]:
    """For a model that writes its own digits: drops what is false, and adds what is missing."""
    true = [s for s in dict.fromkeys(split_sentences(text, table)) if passes(s, table)]
    stated = {metric for sentence in true for metric in stated_metrics(sentence, table)}
    missing = [rules.score_sentence(e, table) for e in table.entries if e.metric not in stated]
    kept = [Sentence(sentence, "model", value_spans(sentence, table)) for sentence in true]
    return kept + [filled(sentence, table, "rule") for sentence in missing]


def _literal_to_slots(text: str, table: ScoreTable) -> str:
    """A literal model says "F1score" and "#CA" where the user has words of their own."""
    in_its_words = replace(table, entries=(), labels=LITERAL_LABELS[: len(table.labels)])
    mentions = find_mentions(text, in_its_words)
    known = [mention for mention in mentions if mention.kind == "CLASS" or table.get(mention.key)]
    return rewrite(text, {mention: mention.slot for mention in known})
