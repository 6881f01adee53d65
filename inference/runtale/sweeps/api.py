"""The public functions of the sweep analysis."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

from runtale.errors import InputError
from runtale.redaction import clean
from runtale.sweeps import storage
from runtale.sweeps.analysis import Analysis
from runtale.sweeps.pipeline import analyse, analyse_in_stages
from runtale.sweeps.progress import Progress
from runtale.sweeps.readers import read_sweep, split_sweep
from runtale.sweeps.records import Records, record
from runtale.sweeps.results import Transfer
from runtale.sweeps.studies import load_studies
from runtale.sweeps.sweep import Direction, Sweep
from runtale.sweeps.transfers import transfer_matrix

__all__ = ["analyse", "analyse_in_stages", "explain", "load", "load_studies", "transfer"]


def explain(
    source: Any,
    objective: str | None = None,
    direction: Direction | None = None,
    *,
    hyperparameters: Sequence[str] | None = None,
    ignore: Sequence[str] | None = None,
    study: str | None = None,
    progress: Progress | None = None,
) -> Analysis:
    """Explains a finished sweep with an EBM (Deb, Zhang and Duh, BlackboxNLP 2022).

    `source` is a path, a DataFrame, an Optuna study or a fitted scikit-learn search. Whatever is
    not given is inferred, and listed in the result's `guesses`. `study` picks one of several in
    Optuna storage. `progress(fraction, message)` is called between fits, and cancels by raising.
    """
    sweep = read_sweep(
        source,
        objective=objective,
        direction=direction,
        hyperparameters=hyperparameters,
        ignore=ignore,
        study=study,
    )
    return analyse(sweep, progress)


def load(path: str | os.PathLike[str]) -> Analysis:
    """Opens what `Analysis.save` wrote."""
    return storage.read(path, "analysis", Analysis)


def transfer(
    sweeps: Any,
    objective: str | None = None,
    direction: Direction | None = None,
    *,
    by: str | None = None,
    progress: Progress | None = None,
) -> Transfer:
    """How well the model of each sweep ranks the runs of the others.

    `sweeps` maps names to analyses, or to anything that `explain` takes. With `by`, it is one
    source, split by the values of that column. Hyperparameters are matched by name.
    """

    def read(source: Any) -> Sweep:
        if isinstance(source, Sweep):
            return source
        return read_sweep(source, objective=objective, direction=direction)

    if by is not None:
        sweeps = split_sweep(read(sweeps), by)
    if not isinstance(sweeps, Mapping):
        raise InputError('Pass sweeps by name, as in {"a": first, "b": second}, or one with by=.')
    records: dict[str, Records] = {}
    for name, source in sweeps.items():
        try:
            is_analysis = isinstance(source, Analysis)
            records[clean(name)] = (
                source.require_evidence().records if is_analysis else record(read(source))
            )
        except InputError as error:
            raise InputError(f"{name}: {error}") from None
    return transfer_matrix(records, progress)
