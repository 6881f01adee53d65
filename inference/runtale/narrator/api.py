"""`narrate` and `narrate_many`."""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from runtale.errors import InputError
from runtale.narrator.linearise import VOICES, Voice
from runtale.narrator.narration import Narration
from runtale.narrator.narrator import load_narrator
from runtale.narrator.sessions import Device
from runtale.narrator.table import tabulate
from runtale.reports.findings import find
from runtale.reports.readers import read_scorecard
from runtale.reports.scorecard import Scorecard

Model = str | os.PathLike[str] | None


def narrate(
    source: Any,
    *,
    classes: Sequence[Any] | None = None,
    balanced: bool | None = None,
    class_counts: Mapping[Any, float] | None = None,
    ratings: Mapping[str, str] | None = None,
    positive: Any = None,
    transpose: bool = False,
    voice: Voice = "plain",
    model: Model = None,
    device: Device = "auto",
) -> Narration:
    """Puts a classifier's results into words.

    `source` is a mapping of scores, a DataFrame, a path or pasted text. `class_counts` may be
    counts or shares. `transpose` flips a confusion matrix. `model` is an exported narrator's folder
    or Hub id (`owner/name[@revision]`). Raises `InputError` for input that cannot be used.
    """
    card = read_scorecard(
        source,
        classes=classes,
        balanced=balanced,
        class_counts=class_counts,
        ratings=ratings,
        positive=positive,
        transpose=transpose,
    )
    return narrate_cards([card], voice, model, device)[0]


def narrate_many(
    sources: Iterable[Any],
    *,
    voice: Voice = "plain",
    model: Model = None,
    device: Device = "auto",
    **reading: Any,
) -> list[Narration]:
    """Narrates several sources in one batch. Other arguments of `narrate` apply to each."""
    if isinstance(sources, str | os.PathLike | Mapping):
        raise InputError("narrate_many takes a list of sources. For one source, call narrate.")
    cards = []
    for number, source in enumerate(sources, 1):
        try:
            cards.append(read_scorecard(source, **reading))
        except InputError as error:
            raise InputError(f"Source {number}: {error}") from None
    return narrate_cards(cards, voice, model, device)


def narrate_cards(
    cards: Sequence[Scorecard], voice: Voice = "plain", model: Model = None, device: Device = "auto"
) -> list[Narration]:
    if voice not in VOICES:
        raise InputError(f"There is no voice {voice!r}. Choose {' or '.join(VOICES)}.")
    narrator = load_narrator(model, device)
    findings = [tuple(find(card)) for card in cards]
    tables = [
        tabulate(card, [finding.kind for finding in found])
        for card, found in zip(cards, findings, strict=True)
    ]
    texts = narrator.write(tables, voice)
    return [
        Narration(*parts, voice, narrator.provider)
        for parts in zip(texts, findings, cards, tables, strict=True)
    ]
