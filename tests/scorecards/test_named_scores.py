"""Scores with names: dicts, JSON, YAML, typed lines, logs and tables of metrics."""

import json

import numpy as np
import pandas as pd
import pytest

from runtale.errors import InputError
from runtale.metrics import identify
from runtale.scorecards.api import read_scorecard
from runtale.scorecards.ratings import rate
from runtale.scorecards.scorecard import percent

PLAIN = {"accuracy": 0.93, "precision": 0.24, "recall": 0.82}


def values(card):
    return {key: pytest.approx(score.value) for key, score in card.scores.items()}


@pytest.mark.parametrize(
    ("name", "key", "term"),
    [
        ("Sensitivity", "recall", "sensitivity"),
        ("eval_f1", "f1", "F1 score"),
        ("F1-score", "f1", "F1-score"),
        ("PPV", "precision", "PPV"),
        ("Prec.", "precision", "precision"),
        ("f1_macro", "macro_f1", "macro F1 score"),
        ("Weighted avg recall", "weighted_recall", "weighted recall"),
        ("Macro average precision", "macro_precision", "macro precision"),
        ("average_precision", "pr_auc", "average precision"),
        ("PR AUC score", "pr_auc", "PR AUC"),
        ("Recall (TPR)", "recall", "recall"),
        ("MulticlassF1Score", "f1", "F1 score"),
        ("eval_matthews_correlation", "mcc", "Matthews correlation"),
    ],
)
def test_aliases_keep_the_users_term(name, key, term):
    assert (identify(name).key, identify(name).term) == (key, term)


@pytest.mark.parametrize(
    "name",
    ["eval_loss", "TT (Sec)", "accuracy_std", "precision@10", "P-Value [Acc > NIR]", "rec_time"],
)
def test_other_quantities_are_not_metrics(name):
    assert identify(name) is None


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        (0.93, "93%"),
        (0.9, "90%"),
        (1.0, "about 100%"),
        (93.04, "93.04%"),
        (2 / 3, "66.67%"),
        ("93.0%", "93.0%"),
        ("0,930", "93.0%"),
        (np.float32(0.93), "93%"),
        (np.float64(0.935), "93.5%"),
        ("0.93 ± 0.01", "93%"),
    ],
)
def test_scores_print_at_the_sources_precision(written, printed):
    assert percent(read_scorecard({"accuracy": written}).scores["accuracy"]) == printed


