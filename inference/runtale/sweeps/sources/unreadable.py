"""Tools' files that are known but hold no table that can be read, and how to get one."""

import re

from runtale.errors import InputError
from runtale.sweeps.sources.database import Database
from runtale.tables import Document
from runtale.tables.folder import Folder

_EXPORTS = {
    "TensorBoard": "open its HParams tab, and choose Download data as CSV",
    "Weights & Biases": "sync the runs, then open Runs, Download, CSV",
    "NNI": "run `nnictl experiment export ID --type csv --filename runs.csv`",
    "Hyperopt": "save a row for each of `trials.trials`, with its `misc['vals']` and its loss",
    "Optuna": "load it yourself, and save `study.trials_dataframe()` as CSV",
    "Ray Tune": "give the experiment's folder, or save `results.get_dataframe()` as CSV",
    "scikit-learn": "load it yourself, and save `pandas.DataFrame(search.cv_results_)` as CSV",
    "Lightning": "save a row for each version, with its hparams.yaml and its last scores",
}
_PICKLED = {
    b"hyperopt": "Hyperopt",
    b"optuna": "Optuna",
    b"ray.": "Ray Tune",
    b"sklearn": "scikit-learn",
}
_FILES = {
    r".*\.wandb": "Weights & Biases",
    r"nni\.sqlite": "NNI",
    r"hparams\.yaml": "Lightning",
    r"events\.out\.tfevents\..*": "TensorBoard",
}


def refuse_unreadable(given: object) -> None:
    """Raises for a folder or a database, since no source took it, and for a tool's binary file."""
    if isinstance(given, Folder):
        for pattern, tool in _FILES.items():
            if any(re.fullmatch(pattern, path.name) for path in given.paths):
                raise _refusal(given.name, f"a folder from {tool}", tool)
        raise InputError(
            f"{given.name} is a folder or an archive, but none of MLflow's, Ray Tune's, Keras "
            "Tuner's or SMAC's. Give the file in it that has a row for each run."
        )
    if isinstance(given, Database):
        if "TrialJobEvent" in given.schema:
            raise _refusal(given.name, "NNI's database", "NNI")
        raise InputError(
            f"{given.name} is a SQLite database, but not MLflow's, nor the storage of Optuna 2.4 "
            "or later. Export its runs as CSV, or run `optuna storage upgrade` on a copy."
        )
    start = given.data[:300] if isinstance(given, Document) else b""
    name = given.name if isinstance(given, Document) else ""
    if b"brain.Event:" in start and b"\0" in start:
        raise _refusal(name, "a TensorBoard event file", "TensorBoard")
    if start.startswith(b":W&B"):
        raise _refusal(name, "one run's log for Weights & Biases", "Weights & Biases")
    for module, tool in _PICKLED.items():
        if start.startswith(b"\x80") and module in start:
            raise _refusal(name, f"a pickle from {tool}, and opening a pickle can run code", tool)


def _refusal(name: str, what: str, tool: str) -> InputError:
    return InputError(f"{name} is {what}. To get a table of runs, {_EXPORTS[tool]}.")
