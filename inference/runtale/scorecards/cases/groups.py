"""The scores for each value of a column that the user names."""

import numpy as np

from runtale.errors import InputError
from runtale.metrics import words
from runtale.redaction import Masks, clean, is_secret
from runtale.scorecards.cases.cases import Cases
from runtale.scorecards.cases.features import Feature, read_feature
from runtale.scorecards.cases.influence import estimate
from runtale.scorecards.cells import label_scores
from runtale.scorecards.intervals import counted_intervals
from runtale.scorecards.views import Group, Groups
from runtale.wording import named, quoted

MOST_GROUPS = 1000
_RANGES = 5


def study_groups(cases: Cases, column: str, classes: int, positive: int | None) -> Groups:
    """Of answered cases. A column of many numbers or dates is cut into ranges."""
    names = [] if cases.frame is None else list(cases.frame.columns)
    alike = [column] if column in names else [n for n in names if words(n) == words(column)]
    if cases.frame is None or len(alike) != 1:
        others = f"Choose {named(names, 12, 'or')}." if names else "It has no other columns."
        raise InputError(f"The predictions cannot be split by {quoted(column)}. {others}")
    feature = read_feature(alike[0], cases, _RANGES)
    advice = "Split by a column of groups, such as a site or a language."
    if any(is_secret(column, name) for name in feature.names[:200]):
        raise InputError(f"{quoted(column)} holds credentials. {advice}")
    if len(feature.names) > MOST_GROUPS:
        raise InputError(f"{quoted(column)} has over the limit of {MOST_GROUPS:,} values. {advice}")
    order = np.argsort(feature.levels, kind="stable")
    parts = np.split(order, np.bincount(feature.levels).cumsum()[:-1])
    masks = Masks()
    groups = [
        _group(clean(masks.hide(_value(feature, level))), cases.only(rows), classes, positive)
        for level, rows in enumerate(parts)
        if len(rows)
    ]
    empty_last = groups[1:] + groups[:1] if len(parts[0]) else groups
    return Groups(clean(alike[0]), tuple(empty_last))


def _value(feature: Feature, level: int) -> str:
    if level == 0:
        return "(empty)"
    return feature.names[level - 1] if feature.names else feature.span(level, level)


def _group(value: str, cases: Cases, classes: int, positive: int | None) -> Group:
    cells = cases.cells()
    keys = ("accuracy",) if positive is None else ("accuracy", "precision", "recall", "f1")
    intervals = counted_intervals(cells, classes, positive, keys)
    truth, answer = cells.keys
    counted = label_scores(cells.sizes[None], truth, answer, classes, positive)
    scores = {key: float(counted[key][0]) for key in intervals}
    if positive is None:
        scores["macro_f1"] = float(counted["macro_f1"][0])
    elif cases.scores is not None and (auc := estimate("auc", cases.scored(), positive)):
        scores["auc"] = auc.value
    return Group(value, cases.count(cases.truth >= 0), scores, intervals)
