"""Which runs went wrong, and plain rules for where, which the reader can check against the file."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy import stats

from runtale.sweeps.model.axes import Setting, describe
from runtale.sweeps.model.design import Design
from runtale.sweeps.model.records import Records
from runtale.sweeps.model.target import collapse_threshold, diverged
from runtale.sweeps.results import Risk
from runtale.wording import number

MOST_RISKS = 2
CUTS = 12  # tried on each side of a number
PAIRED = 24  # of the best single rules, which are also tried two at a time
CHANCE = 0.02  # of any rule at all, if runs go wrong at random


@dataclass(frozen=True)
class Casualties:
    """Rows of the sweep."""

    by_kind: dict[str, np.ndarray]  # "failed", "non_finite", "diverged" and "collapsed", if any
    threshold: float | None  # of collapse, where one holds for every run

    @property
    def rows(self) -> np.ndarray:
        return np.concatenate([np.zeros(0, int), *self.by_kind.values()])


def find_casualties(records: Records, design: Design) -> Casualties:
    """A run has collapsed only beside those of its own budget and data set."""
    rows = records.rows("finished")
    scores, threshold = records.scores_of(rows), None
    blown, collapsed = diverged(scores, records.sign), np.zeros(len(rows), bool)
    for stratum in np.unique(design.strata):
        own = (design.strata == stratum) & ~blown
        threshold = collapse_threshold(scores[own], records.sign) if own.sum() >= 8 else None
        if threshold is not None:
            collapsed |= own & (records.sign * scores < records.sign * threshold)
    kinds = {"failed": records.rows("failed"), "non_finite": records.rows("non_finite")}
    kinds |= {"diverged": rows[blown], "collapsed": rows[collapsed]}
    found = {kind: members for kind, members in kinds.items() if len(members)}
    return Casualties(found, None if design.strata.any() else threshold)


@dataclass(frozen=True)
class Rule:
    names: tuple[str, ...]
    text: str
    inside: np.ndarray


def find_risks(records: Records, casualties: Casualties) -> tuple[Risk, ...]:
    """By Fisher's exact test, allowing for the number of rules tried."""
    rows = records.rows("finished", "failed", "non_finite")
    settings, wrong = records.settings_of(rows), np.isin(rows, casualties.rows)
    # Repeats go wrong together, so only as many runs count as there are configurations.
    weight = len(set(zip(*settings.values(), strict=True))) / len(rows)
    risks: list[Risk] = []
    rest = np.ones(len(rows), bool)
    while len(risks) < MOST_RISKS and (wrong & rest).sum() >= 2:
        rules = [r for c, n in records.names.items() for r in _rules(n, settings[c], wrong & rest)]
        chance = CHANCE / 10 ** len(risks)  # what a rough first rule leaves over is not random
        if not (rule := _strongest(rules, wrong, rest, max(weight, 0.5), chance)):
            break
        inside, outside = rule.inside, ~rule.inside
        counts = (wrong & inside, inside, wrong & outside, outside)
        risks.append(Risk(rule.names, rule.text, *(int(mask.sum()) for mask in counts)))
        rest &= outside
    return tuple(risks)


def _rules(name: str, settings: list[Setting], wrong: np.ndarray) -> list[Rule]:
    numbers = np.array([s if isinstance(s, float) else np.nan for s in settings])
    texts = np.array([s if isinstance(s, str) else "" for s in settings], object)
    levels = sorted(set(texts[wrong]) - {""})[:32]
    rules = [Rule((name,), f"{name} at {describe(level)}", texts == level) for level in levels]
    if len(cuts := numbers[wrong & ~np.isnan(numbers)]):
        for cut in np.unique(np.quantile(cuts, np.linspace(0, 1, CUTS), method="nearest")):
            for side, inside in (("more", numbers >= cut), ("less", numbers <= cut)):
                text = _threshold(numbers, inside, cut, side)
                rules.append(Rule((name,), f"{name} at {text}", inside))
    return rules


def _threshold(numbers: np.ndarray, inside: np.ndarray, cut: float, side: str) -> str:
    """In as few digits as still pick the same runs."""
    if (numbers[inside] == cut).all() and inside.sum() > 1:
        return number(cut)
    sign = 1 if side == "more" else -1
    for digits in range(2, 15):
        unit = 10.0 ** (np.floor(np.log10(abs(cut) or 1)) + 1 - digits)
        short = float(f"{sign * np.floor(sign * cut / unit + 1e-9) * unit:.{digits}g}")
        short = cut if (numbers == cut).sum() > 1 else short
        if np.array_equal(sign * numbers >= sign * short, inside):
            break
    return f"{number(short, max(digits, 6))} or {side}"


def _strongest(
    rules: list[Rule], wrong: np.ndarray, rest: np.ndarray, weight: float, chance: float
) -> Rule | None:
    def surprise(candidates: list[Rule], tried: int) -> np.ndarray:
        inside = np.array([rule.inside[rest] for rule in candidates])
        hits, sizes = (inside & wrong[rest]).sum(axis=1), inside.sum(axis=1)
        tail = stats.hypergeom.sf(hits - 1, rest.sum(), wrong[rest].sum(), sizes)
        return weight * np.log(np.maximum(tail, 1e-300)) + np.log(tried)

    if not rules:
        return None
    scores = surprise(rules, len(rules))
    leaders = [rules[index] for index in np.argsort(scores, kind="stable")[:PAIRED]]
    pairs = [
        Rule((*a.names, *b.names), f"{a.text} and {b.text}", a.inside & b.inside)
        for a, b in combinations(leaders, 2)
        if a.names != b.names
    ]
    if pairs:
        scores = np.append(scores, surprise(pairs, len(rules) ** 2 // 2))
    return [*rules, *pairs][scores.argmin()] if scores.min() < np.log(chance) else None
