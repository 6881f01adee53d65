"""Runs the peers: Optuna's samplers and evaluators, and a default EBM."""

import warnings
import zlib
from typing import Any

import numpy as np
import optuna
import pandas as pd
from interpret.glassbox import ExplainableBoostingRegressor
from optuna import distributions, importance
from sklearn.model_selection import PredefinedSplit, cross_val_predict

from benchmarks.sweeps.problem import Choice, Problem, Range

PEERS = ("fANOVA", "MDI", "PED-ANOVA")
SAMPLERS = {
    "random": optuna.samplers.RandomSampler,
    "tpe": optuna.samplers.TPESampler,
    "gp": optuna.samplers.GPSampler,
}

optuna.logging.set_verbosity(optuna.logging.ERROR)
warnings.simplefilter("ignore", optuna.exceptions.ExperimentalWarning)


def _distribution(domain: Range | Choice) -> distributions.BaseDistribution:
    if isinstance(domain, Choice):
        return distributions.CategoricalDistribution(domain.levels)
    kind = distributions.IntDistribution if domain.whole else distributions.FloatDistribution
    return kind(domain.low, domain.high, log=domain.log)


def _space(problem: Problem) -> dict[str, distributions.BaseDistribution]:
    return {key: _distribution(domain) for key, domain in problem.space.items()}


def seed_of(*case: object) -> int:
    """So that no two problems are sampled at the same places."""
    return zlib.crc32(repr(case).encode())


def measured(problem: Problem, runs: pd.DataFrame, rng: np.random.Generator) -> pd.DataFrame:
    """The runs with their noisy outcome in "value"."""
    return runs.assign(value=problem.scores(runs) + rng.normal(0, problem.noise, len(runs)))


def study_of(problem: Problem, runs: pd.DataFrame, sampler: Any = None) -> optuna.Study:
    study, space = (
        optuna.create_study(direction=problem.direction, sampler=sampler),
        _space(problem),
    )
    for run in runs.to_dict("records"):
        value = run.pop("value")
        study.add_trial(optuna.create_trial(params=run, distributions=space, value=value))
    return study


def sample(
    problem: Problem, sampler: str, size: int, seed: int, earlier: pd.DataFrame | None = None
) -> pd.DataFrame:
    """Noisy runs in the order they were drawn, after any `earlier` ones."""
    rng, space = np.random.default_rng(seed), _space(problem)
    study = study_of(problem, pd.DataFrame(earlier), SAMPLERS[sampler](seed=seed))
    for _ in range(size):
        trial = study.ask(space)
        score = problem.formula({name: np.array([value]) for name, value in trial.params.items()})
        study.tell(trial, float(score[0] + rng.normal(0, problem.noise)))
    return pd.DataFrame([trial.params | {"value": trial.value} for trial in study.trials])


def peer_shares(problem: Problem, runs: pd.DataFrame) -> dict[str, pd.Series]:
    """The peers are told the true search space."""
    # Its default of 64 trees takes over half a minute on 500 runs.
    trees = 64 if len(runs) <= 100 else 16
    evaluators = (
        importance.FanovaImportanceEvaluator(n_trees=trees, seed=0),
        importance.MeanDecreaseImpurityImportanceEvaluator(seed=0),
        importance.PedAnovaImportanceEvaluator(),
    )
    study = study_of(problem, runs)
    with warnings.catch_warnings(action="ignore"):
        return {
            peer: pd.Series(importance.get_param_importances(study, evaluator=evaluator))
            for peer, evaluator in zip(PEERS, evaluators, strict=True)
        }


def default_ebm() -> ExplainableBoostingRegressor:
    return ExplainableBoostingRegressor(n_jobs=1)


def default_ebm_predictions(
    settings: np.ndarray, target: np.ndarray, folds: np.ndarray
) -> np.ndarray:
    return cross_val_predict(default_ebm(), settings, target, cv=PredefinedSplit(folds))
