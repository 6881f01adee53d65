"""Runs the example sweep: a small neural network on scikit-learn's breast cancer data.

python -m training.example_sweep [--out FILE] [--runs N]
"""

import argparse
import warnings
from pathlib import Path

import pandas as pd
from scipy import stats
from sklearn.datasets import load_breast_cancer
from sklearn.exceptions import ConvergenceWarning
from sklearn.metrics import make_scorer, precision_score
from sklearn.model_selection import RandomizedSearchCV, StratifiedKFold
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import StandardScaler

import runtale
from runtale.errors import InputError
from runtale.files import check_output, write_atomically

EXAMPLE = Path(runtale.__file__).parent / "bundled" / "examples" / "sweep.csv"
EPOCHS = 25
SCORERS = {
    "f1": "f1",
    "accuracy": "accuracy",
    "precision": make_scorer(precision_score, zero_division=0),
    "recall": "recall",
    "roc_auc": "roc_auc",
}
_COMMON = {
    "mlp__learning_rate_init": stats.loguniform(1e-4, 1),
    "mlp__alpha": stats.loguniform(1e-6, 1),
    "mlp__hidden_layer_sizes": [8, 16, 32, 64, 128],
    "mlp__activation": ["relu", "tanh", "logistic"],
    "mlp__batch_size": [32, 64, 128],
}
SPACE = [
    {**_COMMON, "mlp__solver": ["adam"]},
    {**_COMMON, "mlp__solver": ["sgd"], "mlp__momentum": stats.uniform(0, 0.95)},
]


def run_sweep(runs: int) -> pd.DataFrame:
    """The search's `cv_results_`, without the columns for single folds."""
    features, benign = load_breast_cancer(return_X_y=True)
    network = MLPClassifier(max_iter=EPOCHS, n_iter_no_change=EPOCHS, random_state=0)
    search = RandomizedSearchCV(
        Pipeline([("scale", StandardScaler()), ("mlp", network)]),
        SPACE,
        n_iter=runs,
        scoring=SCORERS,
        refit=False,
        cv=StratifiedKFold(3, shuffle=True, random_state=0),
        random_state=0,
    )
    with warnings.catch_warnings():
        # Every run gets the same few epochs, converged or not.
        warnings.simplefilter("ignore", ConvergenceWarning)
        search.fit(features, 1 - benign)  # malignant is the positive class
    results = pd.DataFrame(search.cv_results_).filter(regex="^(param_|mean_test_|mean_fit_time)")
    return results.rename(columns=lambda column: column.replace("mlp__", ""))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--out", type=Path, default=EXAMPLE, help="default: the bundled example")
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--force", action="store_true", help="replace a file of another kind")
    options = parser.parse_args()
    header = EXAMPLE.read_bytes().partition(b"\n")[0]
    try:
        check_output(options.out, (), options.force, lambda p: p.read_bytes().startswith(header))
    except InputError as error:
        parser.error(str(error))
    options.out.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(options.out, run_sweep(options.runs).to_csv(index=False, float_format="%.5g"))


if __name__ == "__main__":
    main()
