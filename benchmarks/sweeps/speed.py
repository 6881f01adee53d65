"""Fit and speed beside interpret's defaults and the last release, and the cost of a large sweep."""

import os
import resource
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import numpy as np
import pandas as pd
from joblib import Memory
from sklearn.metrics import r2_score
from threadpoolctl import threadpool_limits

from benchmarks.sweeps.functions import FUNCTIONS
from benchmarks.sweeps.peers import default_ebm, default_ebm_predictions
from benchmarks.sweeps.targets import at_least, at_most
from runtale.sweeps.api import analyse, analyse_in_stages, explain
from training.data import nmthpo

WIDE = 30
RELEASE = "39566f8"
ROOT = Path(__file__).parents[2]
# Run by each version of the package, so it uses only what both have.
TIMED = """
import sys, time, pandas, runtale
frame, times = pandas.read_csv(sys.argv[1]), []
for _ in range(4):
    start = time.process_time()
    analysis = runtale.explain(frame, "score", "maximize", hyperparameters=list(frame)[:-1])
    middle = time.process_time()
    analysis.failures(), analysis.data_size()
    times.append((middle - start, time.process_time() - start))
print(*pandas.DataFrame(times[1:]).median())
"""


def compare_fit(memory: Memory, data_dir: Path | None) -> list[bool]:
    rows = {}
    for pair in nmthpo.LANGUAGE_PAIRS:
        analysis = analyse(nmthpo.load_sweep(pair, data_dir=data_dir))
        design = analysis.require_evidence().design()
        settings = _settings(pair, data_dir)
        default = memory.cache(default_ebm_predictions)(settings, design.target, design.folds())
        rows[pair] = {"Runtale": analysis.fit.cv_r2, "default": r2_score(design.target, default)}
    table = pd.DataFrame(rows).T
    table.loc["mean"] = table.mean()
    print(f"Cross-validated R² on the same folds\n{table.round(3)}")
    gain = table.loc["mean", "Runtale"] - table.loc["mean", "default"]
    return [at_least("mean R² less that of the defaults", gain, -0.02)]


def compare_speed(data_dir: Path | None) -> list[bool]:
    _cost(16)  # neither side pays for imports
    rows = {}
    for pair in nmthpo.LANGUAGE_PAIRS:
        sweep, settings = nmthpo.load_sweep(pair, data_dir=data_dir), _settings(pair, data_dir)
        start = time.process_time()
        first, whole = (time.process_time() - start for _ in analyse_in_stages(sweep))
        start = time.process_time()
        default_ebm().fit(settings, sweep.runs["bleu"])
        rows[pair] = {"first": first, "whole": whole, "default": time.process_time() - start}
    table = pd.DataFrame(rows).T
    print(f"CPU seconds\n{table.round(2)}")
    return [
        at_least(
            "default fit over first result, worst", min(table["default"] / table["first"]), 10
        ),
        at_most(
            "whole analysis over default fit, worst", max(table["whole"] / table["default"]), 1
        ),
    ]


def compare_with_release() -> list[bool]:
    """It needs the repository's history. Today's `explain` includes the stakes and the plan."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", RELEASE, "inference"], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        frame = _wide_sweep(100, ("friedman", "network"))
        frame[[*frame.columns[:5], *frame.columns[8:13], "score"]].to_csv(
            table := Path(folder) / "sweep.csv", index=False
        )
        before, now = (_timed(root / "inference", table) for root in (Path(folder), ROOT))
    print(f"CPU seconds for explain, and with every view: {now.round(2)}; were {before.round(2)}")
    return [
        at_most(f"CPU time over the release's, {what}", ratio, 3)
        for what, ratio in zip(("explain", "with every view"), now / before, strict=True)
    ]


def _timed(package: Path, table: Path) -> np.ndarray:
    environment = os.environ | {"PYTHONPATH": str(package), "OMP_NUM_THREADS": "1"}
    printed = subprocess.check_output([sys.executable, "-c", TIMED, table], env=environment)
    return np.array(printed.split(), float)


def check_scale() -> list[bool]:
    # A fresh process, so that the peak memory is this analysis's alone.
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        _, (small, _), (large, peak) = pool.map(_cost, (16, 1000, 10_000))
    return [
        at_most(f"CPU seconds for 10,000 runs of {WIDE}", large, 60),
        at_most("peak memory in GB", peak / 1e9, 1),
        at_most("cost of 10,000 runs over 1,000", large / small, 15),
    ]


def _cost(runs: int) -> tuple[float, int]:
    frame = _wide_sweep(runs, ("friedman", "network", "boosting", "cliff"))
    with threadpool_limits(1):
        start = time.process_time()
        analysis = explain(frame, "score", "maximize", hyperparameters=list(frame.columns[:-1]))
        seconds = time.process_time() - start
    if (len(analysis.hyperparameters), analysis.runs.used) != (WIDE, runs):
        raise RuntimeError(f"Only part of the sweep was analysed: {analysis.excluded}")
    unit = 1 if sys.platform == "darwin" else 1024
    return seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit


def _wide_sweep(runs: int, names: tuple[str, ...]) -> pd.DataFrame:
    """Test functions added up, over inputs of their own, and some dead inputs."""
    rng = np.random.default_rng(0)
    columns: dict[str, np.ndarray] = {}
    score = rng.normal(0, 0.4, runs)
    for name in names:
        function = FUNCTIONS[name]
        settings = function.settings(rng.random((len(function.space), runs)))
        part = function.formula(settings)
        score += part / part.std()
        columns |= {f"{name}_{key}": values for key, values in settings.items()}
    columns |= {f"idle_{index}": rng.random(runs) for index in range(WIDE - len(columns))}
    return pd.DataFrame({**columns, "score": score})


def _settings(pair: str, data_dir: Path | None) -> np.ndarray:
    return np.ascontiguousarray(nmthpo.load_runs(pair, data_dir)[list(nmthpo.HYPERPARAMETERS)])
