"""Compares two models on the cases that both were tested on."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import pandas as pd
from scipy import stats

from runtale.metrics import metric_for
from runtale.scorecards.cases.cases import Cases
from runtale.scorecards.cases.influence import LOSS_KEYS, RANKING_KEYS, estimate, margin
from runtale.scorecards.cases.rows import is_id
from runtale.scorecards.cases.tally import class_key
from runtale.scorecards.cells import Codes, Floats, label_scores
from runtale.scorecards.views import Lead

Classes = tuple[str, ...]
_FEWEST_SHARED = 0.9  # of the cases of the smaller


def paired(
    leader: Cases, rival: Cases, classes: Classes, rival_classes: Classes
) -> tuple[Cases, Cases] | None:
    """Row for row, with the rival's classes in the leader's places. None if the cases differ."""
    ours, theirs = (list(map(class_key, names)) for names in (classes, rival_classes))
    if len(set(ours)) < len(ours) or len(set(theirs)) < len(theirs):  # "a" and "A" are two classes
        ours, theirs = list(classes), list(rival_classes)
    place = np.array([*map([*dict.fromkeys(ours + theirs)].index, theirs), -1])
    scores = None
    if rival.scores is not None and set(ours) == set(theirs):
        scores = rival.scores[:, list(map(theirs.index, ours))]
    rival = replace(rival, truth=place[rival.truth], answer=place[rival.answer], scores=scores)
    for first, second in _matchings(leader, rival):
        one, other = leader.only(first), rival.only(second)
        if (one.truth == other.truth).all() and np.allclose(one.weights, other.weights, rtol=0.05):
            both = (one.answer >= 0) & (other.answer >= 0)
            return (one.only(both), other.only(both)) if both.any() else None
    return None


def _matchings(one: Cases, other: Cases) -> Iterator[tuple[Codes, Codes]]:
    """By each column that names every case once, as an id or a path does, and last by order."""
    in_order = np.arange(len(one.truth)), np.arange(len(other.truth))
    if one.frame is other.frame and one.frame is not None:
        yield from [in_order] * np.array_equal(one.rows, other.rows)
        return
    frames = [pd.DataFrame() if cases.frame is None else cases.frame for cases in (one, other)]
    names = [name for name in frames[0] if name in frames[1] and frames[0][name].dtype.kind != "f"]
    for name in sorted(names, key=is_id, reverse=True):
        ours, theirs = (
            pd.Index(frame[name].iloc[cases.rows].astype(str))
            for frame, cases in zip(frames, (one, other), strict=True)
        )
        if ours.is_unique and theirs.is_unique:
            places = theirs.get_indexer(ours)
            shared = np.flatnonzero(places >= 0)
            if len(shared) >= _FEWEST_SHARED * min(len(ours), len(theirs)):
                yield shared, places[shared]
            # With none in common, the ids may only number the rows of one table.
            elif len(shared) and is_id(name):
                return
    # Rows sorted by their label would match by order, whatever cases they are.
    is_sorted = np.count_nonzero(np.diff(one.truth)) < len(np.unique(one.truth))
    if len(one.truth) == len(other.truth) and not is_sorted:
        yield in_order


def paired_lead(
    name: str, key: str, leader: Cases, rival: Cases, positive: int | None
) -> Lead | None:
    """None where the cases do not give the score."""
    by_scores = key in (*RANKING_KEYS, *LOSS_KEYS)
    lead = (_by_scores if by_scores else _by_answers)(name, key, leader, rival, positive)
    fixed, broken = rival.wrong & ~leader.wrong, leader.wrong & ~rival.wrong
    real = leader.truth == positive
    return lead and replace(
        lead,
        cases=leader.count(leader.truth >= 0),
        fixed=leader.count(fixed),
        broken=leader.count(broken),
        fixed_positives=None if positive is None else leader.count(fixed & real),
        broken_positives=None if positive is None else leader.count(broken & real),
    )


def _sign(key: str) -> int:
    return 1 if metric_for(key).higher_is_better else -1


def _by_scores(
    name: str, key: str, leader: Cases, rival: Cases, positive: int | None
) -> Lead | None:
    if leader.scores is None or rival.scores is None:
        return None
    both = leader.has_scores & rival.has_scores
    ours, theirs = (estimate(key, cases.only(both), positive) for cases in (leader, rival))
    if ours is None or theirs is None:
        return None
    gap = _sign(key) * (ours.value - theirs.value)
    error, freedom = margin(ours.influence - theirs.influence, leader.only(both))
    if error < 1e-12:
        return Lead(name, gap, "influence", p_value=1.0)
    half = float(stats.t.ppf(0.975, freedom)) * error
    p_value = float(2 * stats.t.sf(abs(gap) / error, freedom))
    return Lead(name, gap, "influence", (gap - half, gap + half), p_value)


def _by_answers(
    name: str, key: str, leader: Cases, rival: Cases, positive: int | None
) -> Lead | None:
    """If the models were alike, it would not matter which of them gave which answer to a case."""
    cells = leader.cells(leader.truth, leader.answer, rival.answer)
    truth, ours, theirs = cells.keys
    classes = max(2, int(cells.keys.max()) + 1)
    if key not in label_scores(cells.sizes[None], truth, ours, classes, positive):
        return None

    def gaps(kept: Floats, swapped: Floats) -> Floats:
        sizes, truths = np.hstack([kept, swapped]), np.tile(truth, 2)
        first, second = (
            label_scores(sizes, truths, np.concatenate(answers), classes, positive)[key]
            for answers in ((ours, theirs), (theirs, ours))
        )
        return _sign(key) * (first - second)

    gap = float(gaps(cells.sizes[None], 0 * cells.sizes[None])[0])
    drawn = np.concatenate([gaps(sizes, 0 * sizes) for sizes in cells.redrawn()])
    low, high = np.quantile(drawn, [0.025, 0.975]).tolist()
    if key == "accuracy" and not leader.weighted:
        fixed, broken = (
            int(cells.sizes[(right == truth) & (wrong != truth)].sum())
            for right, wrong in ((ours, theirs), (theirs, ours))
        )
        p_value = stats.binomtest(fixed, fixed + broken).pvalue if fixed + broken else 1
        return Lead(name, gap, "mcnemar", (low, high), float(p_value))
    swapped = np.concatenate([gaps(cells.sizes - sizes, sizes) for sizes in cells.halved()])
    by_luck = abs(swapped) >= abs(gap) - 1e-12
    return Lead(
        name, gap, "permutation", (low, high), (int(by_luck.sum()) + 1) / (len(by_luck) + 1)
    )
