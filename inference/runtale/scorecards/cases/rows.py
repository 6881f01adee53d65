"""Which rows of a table of cases count, for which model, and for how much."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

import numpy as np

from runtale.errors import InputError
from runtale.metrics import SPLITS, looks_like_model, split_of, words
from runtale.scorecards.cases.probabilities import numbers_in
from runtale.scorecards.cells import Floats
from runtale.scorecards.reading.labels import label_key
from runtale.scorecards.reading.numbers import MOST_CASES
from runtale.tables.table import Cell
from runtale.wording import quoted

if TYPE_CHECKING:
    import pandas as pd

MISSING = frozenset(
    ("", "nan", "NaN", "NA", "<NA>", "N/A", "n/a", "#N/A", "#VALUE!", "#DIV/0!", "null")
)
_MAYBE_CLASSES = ("NA", "N/A", "n/a", "null")
_MODEL = re.compile(r"(?:model|classifier|method|algorithm|system|estimator|wflow)(?: name| id)?")
_MAYBE_MODEL = re.compile(
    r"(?:setup|approach|variant|pipeline|config|configuration|prompt|strategy|arch|architecture|"
    r"backbone|checkpoint|experiment|run|llm)(?: name| id)?"
)
_WEIGHT = re.compile(r"(?:(?:sample|sampling|case|instance|survey|row|obs) )?(?:weights?|wt|wgt)|w")
_ID = re.compile(r"(?:\w+ )?(?:id|idx|index)|file ?name|file|image|path")
_SPLIT_COLUMNS = ("split", "set", "subset", "dataset", "data set", "partition", "phase", "stage")
_TRUST = (SPLITS[0], None, *SPLITS[1:])
_MOST_MODELS = 200


def missing_labels(truths: Sequence[Cell], answers: Sequence[Cell]) -> frozenset[str]:
    """ "NA" is a class among codes such as "EU", or where the model gets it right and wrong."""
    labels = {str(label) for label in set(truths)}
    others, classes = labels - MISSING, set()
    for word in labels.intersection(_MAYBE_CLASSES):
        are_codes = all(len(label) <= 4 and label.isupper() for label in others)
        are_codes = are_codes and any(len(label) == 2 and label != "NO" for label in others)
        kinds = {(t == word, a == word) for t, a in zip(truths, answers, strict=False)}
        is_answered = (True, True) in kinds and len(kinds) > 2
        are_words = not any(label.lstrip("-")[:1].isdigit() for label in others)
        if (word == "NA" and are_codes) or (is_answered and are_words):
            classes.add(word)
    # PyTorch's label for a case to ignore, and a spreadsheet's closing row.
    last = str(truths[-1])
    is_total = last.casefold() in ("total", "sum") and truths.count(truths[-1]) == 1
    return (MISSING - classes) | {"-100", *[last] * is_total}


def models_held_out(
    frame: "pd.DataFrame", truth: str, has_features: bool
) -> Iterator[tuple[str, "pd.DataFrame", str | None, list[str]]]:
    """Each model's name, and what `_held_out` gives of its rows. Their last epochs may differ."""
    for name, own in _by_model(frame, truth, has_features).items():
        kept, split, notes = _held_out(own, truth)
        # Some models show only once their other epochs and splits are gone.
        parts = {name: kept} if name or kept is own else _by_model(kept, truth, has_features)
        yield from ((model, part, split, notes) for model, part in parts.items())


