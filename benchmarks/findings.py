"""How often the findings on predictions are right, on seeded data with known answers.

    python -m benchmarks.findings [--trials 200] [--seed 0] [WORD...]

Words pick the rows whose names hold them. It exits 1 if a row misses its target.
"""

import argparse
import sys
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from joblib import Parallel, delayed
from scipy import special
from sklearn.metrics import f1_score, recall_score

from runtale.scorecards.api import read_scorecard
from runtale.scorecards.arrays import Arrays
from runtale.scorecards.findings import find
from runtale.scorecards.scorecard import Scorecard
from runtale.scorecards.views import Condition

CASES, FRESH_CASES = 4000, 100_000
Random = np.random.Generator
Trial = Callable[[Random], bool | None]  # None where there is nothing to judge
# Each holds a twentieth of the cases.
PLANTED: dict[str, Callable[[pd.DataFrame], Any]] = {
    "a category": lambda rows: rows["site"] == "site 0",
    "a range": lambda rows: rows["income"] >= rows["income"].quantile(0.95),
    "two columns": lambda rows: (rows["region"] == "north") & (rows["age"] >= 68),
}


@dataclass(frozen=True)
class Row:
    name: str
    trials: Trial | Mapping[str, Trial]  # several kinds share the row evenly
    least: float = 0
    most: float = 1


def features(random: Random, cases: int = CASES) -> pd.DataFrame:
    """Ten columns of the kinds that real tables have."""
    age = random.integers(20, 80, cases)
    return pd.DataFrame(
        {
            "site": random.choice(
                [f"site {n}" for n in range(8)], cases, p=[0.05, *[0.95 / 7] * 7]
            ),
            "region": random.choice(["north", "east", "south", "west"], cases),
            "device": random.choice(["phone", "tablet", "desktop"], cases, p=[0.6, 0.1, 0.3]),
            "plan": random.choice([f"plan {n}" for n in range(12)], cases),
            "member": random.random(cases) < 0.3,
            "age": age,
            "income": random.lognormal(10, 0.6, cases),
            "tenure": age / 4 + random.normal(0, 3, cases),
            "visits": random.poisson(3, cases),
            "rating": np.where(random.random(cases) < 0.1, np.nan, random.random(cases) * 5),
        }
    )


def scored(random: Random, cases: int, rate: float, skill: float) -> tuple[Any, Any]:
    """Labels, and their true probabilities given a score that is normal in each class."""
    truth = random.random(cases) < rate
    score = random.normal(size=cases) + skill * truth
    return truth.astype(int), special.expit(special.logit(rate) + skill * score - skill**2 / 2)


def says(card: Scorecard, kind: str) -> bool:
    return any(finding.kind == kind for finding in find(card))


def _members(rows: pd.DataFrame, part: Condition) -> Any:
    column = rows[part.column]
    if part.value is not None:
        return column.isna() if part.value == "" else column.astype(str) == part.value
    low, high = -np.inf if part.low is None else part.low, part.high or np.inf
    return (column >= low) & (column < high)


def finds_slice(kind: str, error_rate: float, random: Random) -> bool:
    """A slice counts if it holds half of the planted one, and is at most three times its size."""
    rows, truth = features(random), (random.random(CASES) < 0.3).astype(int)
    planted = PLANTED[kind](rows).to_numpy()
    answers = truth ^ (random.random(CASES) < error_rate * (1 + planted))
    slices = read_scorecard(Arrays(truth, answers, features=rows)).slices
    for weak in slices.weak if slices else ():
        inside = np.all([_members(rows, part) for part in weak.conditions], axis=0)
        if (inside & planted).sum() >= planted.sum() / 2 and inside.sum() <= 3 * planted.sum():
            return True
    return False


def invents_slice(
    rate: float, missed: float, alarmed: float, weighted: bool, random: Random
) -> bool:
    """Two columns tell the classes apart, but within a class the errors fall at random."""
    rows, truth = features(random), (random.random(CASES) < rate).astype(int)
    rows["tenure"] += 6 * truth
    rows["member"] |= (random.random(CASES) < 0.6) & (truth == 1)
    answers = truth ^ (random.random(CASES) < np.where(truth, missed, alarmed))
    weights = random.lognormal(0, 0.7, CASES) if weighted else None
    return says(read_scorecard(Arrays(truth, answers, None, rows, weights)), "weak_slice")


def doubts_probabilities(cases: int, rate: float, shift: float, random: Random) -> bool:
    truth, chance = scored(random, cases, rate, 1.8)
    card = read_scorecard(Arrays(truth, y_prob=special.expit(special.logit(chance) + shift)))
    return says(card, "miscalibrated")


def claims_lead(
    cases: int, rate: float, models: int, role: str, edge: float, random: Random
) -> bool:
    """Each model sees the same signal through noise of its own. The first has `edge` less."""
    truth, chance = scored(random, cases, rate, 2)
    noises = [1 - edge, *[1] * (models - 1)]
    chances = [
        special.expit(special.logit(chance) + random.normal(0, 1.5 * n, cases)) for n in noises
    ]
    answers = chances if role == "y_prob" else [(chance >= 0.5).astype(int) for chance in chances]
    given = {f"model {number}": own for number, own in enumerate(answers)}
    found = read_scorecard(Arrays(truth, **{role: given})).comparison
    assert found
    return found.leads[0].clear


