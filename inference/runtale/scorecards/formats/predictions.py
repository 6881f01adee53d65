"""A table of cases, each with its true label and a model's answer, probability or score."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from runtale.errors import InputError
from runtale.metrics import words
from runtale.scorecards.cases import rows
from runtale.scorecards.cases.probabilities import (
    PROBABILITY,
    add_up_to_one,
    chance_columns,
    is_continuous,
    is_hinted,
    model_words,
    numbers_in,
)
from runtale.scorecards.cases.ranking import Answers, Chances, answers_from, evaluate
from runtale.scorecards.cases.regression import is_regression
from runtale.scorecards.cases.rows import MISSING
from runtale.scorecards.cases.tally import as_classes
from runtale.scorecards.reading.choice import choose
from runtale.scorecards.reading.evaluation import Evaluation
from runtale.scorecards.reading.labels import MAX_CLASSES, find_label, in_order, label_key
from runtale.scorecards.reading.unread import Unread, is_no_score
from runtale.tables.table import Cell, Table
from runtale.wording import counted, named, quoted

if TYPE_CHECKING:
    import pandas as pd

_SURE_TRUTH = re.compile(
    r"\b(?:y?true|truth|groundtruth|actuals?|gold|gt|references?|observed|obs)\b"
)
_LIKELY_TRUTH = re.compile(
    r"(?:y ?(?:test|val)?|labels?|targets?|class|outcome|expected|real(?: \w+)?|correct \w+)"
    r"(?: labels?| ids?| name| class)?"
)
_PREDICTION = re.compile(
    r"\b(?:y?preds?|predict(?:ed|ions?)?|y ?hat|estimate|output|guess|prediccion|predicho|"
    r"predicao|previsto|vorhersage)\b"
)
_NOT_LABELS = PROBABILITY | {"score", "confidence", "correct", "raw", "logit", "logits", "time"}
_NO_FEATURE = re.compile(r"(?:\w+ )?(?:id|idx|index|row|fold|split|set|model|name)|unnamed \d+|")
Columns = Mapping[str, list[Cell]]
_SAMPLE = 2000


class _Lists(Mapping[str, list[Cell]]):
    """A frame's columns as lists, made when asked for: a million rows of all would fill memory."""

    def __init__(self, frame: "pd.DataFrame") -> None:
        self._columns = dict(frame.items())

    def __getitem__(self, name: str) -> list[Cell]:
        return self._columns[name].tolist()

    def __iter__(self) -> Iterator[str]:
        return iter(self._columns)

    def __len__(self) -> int:
        return len(self._columns)


@dataclass(frozen=True)
class _Layout:
    truth: str
    answers: list[str]
    missing: frozenset[str]  # the cells that stand for no label
    weight: str | None
    others: list[str]  # the columns that play no known part
    elsewhere: list[str]  # the answers for other targets


def read_table(table: Table, owner: str | None = None) -> Evaluation | None:
    """`owner` is the class that a lone column of probabilities belongs to."""
    layout = _find_layout(_Lists(table.frame))
    if layout is None:
        return None
    frame = table.frame.loc[:, table.frame.columns != ""]
    unlabelled = frame[layout.truth].isin([*layout.missing, -100])
    frame = frame[~unlabelled] if unlabelled.any() else frame
    if frame.empty:
        raise InputError(
            f"The column {quoted(layout.truth)} is empty. Give each case's true class."
        )
    parts = []
    for model, part, split, notes in rows.models_held_out(frame, layout.truth, bool(layout.others)):
        pooled = _pooling_warnings(rows.repeated_by(part, layout.truth))
        for one in _evaluations(replace(table, frame=part), layout, owner):
            one = one.noting(*notes, name=f"{model} {one.name}".strip(), split=split)
            parts.append(one.warning(*pooled))
    found = choose(parts)
    found = found.leaving(part.set_aside() for part in parts if part.split != found.split)
    found = found.leaving(
        Unread(name, f"the column {quoted(name)}, which predicts another target")
        for name in layout.elsewhere
    )
    if unlabelled.any():
        found = found.warning(
            f"{counted(unlabelled.sum(), 'row')} without a true label did not count."
        )
    reread = partial(read_table, table) if found.probability_of else None
    return replace(found, reread=reread, by_case=True) if found else None


def is_layout(table: Table) -> bool:
    """Whether a table begins as one of cases does."""
    try:
        return _find_layout(_Lists(table.frame)) is not None
    except InputError:
        return True


