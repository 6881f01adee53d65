"""Small sweeps with a known answer."""

import numpy as np
import pandas as pd

from runtale.sweeps.api import analyse_in_stages
from runtale.sweeps.sweep import Sweep


def make_sweep(settings, score, direction="maximize", extra=None, **fields):
    runs = pd.DataFrame({**settings, "score": score, **(extra or {})})
    defaults = {"states": ["finished"] * len(runs), "labels": [str(row) for row in runs.index]}
    names = {column: column for column in settings}
    return Sweep(runs, "score", direction, names, **(defaults | fields))


def tuning_runs(size=120, seed=0):
    """lr peaks at 1e-3, depth helps up to its edge and most under adam, and decay is dead."""
    rng = np.random.default_rng(seed)
    settings = {
        "lr": 10 ** rng.uniform(-5, -1, size),
        "depth": rng.integers(2, 7, size),
        "optimizer": rng.choice(["adam", "sgd"], size),
        "decay": rng.random(size),
    }
    slope = np.where(settings["optimizer"] == "adam", 1.2, 0.1)
    score = 80 - (np.log10(settings["lr"]) + 3) ** 2 + slope * (settings["depth"] - 4)
    return settings, score + rng.normal(0, 0.2, size)


def first_look(sweep):
    return next(analyse_in_stages(sweep))


def by_name(explanation):
    return {item.name: item for item in explanation.hyperparameters}
