"""Real tuning problems: LCBench's networks, and the translation grids.

LCBench (Zimmer et al., 2021) is read through the surrogate of YAHPO Gym (Pfisterer et al., 2022;
Apache 2.0), which predicts a network's validation accuracy on each of 34 OpenML tasks.
"""

import json
from functools import cache
from pathlib import Path

import numpy as np
from scipy.spatial.distance import cdist

from benchmarks.sweeps.problem import Choice, Columns, Problem, Range
from runtale.narrator.runtime.sessions import onnxruntime
from training.data import nmthpo
from training.data.download import DataSet

FILES = DataSet(
    folder="lcbench",
    base_url="https://raw.githubusercontent.com/slds-lmu/yahpo_data/"
    "efdab9072f63bd680396cd4b78b927c4a0caaad3/lcbench/",
    hashes={
        "encoding.json": "d8af928f412bbeb07e58ecd69877fcab35fbc595333d1c1c3f76120d2f2508da",
        "model.onnx": "b45c0d85ae39abf8820c8bea5ac82f415763afcbaf3b725e36af452b09cb6dcd",
    },
)
# fmt: off
DEVELOPMENT = ("3945", "126025", "146212", "167152", "167181", "167190", "168329", "168335",
               "168910", "189865", "189905", "189909")
HELD_OUT = ("7593", "126026", "167104", "167161", "167184", "167200", "168330", "168868",
            "189354", "189866", "189906", "34539", "167149", "168908", "189873", "167185")
# fmt: on
NOISE = 0.02  # of the reach
LAST_EPOCH = 52
BATCH = 2048  # larger ones leave gigabytes in ONNX Runtime's arena
NETWORK: dict[str, Range | Choice] = {  # in the order of the surrogate's inputs
    "batch_size": Range(16, 512, log=True, whole=True),
    "learning_rate": Range(1e-4, 0.1, log=True),
    "momentum": Range(0.1, 0.99),
    "weight_decay": Range(1e-5, 0.1),
    "num_layers": Range(1, 5, whole=True),
    "max_units": Range(64, 1024, log=True, whole=True),
    "max_dropout": Range(0, 1),
}


@cache
def task(name: str, data_dir: Path | None = None) -> Problem:
    """By its OpenML id, or by its language pair."""
    return (_translation if name in nmthpo.LANGUAGE_PAIRS else _network)(name, data_dir)


@cache
def _surrogate(data_dir: Path | None) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, 3
    return onnxruntime.InferenceSession(FILES.fetch("model.onnx", data_dir), options)


def _network(name: str, data_dir: Path | None) -> Problem:
    code = json.loads(FILES.fetch("encoding.json", data_dir).read_bytes())["OpenML_task_id"][name]

    def predicted(settings: np.ndarray) -> np.ndarray:
        inputs = {
            "x_cat": np.full((len(settings), 1), code, np.int32),
            "x_cont": np.insert(settings, 0, LAST_EPOCH, axis=1),
        }
        return _surrogate(data_dir).run(None, inputs)[0][:, 1]

    def accuracy(runs: Columns) -> np.ndarray:
        settings = np.column_stack([runs[name] for name in NETWORK]).astype(np.float32)
        batches = np.array_split(settings, len(settings) // BATCH + 1)
        return np.concatenate(list(map(predicted, batches))).astype(float)

    return Problem(NETWORK, accuracy, "maximize", noise_of_reach=NOISE)


def _translation(pair: str, data_dir: Path | None) -> Problem:
    """A configuration that was never trained takes the BLEU of the nearest one that was."""
    table = nmthpo.load_runs(pair, data_dir)
    levels = {name: np.unique(table[name]) for name in nmthpo.HYPERPARAMETERS}

    def steps(runs: Columns) -> np.ndarray:
        places = [np.interp(runs[n], known, np.arange(len(known))) for n, known in levels.items()]
        return np.column_stack(places)

    trained = steps({name: table[name].to_numpy() for name in levels})

    def bleu(runs: Columns) -> np.ndarray:
        distinct, rows = np.unique(steps(runs), axis=0, return_inverse=True)
        return table["bleu"].to_numpy()[cdist(distinct, trained).argmin(axis=1)[rows]]

    space: dict[str, Range | Choice] = {n: Choice(tuple(v.tolist())) for n, v in levels.items()}
    return Problem(space, bleu, "maximize", noise_of_spread=0)  # the table has its own