def _pooling_warnings(column: str | None) -> list[str]:
    if column is None:
        return []
    return [
        f"Each case is listed once for each {quoted(column)}, and all those rows were counted "
        'together. If they are different models, call the column "model".'
    ]


def _find_layout(columns: Columns) -> _Layout | None:
    said = {name: " ".join(words(name)) for name in columns}
    predicted = [name for name in columns if _PREDICTION.search(said[name])]
    corners = (name for name in predicted[:1] if _SURE_TRUTH.search(said[name]))
    if any(len(columns[corner]) <= len(columns) for corner in corners):
        return None  # a matrix, whose counts of 0 and 1 only look like labels
    answers = [
        n for n in predicted if not _NOT_LABELS & set(words(n)) and not is_continuous(columns[n])
    ]
    truth = _truth_column(
        columns, {n: said[n] for n in columns if n and n not in predicted}, answers
    )
    if truth is None:
        return None
    # A Hugging Face pipeline calls its answer "label".
    is_beside = not predicted and truth != "label" and {"label", "score"} <= set(columns)
    if (
        is_beside
        and _keys(columns["label"]) <= _keys(columns[truth])
        and columns["label"] != columns[truth]
    ):
        predicted = answers = ["label"]
    if predicted and is_regression(columns[truth], columns[(answers or predicted)[0]]):
        raise InputError(
            f"The column {quoted(truth)} holds amounts and no class labels, so this is regression. "
            "Runtale explains classifiers; give the true class of each case."
        )
    if is_continuous(columns[truth]):
        return None
    missing = rows.missing_labels(columns[truth], columns[answers[0]] if answers else ())
    # Of a predicted index and a predicted name, only one matches the true labels.
    labels = _keys(columns[truth])
    elsewhere = _of_other_targets(columns, answers, truth)
    answers = [name for name in answers if name not in elsewhere]
    answers = [n for n in answers if _has_labels(columns[n], labels, True)] or answers[:1]
    rest = [n for n in columns if n != truth and n not in predicted and not is_hinted(n)]
    rest = [n for n in rest if not _NO_FEATURE.fullmatch(said[n]) and label_key(n) not in labels]
    # Among other measurements, a plain "weight" is one of them.
    weights = [n for n in rest if rows.is_weight(n) and (len(rest) == 1 or " " in said[n])]
    weight = next(iter(weights or [n for n in rest if rows.is_count(n) and len(rest) == 1]), None)
    return _Layout(truth, answers, missing, weight, [n for n in rest if n != weight], elsewhere)


def _of_other_targets(columns: Columns, answers: list[str], truth: str) -> list[str]:
    """As "pred_colour" is beside "colour", unless that only spells the true labels another way."""

    def target(name: str) -> tuple[str, ...]:
        return model_words(_SURE_TRUTH.sub("", " ".join(words(name))))

    def is_other(name: str | None, answer: str) -> bool:
        if name is None or name == truth or not _keys(columns[name]) & _keys(columns[answer]):
            return False
        pairs = set(zip(columns[name], columns[truth], strict=True))
        return len(pairs) > min(len(set(columns[name])), len(set(columns[truth])))

    targets = {target(name): name for name in columns if target(name) and not is_hinted(name)}
    found = [answer for answer in answers if is_other(targets.get(target(answer)), answer)]
    return found if len(found) < len(answers) else []


def _evaluations(table: Table, layout: _Layout, owner: str | None) -> Iterator[Evaluation]:
    frame, columns = table.frame, _Lists(table.frame)
    if not layout.answers and len(set(columns[layout.truth])) > MAX_CLASSES:
        return
    truths = as_classes(columns[layout.truth])
    classes, spare = in_order(set(truths)), frame.drop(columns=[layout.truth, *layout.answers])
    likely = {n: columns[n] for n in spare if is_hinted(n) or find_label(n, classes)}
    chances = chance_columns(likely, classes)
    models = _models(layout.answers, chances)
    if not models:
        return
    weights = rows.read_weights(layout.weight, columns[layout.weight]) if layout.weight else None
    are_counts = rows.is_count(layout.weight or "")
    unread = list(_unread_columns(_Lists(spare[:_SAMPLE]), chances, layout))
    others = spare[[name for name in spare if _describes_cases(name, chances, layout)]]
    for name, own in models.items():
        if name in layout.answers:
            answers = Answers(list(map(str, columns[name])), own)
        else:
            answers = answers_from(own, truths, owner)
        found = evaluate(truths, answers, name, layout.missing, weights, are_counts)
        assert found.predictions
        source = f", and the predictions are {quoted(name)}" * (name in layout.answers)
        notes = f"The true labels are the column {quoted(layout.truth)}{source}.", *found.guesses
        yield replace(
            found.leaving(unread),
            guesses=(*notes, *_weight_notes(layout)),
            name=name * (len(models) > 1),
            predictions=replace(found.predictions, frame=others, decimal_comma=table.decimal_comma),
        )


