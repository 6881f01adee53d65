"""The one state of the narration page. Its result, controls and downloads are derived from it."""

import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any, Literal

from runtale.errors import InputError
from runtale.narrator.linearise import Voice
from runtale.narrator.narration import Narration
from runtale.options import parse_counts, parse_names, parse_share
from runtale.render.narration import narration_outline
from runtale.render.outline import Outline
from runtale.ui.work import Given, keep

# Each control, by the argument of `narrate` that it sets.
LABELS = {
    "positive": "Positive class",
    "probability_of": "The probabilities are of",
    "transpose": "Swap true and predicted classes",
    "rank_by": "Rank the models by",
    "by": "Scores for each value of",
    "threshold": "Flag a case from",
    "miss_cost": "A miss costs, in false alarms",
    "min_recall": "Least recall",
    "min_precision": "Least precision",
    "classes": "Class names, in order",
    "class_counts": "Class sizes",
    "balanced": "Balance, without sizes",
}
NUMBERS = ("threshold", "miss_cost", "min_recall", "min_precision")
BALANCES = {"balanced": True, "imbalanced": False}
_SERIALS = count(1)  # shared, so a state that replaces an expired one repeats none
_PARSERS: dict[str, Callable[[Any], object]] = {
    "classes": parse_names,
    "class_counts": parse_counts,
    "balanced": BALANCES.get,
    "transpose": bool,
    **dict.fromkeys(NUMBERS, parse_share),
}
# Where on the page an input was given. What is offered, such as an example, fills the paste box.
Origin = Literal["offered", "typed", "upload", "rivals"]


@dataclass(frozen=True)
class Question:
    sources: tuple[Given, ...] = ()  # several are compared
    title: str = ""
    ratings: Mapping[str, str] | None = None
    corrections: Mapping[str, Any] = field(default_factory=dict)  # as typed or chosen
    voice: Voice = "plain"
    origin: Origin | None = None


Narrate = Callable[..., Narration]  # takes the sources, the voice and `narrate`'s options


def options_of(values: Mapping[str, Any]) -> dict[str, Any]:
    """Controls' values as arguments of `narrate`."""
    options = {}
    for name, value in values.items():
        try:
            options[name] = _PARSERS[name](value) if name in _PARSERS else value or None
        except InputError as error:
            raise InputError(error.args[0], name) from None
    return options


class NarrationState:
    """`narration` is always the answer to `question`. Of overlapping calls, the last counts."""

    def __init__(self, question: Question, narration: Narration | None) -> None:
        self.question, self.narration = question, narration
        self.error: InputError | None = None
        self.refused = ""  # the change that `error` is about, if it was undone
        self.serial = 0  # of the input, or 0 for the opening example
        self._own_classes = narration.card.classes if narration else ()
        self._turn, self.lock = 0, threading.Lock()

    @property
    def values(self) -> dict[str, Any]:
        """What each control shows: how the input was really read."""
        values = {name: self.question.corrections.get(name, "") for name in LABELS}
        values["transpose"] = bool(values["transpose"])
        if card := self.narration and self.narration.card:
            values["positive"] = card.positive or ""
            values["probability_of"] = card.probability_of or ""
            values["transpose"] |= card.transposed
        return values

    @property
    def problem(self) -> str:
        if self.error is None:
            return ""
        message = self.error.worded(LABELS.get(self.error.option, ""))
        return f"{self.refused} was not applied. {message}" if self.refused else message

    def give(self, narrate: Narrate, question: Question) -> None:
        """A new input starts clean. Only the voice is the visitor's own."""
        with self.lock:
            old = self.question
            if (question.sources, question.ratings) == (old.sources, old.ratings):
                question = replace(question, corrections=old.corrections)
            question = replace(question, voice=old.voice)
            self._clear(question)
        if question.sources:
            self._ask(narrate, question)

    def refuse(self, error: InputError) -> None:
        """For an input that cannot even be handed on."""
        with self.lock:
            self._clear(Question(voice=self.question.voice))
            self.error = error

    def correct(self, narrate: Narrate, values: Mapping[str, Any], voice: Voice) -> bool:
        """Takes any controls' values. False if none has changed."""
        shown = self.values
        changes = {name: v for name, v in values.items() if (v or "") != (shown[name] or "")}
        if not changes and voice == self.question.voice:
            return False
        corrections = self._renamed({**self.question.corrections, **changes}, changes)
        question = replace(self.question, corrections=corrections, voice=voice)
        typed = [f'"{value[:80]}"' for value in changes.values() if value and value is not True]
        if question.sources:
            self._ask(narrate, question, " with ".join(typed) or "That change")
        else:
            self.question = replace(self.question, voice=voice)
        return True

    def take_away(self) -> tuple[Outline, dict[str, Any]]:
        with self.lock:
            narration, title = self.narration, self.question.title
        if narration is None:
            raise InputError("There is no result yet. Choose an example, or give some scores.")
        data = {"input": {"source": title}} | narration.to_dict()
        return narration_outline(narration, title), data

    def _clear(self, question: Question) -> None:
        if not question.corrections:
            self._own_classes = ()
        self.question, self.narration, self.error, self.refused = question, None, None, ""
        self.serial, self._turn = next(_SERIALS), self._turn + 1

    def _ask(self, narrate: Narrate, question: Question, change: str = "") -> None:
        with self.lock:
            turn = self._turn = self._turn + 1
        keep(question.sources)
        narration, error = None, None
        try:
            options = options_of(question.corrections)
            narration = narrate(
                question.sources, question.voice, ratings=question.ratings, **options
            )
        except InputError as refusal:
            error = refusal
        with self.lock:
            if turn != self._turn:
                return
            is_undone = error is not None and self.narration is not None
            self.error, self.refused = error, change * is_undone
            if not is_undone:
                self.question, self.narration = question, narration
            if narration and not (options.get("classes") or options.get("class_counts")):
                self._own_classes = narration.card.classes

    def _renamed(self, corrections: dict[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
        """A class that was chosen stays chosen under its new name."""
        if self.narration is None or not changes.keys() & {"classes", "class_counts"}:
            return corrections
        old = self.narration.card.classes
        new = parse_names(corrections.get("classes")) or self._own_classes
        if not new and "classes" not in changes and corrections.get("class_counts"):
            new = old  # the names that stand in for sizes alone
        places = dict(zip(old, new, strict=False))
        for name in corrections.keys() & {"positive", "probability_of"}:
            if corrections[name] not in new:
                corrections[name] = places.get(corrections[name], "")
        return corrections
