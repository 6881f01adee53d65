"""Sweeps that a script or a console printed."""

import itertools

import optuna
import pytest
from sklearn.datasets import make_classification
from sklearn.model_selection import GridSearchCV
from sklearn.tree import DecisionTreeClassifier

from runtale.errors import InputError
from tests.sources.logs import read

CARET = """\
Support Vector Machines with Radial Basis Function Kernel

240 samples
  6 predictor

Resampling: Cross-Validated (4 fold)
Summary of sample sizes: 180, 180, 180, 180
Resampling results across tuning parameters:

  sigma  C  RMSE   Rsquared  RMSE SD
  0.1    1  3.512  0.612     0.31
  0.1    4  3.104  0.688     0.27
  0.5    1  3.977  0.540     0.42
  0.5    4  3.350  0.701     0.36

Tuning parameter 'tau' was held constant at a value of 2
RMSE was used to select the optimal model using
 the smallest value.
The final values used for the model were sigma = 0.1 and C = 4.
"""
E1071 = """\
Parameter tuning of 'svm':

- best parameters:
 sigma C
   0.1 4

- best performance: 0.11

- Detailed performance results:
  sigma C error dispersion
1   0.1 1  0.19 0.04183300
2   0.1 4  0.11 0.03162278
3   0.5 1  0.27 0.05700877
4   0.5 4  0.16 0.02236068
"""


@pytest.mark.parametrize("mark", ["", "## ", "    #> "])
@pytest.mark.parametrize(("text", "objective"), [(CARET, "RMSE"), (E1071, "error")])
def test_the_table_is_found_among_rs_sentences(text, objective, mark):
    sweep = read("\n".join(mark + line for line in text.split("\n")))
    assert (sweep.objective, sweep.direction) == (objective, "minimize")
    assert (list(sweep.hyperparameters), sweep.states) == (["sigma", "C"], ["finished"] * 4)
    assert sweep.warnings == []


def test_a_second_printed_search_gets_a_warning():
    assert "2 searches" in read(CARET + E1071).warnings[0]


def test_a_printed_table_with_gaps_is_refused():
    with pytest.raises(InputError, match="fit\\$results"):
        read(CARET.replace("0.5    4", "       4"))


@pytest.mark.parametrize(
    "header", ["parameter,value", "type,param", "varied,level", "experiment,setting"]
)
def test_a_column_that_names_the_varied_setting_gives_a_column_for_each(header):
    values = {"learning_rate": (0.001, 0.01, 0.1), "batch_size": (8, 16, 32), "act": ("a", "b")}
    pairs = [(name, value) for name in values for value in values[name]]
    sweep = read(
        "\n".join([f"{header},mse", *(f"{n},{v},1.{i}" for i, (n, v) in enumerate(pairs))])
    )
    assert list(sweep.hyperparameters) == list(values)
    assert sweep.runs["batch_size"].dropna().tolist() == [8, 16, 32]


def test_a_kind_of_regulariser_and_its_strength_stay_two_settings():
    grid = itertools.product(("dropout", "weight_decay"), (0.1, 0.2, 0.3))
    rows = (f"{kind},{level},0.{70 + i}" for i, (kind, level) in enumerate(grid))
    sweep = read("\n".join(["regulariser,strength,accuracy", *rows]))
    assert list(sweep.hyperparameters) == ["regulariser", "strength"]


def test_scores_that_are_lists_are_refused_as_that():
    rows = (f'0.{run},"[0.5, 0.6, 0.7{run}]"' for run in range(1, 7))
    with pytest.raises(InputError, match='"val_accuracy" holds a list'):
        read("\n".join(["lr,val_accuracy", *rows]))


def optuna_log(caplog, objective, trials=8, **options):
    optuna.logging.enable_propagation()
    try:
        with caplog.at_level("INFO", "optuna"):
            study = optuna.create_study(sampler=optuna.samplers.RandomSampler(0), **options)
            study.optimize(objective, trials, catch=(ValueError,))
    finally:
        optuna.logging.disable_propagation()
    return caplog.text, study


def bumpy(trial):
    rate = trial.suggest_float("rate", 0, 1)
    trial.suggest_categorical("norm", [None, "batch"])
    if trial.number == 2:
        raise optuna.TrialPruned
    if trial.number == 3:
        raise ValueError("out of memory")
    return rate


@pytest.mark.parametrize("direction", ["minimize", "maximize"])
def test_optunas_console_gives_the_trials_and_the_direction(caplog, direction):
    text, study = optuna_log(caplog, bumpy, direction=direction)
    sweep = read(text)
    assert (sweep.direction, sweep.direction_known) == (direction, True)
    assert sweep.states == ["finished"] * 2 + ["pruned", "failed"] + ["finished"] * 4
    assert list(sweep.hyperparameters.values()) == ["rate", "norm"]
    assert sweep.runs["value"].dropna().tolist() == [t.value for t in study.trials if t.values]


