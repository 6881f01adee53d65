"""Made-up sweep logs, described in a line or two."""

import numpy as np
import pandas as pd

from runtale.sweeps.read import read_sweep
from runtale.tables import text_document

RUNS = 40


def read(text, **options):
    return read_sweep(text_document(text), **options)


def make_log(description):
    """Columns from "name:kind" entries, separated by commas.

    Kinds: grid, rate, flag and choice are drawn independently. score, loss and rank follow the
    first rate; noise and count do not. Anything else is a list of values separated by "|".
    """
    random = np.random.default_rng(0)
    quality = random.random(RUNS)
    rates = iter([quality, *random.random((20, RUNS))])
    moments = pd.date_range("2024-03-01", periods=RUNS, freq="97s")
    kinds = {
        "grid": lambda: random.choice([16, 32, 64, 128], RUNS),
        "rate": lambda: 10 ** (4 * next(rates) - 5),
        "flag": lambda: random.choice([True, False], RUNS),
        "choice": lambda: random.choice(["alder", "birch", "cedar"], RUNS),
        "score": lambda: 0.6 + 0.3 * quality + random.normal(0, 0.01, RUNS),
        "loss": lambda: 2 - quality + random.normal(0, 0.03, RUNS),
        "noise": lambda: random.uniform(20, 900, RUNS),
        "count": lambda: random.integers(3, 97, RUNS),
        "rank": lambda: RUNS - quality.argsort().argsort(),
        "row": lambda: np.arange(RUNS),
        "hash": lambda: [random.bytes(8).hex() for _ in range(RUNS)],
        "name": lambda: [f"quiet-river-{row}" for row in range(RUNS)],
        "path": lambda: [f"/runs/{row}/out" for row in range(RUNS)],
        "date": lambda: moments.astype(str),
        "stamp": lambda: 1_710_000_000 + 97 * np.arange(RUNS),
        "span": lambda: [f"{row % 5}m {row}s" for row in range(RUNS)],
    }
    columns = {}
    for entry in description.split(","):
        name, _, kind = entry.strip().rpartition(":")
        columns[name] = kinds[kind]() if kind in kinds else random.choice(kind.split("|"), RUNS)
    return pd.DataFrame(columns)
