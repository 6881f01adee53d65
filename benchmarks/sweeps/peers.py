"""Samples the test functions, and runs the peers: Optuna's evaluators and a default EBM."""

import warnings
from typing import Any

import numpy as np
import optuna
import pandas as pd
from interpret.glassbox import ExplainableBoostingRegressor
from optuna import distributions, importance
from sklearn.model_selection import PredefinedSplit, cross_val_predict

from benchmarks.sweeps.functions import FUNCTIONS, Choice, Range

PEERS = ("fANOVA", "MDI", "PED-ANOVA")

optuna.logging.set_verbosity(optuna.logging.ERROR)


def _distribution(domain: Range | Choice) -> distributions.BaseDistribution:
    if isinstance(domain, Choice):
        return distributions.CategoricalDistribution(domain.levels)
    return distributions.FloatDistribution(domain.low, domain.high, log=domain.log)


def _space(name: str) -> dict[str, distributions.BaseDistribution]:
    return {key: _distribution(domain) for key, domain in FUNCTIONS[name].space.items()}


def sample(name: str, sampler: str, size: int, seed: int) -> pd.DataFrame:
    """Noisy runs in the order they were drawn, with the outcome in "loss"."""
    function = FUNCTIONS[name]
    rng = np.random.default_rng([seed, *name.encode()])
    noise = rng.normal(0, function.noise, size)
    if sampler == "random":
        settings = function.settings(rng.random((len(function.space), size)))
        return pd.DataFrame({**settings, "loss": function.formula(settings) + noise})
    study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=seed))
    rows = []
    for error in noise:
        trial = study.ask(_space(name))
        loss = function.formula({k: np.array([v]) for k, v in trial.params.items()})[0] + error
        study.tell(trial, float(loss))
        rows.append({**trial.params, "loss": loss})
    return pd.DataFrame(rows)


def peer_shares(peer: str, name: str, runs: list[dict[str, Any]]) -> pd.Series:
    """The peer is told the true search space, which Runtale has to infer."""
    study = optuna.create_study()
    for run in runs:
        params, loss = {key: run[key] for key in _space(name)}, run["loss"]
        study.add_trial(optuna.create_trial(params=params, distributions=_space(name), value=loss))
    # Its default of 64 trees takes over half a minute on 500 runs.
    trees = 64 if len(runs) <= 100 else 16
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        evaluator = {
            "fANOVA": lambda: importance.FanovaImportanceEvaluator(n_trees=trees, seed=0),
            "MDI": lambda: importance.MeanDecreaseImpurityImportanceEvaluator(seed=0),
            "PED-ANOVA": importance.PedAnovaImportanceEvaluator,
        }[peer]()
        return pd.Series(importance.get_param_importances(study, evaluator=evaluator))


def default_ebm() -> ExplainableBoostingRegressor:
    return ExplainableBoostingRegressor(n_jobs=1)


def default_ebm_predictions(
    settings: np.ndarray, target: np.ndarray, folds: np.ndarray
) -> np.ndarray:
    return cross_val_predict(default_ebm(), settings, target, cv=PredefinedSplit(folds))
