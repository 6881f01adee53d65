"""The other columns of a table of cases, cut into the levels that slices and groups are made of."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import pandas as pd

from runtale.metrics import vocabulary, words
from runtale.redaction import clean, is_secret
from runtale.scorecards.cases.cases import Cases
from runtale.scorecards.cases.probabilities import is_hinted, model_words, numbers_in
from runtale.scorecards.cases.rows import MISSING
from runtale.scorecards.cells import Codes, Floats
from runtale.scorecards.views import Condition
from runtale.tables import parse_number
from runtale.tables.numbers import is_number
from runtale.wording import number, quoted

BINS = 20
MOST_CATEGORIES = 200
_FEW_VALUES = 32  # so many numbers or ids may each stand for a group
_SAMPLE = 50_000
_COPY_FROM = 0.95
_LONGEST_CATEGORY = 60  # characters, on average
_ID = re.compile(r".*\b(?:id|idx|uuid|guid|key)|index|row|row (?:number|no)|unnamed \d+|level \d")
_BOOKKEEPING = vocabulary("fold split seed repeat")
_OF_THE_OUTCOME = re.compile(
    r"(?:is |abs |sample |log |was )?(?:correct|incorrect|wrong|misclassified|error|residual|loss|"
    r"entropy|uncertainty|nll)"
)
_DATE = re.compile(r"(\d{1,4}[-./]\d\d?[-./]\d{1,4})(?:[T ]\d\d?:\d\d.*)?")
_DATE_FORMATS = ("%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y", "%d-%m-%Y", "%d/%m/%Y", "%m/%d/%Y")


@dataclass(frozen=True, eq=False)
class Feature:
    """Level 0 holds the empty cells. The others are categories, or ranges in rising order."""

    column: str
    levels: Codes
    size: int
    names: tuple[str, ...] = ()  # of the categories
    edges: tuple[float, ...] = ()  # where each range starts
    exact: bool = False  # each range is one value
    write: Callable[[float], float | str] = float

    def condition(self, first: int, last: int) -> Condition:
        column = clean(self.column)[:200]
        if first == 0:
            return Condition(column, "is empty", "")
        if self.names:
            name = self.names[first - 1]
            return Condition(column, f"is {quoted(name)}", clean(name)[:200])
        low = self.write(self.edges[first - 1]) if first > 1 else None
        high = self.write(self.edges[last]) if last < len(self.edges) else None
        return Condition(column, f"is {self.span(first, last)}", None, low, high)

    def span(self, first: int, last: int) -> str:
        def shown(place: int) -> str:
            value = self.write(self.edges[place])
            return value if isinstance(value, str) else number(value, 10)

        are_dates = self.write is not float
        if self.exact and first == last:
            return shown(first - 1)
        if last == len(self.edges):
            return f"{shown(first - 1)} or {'later' if are_dates else 'more'}"
        if self.exact:
            return f"{shown(first - 1)} to {shown(last - 1)}"
        under = f"{'before' if are_dates else 'under'} {shown(last)}"
        return under if first == 1 else f"from {shown(first - 1)} to {under}"


def read_feature(column: str, cases: Cases, bins: int = BINS) -> Feature:
    assert cases.frame is not None
    cells = cases.frame[column].iloc[cases.rows]
    if cells.dtype.kind in "if":
        return _ranges(column, cells.to_numpy(float), bins)
    codes, different = cells.factorize(use_na_sentinel=False)
    texts = list(map(str, different))
    filled = [text for text in texts[:2000] if text not in MISSING]
    is_code = any(re.fullmatch(r"0\d+", text) for text in filled)
    if filled and not is_code and _are_numbers(filled):
        values = np.array(
            [parse_number(text.rstrip("% "), cases.decimal_comma) for text in texts], float
        )
        known = values[np.isfinite(values)]
        if len(known) > _FEW_VALUES or len(set(known)) == len(known):  # else 1.1 and 1.10 differ
            return _ranges(column, values[codes], bins)
    if len(filled) > _FEW_VALUES and (days := _days(texts, filled)) is not None:
        return _ranges(column, days[codes], bins, _date)
    names = sorted(set(texts) - {"", "nan", "NaN", "NaT"})  # "NA" may be North America
    place = {name: level for level, name in enumerate(names, 1)}
    levels = np.array([place.get(text, 0) for text in texts], np.int32)[codes]
    return Feature(column, levels, len(names) + 1, tuple(names))


def _are_numbers(texts: list[str]) -> bool:
    """A stray "?" or "unknown" among many numbers is a gap."""
    strays = sum(not is_number(text.replace(",", "")) for text in texts)
    return strays <= (2 if len(texts) > _FEW_VALUES else 0)


def _days(texts: list[str], filled: list[str]) -> Floats | None:
    """Since 1970, if exactly one way of writing dates fits them all."""
    if not all(map(_DATE.fullmatch, filled)):
        return None
    dates = pd.Series(texts).str.extract(_DATE)[0]
    readings = [pd.to_datetime(dates, format=form, errors="coerce") for form in _DATE_FORMATS]
    fitting = [days for days in readings if days.count() == dates.count()]
    if len(fitting) != 1:
        return None
    return ((fitting[0] - pd.Timestamp(0)) / pd.Timedelta(days=1)).to_numpy(float)


def _date(days: float) -> str:
    return str(np.datetime64(int(days), "D"))


def _ranges(
    column: str, values: Floats, bins: int, write: Callable[[float], float | str] = float
) -> Feature:
    known = np.sort(values[np.isfinite(values)])
    edges = np.unique(known)
    exact = len(edges) <= _FEW_VALUES
    if not exact:
        marks = known[np.arange(1, bins) * len(known) // bins]
        # A value that fills several bins, as 0 often does, gets a range of its own.
        heavy = marks[1:][marks[1:] == marks[:-1]]
        after = edges[np.minimum(np.searchsorted(edges, heavy) + 1, len(edges) - 1)]
        rounder = partial(_rounded, known, len(known) // (4 * bins)) if write is float else float
        edges = np.unique([edges[0], *heavy, *after, *map(rounder, np.setdiff1d(marks, heavy))])
    levels = np.where(np.isfinite(values), np.searchsorted(edges, values, "right"), 0)
    size, starts = len(edges) + 1, tuple(edges.tolist())
    return Feature(column, levels.astype(np.int32), size, (), starts, exact, write)


def _rounded(known: Floats, slack: int, mark: float) -> float:
    """The roundest number that parts the values nearly as `mark` does."""
    place = np.searchsorted(known, mark)
    rounded = (0.0, *(float(f"{mark:.{digits}g}") for digits in range(1, 10)))
    fits = (r for r in rounded if r > known[0] and abs(np.searchsorted(known, r) - place) <= slack)
    return next(fits, float(mark))


def usable_features(cases: Cases) -> tuple[list[Feature], dict[str, str]]:
    """The columns that may make slices, and why each other one may not."""
    features, skipped = [], {}
    for column, cells in () if cases.frame is None else cases.frame.items():
        reason = _unfit(column, cells.iloc[cases.rows[:: len(cases.rows) // _SAMPLE + 1]])
        if not reason:
            feature = read_feature(column, cases)
            reason = _uninformative(feature, cases)
        if reason:
            skipped[clean(column)[:200]] = reason
        else:
            features.append(_without_rare(feature))
    return sorted(features, key=lambda feature: feature.column), skipped


def _unfit(column: str, sample: pd.Series) -> str | None:
    said, different = " ".join(words(column)), sample.unique()
    texts = list(map(str, different[:2000]))
    if any(is_secret(column, text) for text in texts[:200]):
        return "it holds credentials"
    if len(different) < 2:
        return "it has one value"
    if _BOOKKEEPING.intersection(said.split()[:1]):
        return "it is bookkeeping"
    if _OF_THE_OUTCOME.fullmatch(said) or (is_hinted(column) and not model_words(column)):
        return "it follows from the labels or the predictions"
    is_unique = len(different) == len(sample) and all(map(str.isdigit, texts))
    steps = np.diff(numbers_in(texts)) if is_unique else np.zeros(1)
    is_serial = is_unique and ((steps > 0).all() or np.ptp(numbers_in(texts)) < 2 * len(sample))
    if is_serial or (_ID.fullmatch(said) and len(different) > min(_FEW_VALUES, len(sample) / 5)):
        return "it is an id"
    return "it is free text" if np.mean(list(map(len, texts))) > _LONGEST_CATEGORY else None


def _uninformative(feature: Feature, cases: Cases) -> str | None:
    if feature.names and len(feature.names) > max(len(feature.levels) / 4, 10):
        return "it is free text" if any(" " in name for name in feature.names) else "it is an id"
    outcome = pd.factorize(cases.truth * (cases.answer.max() + 1) + cases.answer)[0]
    if _explains(outcome, feature.levels):
        return "it follows from the labels or the predictions"
    if feature.edges and feature.size > 5 and _follows_scores(feature.levels, cases):
        return "it follows from the probabilities"
    return None


def _follows_scores(levels: Codes, cases: Cases) -> bool:
    """As a logit, a rank, a confidence or a loss does."""
    if cases.scores is None or cases.scores.shape[1] != 2:
        return False
    step = len(levels) // _SAMPLE + 1
    scores, middle = cases.scores[::step, 1], 0.5 if cases.are_probabilities else 0
    kinds = levels[::step], scores, abs(scores - middle), abs(scores - cases.truth[::step])
    ranks = pd.DataFrame(np.column_stack(kinds)).rank()
    return bool((ranks.corr()[0][1:].abs() > 0.98).any())


def _explains(cause: Codes, levels: Codes) -> bool:
    """Whether knowing `cause` removes nearly every error of guessing the commonest level."""
    pairs = pd.Series(cause.astype(np.int64) * (levels.max() + 1) + levels).value_counts()
    guessed = pairs.groupby(pairs.index // (levels.max() + 1)).max().sum()
    errors = len(levels) - np.bincount(levels).max()
    is_telling = len(levels) > 3 * (cause.max() + 1)  # else each case may have a cause of its own
    return bool(is_telling and len(levels) - guessed <= (1 - _COPY_FROM) * errors)


def _without_rare(feature: Feature) -> Feature:
    """Past the commonest categories, the rest share a last level, which is never a slice."""
    if len(feature.names) <= MOST_CATEGORIES:
        return feature
    sizes = np.bincount(feature.levels)[1:]
    kept = np.sort(np.argsort(-sizes, kind="stable")[:MOST_CATEGORIES])
    place = np.full(feature.size, len(kept) + 1, np.int32)
    place[0], place[kept + 1] = 0, np.arange(1, len(kept) + 1)
    names = tuple(feature.names[index] for index in kept)
    return replace(feature, levels=place[feature.levels], size=len(kept) + 2, names=names)
