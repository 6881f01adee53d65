"""Shortens what a plan has already said in full."""

import re
from collections.abc import Iterable
from dataclasses import replace

from runtale.narrator.plan.fact import Fact

# Each of these leaves one class as the topic, so the next fact need not name it.
_OF_ONE_CLASS = ("weakest_class", "finds_well", "finds_badly", "misses", "uncertain")
# After these, "it" could be the rival or the gap.
_OF_A_RIVAL = ("ahead", "gap_real", "gap_noise", "gap_untested")
_NAME = re.compile(r'"[^"]*"(?: \([^()%]*\))?')
# A name in quotes is passed over, since it may hold anything.
_ZEROS = re.compile(r'("[^"]*")|(?<=\d)(?:\.0+|(\.\d*?[1-9])0+)(?=%)')


def without_echoes(facts: Iterable[Fact]) -> tuple[Fact, ...]:
    told: list[Fact] = []
    said, topic = "", None
    for one in facts:
        slots = {slot: without_zeros(words) for slot, words in one.slots.items()}
        names = set(_NAME.findall(replace(one, slots=slots).by_rule))
        if score := slots.get("score"):
            term, _, value = score.rpartition(" of ")
            is_said = f" {value}" in said if "rating" in slots else score in said
            slots["score"] = term if is_said and term else score
        is_of_all = one.kind == "ample" and slots["measure"] == "accuracy"
        if is_of_all and f" {slots['size']}" in told[-1].by_rule:
            slots["size"] = "a test of that size"
        if topic and one.kind in ("uncertain", "ample", "test_more", "more_examples"):
            slots = {slot: _as_that(words, topic) for slot, words in slots.items()}
        for name in (name for name in names if name.endswith(")") and name in said):
            bare = name[: name.rindex('"') + 1]
            slots = {slot: words.replace(name, bare) for slot, words in slots.items()}
        is_unclear = told and not one.kind.startswith("gap_") and told[-1].kind in _OF_A_RIVAL
        is_leader = is_unclear and told[0].kind == "leader"
        subject = "the leader" if is_leader else told[0].slots["model"] if is_unclear else ""
        told.append(replace(one, slots=slots, subject=subject))
        said += f" {told[-1].by_rule}"
        is_of_cases = one.kind in _OF_ONE_CLASS and len(names) == 1
        topic = names.pop() if is_of_cases else None
    return tuple(told)


def without_zeros(words: str) -> str:
    """Writes 91.00% as 91%."""
    return _ZEROS.sub(lambda found: found[1] or found[2] or "", words)


def _as_that(words: str, name: str) -> str:
    return "that class" if words == name else words.replace(f"{name} case", "such case")