def test_two_studies_on_one_console_are_not_mixed(caplog):
    optuna_log(caplog, bumpy, trials=5)
    text, _ = optuna_log(caplog, lambda t: (bumpy(t), 1.0), directions=["minimize"] * 2)
    sweep = read(text)
    assert (sweep.objective, len(sweep.states), sweep.direction_known) == ("values_0", 8, False)
    assert "Of 2 studies" in sweep.warnings[0]


def printed_search(capsys, **options):
    grid = {"max_depth": [1, 2, 3], "class_weight": [None, {0: 1, 1: 9}]}
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), grid, cv=2, **options)
    search.fit(*make_classification(random_state=0))
    return capsys.readouterr().out, search.cv_results_


@pytest.mark.parametrize(
    ("options", "metric"),
    [
        ({"verbose": 3}, "score"),
        ({"verbose": 3, "return_train_score": True}, "score"),
        ({"verbose": 10, "scoring": ["accuracy", "neg_log_loss"], "refit": False}, "accuracy"),
    ],
)
def test_scikit_learns_fits_are_folds_of_their_candidates(capsys, options, metric):
    text, results = printed_search(capsys, **options)
    sweep = read(text)
    assert (sweep.objective, sweep.direction) == (f"test_{metric}", "maximize")
    assert list(sweep.hyperparameters.values()) == ["class_weight", "max_depth"]
    assert sweep.roles["fold"] == "repeat"
    means = sweep.runs[sweep.objective].to_numpy().reshape(-1, 2).mean(axis=1)
    assert means == pytest.approx(results[f"mean_test_{metric}"], abs=1e-3)


def test_fits_without_scores_are_refused_with_the_remedy(capsys):
    with pytest.raises(InputError, match="verbose=3"):
        read(printed_search(capsys, verbose=2)[0])


GRID = list(itertools.product((0.1, 0.01), (16, 32, 64)))


@pytest.mark.parametrize("line", ["0.{} (0.02) with: {}", "0.{} (+/-0.02) for {}"])
@pytest.mark.parametrize(("best", "direction"), [(75, "maximize"), (70, "minimize")])
def test_a_listing_of_means_and_settings_is_read(line, best, direction):
    lines = (line.format(70 + i, {"lr": lr, "shape": (n, n)}) for i, (lr, n) in enumerate(GRID))
    sweep = read("\n".join([f"Best: 0.{best} using {{'lr': 0.1}}", *lines]))
    assert (list(sweep.hyperparameters.values()), sweep.direction) == (["lr", "shape"], direction)
    assert sweep.runs[sweep.objective].tolist() == [0.7, 0.71, 0.72, 0.73, 0.74, 0.75]


def test_bayesian_optimizations_table_is_maximised_among_other_output():
    rows = (
        f"| \x1b[95m{i + 1} \x1b[0m | -0.{31 + i} | {lr} | {n} |\nfitting 3 folds"
        for i, (lr, n) in enumerate(GRID)
    )
    sweep = read("\n".join(["|   iter    |  target   | learni... | score_... |", "-" * 40, *rows]))
    assert (sweep.objective, sweep.direction, sweep.direction_known) == ("target", "maximize", True)
    assert (list(sweep.hyperparameters), len(sweep.states)) == (["learni...", "score_..."], 6)


@pytest.mark.parametrize(
    "run",
    [
        "lr={} batch_size={} val_acc=0.{}",
        "Trial 7: lr: {}, batch_size: {} -> val_acc: 0.{}",
        "lr = {}\nbatch_size = {}\nval_acc = 0.{}\n",
        "=== Run 3 ===\nlr={}, batch_size={}\nval_acc: 0.{}",
    ],
)
def test_a_log_of_names_and_values_gives_its_runs(run):
    runs = (run.format(lr, n, 70 + i) for i, (lr, n) in enumerate(GRID))
    sweep = read("\n".join([*runs, "The best run reached 0.75"]))
    assert list(sweep.hyperparameters) == ["lr", "batch_size"]
    assert sweep.runs.iloc[-1].tolist() == [0.01, 64, 0.75]
    assert len(sweep.states) == 6 and "The best run" in sweep.warnings[0]


def test_a_log_in_which_a_run_lost_its_score_is_not_read_out_of_step():
    runs = [f"lr: {lr}\nbatch_size: {n}\nval_acc: 0.7{i}" for i, (lr, n) in enumerate(GRID)]
    with pytest.raises(InputError, match="which score is whose"):
        read("\n".join(runs).replace("val_acc: 0.72\n", ""))
