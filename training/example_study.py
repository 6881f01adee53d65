"""Makes two of the app's examples from scikit-learn's copy of the Wisconsin breast cancer data:
a study by Optuna's TPE, and the held-out predictions of a model that is too strongly regularised.

python -m training.example_study
"""

import optuna
import pandas as pd
from sklearn.datasets import load_breast_cancer
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from runtale.files import write_atomically
from runtale.hub import BUNDLED

STUDY = BUNDLED / "examples" / "tpe-study.csv"
PREDICTIONS = BUNDLED / "examples" / "tumour-predictions.csv"
TRIALS = 60
_FOLDS = StratifiedKFold(5, shuffle=True, random_state=0)


def run_study(trials: int) -> pd.DataFrame:
    """The study's `trials_dataframe`, without its dates."""
    features, benign = load_breast_cancer(return_X_y=True)

    def objective(trial: optuna.Trial) -> float:
        model = HistGradientBoostingClassifier(
            learning_rate=trial.suggest_float("learning_rate", 0.003, 1, log=True),
            max_iter=trial.suggest_int("max_iter", 10, 100, log=True),
            max_depth=trial.suggest_int("max_depth", 1, 6),
            min_samples_leaf=trial.suggest_int("min_samples_leaf", 2, 150, log=True),
            l2_regularization=trial.suggest_float("l2_regularization", 0.001, 100, log=True),
            max_bins=32,
        )
        return -cross_val_score(model, features, benign, cv=_FOLDS, scoring="neg_log_loss").mean()

    study = optuna.create_study(direction="minimize", sampler=optuna.samplers.TPESampler(seed=0))
    study.optimize(objective, n_trials=trials)
    table = study.trials_dataframe(attrs=("number", "value", "params", "state"))
    return table.rename(columns={"value": "val_log_loss"})


def predict() -> pd.DataFrame:
    features, benign = load_breast_cancer(return_X_y=True, as_frame=True)
    model = make_pipeline(StandardScaler(), LogisticRegression(C=0.001))
    chances = cross_val_predict(model, features, benign, cv=_FOLDS, method="predict_proba")
    return pd.DataFrame(
        {
            "y_true": benign.map({0: "malignant", 1: "benign"}),
            "y_prob": chances[:, 0].round(4),
            "radius": features["mean radius"],
            "texture": features["mean texture"],
        }
    )


if __name__ == "__main__":
    write_atomically(STUDY, run_study(TRIALS).to_csv(index=False, float_format="%.5g"))
    write_atomically(PREDICTIONS, predict().to_csv(index=False))
