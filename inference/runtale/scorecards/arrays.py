"""Labels, predictions and probabilities as a Python program holds them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from runtale.errors import InputError
from runtale.scorecards.cases.probabilities import Chance, add_up_to_one, is_continuous, numbers_in
from runtale.scorecards.cases.ranking import Answers, Chances, answers_from, evaluate
from runtale.scorecards.cases.regression import is_regression
from runtale.scorecards.cases.rows import read_weights
from runtale.scorecards.cases.tally import as_classes, class_key
from runtale.scorecards.reading.evaluation import Evaluation
from runtale.scorecards.reading.labels import find_label, in_order
from runtale.scorecards.reading.rivals import among_rivals
from runtale.tables import read_table
from runtale.tables.table import Cell, as_name
from runtale.wording import counted, named

if TYPE_CHECKING:
    import pandas as pd

_NO_LABEL = frozenset(("", "-100"))  # the second is PyTorch's mark of a case to ignore


@dataclass(frozen=True, eq=False)
class Arrays:
    """Rows go by their order. `y_pred` and `y_prob` may be dicts, with an array for each model."""

    y_true: Any
    y_pred: Any = None
    y_prob: Any = None
    features: Any = None
    sample_weight: Any = None
    classes: Any = None  # if they are the labels, the order of `y_prob`'s columns


def read_arrays(given: Arrays, owner: str | None = None) -> Evaluation:
    """`owner` is the class that a lone column of probabilities belongs to."""
    from runtale.tables.tidy import from_frame  # it imports pandas

    if given.y_true is None or (given.y_pred is None and given.y_prob is None):
        raise InputError("Pass y_true, together with y_pred, y_prob or both.")
    real = _frame(given.y_true, "y_true")
    labels = _labels(_from_one_hot(real))
    kept = np.array([str(label) not in _NO_LABEL for label in labels])
    if not kept.any():
        raise InputError("y_true holds no labels. Give each case's true class.")

    def rows(values: Any, name: str) -> "pd.DataFrame":
        frame = _frame(values, name)
        if len(frame) != len(real):
            raise InputError(
                f"{name} has {counted(len(frame), 'row')}, but y_true has {len(real):,}. Give "
                "one for each case, in the same order."
            )
        return frame[kept]

    labels = [label for label, is_kept in zip(labels, kept, strict=True) if is_kept]
    if is_continuous(labels):
        raise _regression()
    truths, weights, features = as_classes(labels), None, None
    order = _column_order(given.classes, labels, truths)
    if given.sample_weight is not None:
        weights = read_weights("sample_weight", _labels(rows(given.sample_weight, "sample_weight")))
    if given.features is not None:
        features = rows(given.features, "features")
        names = [f"feature {n}" if isinstance(n, int) else n for n in features.columns]
        features = from_frame(features.set_axis(names, axis=1).reset_index(drop=True), True).frame
    models = {}
    for name, pair in _by_model(given, order).items():
        said, likely = (
            None if values is None else rows(values, f"{role}[{name!r}]" if name else role)
            for values, role in zip(pair, ("y_pred", "y_prob"), strict=True)
        )
        answers = _answers(said, likely, truths, order, owner)
        one = evaluate(truths, answers, "y_pred", _NO_LABEL, weights)
        assert one.predictions
        models[name] = replace(one, name=name, predictions=replace(one.predictions, frame=features))
    found = among_rivals(models) if len(models) > 1 else models[name]
    if not kept.all():
        found = found.warning(
            f"{counted(int((~kept).sum()), 'row')} without a true label did not count."
        )
    found = found.noting(*["Each row counts by its weight."] * (weights is not None))
    reread = partial(read_arrays, given) if found.probability_of else None
    return replace(found, reread=reread, by_case=True)


def _frame(values: Any, name: str) -> "pd.DataFrame":
    import pandas as pd  # typed scores must not wait for it

    if hasattr(values, "tocsr"):
        raise InputError(f"{name} is a sparse matrix. Pass a few of its columns, as a dense one.")
    try:
        if hasattr(values, "detach"):  # a torch tensor, on any device
            values = values.detach().tolist()
        elif hasattr(values, "to_pandas"):  # polars or Arrow
            values = values.to_pandas()
        elif hasattr(values, "__array__") and not hasattr(values, "iloc"):
            values = (
                values
                if isinstance(values, pd.api.extensions.ExtensionArray)
                else np.asarray(values)
            )
        frame = pd.DataFrame(values)
    except (ValueError, TypeError):
        frame = pd.DataFrame()
    if frame.empty:
        raise InputError(f"{name} must be a list, an array or a frame, with a row for each case.")
    return frame


def _labels(frame: "pd.DataFrame") -> list[Cell]:
    if frame.shape[1] != 1:
        raise InputError(
            "y_true, y_pred and sample_weight need one value for each case. Runtale does not read "
            "multi-label predictions; give their classification_report."
        )
    return read_table(frame.set_axis(["cells"], axis=1).reset_index(drop=True)).columns[0]


def _from_one_hot(frame: "pd.DataFrame") -> "pd.DataFrame":
    is_one_hot = frame.shape[1] > 1 and frame.isin([0, 1]).all(axis=None)
    return (
        frame.idxmax(axis=1).to_frame() if is_one_hot and (frame.sum(axis=1) == 1).all() else frame
    )


def _column_order(classes: Any, labels: list[Cell], truths: list[str]) -> list[str]:
    """scikit-learn sorts text as text, so "10" comes before "2"."""
    given = [] if classes is None else list(map(as_name, classes))
    if set(given) >= set(truths):
        return given
    return sorted(set(truths)) if isinstance(labels[0], str) else in_order(set(truths))


def _is_by_class(chances: Mapping[Any, Any], classes: list[str]) -> bool:
    """Models may be numbered 0 and 1 as the classes are, but their probabilities do not add up."""
    if set(map(as_name, chances)) != set(classes):
        return False
    return add_up_to_one(_chances(_frame(chances, "y_prob"), classes).values())


def _by_model(given: Arrays, classes: list[str]) -> dict[str, tuple[Any, Any]]:
    is_by_class = isinstance(given.y_prob, Mapping) and _is_by_class(given.y_prob, classes)
    both = [v for v in (given.y_pred, None if is_by_class else given.y_prob) if v is not None]
    if not any(isinstance(values, Mapping) for values in both):
        return {"": (given.y_pred, given.y_prob)}
    if not all(isinstance(values, Mapping) and values for values in both):
        raise InputError("To compare models, make both y_pred and y_prob dicts by model name.")
    said, likely = given.y_pred or {}, given.y_prob or {}
    return {as_name(name): (said.get(name), likely.get(name)) for name in (*said, *likely)}


def _regression() -> InputError:
    return InputError(
        "These are amounts and no class labels, so this is regression. Runtale explains "
        "classifiers; give the true class of each case."
    )


def _answers(
    said: "pd.DataFrame | None",
    likely: "pd.DataFrame | None",
    truths: list[str],
    classes: list[str],
    owner: str | None,
) -> Answers:
    labels: list[Cell] = []
    if said is not None:
        said = _from_one_hot(said)
        is_flat = said.shape[1] == 1
        if is_flat and is_regression(truths, _labels(said)):
            raise _regression()
        # Keras's predict() gives probabilities.
        if likely is None and is_continuous(said.iloc[:2000, 0].tolist()):
            likely = said
        else:
            labels = _labels(said)
    answers = list(map(str, labels))
    if unseen := {
        a for a in set(answers) - _NO_LABEL if class_key(a) not in map(class_key, classes)
    }:
        classes = in_order({*classes, *unseen})
    chances = {} if likely is None else _chances(likely, classes)
    if not answers:
        return answers_from(chances, truths, owner)
    if len(chances) > 1:
        owners = np.array([class_key(chance.owner or "") for chance in chances.values()])
        likeliest = owners[np.argmax([chance.values for chance in chances.values()], axis=0)]
        keys = {answer: class_key(answer) for answer in set(answers)}
        if np.mean(likeliest == list(map(keys.get, answers))) < 0.5:  # the answers know better
            chances = {name: replace(chance, owner=None) for name, chance in chances.items()}
    return Answers(answers, chances)


def _chances(frame: "pd.DataFrame", classes: list[str]) -> Chances:
    """Columns go by their names, else in scikit-learn's order of the classes."""
    columns = [numbers_in(cells.tolist()) for _, cells in frame.items()]
    values = np.where(np.isfinite(columns), columns, np.nan)
    if np.isnan(values).all(axis=1).any():
        raise InputError("y_prob must hold numbers: probabilities, or decision scores.")
    low, high = np.nanmin(values), np.nanmax(values)
    is_whole = len(values) == 1 or np.nanmax(abs(values.sum(axis=0) - 100), initial=0) < 1.1
    if low >= 0 and 1 < high <= 100 and is_whole:  # percentages, as in a file
        values, high = values / 100, high / 100
    cut = 0.5 if low >= 0 and high <= 1 else 0.0 if low < 0 < high or len(values) > 1 else None
    if len(values) == 1:
        return {"y_prob": Chance(values[0], cut, None)}
    owners = [find_label(as_name(name), classes) or as_name(name) for name in frame.columns]
    is_unnamed = list(frame.columns) == list(range(len(classes)))
    if is_unnamed or not set(owners) >= set(classes):
        owners = classes
    if len(owners) != len(values):
        raise InputError(
            f"y_prob has {len(values):,} columns, but there are {len(classes):,} classes "
            f"({named(classes)}). Pass a DataFrame whose columns are named after their classes."
        )
    pairs = zip(owners, values, strict=True)
    return {f"y_prob {name}": Chance(column, cut, name) for name, column in pairs}
