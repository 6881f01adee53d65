"""Sets a plan's clauses as sentences, and says which of them read well together."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from runtale.narrator.plan.echoes import without_zeros
from runtale.narrator.plan.fact import Fact, StoryPlan
from runtale.narrator.plan.kinds import BLANK, CLAUSES
from runtale.narrator.slots import Author, Sentence
from runtale.narrator.table import ScoreTable

MOST_WORDS = 90
_MOST_IN_SENTENCE = 32  # words
# A sentence takes one link of each sort.
_LINKS = dict.fromkeys(("but", "though", "although", "yet", "whereas", "while"), "contrast")
_LINKS |= dict.fromkeys(("so", "because", "since", "as", "given"), "cause") | {"and": "addition"}
_WORD = re.compile(r"[a-z'-]+")


@dataclass(frozen=True)
class Told:
    fact: Fact
    join: str  # to the clause before it; empty for the first
    words: str  # in slot form
    source: Author = "model"

    @property
    def opens(self) -> bool:
        return self.join[:1] in ("", ".")

    @property
    def length(self) -> int:
        return len(f"{self.join[1:]} {self.fact.fill(self.words)}".split())

    @property
    def own_words(self) -> list[str]:
        return _WORD.findall(BLANK.sub(" ", f"{self.join} {self.words}".lower()))


def usual_join(place: int) -> str:
    return ("", ":", ".")[min(place, 2)]


def by_rule(fact: Fact, place: int) -> Told:
    return Told(fact, usual_join(place), CLAUSES[fact.kind], "rule")


def rule_sentences(plan: StoryPlan, table: ScoreTable) -> tuple[Sentence, ...]:
    return sentences([by_rule(fact, place) for place, fact in enumerate(plan.facts)], table)


def sentences(clauses: Sequence[Told], table: ScoreTable) -> tuple[Sentence, ...]:
    found = []
    for group in _grouped(clauses):
        text = "".join(f"{one.join} {one.fact.fill(one.words)}" for one in group).lstrip(". ")
        text = f"{text[0].upper()}{text[1:]}."
        source: Author = "rule" if any(one.source == "rule" for one in group) else "model"
        facts = tuple(one.fact for one in group)
        found.append(Sentence(text, source, tuple(sorted(_values(text, table))), facts))
    return tuple(found)


def may_join(before: Sequence[Told], join: str, plan: StoryPlan) -> bool:
    """A verdict shares its sentence with its reason, and at most one more fact."""
    if len(before) == 1:
        return not join.startswith(".")
    if join.startswith("."):
        return join == "." or all(one.join in (".", "") for one in before if one.opens)
    groups = _grouped(before)
    room = min(3, len(plan.facts) - 1) if len(groups) == 1 else 2
    return len(groups[-1]) < room and not {join, ":" if join == ";" else join} & {
        one.join for one in groups[-1]
    }


def reads_well(clauses: Sequence[Told]) -> bool:
    """Whether the last clause avoids echoing the others, and overloading its sentence."""
    groups, last = _grouped(clauses), clauses[-1]
    sentence = groups[-1]
    links = [_LINKS[w] for one in sentence for w in set(one.own_words) if w in _LINKS]
    if len(links) > len(set(links)):
        return False
    is_by_choice = not last.opens and len(clauses) > 2
    if is_by_choice and sum(one.length for one in sentence) > _MOST_IN_SENTENCE:
        return False
    openings = {(group[0].own_words or [""])[0] for group in groups[-3:]}
    if last.opens and len(groups) > 2 and len(openings) == 1:
        return False
    return not any(_triples(last) & _triples(one) for one in clauses[:-1])


def _triples(clause: Told) -> set[tuple[str, ...]]:
    words = clause.own_words
    return set(zip(words, words[1:], words[2:], strict=False))


def _grouped(clauses: Sequence[Told]) -> list[list[Told]]:
    groups: list[list[Told]] = []
    for clause in clauses:
        groups += [[]] * clause.opens
        groups[-1].append(clause)
    return groups


def _values(text: str, table: ScoreTable) -> Iterator[tuple[int, int, str]]:
    for entry in table.entries:
        shown = without_zeros(entry.shown)
        if (at := text.find(f" {entry.term} of {shown}")) >= 0:
            start = at + len(f" {entry.term} of ")
            yield start, start + len(shown), entry.metric
