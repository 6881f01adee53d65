"""Shares, stakes, advice and the next sweep on real tuning problems, beside Optuna."""

from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from joblib import Memory, Parallel, delayed

import runtale
from benchmarks.sweeps import peers
from benchmarks.sweeps.problem import Choice, Problem, Range
from benchmarks.sweeps.targets import at_least, at_most
from benchmarks.sweeps.tasks import task
from runtale.sweeps.analysis import Analysis
from runtale.sweeps.planning.plan import Plan

SIZES, JUDGED = (30, 60, 200), 60
SAMPLERS = ("random", "tpe")
SEEDS = 2
MORE = 20  # runs of the next sweep
MOVED = 0.15  # of the reach: beyond it, a setting should not have been left alone
SHARE_LIMITS = {"random": 0.75, "tpe": 0.95}


def distance(found: pd.Series, truth: pd.Series) -> float:
    """Half the L1 distance between two vectors, each scaled to sum to 1."""
    first, second = (values / (values.sum() or 1) for values in (found, truth))
    return float(first.sub(second, fill_value=0).abs().sum() / 2)


def explained(problem: Problem, runs: pd.DataFrame) -> Analysis:
    return runtale.explain(peers.study_of(problem, runs))


def peers_on(name: str, sampler: str, size: int, seed: int, data: Path | None) -> dict[str, Any]:
    """The runs, and all that Optuna makes of them."""
    problem = task(name, data)
    runs = peers.sample(problem, sampler, size, seed)
    shares = peers.peer_shares(problem, runs)
    figures = {peer: distance(found, problem.shares) for peer, found in shares.items()}
    if size == JUDGED:
        for label, follower in (("TPE", "tpe"), ("GPSampler", "gp")):
            figures[label] = problem.regret(peers.sample(problem, follower, MORE, seed + 1, runs))
    return {"runs": runs, **figures}


def judge(problem: Problem, runs: pd.DataFrame, analysis: Analysis) -> dict[str, float]:
    """Counts, so that they can be pooled. The stakes are judged at the run that we call best."""
    found = analysis.importance.set_index("name").reindex(list(problem.space))
    shares, stakes = problem.shares, problem.stakes(runs.iloc[analysis.best.run.index].to_dict())
    large, left = shares >= 0.05, found["advice"] == "leave"
    return {
        "Runtale": distance(found["share"].fillna(0), shares),
        "large": large.sum(),
        "shares held": shares.between(found["share_low"], found["share_high"])[large].sum(),
        "share width": (found["share_high"] - found["share_low"])[large].sum(),
        "stake error": distance(found["at_stake"].fillna(0), stakes),
        "settings": len(found),
        "stakes held": stakes.between(found["at_stake_low"], found["at_stake_high"]).sum(),
        "stake width": (found["at_stake_high"] - found["at_stake_low"]).sum() / problem.reach,
        "left": left.sum(),
        "wrongly left": (left & (stakes > MOVED * problem.reach)).sum(),
        "reliable": analysis.fit.reliable,
    }


def drawn_from(plan: Plan, rng: np.random.Generator) -> pd.DataFrame:
    domains = {
        d.name: Choice(d.choices) if d.choices else Range(d.low, d.high, d.log, d.is_whole)
        for d in plan.space
    }
    return pd.DataFrame({name: domain.at(rng.random(MORE)) for name, domain in domains.items()})


def follow(problem: Problem, runs: pd.DataFrame, analysis: Analysis, seed: int) -> dict[str, float]:
    """Regret after more runs. The problems end at their declared ranges, so none is widened."""
    rng, plan = np.random.default_rng(seed), analysis.next_sweep(MORE, widen=False)

    def extended(earlier: pd.DataFrame, more: pd.DataFrame) -> pd.DataFrame:
        more = more.assign(**{name: runs[name][0] for name in problem.space if name not in more})
        return pd.concat([earlier, peers.measured(problem, more, rng)], ignore_index=True)

    def listed(earlier: pd.DataFrame, own: Plan) -> pd.DataFrame:
        return extended(earlier, pd.DataFrame(own.runs)) if own.runs else earlier

    half = listed(runs, analysis.next_sweep(MORE // 2, widen=False))
    twice = listed(half, explained(problem, half).next_sweep(MORE // 2, widen=False))
    draws = [problem.regret(extended(runs, drawn_from(plan, rng))) for _ in range(5)]
    return {
        "before": problem.regret(runs),
        "unreached": problem.unreached,
        "our space": float(np.mean(draws)),
        "our list": problem.regret(listed(runs, plan)),
        "two rounds": problem.regret(twice),
    }


def _case(
    memory: Memory, name: str, sampler: str, size: int, seed: int, data: Path | None
) -> dict[str, Any]:
    problem, seed = task(name, data), peers.seed_of(name, sampler, seed)
    row = dict(memory.cache(peers_on)(name, sampler, size, seed, data))
    analysis = explained(problem, runs := row.pop("runs"))
    row |= judge(problem, runs, analysis)
    row |= follow(problem, runs, analysis, seed) if size == JUDGED else {}
    return {"sampler": sampler, "runs": size, **row}


def pooled(table: pd.DataFrame, by: list[str]) -> pd.DataFrame:
    means, sums = (
        table.groupby(by).mean(numeric_only=True),
        table.groupby(by).sum(numeric_only=True),
    )
    for whole, parts in {"large": "share", "settings": "stake"}.items():
        for column in (f"{parts}s held", f"{parts} width"):
            means[column] = sums[column] / sums[whole]
    return means.assign(**{count: sums[count] for count in ("left", "wrongly left")})


def compare(
    memory: Memory,
    names: Sequence[str],
    sizes: Sequence[int],
    first_seed: int,
    data: Path | None,
    jobs: int,
) -> pd.DataFrame:
    """Prints the figures, and returns them by sampler and size."""
    cases = product(names, SAMPLERS, sizes, range(first_seed, first_seed + SEEDS))
    table = pooled(
        pd.DataFrame(Parallel(jobs)(delayed(_case)(memory, *c, data) for c in cases)),
        ["sampler", "runs"],
    )
    intervals = ["shares held", "share width", "stake error", "stakes held", "stake width"]
    regrets = ["before", "TPE", "GPSampler", "our space", "our list", "two rounds", "unreached"]
    parts = {
        "Error of the shares": ["Runtale", *peers.PEERS, "reliable"],
        "Intervals, stakes and advice": [*intervals, "left", "wrongly left"],
        "Regret": regrets,
    }
    for title, columns in parts.items():
        print(f"{title}, on {len(names)} tasks\n{table[columns].dropna().round(3).to_string()}")
    return table


def check(table: pd.DataFrame) -> list[bool]:
    met = []
    for sampler in SAMPLERS:
        row = table.loc[sampler, JUDGED]
        error = row["Runtale"] / row[list(peers.PEERS)].min()
        wrong = row["wrongly left"] / max(row["left"], 1)
        met += [
            at_most(f"{sampler}: share error over the best peer's", error, SHARE_LIMITS[sampler]),
            at_least(f"{sampler}: shares held", row["shares held"], 0.85),
            at_least(f"{sampler}: stakes held", row["stakes held"], 0.85),
            at_most(f"{sampler}: stake error", row["stake error"], 0.25),
            at_most(f"{sampler}: wrongly left, of {row['left']:.0f}", wrong, 0.05),
            at_most(f"{sampler}: regret over TPE's, space", row["our space"] / row["TPE"], 0.75),
            at_most(f"{sampler}: regret over TPE's, list", row["our list"] / row["TPE"], 0.65),
        ]
    return met