def _held_out(frame: "pd.DataFrame", truth: str) -> tuple["pd.DataFrame", str | None, list[str]]:
    """The rows of the most trustworthy split, and of one epoch or threshold, and what was done."""
    split, notes = None, []
    for name in frame:
        key = " ".join(words(name))
        if name != truth and (splits := _splits(key, frame[name])):
            split = max(set(splits.values()), key=_TRUST.index)
            frame = frame[frame[name].isin([cell for cell in splits if splits[cell] == split])]
            which = f"the {split} rows" if split else "the rows outside the training set"
            notes += [f"Only {which} were counted."] * (len(set(splits.values())) > 1)
        elif key in ("epoch", "step", "threshold") and 1 < frame[name].nunique() <= _MOST_MODELS:
            parts = dict(list(frame.groupby(name, sort=False)))
            values = numbers_in(parts)
            # In sleep and brain recordings an epoch is one case, so the cases have to repeat.
            if np.isfinite(values).all() and _share_cases(parts.values(), truth):
                place = abs(values - 0.5).argmin() if key == "threshold" else values.argmax()
                frame = list(parts.values())[place]
                notes.append(f"Only the rows of {key} {values[place]:g} were counted.")
    return frame, split, notes


def _splits(key: str, column: "pd.Series") -> dict[Cell, str | None]:
    """The split of each different cell, in a column that names them or flags one."""
    if key in _SPLIT_COLUMNS and column.nunique() < 20:
        splits = {cell: split_of(str(cell)) for cell in column.unique()}
        return splits if any(splits.values()) else {}
    if key.startswith("is ") and (flagged := split_of(key)) and len(key.split()) == 2:
        other = None if flagged == "training" else "training"
        is_set = {cell: label_key(str(cell)) in ("1", "true", "yes") for cell in column.unique()}
        return {cell: flagged if is_set[cell] else other for cell in is_set}
    return {}


def _share_cases(parts: Iterable["pd.DataFrame"], truth: str) -> bool:
    first, *others = (Counter(rows[truth]) for rows in parts)
    return len(first) > 1 and all(counts == first for counts in others)


def _by_model(frame: "pd.DataFrame", truth: str, has_features: bool) -> dict[str, "pd.DataFrame"]:
    """A table of cars has a column "model" too, so among features it needs more than its name."""
    for name in frame:
        key = " ".join(words(name))
        is_named_so = bool(_MODEL.fullmatch(key))
        if name == truth or not (is_named_so or _MAYBE_MODEL.fullmatch(key)):
            continue
        if not 1 < frame[name].nunique() <= _MOST_MODELS:
            continue
        parts = {str(model): rows for model, rows in frame.groupby(name, sort=False)}
        share_cases = _share_cases(parts.values(), truth)
        are_models = any(map(looks_like_model, parts))
        if is_named_so and (share_cases or not has_features or are_models):
            return parts
        if (share_cases and are_models) or repeated_by(frame, truth) == name:
            return parts
    return {"": frame}


def repeated_by(frame: "pd.DataFrame", truth: str) -> str | None:
    """A column under each of whose values the same cases, by their ids, are listed again."""
    ids = next(filter(is_id, frame), None)
    if ids is None or frame[ids].nunique() > 0.6 * len(frame):
        return None
    cases = frame.groupby(ids)[truth]
    if (cases.nunique() == 1).mean() < 0.8:  # the ids start again for other cases
        return None
    times = cases.size().max()
    even = (n for n in frame if n != ids and "fold" not in words(n) and frame[n].nunique() == times)
    return next((name for name in even if not frame.duplicated([ids, name]).any()), None)


def is_id(name: str) -> bool:
    return bool(_ID.fullmatch(" ".join(words(name))))


def is_weight(name: str) -> bool:
    return bool(_WEIGHT.fullmatch(" ".join(words(name))))


def is_count(name: str) -> bool:
    """R and Spark write a confusion matrix as one row for each pair of labels, with its count."""
    return name.casefold() in ("freq", "frequency", "count", "n", "cnt", "count(1)")


def read_weights(name: str, cells: Sequence[Cell]) -> Floats:
    weights = (
        numbers_in(str(cell).replace(",", "") for cell in cells)
        if is_count(name)
        else numbers_in(cells)
    )
    if not ((weights >= 0) & (weights <= MOST_CASES)).all() or not weights.any():
        raise InputError(
            f"The column {quoted(name)} must hold a weight of 0 or more in every row. Fill it in, "
            "or remove the column."
        )
    return weights
