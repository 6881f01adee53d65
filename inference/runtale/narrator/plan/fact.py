"""One thing that a narration says, and the plan that orders a few of them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from runtale.narrator.plan.kinds import BLANK, CLAUSES, VERDICTS

_IT = re.compile(r"^its?\b")


@dataclass(frozen=True)
class Fact:
    kind: str
    slots: dict[str, str]  # the words for each slot of its kind
    tells: tuple[str, ...] = ()  # the kinds of finding that it makes needless
    subject: str = ""  # in place of an opening "it" that would be unclear

    def fill(self, clause: str) -> str:
        """In a single pass, so a class named like a slot stays as typed."""
        if self.subject:
            clause = _IT.sub(lambda it: self.subject + "'s" * (it[0] == "its"), clause)
        return BLANK.sub(lambda slot: self.slots[slot[0][1:-1]], clause)

    @property
    def by_rule(self) -> str:
        return self.fill(CLAUSES[self.kind])


def fact(kind: str, *tells: str, **slots: str) -> Fact:
    """Python keeps the word `class`, so that slot is passed as `name`."""
    return Fact(kind, {"class" if k == "name" else k: words for k, words in slots.items()}, tells)


@dataclass(frozen=True)
class Point:
    """A fact, with the next step that follows from it."""

    fact: Fact
    step: Fact | None = None


@dataclass(frozen=True)
class Judgement:
    """The verdict, its reason, what else bears on it (the weightiest first), and a next step."""

    verdict: Fact
    reason: Fact
    more: tuple[Fact | None, ...]
    step: Fact
    full_reason: Fact | None = None  # where `reason` leans on the class that the verdict names

    @property
    def grounds(self) -> list[Fact]:
        """To be told under another verdict."""
        facts = filter(None, (self.full_reason or self.reason, *self.more))
        return [one for one in facts if one.kind != "accuracy_hides"]


@dataclass(frozen=True)
class StoryPlan:
    facts: tuple[Fact, ...]  # the verdict, then its reason; a next step comes last

    @property
    def headline(self) -> str:
        verdict = self.facts[0]
        line = verdict.fill(VERDICTS[verdict.kind][1])
        return line[0].upper() + line[1:]


def rule_words(facts: Iterable[Fact]) -> int:
    return sum(len(one.by_rule.split()) for one in facts)
