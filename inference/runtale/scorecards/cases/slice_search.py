"""Proposes the slices where a model errs most. An EBM of its errors says where to look."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, combinations_with_replacement

import numpy as np
from joblib import parallel_config
from scipy import special

from runtale.scorecards.cases.features import Feature
from runtale.scorecards.cells import Codes, Flags, Floats

FEWEST_CASES = 3  # of a slice, among those that find it
_MOST_FITTED = 20_000
_MOST_COLUMNS = 40  # in the EBM
_PAIRS, _MAINS, _PAIRED_MAINS = 8, 10, 5
_FOR_PAIRS = 0.35  # the share of the test's level that slices of two columns get
_Span = tuple[int, int]  # the first level and the last


@dataclass(frozen=True, eq=False)
class Proposal:
    parts: tuple[tuple[Feature, _Span], ...]
    fit: float  # the log likelihood ratio of its errors
    price: float  # the log of how many slices could have been proposed in its place

    @property
    def evidence(self) -> float:
        return self.fit - self.price

    def members(self) -> Flags:
        within = ((f.levels >= first) & (f.levels <= last) for f, (first, last) in self.parts)
        return np.logical_and.reduce(list(within))


def propose(
    features: Sequence[Feature], rows: Codes, wrong: Flags, expected: Floats, weights: Floats
) -> list[Proposal]:
    """From `rows` alone, which come in random order. `expected` is each one's chance of error."""
    sums = np.array([np.ones(len(rows)), weights, weights * wrong, weights * expected])
    alone = {feature: list(_best_spans((feature,), rows, sums)) for feature in features}
    fitted = sorted(features, key=lambda f: -max((p.evidence for p in alone[f]), default=-np.inf))
    fitted = sorted(fitted[:_MOST_COLUMNS], key=features.index)
    part = slice(_MOST_FITTED)
    terms = _terms(fitted, rows[part], (wrong - expected)[part], weights[part])
    found = [
        proposal
        for term in terms
        for proposal in (alone[term[0]] if len(term) == 1 else _best_spans(term, rows, sums))
    ]
    pairs = math.comb(len(features), 2)
    prices = {1: len(features) / (1 - _FOR_PAIRS * bool(pairs)), 2: pairs / _FOR_PAIRS}
    return [replace(p, price=p.price + math.log(prices[len(p.parts)])) for p in found]


def _terms(
    features: Sequence[Feature], rows: Codes, surplus: Floats, weights: Floats
) -> list[tuple[Feature, ...]]:
    """The columns, and the pairs of them, that do most to explain the errors."""
    if len(features) == 1:
        return [(features[0],)]
    from interpret.glassbox import ExplainableBoostingRegressor  # slow to import

    machine = ExplainableBoostingRegressor(
        feature_types=["nominal" if f.names else "continuous" for f in features],
        interactions=min(_PAIRS, len(features) * (len(features) - 1) // 2),
        **{"outer_bags": 1, "validation_size": 0, "early_stopping_rounds": 0, "n_jobs": 1},
        **{"max_rounds": 10, "learning_rate": 0.2, "greedy_ratio": 0, "random_state": 0},
        **{"smoothing_rounds": 0, "interaction_smoothing_rounds": 0, "max_leaves": 3},
    )
    with parallel_config(backend="sequential"):
        machine.fit(np.column_stack([f.levels[rows] for f in features]), surplus, weights)
    # Squares, since a small slice that is far off hardly moves the usual mean absolute score.
    tables = zip(machine.term_features_, machine.term_scores_, machine.bin_weights_, strict=True)
    merit = {term: np.average(scores**2, weights=sizes) for term, scores, sizes in tables}
    mains = sorted((term for term in merit if len(term) == 1), key=lambda term: -merit[term])
    kept = mains[:_MAINS] + [term for term in merit if len(term) == 2]
    # A slice of two columns shows in each one's own term, which may leave little to their pair.
    kept += combinations(sorted(term[0] for term in mains[:_PAIRED_MAINS]), 2)
    return [tuple(features[index] for index in term) for term in dict.fromkeys(kept)]


def _spans(feature: Feature, in_pair: bool) -> tuple[Codes, Floats]:
    """The spans that a slice may have, and the log of how many like it there are."""
    last = len(feature.names or feature.edges)
    single = [(level, level) for level in range(last + 1)]
    if feature.names:
        return np.array(single), np.full(len(single), np.log(last))
    runs = [run for run in combinations_with_replacement(range(1, last + 1), 2) if run != (1, last)]
    ends = [(0, 0), *(run for run in runs if run[0] == 1 or run[1] == last)]
    inner = [r for r in runs if r not in ends and (not in_pair or (feature.exact and r in single))]
    # Neighbouring ranges hold nearly the same cases, so they count as fewer choices than they are.
    prices = np.log([max(2, len(ends) / 3)] * len(ends) + [max(2, len(inner) / 2)] * len(inner))
    return np.array(ends + inner), prices


def _best_spans(term: tuple[Feature, ...], rows: Codes, sums: Floats) -> Iterator[Proposal]:
    """The term's best slice, and of one column, up to two more that share no level with it."""
    shape = [feature.size for feature in term]
    cell = np.ravel_multi_index(tuple(feature.levels[rows] for feature in term), shape)
    table = np.array([np.bincount(cell, part, np.prod(shape)) for part in sums]).reshape(-1, *shape)
    options = [_spans(feature, len(term) > 1) for feature in term]
    for axis, (spans, _) in enumerate(options, 1):
        running = np.insert(table.cumsum(axis), 0, 0, axis)
        table = running.take(spans[:, 1] + 1, axis) - running.take(spans[:, 0], axis)
    count, size, errors, expected = table
    _, all_size, all_errors, all_expected = sums.sum(axis=1)
    rest = all_size - size, all_errors - errors, all_expected - expected
    fit = _surprise(size, errors, expected) + _surprise(*rest)
    evidence = fit - sum(np.ix_(*(prices for _, prices in options)))
    is_slice = (count >= FEWEST_CASES) & (count <= len(rows) - FEWEST_CASES) & (errors > expected)
    evidence = np.where(is_slice, evidence, -np.inf)
    for _ in range(3 if len(term) == 1 else 1):
        best = np.unravel_index(evidence.argmax(), evidence.shape)
        if not np.isfinite(evidence[best]):
            return
        picked = [tuple(spans[at].tolist()) for (spans, _), at in zip(options, best, strict=True)]
        parts = tuple(zip(term, picked, strict=True))
        yield Proposal(parts, float(fit[best]), float(fit[best] - evidence[best]))
        (first, last), spans = picked[0], options[0][0]
        evidence[(spans[:, 0] <= last) & (spans[:, 1] >= first)] = -np.inf


def _surprise(size: Floats, errors: Floats, expected: Floats) -> Floats:
    """The log likelihood ratio of so many errors, against the number expected."""
    sides = (errors, expected), (size - errors, size - expected)
    parts = [special.rel_entr(np.maximum(seen, 0), np.maximum(due, 1e-9)) for seen, due in sides]
    return parts[0] + parts[1]
