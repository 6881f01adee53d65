"""Shares and their intervals, on made-up functions."""

from itertools import product
from typing import Any

import numpy as np
import pandas as pd
from joblib import Memory

from benchmarks.sweeps import peers
from benchmarks.sweeps.functions import FUNCTIONS
from benchmarks.sweeps.targets import at_least, at_most
from benchmarks.sweeps.tuning import distance
from runtale import explain
from runtale.sweeps.analysis import Analysis

# Runs in a sweep -> seeds. fANOVA's cost keeps the comparison's counts low.
COMPARISON_SEEDS = {50: 1, 100: 1, 500: 1}
INTERVAL_SEEDS = {50: 2, 100: 3, 500: 2}
NOISE_SEEDS = {50: 1, 100: 1}
RATIO_LIMITS = {"random": {50: 0.85, 100: 0.6, 500: 0.6}, "tpe": {50: 0.8, 100: 0.8, 500: 0.8}}


def _analysis(runs: pd.DataFrame) -> Analysis:
    """From the columns of Optuna's own export, which declare no ranges."""
    table = runs.add_prefix("params_").rename(columns={"params_value": "value"})
    return explain(table.assign(number=runs.index, state="COMPLETE"), direction="minimize")


def _sample(name: str, sampler: str, size: int, seed: int) -> pd.DataFrame:
    return peers.sample(FUNCTIONS[name], sampler, size, peers.seed_of(name, sampler, size, seed))


def _peers_on(name: str, *case: Any) -> tuple[pd.DataFrame, dict[str, pd.Series]]:
    runs = _sample(name, *case)
    return runs, peers.peer_shares(FUNCTIONS[name], runs)


def compare_with_peers(memory: Memory, first_seed: int) -> list[bool]:
    rows = []
    for (size, seed), sampler, name in product(
        _cases(COMPARISON_SEEDS, first_seed), RATIO_LIMITS, FUNCTIONS
    ):
        runs, answers = memory.cache(_peers_on)(name, sampler, size, seed)
        answers = {"Runtale": _analysis(runs).importance.set_index("name")["share"], **answers}
        errors = {who: distance(found, FUNCTIONS[name].shares) for who, found in answers.items()}
        rows.append({"sampler": sampler, "runs": size, "function": name, **errors})
    table = pd.DataFrame(rows).set_index(["sampler", "runs", "function"])
    pooled = table.groupby(["sampler", "runs"]).mean()
    print("Error: half the L1 distance from the true shares")
    print(table.xs(100, level="runs").groupby(["sampler", "function"]).mean().round(3))
    print(pooled.round(3))
    ratios = pooled["Runtale"] / pooled[list(peers.PEERS)].min(axis=1)
    return [
        at_most(f"error over the best peer's, {sampler}, {size} runs", ratios[sampler, size], limit)
        for sampler, limits in RATIO_LIMITS.items()
        for size, limit in limits.items()
    ]


def check_intervals(first_seed: int) -> list[bool]:
    tables = []
    for (size, seed), name in product(_cases(INTERVAL_SEEDS, first_seed), FUNCTIONS):
        found = _analysis(_sample(name, "random", size, seed)).importance
        tables.append(found.assign(runs=size, truth=found["name"].map(FUNCTIONS[name].shares)))
    inputs = pd.concat(tables, ignore_index=True)
    inputs["kind"] = np.where(inputs["truth"] > 0, "live", "dead")
    inputs["held"] = inputs["truth"].between(inputs["share_low"], inputs["share_high"])
    inputs["width"] = inputs["share_high"] - inputs["share_low"]
    groups = inputs.groupby(["runs", "kind"])
    means = groups[["held", "width"]].mean()
    print(means.round(3).assign(inputs=groups.size()))
    verdicts = inputs[inputs["runs"] == 100]
    fifth = verdicts.loc[verdicts["truth"].between(0.17, 0.23), "verdict"]
    dead = verdicts.loc[verdicts["kind"] == "dead", "verdict"]
    return [
        *(at_least(f"coverage, {k}, {n} runs", v, 0.85) for (n, k), v in means["held"].items()),
        at_most("mean live width, 100 runs", means["width"][100, "live"], 0.25),
        at_least(
            f"{len(fifth)} shares near 0.2 called important", fifth.eq("important").mean(), 0.9
        ),
        at_most(
            f"{len(dead)} dead inputs called real", dead.isin(["important", "minor"]).mean(), 0.05
        ),
        _check_pure_noise(first_seed),
    ]


def _check_pure_noise(first_seed: int) -> bool:
    said = []
    for (size, seed), (index, name) in product(
        _cases(NOISE_SEEDS, first_seed), enumerate(FUNCTIONS)
    ):
        noise = np.random.default_rng([seed, size, index]).normal(size=size)
        runs = _sample(name, "random", size, seed).assign(value=noise)
        said.append("no reliable pattern" in _analysis(runs).summary)
    return at_least(f'{len(said)} noise sweeps told "no reliable pattern"', float(np.mean(said)), 1)


def _cases(seeds: dict[int, int], first: int) -> list[tuple[int, int]]:
    return [(size, first + seed) for size, count in seeds.items() for seed in range(count)]
