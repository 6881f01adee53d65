"""The plain voice's model-written narrations, each kept with the scores of its plan.

A narration marks where each fact begins: "[good] <model> does well: [scores] it has <scores>."
Check them with `python -m training.data.plain [FILE...]`.
"""

import re
import sys
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

import yaml

from runtale.narrator.linearise import Targets, linearise_plan
from runtale.narrator.plan.kinds import BLANK, CLAUSES, JOINS, STEPS, VERDICTS, marker
from runtale.narrator.table import Entry
from runtale.wording import listed

FOLDER = Path(__file__).parent / "plain_voice"
_HELD_OUT = 10  # one in this many
_MARKER = re.compile(r"\[(\w+)\] ")
_WORDING = re.compile(rf"(?:{BLANK.pattern}|[A-Za-z ,'-])+")
# Only code may say how many or how high, since only code knows.
_QUANTITY = re.compile(
    r"\b(?:all|none|nothing|every\w*|few(?:er|est)?|many|most(?:ly)?|half|some(?:times)?|several"
    r"|often|rare(?:ly)?|seldom|usually|always|never|only|just|mere(?:ly)?|hardly|barely|nearly"
    r"|almost|majority|minority|high|low|moderate|both|two|three|twice|third|quarter|very|far"
    r"|slight(?:ly)?|perfect(?:ly)?|handful|plenty|lots?)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Clause:
    kind: str
    join: str  # to the clause before it; empty for the first
    words: str


@dataclass(frozen=True)
class Written:
    """A training pair of the plain voice."""

    entries: tuple[Entry, ...]
    clauses: tuple[Clause, ...]

    @property
    def kinds(self) -> list[str]:
        return [clause.kind for clause in self.clauses]

    @property
    def target(self) -> str:
        """A join follows its fact's marker, so the model knows both facts when it chooses one."""
        parts = ((marker(c.kind), c.join and marker(c.join), c.words) for c in self.clauses)
        return " ".join(part for own in parts for part in own if part)

    def source(self, targets: Targets) -> str:
        return linearise_plan(self.kinds)

    def permuted(self, rng: Random) -> "Written":
        return replace(self, entries=tuple(rng.sample(self.entries, len(self.entries))))

    def faults(self) -> Iterator[str]:
        if self.kinds[0] not in VERDICTS or self.kinds[-1] not in STEPS:
            yield "a narration runs from a verdict to a next step"
        for clause in self.clauses:
            yield from (f"[{clause.kind}] {fault}" for fault in _faults(clause))
        if any(reason.join.startswith(".") for reason in self.clauses[1:2]):
            yield "the reason shares its sentence with the verdict"


def _faults(clause: Clause) -> Iterator[str]:
    if clause.kind not in CLAUSES:
        yield "is no kind of fact"
        return
    if sorted(BLANK.findall(clause.words)) != sorted(slots := BLANK.findall(CLAUSES[clause.kind])):
        yield f"needs {listed(slots) or 'no slot'}, each once"
    if not _WORDING.fullmatch(clause.words) or clause.words[-1] in ",-":
        yield "may hold only words, slots and commas, and must end in one of the joins"
    if quantity := _QUANTITY.search(BLANK.sub("", clause.words)):
        yield f'may not say "{quantity[0]}"'


def parse(scores: str, text: str) -> Written:
    rows = (score.split() for score in scores.split(", ") if score)
    entries = [Entry(m, m, m, float(v) / 100, f"{v}%", rating) for m, v, rating in rows]  # type: ignore[arg-type]
    _, *parts = _MARKER.split(text)
    clauses, join = [], ""
    for kind, span in zip(parts[::2], map(str.rstrip, parts[1::2]), strict=True):
        after = max((one for one in JOINS if span.endswith(one)), key=len, default="")
        words = span.removesuffix(after) if after else f"{span},"
        clauses.append(Clause(kind, join, words[:1].lower() + words[1:]))
        join = after
    return Written(tuple(entries), tuple(clauses))


def load_plain(files: Iterable[Path] = ()) -> Iterator[Written]:
    for path in files or sorted(FOLDER.glob("*.yaml")):
        for record in yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
            yield parse(record["scores"], record["text"])


def split_plain() -> tuple[list[Written], list[Written]]:
    """The training part and the held-out part. A narration's own text decides its part."""
    parts: tuple[list[Written], list[Written]] = [], []
    for one in load_plain():
        parts[zlib.crc32(one.target.encode()) % _HELD_OUT == 0].append(one)
    return parts


if __name__ == "__main__":
    checked = list(load_plain(map(Path, sys.argv[1:]) if sys.argv[1:] else ()))
    found = [f"{fault}: {one.target}" for one in checked for fault in one.faults()]
    print(*found, f"{len(checked)} narrations, {len(found)} faults", sep="\n")
    sys.exit(bool(found))
