"""Where a model does worse. Two thirds of the cases propose slices, and the rest confirm them.

A confirmed slice is then tested on all cases, allowing for every slice that could have been
proposed. That finds more than a test on the held-out part alone (Skol et al., 2006).
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy import stats

from runtale.progress import Progress
from runtale.scorecards.cases.cases import Cases
from runtale.scorecards.cases.features import Feature, usable_features
from runtale.scorecards.cases.slice_search import Proposal, propose
from runtale.scorecards.cells import Codes, Flags, Floats, ratio
from runtale.scorecards.views import SIGNIFICANT_BELOW, Slice, Slices

FOLDS = 3
_FEWEST_ERRORS = 6
_MOST_SEARCHED = 100_000  # in each fold
_TRIED = 12  # from each fold
_MOST_TOLD = 3
_MATERIAL_RATIO, _MATERIAL_GAP, _WIDE_GAP = 1.5, 0.02, 0.15
_CONFIRMED_BELOW = 0.05
_FOR_MISSES = 0.25  # the share of the level that goes to the misses of the positive class
_FAILING = 0.5


@dataclass(frozen=True, eq=False)
class _Candidate:
    proposal: Proposal
    by_misses: bool
    tested: Flags
    p_value: float


def study_slices(
    cases: Cases, classes: tuple[str, ...], positive: int | None, progress: Progress
) -> Slices | None:
    """Of answered cases. None if the table has no other columns."""
    progress(0, "Reading the other columns")
    features, skipped = usable_features(cases)
    if not features and not skipped:
        return None
    trials: list[_Candidate] = []
    if features and min(cases.wrong.sum(), (~cases.wrong).sum()) >= _FEWEST_ERRORS:
        order = _shuffled(cases, features)
        for fold in range(FOLDS):
            progress(0.3 + 0.7 * fold / FOLDS, "Looking for weak slices")
            is_held_out = np.arange(len(order)) % FOLDS == fold
            trials += _trials(cases, features, positive, order[~is_held_out], order[is_held_out])
    return Slices(
        positive=None if positive is None else classes[positive],
        weighted=cases.weighted,
        weak=tuple(_told(trials, cases, positive)),
        searched=tuple(feature.condition(0, 0).column for feature in features),
        skipped=skipped,
    )


def _shuffled(cases: Cases, features: Sequence[Feature]) -> Codes:
    """At random, yet the same in whatever order the rows and columns come."""
    random = np.random.default_rng(0)
    key = np.zeros(len(cases.truth))
    for codes in (
        cases.wrong,
        np.bincount(cases.truth)[cases.truth],
        *(f.levels for f in features),
    ):
        key += random.random() * np.asarray(codes, float)
    return np.lexsort((cases.weights, key))[random.permutation(len(key))]


def _trials(
    cases: Cases, features: Sequence[Feature], positive: int | None, finding: Codes, testing: Codes
) -> Iterator[_Candidate]:
    """The proposals that the held-out cases confirm."""
    scopes = [np.ones(len(cases.truth), bool)]
    # Among all errors, the misses of a rare class would drown.
    scopes += [] if positive is None else [cases.truth == positive]
    proposed = []
    for by_misses, scope in enumerate(scopes):
        rows = finding[scope[finding]][:_MOST_SEARCHED]
        part = cases.only(rows)
        if min(part.wrong.sum(), (~part.wrong).sum()) >= _FEWEST_ERRORS // 2:
            weights = part.weights * part.weights.sum() / part.squares.sum()
            found = propose(features, rows, part.wrong, _class_rates(part, part.wrong), weights)
            portion = _FOR_MISSES if by_misses else 1 - _FOR_MISSES * (len(scopes) - 1)
            proposed += [(replace(p, price=p.price - math.log(portion)), by_misses) for p in found]
    in_test = np.zeros(len(cases.truth), bool)
    in_test[testing] = True
    for proposal, by_misses in sorted(proposed, key=lambda pair: -pair[0].evidence)[:_TRIED]:
        inside, scope = proposal.members(), scopes[by_misses]
        tested = in_test & scope
        if excess_p_value(cases.only(tested), inside[tested]) < _CONFIRMED_BELOW:
            p_value = excess_p_value(cases.only(scope), inside[scope]) * math.exp(proposal.price)
            yield _Candidate(proposal, bool(by_misses), tested, p_value)


def _class_rates(cases: Cases, event: Flags) -> Floats:
    """For each case, how common the event is in its true class."""
    sums = (np.bincount(cases.truth, cases.weights * part).astype(float) for part in (event, 1))
    return ratio(*sums)[cases.truth]


def excess_p_value(cases: Cases, inside: Flags) -> float:
    """Whether errors are commoner inside (Fisher), and not just for the classes there (Cochran)."""
    if inside.all() or not inside.any():
        return 1.0
    wrong, table = cases.wrong, []
    for side in (inside, ~inside):
        size = round(cases.worth(side))
        errors = round(size * cases.rate(wrong, side).value)
        table.append([errors, size - errors])
    chance, offset = _class_rates(cases, wrong), inside - _class_rates(cases, inside)
    variance = cases.squares @ (chance * (1 - chance) * offset**2)
    if variance < 1e-12:
        return 1.0
    by_class = stats.norm.sf(cases.weights @ (wrong * offset) / math.sqrt(variance))
    return float(max(stats.fisher_exact(table, alternative="greater").pvalue, by_class))


def _told(trials: list[_Candidate], cases: Cases, positive: int | None) -> Iterator[Slice]:
    """The confirmed slices that matter, each still weak without the cases of those before it."""
    confirmed = [trial for trial in trials if trial.p_value < SIGNIFICANT_BELOW]
    everyone, wrong = np.ones(len(cases.truth), bool), cases.wrong
    real = ~everyone if positive is None else cases.truth == positive

    def scope(trial: _Candidate) -> Flags:
        return real if trial.by_misses else everyone

    def rank(trial: _Candidate) -> tuple[bool, float]:
        inside = trial.proposal.members()
        here, there = (cases.rate(wrong, scope(trial) & side) for side in (inside, ~inside))
        sizes = here.cases * there.cases / (here.cases + there.cases)
        gap = math.asin(math.sqrt(here.value)) - math.asin(math.sqrt(there.value))
        # The second column has to earn its place.
        strength = 2 * sizes * gap**2 * (0.9 if len(trial.proposal.parts) > 1 else 1)
        return not here.low >= _FAILING > 2 * there.value, trial.proposal.price - strength

    untold, count = everyone.copy(), 0
    for trial in sorted(confirmed, key=rank):
        inside, left = trial.proposal.members(), scope(trial) & untold
        is_new = (
            2 * (inside & left).sum() > (inside & scope(trial)).sum() and (left & ~inside).any()
        )
        if count == _MOST_TOLD or not is_new or not _is_material(cases, inside, scope(trial)):
            continue
        if count and not (
            _is_material(cases, inside, left)
            and excess_p_value(cases.only(left), inside[left]) < SIGNIFICANT_BELOW / _TRIED
        ):
            continue
        untold &= ~inside
        count += 1
        has_both = (real & inside).any() and (real & ~inside).any()
        yield Slice(
            conditions=tuple(feature.condition(*span) for feature, span in trial.proposal.parts),
            errors=cases.rate(wrong, inside),
            errors_elsewhere=cases.rate(wrong, ~inside),
            recall=cases.rate(~wrong, real & inside) if has_both else None,
            recall_elsewhere=cases.rate(~wrong, real & ~inside) if has_both else None,
            by_misses=trial.by_misses,
            confirmation=cases.rate(wrong, inside & trial.tested),
            p_value=trial.p_value,
        )


def _is_material(cases: Cases, inside: Flags, among: Flags) -> bool:
    here, there = (cases.rate(cases.wrong, among & side).value for side in (inside, ~inside))
    gap = here - there
    return gap >= _WIDE_GAP or (gap >= _MATERIAL_GAP and here >= _MATERIAL_RATIO * there)
