"""Transformer translation sweeps (Zhang and Duh, TACL 2020; MIT licence)."""

from pathlib import Path

import pandas as pd

from runtale.errors import InputError
from runtale.metrics import Direction
from runtale.sweeps.sweep import Sweep
from training.data.download import DataSet

CREDIT = "Zhang and Duh, TACL 2020 (github.com/Este1le/hpo_nmt, MIT licence)"
LANGUAGE_PAIRS = ("zh-en", "ru-en", "ja-en", "en-ja", "sw-en", "so-en")
HYPERPARAMETERS = (
    "bpe_symbols",
    "layers",
    "embedding_size",
    "hidden_size",
    "attention_heads",
    "learning_rate",
)
OUTCOMES = ("bleu", "decoding_time", "perplexity", "updates", "gpu_memory", "parameters")
OBJECTIVES: dict[str, Direction] = {
    "bleu": "maximize",
    "decoding_time": "minimize",
    "perplexity": "minimize",
}

FILES = DataSet(
    folder="nmthpo",
    base_url="https://raw.githubusercontent.com/Este1le/hpo_nmt/"
    "7bd0a402b332a6fdea8bdfeabb0271afa5c5be1f/datasets/",
    hashes={
        "en-ja.evals": "1385c842ae3f6a7f3ee8b5cb554f81f707a4f7502f7806e048bc46c36a3157d5",
        "en-ja.hyps": "cdfd7c8c1bf3e3eac16bca04ad9b1f5c5755e2a5170a06edc3d074ae2a481798",
        "ja-en.evals": "6e3cb9be3d2cc097fe1fcbe8e5b15c933a5195684ec5a86e0a57ae921de24866",
        "ja-en.hyps": "df4a452ceabb9134f4c469778d14de2f6333e92b175cce21d9f9ade194beead6",
        "ru-en.evals": "1ddeb9a42d8dad6340d83ba427d375e66f1b2c030360877b6963180ee559f3ab",
        "ru-en.hyps": "0a96d2b1f10e4a22721cc81befa7b2cf875b761da23ced4c0ac0085be29fbd76",
        "so-en.evals": "4e95d872c15a0af35a1b7672ae979c794c9022ee1b53c821d7a8b646dd023bb7",
        "so-en.hyps": "0564b44e795d22b6a8f660bd6672e210fa544b0cacf03b913cbec50d95e93d7e",
        "sw-en.evals": "a2be8d462a621948afe782e2ad398a8832c98c26d8ca5992357af9278e0f1d4f",
        "sw-en.hyps": "e2642bc6f6ed6afe060e13fe699fa2dcd569f5311ee72eea55db87e37f25b725",
        "zh-en.evals": "4b09d2f5f593f8ff70de7ccf2e7990584282a2fb204142c31dec2d2e506983f2",
        "zh-en.hyps": "4ce4f95cf0ccf0beb6ff36b19be2ba98070bb05c7dfc49cb44f882314a2dfd73",
    },
)


def load_runs(pair: str, data_dir: Path | None = None) -> pd.DataFrame:
    """One row for each trained model: its hyperparameters, then its results on the dev set."""
    if pair not in LANGUAGE_PAIRS:
        raise InputError(f"There is no sweep for {pair}. Choose from {', '.join(LANGUAGE_PAIRS)}.")
    settings = _read(FILES.fetch(f"{pair}.hyps", data_dir), HYPERPARAMETERS)
    results = _read(FILES.fetch(f"{pair}.evals", data_dir), OUTCOMES)
    if len(settings) != len(results):
        raise InputError(f"{pair}.hyps and {pair}.evals differ in length. Fetch them again.")
    # Zero stands for "not measured".
    results["gpu_memory"] = results["gpu_memory"].where(results["gpu_memory"] > 0)
    return pd.concat([settings, results], axis=1)


def load_sweep(pair: str, objective: str = "bleu", data_dir: Path | None = None) -> Sweep:
    runs = load_runs(pair, data_dir)
    return Sweep(
        runs=runs,
        objective=objective,
        direction=OBJECTIVES[objective],
        hyperparameters={column: column for column in HYPERPARAMETERS},
        states=["finished"] * len(runs),
        labels=[f"row {row + 1}" for row in range(len(runs))],
        outcomes=[column for column in OUTCOMES if column != objective],
        directions={column: way for column, way in OBJECTIVES.items() if column != objective},
    )


def _read(path: Path, columns: tuple[str, ...]) -> pd.DataFrame:
    try:
        return pd.read_csv(path, sep="\t", header=None, dtype=float).set_axis(columns, axis=1)
    except ValueError as error:
        raise InputError(
            f"{path} is not {len(columns)} tab-separated columns of numbers. Fetch it again."
        ) from error