SAME_SCORES = [
    "accuracy: 93%\nprecision: 24%\nrecall: 82%",
    "accuracy=0.93, precision=0.24, recall=0.82",
    "Accuracy: 0,93\nPrecision: 0,24\nRecall: 0,82",
    "Accuracy 93 %  Precision 24 %  Recall 82 %",
    "accuracy 0.93\nprecision 0.24\nrecall 0.82",
    "accuracy 93 precision 24 recall 82",
    "Accuracy  : 0.9300\nPrecision : 0.2400\nRecall    : 0.8200\nLoss      : 0.3100",
    "- **Accuracy:** 93%\n- **Precision**: 24%\n- Recall - 82%",
    "1. Accuracy: 0.93\n2. Precision: 0.24\n3. Recall: 0.82",
    "On 500 cases we got an accuracy of 93%, a precision of 0.24 and a recall of 82%.",
    "The model has 93% accuracy, 24% precision and 82% recall.",
    "Accuracy: 0.93 | Precision: 0.24 | Recall: 0.82",
    "Accuracy: 0.93 Precision: 0.24 Recall: 0.82",
    "Accuracy: 0.93\tPrecision: 0.24\tRecall: 0.82",
    "Accuracy:  0.93\nPrecision:  0.24\nRecall:  0.82",
    "Accuracy: 0.93 (+/- 0.02)\nPrecision: 0.24 (95% CI 0.2-0.3)\nRecall: 0.82 ± 0.05",
    "2024-05-01 10:00:01,123 - INFO - accuracy: 0.93\n2024-05-01 10:00:01,125 - INFO - "
    "precision: 0.24\n2024-05-01 10:00:02,001 - INFO - recall: 0.82",
    "INFO:root:accuracy: 0.93\nINFO:root:precision: 0.24\nINFO:root:recall: 0.82",
    "Training model...\nTraining finished\nAccuracy: 0.93\nPrecision: 0.24\nRecall: 0.82",
    "***** eval metrics *****\n  epoch = 3.0\n  eval_accuracy = 0.93\n  eval_loss = 0.2\n"
    "  eval_precision = 0.24\n  eval_recall = 0.82\n  eval_runtime = 0:00:05.12",
    "{'accuracy': np.float64(0.93), 'precision': tensor(0.24), 'recall': 0.82, 'name': None}",
    "Results: {'accuracy': 0.93, 'precision': 0.24, 'recall': 0.82}",
    json.dumps(PLAIN),
    json.dumps([PLAIN]),
    json.dumps({"model": "rf", "params": {"precision": 16}, "metrics": PLAIN}),
    json.dumps({"precision": "fp16", "test": PLAIN, "train": dict.fromkeys(PLAIN, 0.99)}),
    json.dumps({key: {"mean": value, "std": 0.01} for key, value in PLAIN.items()}),
    json.dumps({f"eval_{key}": {key: value} for key, value in PLAIN.items()}),
    json.dumps({"metrics": [{"name": key, "value": value} for key, value in PLAIN.items()]}),
    "accuracy: 0.93\nprecision: 0.24\nrecall: 0.82\n",
    "run:\n  seed: 1\n  test:\n    accuracy: 0.93\n    precision: 0.24\n    recall: 0.82\n"
    "  train:\n    accuracy: 0.99\n",
    "accuracy,precision,recall\n0.93,0.24,0.82",
    "Accuracy (%);Precision (%);Recall (%)\n93,0;24,0;82,0",
    "accuracy,0.93\nprecision,0.24\nrecall,0.82",
    "Metric,Value\nAccuracy,93%\nLoss,0.4\nPrecision,24%\nRecall,82%",
    ",Metric,Value\n0,Accuracy,0.93\n1,Precision,0.24\n2,Recall,0.82",
    "Metric\tScore\nAccuracy\t0,93\nPrecision\t0,24\nRecall\t0,82",
    "Metric,Mean,Std\nAccuracy,0.93,0.01\nPrecision,0.24,0.02\nRecall,0.82,0.03",
    "Metric,Train,Test\nAccuracy,0.99,0.93\nPrecision,0.9,0.24\nRecall,0.95,0.82",
    "split,accuracy,precision,recall\ntrain,0.99,0.9,0.9\ntest,0.93,0.24,0.82\nval,0.9,0.3,0.8",
    ".metric,.estimator,.estimate\naccuracy,binary,0.93\nprecision,binary,0.24\nrecall,binary,0.82",
    "# Model\n\n| Setting | Value |\n|---|---|\n| lr | 0.1 |\n\n## Results\n\n| Metric | Score |\n"
    "|---|---|\n| **Accuracy** | **0.93** |\n| Precision | 0.24 |\n| Recall | 0.82 |\n",
    "Accuracy & Precision & Recall \\\\\n\\hline\n93.0 & 24.0 & 82.0 \\\\",
    "┏━━━━━━━━━━━━━━━━┳━━━━━━━━━━━━━━┓\n┃  Test metric   ┃ DataLoader 0 ┃\n"
    "┡━━━━━━━━━━━━━━━━╇━━━━━━━━━━━━━━┩\n│    test_acc    │     0.93     │\n"
    "│   test_loss    │     0.31     │\n│ test_precision │     0.24     │\n"
    "│  test_recall   │     0.82     │\n└────────────────┴──────────────┘",
    "Train accuracy: 0.99\nTest accuracy: 0.93\nTrain precision: 0.9\nTest precision: 0.24\n"
    "Train recall: 0.9\nTest recall: 0.82",
    "Test set\nAccuracy: 0.93\nPrecision: 0.24\nRecall: 0.82\n\n"
    "Training set\nAccuracy: 0.99\nPrecision: 0.9\nRecall: 0.9",
    "Epoch 1/2\n9/9 [====] - 1s 2ms/step - loss: 0.6 - accuracy: 0.7 - val_accuracy: 0.6 - "
    "val_precision: 0.1 - val_recall: 0.5\nEpoch 2/2\n9/9 [====] - 1s 2ms/step - loss: 0.2 - "
    "accuracy: 0.97 - val_accuracy: 0.93 - val_precision: 0.24 - val_recall: 0.82",
    "Epoch\tTraining Loss\tValidation Loss\tAccuracy\tPrecision\tRecall\n"
    "1\tNo log\t0.5\t0.95\t0.2\t0.7\n2\t0.3\t0.4\t0.93\t0.24\t0.82",
    json.dumps(
        {
            "best_metric": 0.9,
            "log_history": [
                {"epoch": 1.0, "loss": 0.5, "step": 10},
                {"epoch": 1.0, "eval_accuracy": 0.8, "eval_precision": 0.2, "eval_recall": 0.7},
                {"epoch": 2.0, **{f"eval_{key}": value for key, value in PLAIN.items()}},
                {"epoch": 2.0, "train_loss": 0.3, "step": 20},
            ],
        }
    ),
    {
        "loss": [0.5, 0.2],
        "accuracy": [0.8, 0.99],
        **{f"val_{key}": [0.5, value] for key, value in PLAIN.items()},
    },
    {
        "fit_time": [1.0, 2.0],
        **{f"test_{k}": np.array([v - 0.01, v + 0.01]) for k, v in PLAIN.items()},
    },
    "Fold,Accuracy,Prec.,Recall\n0,0.95,0.2,0.8\n1,0.91,0.28,0.84\nMean,0.93,0.24,0.82\nStd,0.02,0.04,0.02",
    "Fold 1: accuracy=0.95, precision=0.2, recall=0.8\n"
    "Fold 2: accuracy=0.91, precision=0.28, recall=0.84",
    "Fold 1 accuracy: 0.95\nFold 2 accuracy: 0.91\n"
    "Mean accuracy: 0.93\nMean precision: 0.24\nMean recall: 0.82",
    "Train loss: 0.1, acc: 0.99 | Val loss: 0.3, acc: 0.93, precision: 0.24, recall: 0.82",
    "CV accuracy: [0.92 0.94]\nCV precision: [0.2, 0.28]\nCV recall: [0.8 0.84]",
    "Against a baseline accuracy of 60%, it has an accuracy of 93%.\nPrecision: 24%, recall: 82%",
    "Test set: Average loss: 0.03, Accuracy: 93/100 (93%)\nPrecision: 0.24\nRecall: 0.82",
    "Results:\n- Accuracy: 0.93\n- Precision: 0.24\n- Recall: 0.82",
    pd.Series(PLAIN),
    pd.DataFrame([PLAIN]),
    pd.DataFrame({"value": PLAIN}),
    str(pd.Series(PLAIN)),
    str(pd.DataFrame([PLAIN])),
]


