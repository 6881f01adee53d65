"""What no format claimed, and whether it could hold a score, counts or probabilities."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from runtale.metrics import mentions_metric, split_of, vocabulary, without_qualifiers, words
from runtale.quantities import FOOTPRINTS, SETTINGS, SPEEDS, SPREADS, STEPS, TIMES
from runtale.redaction import is_secret
from runtale.scorecards.reading.numbers import read_count, read_number
from runtale.tables.table import Cell
from runtale.wording import quoted

# A name with one of these words is no score, though it may have a metric's name in it too.
_NEVER = SPREADS | TIMES | SPEEDS | vocabulary(
    "loss losses perdida perda perte verlust se deviation interval lower upper pvalue nir null "
    "lr learning dropout decay momentum prevalence importance importances lift version gini mse "
    "rmse mae r2 aic bic perplexity deviance patience diff difference delta gap mixed constant "
    "dummy emissions"
)  # fmt: skip
_NEVER_PHRASE = re.compile(
    r"\b(?:p val(?:ue)?|no information rate|detection rate|(?:absolute|squared?|standard) error|"
    r"r (?:2|squared?)|best (?:metric|score)|class error|"
    r"incorrectly classified|j index|cut value)\b|"
    r"(?<!true )(?<!false )\bpositive (?:ratio|rate)\b|\bci ?\d\d\b|"
    r"\b(?:thresholds?|thresh|cutoff|weights?|size)$"
)
_SHARES = vocabulary("ratio fraction frac share proportion percentage split set data")
# These make it a setting or a count, unless it also sounds like a score.
_SELDOM = (SETTINGS | STEPS | FOOTPRINTS | vocabulary(
    "support count n num number id index idx year norm fold param cp nu shrinkage mixture "
    "distribution balance progress samples rows python cuda gpu cpu figure section"
)) - (_SHARES | {"margin", "factor"})  # fmt: skip
_SCORELIKE = vocabulary("score rate measure f fbeta hit hits correct wrong missed error errors")
_FROM_COUNTS = re.compile(
    r"\b(?:jaccard|iou|dice|youden\w*|informedness|markedness|g ?mean|geometric mean|f ?beta|"
    r"f ?0 ?(?:point)? ?5|false (?:discovery|omission)|fdr|likelihood ratio|odds ratio|"
    r"weighted accuracy|norm macro recall)\b"
)
_ASIDE = vocabulary(
    "hyperparameters hyperparams parameters params config configuration arguments args settings "
    "options versions importance importances coefficients distribution emissions"
)
_LONGEST_QUOTE = 80


@dataclass(frozen=True)
class Unread:
    name: str  # of a log's many values under one name, the last is kept
    text: str  # completes "Runtale did not read ..."
    harmless: bool = False  # it cannot change the verdict
    from_counts: bool = False  # nor can it where the confusion matrix is known
    among_percentages: bool = False  # a whole number, which is a score only if others are like it


@lru_cache(maxsize=4096)
def is_no_score(name: str) -> bool:
    """Whether the name is of a loss, a time, a spread, a setting, or anything on training data."""
    said = words(name)
    if _NEVER.intersection(said) or _NEVER_PHRASE.search(" ".join(said)):
        return True
    if split_of(name) == "training":
        return True
    if mentions_metric(name) or _SCORELIKE.intersection(said):
        return False
    own = without_qualifiers(name)
    bare = [word for word in said if not split_of(word)]
    is_symbol = len(bare) == 1 and re.fullmatch("[a-eg-oqs-z]", bare[0]) is not None
    is_split_size = bool(own) and set(own) <= _SHARES and bool(split_of(name))
    stems = {word.rstrip("0123456789") for word in said}
    return is_symbol or is_split_size or not _SELDOM.isdisjoint({*said, *stems})


def opens_aside(heading: str) -> bool:
    """Whether what stands under a heading or a key is settings, or facts about the data."""
    return not _ASIDE.isdisjoint(words(heading))


def excerpt(text: str) -> str:
    """Cut after `quoted` has cleaned it, or half a credential would pass."""
    quote = quoted(" ".join(text.split()))
    return quote if len(quote) <= _LONGEST_QUOTE else f'{quote[: _LONGEST_QUOTE - 2]}…"'


def unread(name: str, text: str) -> Unread:
    key = " ".join(words(name))
    is_easier = bool(re.search(r"\btop ?(?:[2-9]|\d\d+|k)\b", key))  # than the accuracy beside it
    return Unread(key or text, text, is_easier, from_counts=bool(_FROM_COUNTS.search(key)))


def unread_value(name: str, cell: Cell, text: str = "") -> list[Unread]:
    """Nothing, unless it could be a score. `text` tells it, where its name and value would not."""
    number = read_number(cell)
    if number is None or not -1 <= number.value <= 100 or is_no_score(name):
        return []
    item = unread(name, text or excerpt(f"{name}: {cell}"))
    sounds_so = mentions_metric(name) or "%" in name or _SCORELIKE.intersection(words(name)[-2:])
    is_whole = number.value.is_integer() and not number.percent
    if not is_whole or sounds_so or (number.value in (0, 1) and number.digits):
        return [item]
    return [replace(item, among_percentages=True)] if number.value >= 10 and words(name) else []


def unread_column(name: str, cells: Sequence[Cell], noun: str = "column") -> list[Unread]:
    filled = [cell for cell in cells[:200] if cell != "" and not is_secret(name, str(cell))]
    start = ", ".join(map(str, filled[:3])) + ", …" * (len(filled) > 3)
    title = f"the {noun} {excerpt(name)}" if name else f"a {noun} without a name"
    text = f"{title}, which holds {excerpt(start)}"
    if any(re.match(r"\[\s*\[\s*\d", str(cell)) for cell in filled):
        return [unread(name, text)]
    scores = [item for cell in filled for item in unread_value(name, cell, text)]
    return surest(scores) if 2 * len(scores) > len(filled) else []


def surest(items: Iterable[Unread]) -> list[Unread]:
    """The one that is likeliest to be a score, if there is any."""
    return sorted(items, key=lambda item: (item.among_percentages, item.from_counts))[:1]


def unread_counts(rows: Iterable[Sequence[Cell]], name: str = "") -> list[Unread]:
    """Two or more rows with two or more counts each may be a confusion matrix."""
    counted = [row for row in rows if sum(read_count(cell) is not None for cell in row[:50]) > 1]
    if len(counted) < 2 or (name and is_no_score(name)):
        return []
    start = " / ".join(" ".join(map(str, row[:20])) for row in counted[:2])
    return [unread("", f"the rows of counts that begin {excerpt(f'{name} {start}')}")]