def threshold_holds(goal: dict[str, float], random: Random) -> bool | None:
    """Over tasks of every size, balance, skill and bias, where a threshold is advised."""
    cases, rate = int(10 ** random.uniform(2.3, 3.8)), 10 ** random.uniform(-1.7, -0.3)
    skill, shift = random.uniform(0.3, 3), random.normal(0, 1.5)
    (truth, chance), (fresh, new) = (scored(random, n, rate, skill) for n in (cases, FRESH_CASES))
    if truth.sum() < 2:
        return None
    given = Arrays(truth, y_prob=special.expit(special.logit(chance) + shift))
    found = read_scorecard(given, None, **goal).thresholds
    if not (found and found.recommended and found.best):
        return None
    advised, default = (
        special.expit(special.logit(new) + shift) >= cut for cut in (found.best.threshold, 0.5)
    )
    if "min_recall" in goal:
        return bool(recall_score(fresh, advised) >= goal["min_recall"])
    if "miss_cost" in goal:
        costs = np.where(fresh, goal["miss_cost"], 1)
        return bool(costs @ (advised != fresh) < costs @ (default != fresh))
    return bool(f1_score(fresh, advised) > f1_score(fresh, default))


def rows() -> Iterator[Row]:
    for rate, least in ((0.2, 0.8), (0.15, 0.8), (0.1, 0)):
        kinds = {kind: partial(finds_slice, kind, rate) for kind in PLANTED}
        yield Row(f"slice found: {rate:.0%} errors elsewhere", kinds, least)
    for name, trial in {
        "false slice: even errors": partial(invents_slice, 0.3, 0.15, 0.15, False),
        "false slice: a rare class, often missed": partial(invents_slice, 0.06, 0.5, 0.02, False),
        "false slice: weights": partial(invents_slice, 0.3, 0.3, 0.1, True),
        "false miscalibration: 300 cases": partial(doubts_probabilities, 300, 0.4, 0),
        "false miscalibration: 4,000, rare class": partial(doubts_probabilities, CASES, 0.05, 0),
        "false lead: accuracy": partial(claims_lead, CASES, 0.5, 2, "y_pred", 0),
        "false lead: F1": partial(claims_lead, CASES, 0.05, 2, "y_pred", 0),
        "false lead: AUC": partial(claims_lead, CASES, 0.5, 2, "y_prob", 0),
        "false lead: PR AUC": partial(claims_lead, CASES, 0.05, 2, "y_prob", 0),
        "false lead: PR AUC, 300 cases": partial(claims_lead, 300, 0.1, 2, "y_prob", 0),
        "false lead: F1, five models": partial(claims_lead, 1000, 0.1, 5, "y_pred", 0),
    }.items():
        yield Row(name, trial, most=0.05)
    yield Row("miscalibration found: odds doubled", partial(doubts_probabilities, CASES, 0.2, 0.7))
    yield Row(
        "lead found: a third less noise", partial(claims_lead, CASES, 0.5, 2, "y_pred", 1 / 3)
    )
    for name, goal in (("F1", {}), ("cost", {"miss_cost": 10.0}), ("recall", {"min_recall": 0.8})):
        yield Row(f"threshold holds: {name}", partial(threshold_holds, goal), 0.95)


def _report(row: Row, results: dict[str, list[bool]]) -> bool:
    judged = np.concatenate(list(results.values()))
    is_met = bool(row.least <= judged.mean() <= row.most)
    target = (
        f"at least {row.least:.0%}" if row.least else f"at most {row.most:.0%}" * (row.most < 1)
    )
    verdict = "" if is_met else "  MISSED"
    print(f"{row.name:<44}{judged.mean():>7.1%} of {len(judged):<6}{target}{verdict}", flush=True)
    for kind in filter(None, results):
        print(f"    {kind:<40}{np.mean(results[kind]):>7.1%}")
    return is_met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--trials", type=int, default=300, help="four times as many without an EBM")
    parser.add_argument("--seed", type=int, default=0)
    given, misses = parser.parse_args(), 0
    with Parallel(-1) as parallel:
        for number, row in enumerate(rows()):
            if given.words and not any(word in row.name for word in given.words):
                continue
            kinds = row.trials if isinstance(row.trials, Mapping) else {"": row.trials}
            count = given.trials * (1 if "slice" in row.name else 4) // len(kinds)
            results = {}
            for place, (kind, trial) in enumerate(kinds.items()):
                seeds = ([given.seed, number, place, turn] for turn in range(count))
                found = parallel(delayed(trial)(np.random.default_rng(seed)) for seed in seeds)
                results[kind] = [one for one in found if one is not None]
            misses += not _report(row, results)
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