@pytest.mark.parametrize("source", SAME_SCORES, ids=range(len(SAME_SCORES)))
def test_every_way_of_writing_gives_the_same_scores(source):
    card = read_scorecard(source)
    assert values(card) == PLAIN
    assert card.split != "training"
    assert not card.models
    assert not card.classes


MODELS = pd.DataFrame(
    {
        "Model": ["Tree", "SVM (RBF)", "k-NN 5"],
        "Accuracy": [0.81, 0.9, 0.85],
        "F1": [0.7, 0.8, 0.82],
    }
)
BY_MODEL = MODELS.set_index("Model")
COMPARISONS = [
    MODELS,
    BY_MODEL.T,
    MODELS.to_csv(),
    BY_MODEL.T.to_csv(),
    (BY_MODEL * 100).round(1).to_csv(sep=";", decimal=","),
    MODELS.to_markdown(index=False),
    MODELS.to_markdown(tablefmt="grid"),
    MODELS.to_markdown(tablefmt="simple", index=False),
    MODELS.to_string(),
    MODELS.to_string(index=False),
    BY_MODEL.to_string(),
    MODELS.to_string(line_width=22),
    "".join(f"{m}: accuracy={a}, f1={f}\n" for m, a, f in MODELS.to_numpy()) + "Best accuracy: 0.9",
    MODELS.to_json(),
    MODELS.to_json(orient="records"),
    MODELS.to_json(orient="split"),
    MODELS.to_dict("list"),
    BY_MODEL.to_dict(),
    BY_MODEL.to_dict("index"),
    MODELS.melt("Model", var_name="Metric", value_name="Value").to_csv(index=False),
    "".join(f"Model: {m}\nAccuracy: {a}\nF1: {f}\n\n" for m, a, f in MODELS.to_numpy()),
    "".join(f"=== {m} ===\nAccuracy: {a}\nF1: {f}\n" for m, a, f in MODELS.to_numpy()),
    "".join(f"{m}: accuracy={a}, f1={f}\n" for m, a, f in MODELS.to_numpy()),
    "".join(f"{m} Accuracy: {a}\n{m} F1: {f}\n" for m, a, f in MODELS.to_numpy()),
]


@pytest.mark.parametrize("source", COMPARISONS, ids=range(len(COMPARISONS)))
def test_a_comparison_gives_the_best_models_scores(source):
    card = read_scorecard(source)
    assert values(card) == {"accuracy": 0.9, "f1": 0.8}
    assert list(card.models) == ["SVM (RBF)", "k-NN 5", "Tree"]


