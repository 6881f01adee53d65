"""Turns the public narrations into true and complete targets."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from runtale.narrator.guards.verifier import passes, split_sentences
from runtale.narrator.guards.verifier.parse import find_mentions, read, rewrite
from runtale.narrator.linearise import LITERAL_LABELS
from runtale.narrator.slots import NAME_SLOTS, VALUE_SLOTS
from runtale.narrator.table import ScoreTable
from training.data.example import Example, is_true_of, stated
from training.data.narrations import Narrated

_TRIES = 40
_TIDY = [
    (r"\bi\.e\.?,?", "that is,"),
    (r"\((\d)\)", lambda match: f"({chr(ord('a') - 1 + int(match[1]))})"),
    (r"(<recall>)(?: score)?(?: ?/ ?\1| or \1| \([a-z, ]*\1[a-z ]*\))", r"\1"),
    (r"\b([Aa])n <", r"\1 <"),
    (r"\s+", " "),
    (r"[^.]$", r"\g<0>."),
]
_DECODABLE = re.compile(r"(?:<f[12]=?>|[A-Za-z <=>,;:'()/-])+\.")
METRIC_SLOT = re.compile(rf"<({'|'.join(NAME_SLOTS)})(=?)>")
_CONTINUES = re.compile(
    r"(?:Besides|Also|In addition|Further|Specifically|To be specific|Finally|And|It)"
)
_EXPLAINS = re.compile(
    r"mean|impl|indicat|suggest|show(?:s|ing)|which|hence|however|<(?:pos|neg)>", re.I
)


def literal_example(item: Narrated) -> Example:
    """The narration as it was written, faults and all, with the classes renamed."""
    classes = (m for m in find_mentions(item.narration, item.table) if m.kind == "CLASS")
    text = rewrite(item.narration, {m: LITERAL_LABELS[int(m.key)] for m in classes})
    return Example(item.table, (text,))


def to_slot_form(sentence: str, table: ScoreTable) -> str:
    """Puts a slot for each name, class, and number that belongs to a metric."""
    reading = read(sentence, table)
    owners = {index: metric for metric, index in reading.pairs}
    values = (VALUE_SLOTS.get(owners[index] or "") for index in sorted(owners))
    slots = {m: next(values) or m.key if m.kind == "VALUE" else m.slot for m in reading.mentions}
    return rewrite(sentence, slots)


def _target(sentence: str, table: ScoreTable) -> str | None:
    """A true sentence in slot form; None for a false one, or one the decoder could not write."""
    reading = read(sentence, table)
    shares_a_number = len(reading.pairs) > len(reading.keys("VALUE"))
    if shares_a_number or not passes(sentence, table):
        return None
    sentence = to_slot_form(sentence, table)
    for pattern, replacement in _TIDY:
        sentence = re.sub(pattern, replacement, sentence)  # type: ignore[call-overload]
    usable = _DECODABLE.fullmatch(sentence) and is_true_of(sentence, table)
    return sentence if usable else None


def true_part(item: Narrated) -> Example:
    """The narration without its false sentences, and without any that restates a value."""
    table, kept, seen = item.table, list[str](), set[str]()
    for sentence in split_sentences(item.narration, table):
        slotted = _target(sentence, table)
        if slotted and not stated(slotted) & seen and slotted not in kept:
            kept.append(slotted)
            seen |= stated(slotted)
    return Example(table, tuple(kept))


class PaperVoice:
    """Completes narrations, and carries them to other tables, with the data set's own sentences."""

    def __init__(self, items: Iterable[Narrated]) -> None:
        self.examples = [example for example in map(true_part, items) if example.sentences]
        # Sentences that only list scores, by whether they open a text and how many they list.
        self._listings: dict[tuple[bool, int], list[str]] = defaultdict(list)
        for example in self.examples:
            for position, sentence in enumerate(example.sentences):
                named = {metric for metric, _ in METRIC_SLOT.findall(sentence)}
                if named and named == stated(sentence) and not _EXPLAINS.search(sentence):
                    opens = position == 0 and not _CONTINUES.match(sentence)
                    self._listings[opens, len(named)].append(sentence)

    def completed(self, example: Example, rng: random.Random) -> Example | None:
        """Adds a listing of the scores that the narration leaves out."""
        sentences = list(example.sentences)
        while missing := [
            entry.metric
            for entry in example.table.entries
            if entry.metric not in stated(" ".join(sentences))
        ]:
            place = max((i + 1 for i, s in enumerate(sentences) if stated(s)), default=0)
            listing = self._listing(example.table, missing, place == 0, rng)
            if listing is None:
                return None
            sentences.insert(place, listing)
        complete = Example(example.table, tuple(sentences))
        return None if _CONTINUES.match(sentences[0]) or complete.faults() else complete

    def for_table(self, table: ScoreTable, rng: random.Random) -> Example | None:
        """Another narration's comments, as far as they are true of this table, after a listing."""
        for source in rng.choices(self.examples, k=_TRIES):
            comments = tuple(
                sentence
                for sentence in source.sentences[1:]
                if not stated(sentence)
                and kind_of(source.table) == kind_of(table)
                and is_true_of(sentence, table)
            )
            if comments:
                return self.completed(Example(table, comments), rng)
        return self.completed(Example(table, ()), rng)

    def _listing(
        self, table: ScoreTable, metrics: list[str], opens: bool, rng: random.Random
    ) -> str | None:
        sizes = [
            size
            for (first, size), pool in self._listings.items()
            if pool and first == opens and size <= len(metrics)
        ]
        if not sizes:
            return None
        size = max(sizes)
        for sentence in rng.choices(self._listings[opens, size], k=_TRIES):
            listing = renamed(sentence, rng.sample(metrics, size))
            if is_true_of(listing, table):
                return listing
        return None


def renamed(sentence: str, metrics: Sequence[str]) -> str:
    new = dict(zip(sorted(stated(sentence)), metrics, strict=True))
    return METRIC_SLOT.sub(lambda match: f"<{new[match[1]]}{match[2]}>", sentence)


def kind_of(table: ScoreTable) -> str:
    """Its verdict, or the nearest one of which the public data has enough tables."""
    nearest = {"below_chance": "poor", "chance": "poor", "baseline": "poor", "near_perfect": "good"}
    return (nearest | {"unclear": "fair"}).get(table.verdict, table.verdict)
