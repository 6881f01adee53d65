"""Searches fitted by scikit-learn itself, and read back from each form that they are saved in."""

import pandas as pd
import pytest
from sklearn.datasets import make_classification
from sklearn.experimental import enable_halving_search_cv  # noqa: F401
from sklearn.model_selection import GridSearchCV, HalvingGridSearchCV
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeClassifier

from runtale.errors import InputError
from runtale.sweeps.read import read_sweep

pytestmark = pytest.mark.filterwarnings("ignore")
DATA = make_classification(120, 5, random_state=0)
SAVERS = {
    "a.csv": lambda frame, path: frame.to_csv(path),
    "b.csv": lambda frame, path: frame.to_csv(path, sep=";", decimal=",", encoding="utf-16"),
    "c.xlsx": lambda frame, path: frame.to_excel(path),
    "d.json": lambda frame, path: frame.to_json(path, double_precision=15),
    "e.jsonl": lambda frame, path: frame.to_json(path, orient="records", lines=True),
}


@pytest.fixture(scope="module")
def search():
    """Two grids, in which None is a depth and a depth of -1 fails."""
    pipeline = Pipeline([("scale", StandardScaler()), ("tree", DecisionTreeClassifier())])
    grids = [
        {"tree__max_depth": [None, 2, -1], "tree__class_weight": [None, "balanced"]},
        {"tree__ccp_alpha": [0.001, 1.125]},
    ]
    scoring = ["accuracy", "neg_log_loss"]
    return GridSearchCV(
        pipeline, grids, cv=2, scoring=scoring, refit="neg_log_loss", return_train_score=True
    ).fit(*DATA)


def check(sweep, search):
    assert sweep.direction == "maximize"
    assert sorted(sweep.hyperparameters.values()) == ["ccp_alpha", "class_weight", "max_depth"]
    assert sweep.runs["param_tree__max_depth"][:3].tolist() == ["None", 2, -1]
    assert sweep.runs["param_tree__max_depth"][6:].isna().all()
    assert sweep.runs["param_tree__ccp_alpha"][6:].tolist() == [0.001, 1.125]
    assert sweep.states == ["finished", "finished", "failed"] * 2 + ["finished"] * 2
    scores = search.cv_results_[sweep.objective]
    assert sweep.runs[sweep.objective].tolist() == pytest.approx(scores, nan_ok=True)
    assert sweep.cost == "mean_fit_time"


def test_fitted_search_gives_its_refit_score(search):
    sweep = read_sweep(search)
    assert sweep.objective == "mean_test_neg_log_loss"
    check(sweep, search)


def test_results_as_a_dictionary_and_a_frame(search):
    check(read_sweep(search.cv_results_), search)
    check(read_sweep(pd.DataFrame(search.cv_results_)), search)


@pytest.mark.parametrize("name", SAVERS)
def test_saved_results(search, name, tmp_path):
    SAVERS[name](pd.DataFrame(search.cv_results_), tmp_path / name)
    check(read_sweep(tmp_path / name), search)


def test_only_the_params_column_was_kept(search):
    sweep = read_sweep(pd.DataFrame(search.cv_results_)[["params", "mean_test_accuracy"]])
    assert sorted(sweep.hyperparameters.values()) == ["ccp_alpha", "class_weight", "max_depth"]
    assert sweep.runs["params.tree__max_depth"][:2].tolist() == ["None", 2]


def test_halving_search_has_a_budget():
    grid = {"max_depth": [1, 2, 3], "min_samples_leaf": [1, 5]}
    sweep = read_sweep(HalvingGridSearchCV(DecisionTreeClassifier(), grid, cv=2).fit(*DATA))
    assert sorted(sweep.hyperparameters.values()) == sorted(grid)
    assert sweep.budget == "n_resources"


def test_unfitted_search():
    with pytest.raises(InputError, match="Fit a search first"):
        read_sweep(GridSearchCV(DecisionTreeClassifier(), {}))