def test_a_papers_table_of_p_r_and_f_compares_methods():
    card = read_scorecard("Method,P,R,F1\nCRF,88.1,85.0,86.5\nBiLSTM,90.1,89.0,89.5")
    assert (list(card.models), card.comparison.metric) == (["BiLSTM", "CRF"], "f1")


def test_of_several_thresholds_the_usual_one_is_taken():
    card = read_scorecard("threshold,precision,recall\n0.1,0.2,0.99\n0.5,0.7,0.6\n0.6,0.9,0.59")
    assert values(card) == {"precision": 0.7, "recall": 0.6}


def test_an_error_rate_gives_the_accuracy():
    assert values(read_scorecard("Error rate: 7%")) == {"error_rate": 0.07, "accuracy": 0.93}


def test_an_accuracy_is_rated_against_the_dummy_in_its_table():
    table = "Model,Accuracy\nSVM,0.81\n{},0.73"
    ratings = [rate(read_scorecard(table.format(name)), "accuracy") for name in ("Dummy", "Tree")]
    assert ratings == ["moderate", "high"]


@pytest.mark.parametrize("repeated", [True, False])
@pytest.mark.parametrize("last_row", ["Train,nan,0.93,0.98", "Total,,4.32,5.34"])
def test_pycarets_validation_folds_are_taken_and_not_its_training_folds(repeated, last_row):
    train, held_out = ("CV-Train", "CV-Val") if repeated else ("", "")
    card = read_scorecard(
        "Split,Fold,Accuracy,AUC\n"
        f"CV-Train,0,0.9,0.95\n{train},1,0.92,0.97\nCV-Val,0,0.8,0.9\n{held_out},1,0.7,0.6\n"
        f"CV-Train,Mean,0.91,0.96\n{train},Std,0.01,0.01\n"
        f"CV-Val,Mean,0.75,0.75\n{held_out},Std,0.05,0.15\n{last_row}"
    )
    assert (card.value("accuracy"), card.value("auc")) == (0.75, 0.75)


def fold_scores(centre, digits, ddof):
    noise = np.random.default_rng(0).normal(0, 0.03, (5, 3))
    folds = pd.DataFrame(centre + noise, columns=["Accuracy", "AUC", "Recall"])
    return pd.concat([folds, pd.DataFrame([folds.mean(), folds.std(ddof=ddof)])]).round(digits)


@pytest.mark.parametrize(
    ("digits", "ddof", "rows"), [(2, 0, 7), (4, 0, 7), (4, 1, 7), (17, 1, 7), (4, 0, 6)]
)
@pytest.mark.parametrize("fold_column", [None, "", "SVM", [0, 1, 2, 3, 4, "", ""]])
def test_a_row_of_means_that_lost_its_label_is_taken(digits, ddof, rows, fold_column):
    table = fold_scores(0.75, digits, ddof)
    if fold_column is not None:
        table.insert(0, "Fold", fold_column)
    card = read_scorecard(table[:rows].to_csv(index=False))
    assert card.value("accuracy") == pytest.approx(table["Accuracy"].iloc[5])
    assert not card.models
    assert "Row 6 was taken, as the mean of those above it." in card.guesses


def test_a_row_without_numbers_does_not_hide_the_row_of_means():
    table = fold_scores(0.75, 4, 0)
    card = read_scorecard(table.to_csv(index=False).replace("\n", "\n-,-,-\n", 1))
    assert card.value("accuracy") == table["Accuracy"].iloc[5]


def test_each_split_has_its_own_unlabelled_row_of_means():
    train = fold_scores(0.9, 4, 0).assign(Split="CV-Train")
    held_out = fold_scores(0.7, 4, 0).assign(Split="CV-Val")
    table = pd.concat([train[:5], held_out[:5], train[5:], held_out[5:]])
    card = read_scorecard(table.to_csv(index=False))
    assert card.value("auc") == held_out["AUC"].iloc[5]
    assert card.training_scores["auc"].value == train["AUC"].iloc[5]


@pytest.mark.parametrize(
    "table",
    [
        "Accuracy,AUC\n0.80,0.90\n0.84,0.94\n0.82,0.92\n0.82,0.92",
        "Model,Accuracy,AUC\nA,0.701,0.801\nB,0.903,0.903\nC,0.802,0.852\nD,0.802,0.852",
    ],
)
def test_a_last_model_that_happens_to_be_average_is_still_a_model(table):
    assert len(read_scorecard(table).models) == 4


