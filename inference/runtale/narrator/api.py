"""`narrate`, `narrate_many` and `compare`."""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from runtale.errors import InputError, naming
from runtale.narrator.linearise import VOICES, Voice
from runtale.narrator.narration import Narration
from runtale.narrator.narrator import load_narrator
from runtale.narrator.plan.planner import plan
from runtale.narrator.prose import sentences
from runtale.narrator.runtime.sessions import Device
from runtale.narrator.table import tabulate
from runtale.progress import Progress
from runtale.scorecards.api import model_names, read_comparison, read_scorecard
from runtale.scorecards.arrays import Arrays
from runtale.scorecards.findings import find
from runtale.scorecards.scorecard import Scorecard
from runtale.tables.table import as_name

Model = str | os.PathLike[str] | None


def narrate(
    source: Any = None,
    *,
    y_true: Any = None,
    y_pred: Any = None,
    y_prob: Any = None,
    features: Any = None,
    sample_weight: Any = None,
    classes: Sequence[Any] | None = None,
    balanced: bool | None = None,
    class_counts: Mapping[Any, float] | None = None,
    ratings: Mapping[str, str] | None = None,
    positive: Any = None,
    transpose: bool | None = None,
    probability_of: Any = None,
    threshold: float | None = None,
    miss_cost: float | None = None,
    min_recall: float | None = None,
    min_precision: float | None = None,
    by: str | None = None,
    rank_by: str | None = None,
    voice: Voice = "plain",
    model: Model = None,
    device: Device = "auto",
    progress: Progress | None = None,
) -> Narration:
    """Puts a classifier's results into words.

    `source` is a mapping of scores, a DataFrame, a path or pasted text. In its place, `y_true` to
    `sample_weight` take arrays; `y_pred` and `y_prob` also take a dict of them, by model.

    `class_counts` may be counts or shares. `transpose` flips a confusion matrix, and False
    stops Runtale from doing so. `probability_of` names the class of a lone column of probabilities.
    `threshold` is where a case is flagged;
    `miss_cost` (in false alarms), `min_recall` and `min_precision` say what a better one is.
    `by` names a column to give the scores for each value of, and `rank_by` the metric that orders
    several models. `model` is an exported narrator's folder or Hub id (`owner/name[@revision]`).
    Raises `InputError` for input that cannot be used.
    """
    arrays = y_true, y_pred, y_prob, features, sample_weight
    if (source is None) == all(array is None for array in arrays):
        raise InputError("Pass either a source, or the arrays y_true and y_pred or y_prob.")
    sizes = {"classes": classes, "class_counts": class_counts, "balanced": balanced}
    sides = {"positive": positive, "transpose": transpose, "probability_of": probability_of}
    goal = {"miss_cost": miss_cost, "min_recall": min_recall, "min_precision": min_precision}
    views = {"ratings": ratings, "threshold": threshold, "by": by, "rank_by": rank_by}
    source = Arrays(*arrays, classes) if source is None else source
    card = read_scorecard(source, progress, **sides, **sizes, **goal, **views)
    return narrate_cards([card], voice, model, device)[0]


def compare(
    sources: Mapping[Any, Any] | Iterable[Any],
    *,
    voice: Voice = "plain",
    model: Model = None,
    device: Device = "auto",
    **reading: Any,
) -> Narration:
    """Narrates the best of several models: a list of paths, or a dict of sources by name.

    Other arguments of `narrate` apply to each.
    """
    if not isinstance(sources, Mapping):
        given = [] if isinstance(sources, str | os.PathLike) else list(sources)
        sources = dict(zip(model_names(given), given, strict=True))
    if len(sources) < 2:
        raise InputError("compare takes two or more sources, as a list or as a dict by name.")
    card = read_comparison({as_name(name): one for name, one in sources.items()}, **reading)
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
    tables = list(map(tabulate, cards, findings))
    plans = list(map(plan, cards, tables, findings))
    if voice == "plain" and narrator.tells_plans:
        texts = list(map(sentences, narrator.tell(plans, tables), tables))
    else:
        texts = narrator.write(tables, voice)
    parts = zip(texts, findings, cards, tables, plans, strict=True)
    return [Narration(*each, voice, narrator.provider) for each in parts]