def _describes_cases(name: str, chances: Chances, layout: _Layout) -> bool:
    """As "credit_score" does, though it is named like something that a model gives."""
    said = words(name)
    if name == layout.weight or _PREDICTION.search(" ".join(said)) or PROBABILITY & {*said}:
        return False
    if (chance := chances.get(name)) is None:
        return True
    is_the_model = len(chances) == 1 and not layout.answers
    return bool(model_words(name)) and not (chance.cut == 0.5 or chance.owner or is_the_model)


def _weight_notes(layout: _Layout) -> list[str]:
    if layout.weight:
        return [f"Each row counts by its {quoted(layout.weight)}."]
    return [
        f'{quoted(name)} was taken for a feature. To weight rows by it, call it "sample_weight".'
        for name in filter(rows.is_weight, layout.others)
    ]


def _models(answers: list[str], chances: Chances) -> dict[str, Chances]:
    """Each model's column of answers, or else its first of probabilities, with all of those."""
    groups: dict[tuple[str, ...], Chances] = {}
    for name, chance in chances.items():
        own = [word for word in model_words(name) if word not in words(chance.owner or "")]
        groups.setdefault(tuple(own), {})[name] = chance
    if len(answers) == 1:
        return {answers[0]: groups.get(model_words(answers[0]), {}) | chances}
    models = {name: groups.pop(model_words(name), {}) for name in answers}
    if not answers and len(chances) > 1 and add_up_to_one(chances.values()):
        return {next(iter(chances)): chances}  # one for each class, under other names
    # A score on an unknown scale makes no model, unless there is nothing else.
    usable = [g for g in groups.values() if any(c.cut is not None for c in g.values())]
    return models | {next(iter(g)): g for g in (usable if usable or models else groups.values())}


def _unread_columns(columns: Columns, chances: Chances, layout: _Layout) -> Iterator[Unread]:
    """Probabilities that could not be read, or a column or two that may be, under other names."""
    named_so = [
        n for n in columns if PROBABILITY & {*words(n)} or (is_hinted(n) and not model_words(n))
    ]
    named_so = [n for n in named_so if re.search(r"\d\.\d", str(columns[n][:200]))]
    samples = {n: numbers_in(columns[n]) for n in layout.others if is_continuous(columns[n])}
    fractions = [
        n for n, v in samples.items() if not ((v < 0) | (v > 1)).any() and not is_no_score(n)
    ]
    for name in named_so + (fractions if not chances and len(fractions) <= 2 else []):
        if not any(column.startswith(name) for column in chances):
            yield Unread(name, f"the column {quoted(name)}, which may hold probabilities")


def _keys(labels: Iterable[Cell]) -> set[str]:
    return {label_key(str(label)) for label in set(labels)}


def _truth_column(columns: Columns, said: dict[str, str], answers: list[str]) -> str | None:
    likely = [name for name in said if _SURE_TRUTH.search(said[name])]
    likely += [name for name in said if _LIKELY_TRUTH.fullmatch(said[name])]
    if not answers:
        return likely[0] if likely else None
    given = _keys(columns[answers[0]])
    alike = [name for name in likely or said if _has_labels(columns[name], given, bool(likely))]
    if likely:
        return (alike or likely)[0]
    # PyCaret keeps the target's own name, and puts its answers straight after it.
    before = list(columns)[list(columns).index(answers[0]) - 1]
    if len(alike) > 1 and words(answers[0]) != ["prediction", "label"]:
        raise InputError(
            f"The true labels could be in {named(alike, last='or')}. Name their column y_true."
        )
    return before if before in alike else alike[0] if len(alike) == 1 else None


def _has_labels(column: list[Cell], given: set[str], loosely: bool) -> bool:
    labels = set(column) - MISSING
    keys = _keys(labels) if len(labels) <= 2 * len(given) + 10 else set()
    return bool(keys & given) if loosely else len(keys) > 1 and given - MISSING <= keys
