"""Columns that follow from the settings, and so were not chosen themselves."""

import math
from fractions import Fraction

import numpy as np
from scipy import stats

from runtale.metrics import vocabulary
from runtale.sweeps.columns.column import Column, Floats

COMPUTED = vocabulary("ratio total effective eff per scaled actual product sum log log10 log2")
_MOST_COLUMNS = 40
_MOST_RUNS = 2000
_MOST_INPUTS = 3
_ROUNDING = 2e-3  # of a column's spread


def find_formulas(candidates: list[Column]) -> dict[str, list[str]]:
    """Each column that is a sum, or a product of powers, of others, with those others."""
    numeric = [c for c in candidates if c.distinct > 2 or COMPUTED & c.name.words]
    pool = [c for c in candidates if c.distinct > 1 and np.isfinite(c.scores).all()]
    if len(pool) > _MOST_COLUMNS:
        return {}
    found = {}
    # Any column of a formula can be solved for. The result is named so, or has most values.
    likeliest = sorted(
        (column for column in reversed(pool) if column in numeric),
        key=lambda c: (not COMPUTED & c.name.words, c.name.is_setting, -c.distinct),
    )
    for column in likeliest:
        others = [c for c in pool if c is not column and c.title not in found]
        inputs = _inputs(column, others, False) or _inputs(column, others, True)
        if not inputs and COMPUTED & column.name.words and column.distinct > 2:
            inputs = [c.title for c in others if abs(column.follows(c.scores)[0]) > 1 - 1e-9][:1]
        # Two settings may be tied on purpose, as a width and four times that width.
        if len(inputs) > 1 or (
            inputs and (COMPUTED & column.name.words or not column.name.is_setting)
        ):
            found[column.title] = inputs
    return found


def _inputs(column: Column, others: list[Column], in_logs: bool) -> list[str]:
    usable = [c for c in (column, *others) if not in_logs or c.scores.min() > 0]
    if len(usable) < 2 or usable[0] is not column:
        return []
    values = np.column_stack([c.scores[:_MOST_RUNS] for c in usable])
    with np.errstate(all="ignore"):
        scaled = stats.zscore(np.log(values) if in_logs else values)
    if not np.isfinite(scaled).all():
        return []
    weights = np.linalg.lstsq(scaled[:, 1:], scaled[:, 0])[0]
    used = np.flatnonzero(abs(weights) > 10 * _ROUNDING) + 1
    if (
        not 0 < len(used) <= _MOST_INPUTS
        or abs(scaled[:, 1:] @ weights - scaled[:, 0]).max() > _ROUNDING
    ):
        return []
    # So few points could lie on a plane by chance.
    is_telling = len(np.unique(values[:, used], axis=0)) >= 2 * len(used) + 1 + (len(used) > 1)
    return [usable[index].title for index in used] if is_telling else []


def find_followers(candidates: list[Column]) -> dict[str, str]:
    """Each column that one setting fixes, and that nobody chose, with that setting."""
    found: dict[str, str] = {}
    varied = [c for c in candidates[:_MOST_COLUMNS] if c.distinct > 1 and c.looks_chosen]
    for column in candidates[:_MOST_COLUMNS]:
        # One method's fixed setting, which is empty for the other methods.
        is_fixed = column.distinct == 1 and not column.filled.all()
        if not is_fixed and not _is_tally(column):
            continue
        earlier = candidates[: candidates.index(column)]
        inputs = (c for c in varied if (not c.is_numeric if is_fixed else c in earlier))
        if leader := next((c for c in inputs if c.title not in found and _fixes(c, column)), None):
            found[column.title] = leader.title
    return found


def _is_tally(column: Column) -> bool:
    """A count or a total that is not named as a setting, and has values such as 243."""
    if column.distinct < 2 or not column.is_numeric:
        return False
    values = np.unique(column.scores[np.isfinite(column.scores)])
    is_odd = not column.name.is_setting and not all(map(is_round, values))
    return is_odd or "total" in column.name.words


def _fixes(setting: Column, column: Column) -> bool:
    pairs = np.unique(np.column_stack([setting.groups, column.groups]), axis=0)
    return len(pairs) == len(np.unique(setting.groups)) <= len(setting.groups) / 3


def is_round(value: float) -> bool:
    """Whether a person might have typed it: two digits, a multiple of 25, or a power of two."""
    return float(f"{value:.2g}") == value or value % 25 == 0 or math.log2(abs(value)) % 1 == 0


def predictability(values: Floats, others: list[Column]) -> float:
    """The share of a column's ranks that the other settings predict, on runs held out."""
    from sklearn.ensemble import ExtraTreesRegressor

    rows = np.flatnonzero(np.isfinite(values))[:_MOST_RUNS]
    varied = [c for c in others if c.distinct > 1][:_MOST_COLUMNS]
    if len(rows) < 20 or not varied:
        return 0.0
    inputs = [
        stats.rankdata(np.nan_to_num(c.scores[rows])) if c.is_numeric else c.groups[rows]
        for c in varied
    ]
    forest = ExtraTreesRegressor(60, bootstrap=True, oob_score=True, random_state=0)
    return float(forest.fit(np.column_stack(inputs), stats.rankdata(values[rows])).oob_score_)


def holds_shares(column: Column) -> bool:
    """Whether it holds fractions such as 176/327 to their last digit, as no one would choose."""
    values = np.unique(column.scores[np.isfinite(column.scores)])[:20].tolist()
    long = [value for value in values if 0 < value < 1 and len(repr(value)) > 14]
    ratios = [Fraction(value).limit_denominator(20_000) for value in long]
    is_exact = all(abs(ratio - value) < 1e-15 for ratio, value in zip(ratios, long, strict=True))
    # A grid from `linspace` has such values too, but small denominators.
    return len(long) > len(values) / 2 and is_exact and max(r.denominator for r in ratios) > 50
