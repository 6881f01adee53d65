"""`narrate` and `narrate_many`."""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from runtale.errors import InputError, naming
from runtale.narrator.linearise import VOICES, Voice
from runtale.narrator.narration import Narration
from runtale.narrator.narrator import load_narrator
from runtale.narrator.runtime.sessions import Device
from runtale.narrator.table import tabulate
from runtale.scorecards.api import read_scorecard
from runtale.scorecards.findings import find
from runtale.scorecards.scorecard import Scorecard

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
    probability_of: Any = None,
    voice: Voice = "plain",
    model: Model = None,
    device: Device = "auto",
) -> Narration:
    """Puts a classifier's results into words.

    `source` is a mapping of scores, a DataFrame, a path or pasted text. `class_counts` may be
    counts or shares. `transpose` flips a confusion matrix. `probability_of` names the class of a
    lone column of probabilities. `model` is an exported narrator's folder or Hub id
    (`owner/name[@revision]`). Raises `InputError` for input that cannot be used.
    """
    sizes = {"classes": classes, "class_counts": class_counts, "balanced": balanced}
    sides = {"positive": positive, "transpose": transpose, "probability_of": probability_of}
    card = read_scorecard(source, ratings=ratings, **sides, **sizes)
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
        with naming(f"Source {number}"):
            cards.append(read_scorecard(source, **reading))
    return narrate_cards(cards, voice, model, device)


def narrate_cards(
    cards: Sequence[Scorecard], voice: Voice = "plain", model: Model = None, device: Device = "auto"
) -> list[Narration]:
    if voice not in VOICES:
        raise InputError(f"There is no voice {voice!r}. Choose {' or '.join(VOICES)}.")
    narrator = load_narrator(model, device)
    findings = [tuple(find(card)) for card in cards]
    tables = [
        tabulate(c, [f.kind for f in found]) for c, found in zip(cards, findings, strict=True)
    ]
    parts = zip(narrator.write(tables, voice), findings, cards, tables, strict=True)
    return [Narration(*each, voice, narrator.provider) for each in parts]