@pytest.mark.parametrize("save", [lambda frame: frame, str, pd.DataFrame.to_csv])
@pytest.mark.parametrize(
    ("other_row", "accuracy"),
    [
        ({"fit_time": [1.5, 1.25, 1.75]}, 0.8),
        ({"fold": [1, 2, 3]}, 0.8),
        ({"loss": [3, 1, 2]}, 0.75),
    ],
)
def test_numbered_columns_of_folds_or_epochs_are_not_rival_models(save, other_row, accuracy):
    scores = {"test_accuracy": [0.7, 0.95, 0.75], "test_recall": [0.6, 0.9, 0.6]}
    card = read_scorecard(save(pd.DataFrame(other_row | scores).T))
    assert card.value("accuracy") == pytest.approx(accuracy)
    assert not card.models


@pytest.mark.parametrize("header", ["Recall,AUC", "Recall,Precision"])
def test_rows_without_names_say_how_to_have_them_read_as_folds(header):
    advice = 'If they are folds, number them in a column "Fold".'
    assert advice in " ".join(read_scorecard(f"{header}\n0.7,0.8\n0.9,0.95").guesses)
    named = read_scorecard(f"Name,{header}\nA,0.7,0.8\nB,0.9,0.95")
    assert advice not in " ".join(named.guesses)
    folds = read_scorecard(f"Fold,{header}\n1,0.7,0.8\n2,0.9,0.95")
    assert folds.value("recall") == pytest.approx(0.8)


def test_a_dummy_never_leads():
    card = read_scorecard("Model,Accuracy\nDummy Classifier,0.9\nSVM,0.8")
    assert list(card.models) == ["SVM", "Dummy Classifier"]


def test_a_small_percentage_in_a_column_of_percentages_stays_small():
    card = read_scorecard("Model,Accuracy,Recall\nSVM,99.1,0.8\nTree,95.0,45.5")
    assert card.value("recall") == pytest.approx(0.008)


def test_a_mix_of_scales_is_warned_about():
    card = read_scorecard({"accuracy": 93, "recall": 0.8, "auc": 0.9})
    assert values(card) == {"accuracy": 0.93, "recall": 0.8, "auc": 0.9}
    assert "recall 0.8" in card.warnings[0]


def test_scores_with_ranges_of_their_own_are_not_percentages():
    assert values(read_scorecard({"mcc": -0.2, "log_loss": 2.5})) == {"mcc": -0.2, "log_loss": 2.5}


def test_a_sample_count_is_used_only_if_it_is_the_accuracys_denominator():
    assert read_scorecard({"eval_accuracy": 61 / 70, "eval_samples": 70}).cases == 70
    assert read_scorecard({"eval_accuracy": 610 / 701, "eval_samples": 70}).cases is None


def test_a_missing_score_is_left_out_with_a_warning():
    card = read_scorecard({"accuracy": 0.9, "auc": float("nan")})
    assert list(card.scores) == ["accuracy"]
    assert "auc" in card.warnings[0]


def test_other_subjects_do_not_replace_the_models_own_score():
    card = read_scorecard("Baseline accuracy: 0.6\nAccuracy: 0.9\nTop-3 accuracy: 0.99")
    assert values(card) == {"accuracy": 0.9}


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("accuracy: 140%", "140%"),
        ({"accuracy": 140}, "140"),
        ({"accuracy": -0.1}, "between 0 and 1"),
        ({"accuracy": 0.9, "recall": 1.2}, "cannot be above 1"),
        ({"accuracy": True}, "no classifier scores"),
        ({}, "no classifier scores"),
        ({"train_loss": 0.04, "epoch": 3}, "eval_results.json"),
        ({"eval_loss": 0.04}, "compute_metrics"),
        ({"fit_time": [1.0, 2.0], "test_score": [0.9, 0.8]}, "does not name its metric"),
        ("fit_time,test_score\n1.0,0.9\n2.0,0.8", "does not name its metric"),
        ('{"accuracy": 0.9, "recall": ', "not valid"),
        ("hello there", "no classifier scores"),
        ("age,income\n31,20\n45,50\n52,70", "no classifier scores"),
        ("  ", "empty"),
        ("results/metrics.json", "does not exist"),
        ("report.txt", "does not exist"),
        (3.5, "float"),
        pytest.param("a line of a log\n" * 50_001, "50,000 lines", id="long text"),
    ],
)
def test_bad_input_is_refused_with_its_cause(source, message):
    with pytest.raises(InputError, match=message):
        read_scorecard(source)
