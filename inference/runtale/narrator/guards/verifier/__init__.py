"""Checks finished text against its table. It shares no state with the decoder."""

import re
from collections.abc import Iterator

from runtale.narrator.guards.verifier import levels, numbers, quantities, setting
from runtale.narrator.guards.verifier.parse import Fault, Parse, read, split_sentences
from runtale.narrator.table import ScoreTable

__all__ = ["Fault", "check_sentence", "passes", "split_sentences", "stated_metrics", "verify"]

_LEFTOVER = re.compile(r"<\S*>|[<>]")


def verify(text: str, table: ScoreTable) -> list[Fault]:
    """Every fault of a whole narration."""
    faults: list[Fault] = []
    stated: set[str] = set()
    seen: set[str] = set()
    for sentence in split_sentences(text, table):
        faults += check_sentence(sentence, table)
        stated |= stated_metrics(sentence, table)
        if sentence in seen:
            faults.append(Fault("repeat", "is said twice", sentence))
        seen.add(sentence)
    missing = [entry.term for entry in table.entries if entry.metric not in stated]
    return faults + [Fault("omitted", f"the {term} is not stated", "") for term in missing]


def check_sentence(sentence: str, table: ScoreTable) -> list[Fault]:
    parse = read(sentence, table)
    return [Fault(kind, detail, sentence) for kind, detail in _problems(parse)]


def passes(sentence: str, table: ScoreTable) -> bool:
    """Like `check_sentence`, but stops at the first fault."""
    return not any(_problems(read(sentence, table)))


def stated_metrics(sentence: str, table: ScoreTable) -> set[str]:
    """The metrics to which this sentence gives their own value."""
    return numbers.rightly_stated(read(sentence, table))


def _problems(parse: Parse) -> Iterator[tuple[str, str]]:
    if leftover := _LEFTOVER.search(parse.masked):
        yield "slot", f"{leftover[0]} was left unfilled"
    yield from numbers.check(parse)
    yield from levels.check(parse)
    yield from quantities.check(parse)
    yield from setting.check(parse)
