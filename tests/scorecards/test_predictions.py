"""Tables with a row for each case, against scikit-learn."""

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics

from runtale.errors import InputError
from runtale.scorecards.api import read_scorecard

RANDOM = np.random.default_rng(0)
TRUTH = (RANDOM.random(300) < 0.2).astype(int)
LOGIT = RANDOM.normal(2 * TRUTH - 1.5, 1)
CHANCE = 1 / (1 + np.exp(-LOGIT))
ANSWER = (CHANCE >= 0.5).astype(int)
NAMES = np.array(["ok", "fraud"])
WEIGHT = RANDOM.uniform(0.1, 3, 300)
AUC, RECALL = metrics.roc_auc_score(TRUTH, CHANCE), metrics.recall_score(TRUTH, ANSWER)


def read(columns, **options):
    return read_scorecard(pd.DataFrame(columns).to_csv(index=False), **options)


@pytest.mark.parametrize(
    "columns",
    [
        {"y_true": NAMES[TRUTH], "y_prob": CHANCE},
        {"y_true": NAMES[TRUTH], "y_prob": 1 - CHANCE},
        {"y_true": NAMES[TRUTH], "ok": 1 - CHANCE, "fraud": CHANCE},
        {"truth": NAMES[TRUTH], ".pred_class": NAMES[ANSWER], ".pred_fraud": CHANCE},
        {"y_true": TRUTH, "decision_function": LOGIT},
        {"y_true": TRUTH, "y_pred": LOGIT},
        {"y_true": TRUTH, "y_pred": ANSWER, "score": 600 + 50 * LOGIT},
        {"y_true": TRUTH, "probability": 100 * CHANCE},
        {"y_true": TRUTH, "y_prob": [f"{100 * p}%" for p in CHANCE]},
        {"y_true": TRUTH, "xgb_proba": CHANCE},
        {"y_true": TRUTH, "prob_ok": 1 - CHANCE, "prob_fraud": CHANCE},
        {"actual": TRUTH, "predict": ANSWER, "p0": 1 - CHANCE, "p1": CHANCE},
        {"label": TRUTH, "prediction": ANSWER, "probability": [f"[{1 - p},{p}]" for p in CHANCE]},
        {"y_true": TRUTH, "y_pred": ANSWER, "confidence": np.maximum(CHANCE, 1 - CHANCE)},
    ],
    ids=lambda columns: ",".join(columns),
)
def test_every_kind_of_score_gives_the_auc(columns):
    card = read(columns)
    assert (card.value("auc"), card.value("recall")) == pytest.approx((AUC, RECALL))
    assert card.unread == ()


def test_a_probability_that_rises_with_the_common_class_is_that_classs_with_a_warning():
    columns = {"y_true": NAMES[TRUTH], "y_prob": 1 - CHANCE}
    card = read(columns)
    assert (card.probability_of, card.positive) == ("ok", "fraud")
    assert "worse than guessing" in card.warnings[0]
    assert read(columns, probability_of="fraud").value("auc") == pytest.approx(1 - AUC)


def test_the_user_says_whose_probability_it_is():
    columns = {"y_true": TRUTH, "y_prob": 1 - CHANCE}
    assert read(columns).value("auc") == pytest.approx(1 - AUC)
    assert read(columns, positive=0).value("auc") == pytest.approx(AUC)
    assert read(columns, probability_of=0).value("recall") == pytest.approx(RECALL)
    named = read(columns, probability_of="ok", classes=["ok", "fraud"])
    assert (named.probability_of, named.value("recall")) == ("ok", pytest.approx(RECALL))
    with pytest.raises(InputError, match="Name one of them"):
        read(columns, probability_of="spam")
    with pytest.raises(InputError, match="no lone column"):
        read_scorecard("accuracy: 0.9", probability_of=1)


def test_choosing_the_other_positive_class_leaves_the_model_as_it_is():
    card = read({"y_true": TRUTH, "y_prob": CHANCE}, positive=0)
    assert card.value("specificity") == pytest.approx(RECALL)


def test_a_model_that_flags_nothing_still_has_its_auc():
    card = read({"y_true": TRUTH, "y_pred": 0, "y_prob": CHANCE / 3})
    assert (card.value("recall"), card.value("auc")) == (0, pytest.approx(AUC))


@pytest.mark.parametrize("answers", [{}, {"y_pred": ANSWER}])
def test_one_blank_costs_one_row(answers):
    card = read({"y_true": TRUTH, **answers, "y_prob": [np.nan, *CHANCE[1:]]})
    assert card.value("auc") == pytest.approx(metrics.roc_auc_score(TRUTH[1:], CHANCE[1:]))
    assert ["1 row" in warning for warning in card.warnings] == [True]


@pytest.mark.parametrize("header", ["{}", "prob_{}", "model_proba_{}"])
def test_a_column_for_each_class(header):
    names, truth = np.array(["cat", "dog", "eel"]), np.arange(90) % 3
    chances = np.random.default_rng(1).dirichlet([1, 1, 1], 90) * 0.8 + 0.2 * np.eye(3)[truth]
    columns = {header.format(name): chances[:, i] for i, name in enumerate(names)}
    card = read({"y_true": names[truth], "y_pred": names[chances.argmax(1)], **columns})
    assert card.value("macro_auc") == pytest.approx(
        metrics.roc_auc_score(truth, chances, multi_class="ovr")
    )


@pytest.mark.parametrize(
    "columns",
    [
        {"y_true": [*TRUTH] * 2, "y_prob": [*CHANCE, *WEIGHT / 3], "model": sorted("ab" * 300)},
        {"y_true": TRUTH, "prob_a": CHANCE, "prob_b": WEIGHT / 3},
        {
            "y_true": TRUTH,
            "b_pred": WEIGHT // 1.5,
            "b_proba": WEIGHT / 3,
            "a_pred": ANSWER,
            "a_proba": CHANCE,
        },
    ],
)
def test_several_models_stay_apart(columns):
    card = read(columns)
    assert (len(card.models), card.cases) == (2, 300)
    assert (card.value("auc"), card.value("recall")) == pytest.approx((AUC, RECALL))


def test_a_cars_model_and_weight_are_features():
    cars = {"model": RANDOM.choice(["Polo", "Clio"], 300), "weight": 500 * WEIGHT, "age": TRUTH + 3}
    card = read({"y_true": TRUTH, "y_pred": ANSWER, **cars})
    assert (card.models, card.value("recall")) == ({}, pytest.approx(RECALL))
    assert "sample_weight" in " ".join(card.guesses)


@pytest.mark.parametrize("name", ["weight", "sample_weight"])
def test_weights_are_used_and_are_no_counts(name):
    card = read({"y_true": TRUTH, "y_prob": CHANCE, name: WEIGHT})
    expected = {
        "accuracy": metrics.accuracy_score(TRUTH, ANSWER, sample_weight=WEIGHT),
        "precision": metrics.precision_score(TRUTH, ANSWER, sample_weight=WEIGHT),
        "auc": metrics.roc_auc_score(TRUTH, CHANCE, sample_weight=WEIGHT),
    }
    assert {key: card.value(key) for key in expected} == pytest.approx(expected)
    assert card.baseline == pytest.approx(np.average(1 - TRUTH, weights=WEIGHT))
    assert (card.cases, card.confusion, card.per_class[0].support) == (300, None, None)


@pytest.mark.parametrize(
    ("rows", "classes"),
    [
        ("EU,EU\nNA,EU\nAS,AS", ("AS", "EU", "NA")),
        ("cat,cat\nNA,NA\nNA,dog\ndog,dog", ("NA", "cat", "dog")),
        ("yes,yes\nNA,NA\nno,yes", ("no", "yes")),
        ("1,1\nNA,NA\nNA,0\n0,0", ("0", "1")),
    ],
)
def test_na_is_a_class_or_a_gap_with_a_warning(rows, classes):
    card = read_scorecard(f"y_true,y_pred\n{rows}")
    assert (card.classes, bool(card.warnings)) == (classes, "NA" not in classes)


def test_a_column_that_may_hold_probabilities_is_reported():
    assert '"xi"' in read({"y_true": TRUTH, "y_pred": ANSWER, "xi": CHANCE}).unread[0]
    garbled = [f"({score:.2f})" for score in LOGIT]
    assert '"y_score"' in read({"y_true": TRUTH, "y_pred": ANSWER, "y_score": garbled}).unread[0]


AMOUNTS = RANDOM.integers(20, 350, 150)


@pytest.mark.parametrize(
    "source",
    [
        pd.DataFrame({"y_true": AMOUNTS, "y_pred": AMOUNTS + RANDOM.integers(-60, 60, 150)}),
        pd.DataFrame({"y_true": AMOUNTS, "y_pred": RANDOM.permutation(AMOUNTS)}),
        pd.DataFrame({"y_true": AMOUNTS % 6 + 3, "y_pred": AMOUNTS % 6 + 3 + LOGIT[:150]}),
        "RMSE: 3.2\nR2: 0.81",
    ],
)
def test_regression_is_refused_as_that(source):
    with pytest.raises(InputError, match="regression"):
        read_scorecard(source)


def test_a_poor_classifier_of_many_classes_is_no_regression():
    truth = np.arange(600) % 100
    assert len(read({"y_true": truth, "y_pred": RANDOM.permutation(truth)}).classes) == 100


@pytest.mark.parametrize("slip", ["0..85", "O.85", "<0.5", "0.8.5", "0.8O", ">90%"])
@pytest.mark.parametrize(
    "form",
    [
        "accuracy: 0.9\nrecall: {}",
        "accuracy 0.9\nrecall {}",
        "accuracy,recall\n0.9,{}",
        '{{"accuracy": 0.9, "recall": "{}"}}',
        "precision recall f1-score support\na 0.9 0.9 0.9 10\nb 0.8 {} 0.8 10",
    ],
)
def test_a_slip_or_a_bound_is_an_error(form, slip):
    with pytest.raises(InputError, match="Give the exact value"):
        read_scorecard(form.format(slip))


@pytest.mark.parametrize(
    "rows", ["-1,0\n1,1\n1,0", "0,LABEL_0\n1,LABEL_1\n1,LABEL_0", "0,0\n1,1\n1,0\n-100,1\nTotal,2"]
)
def test_other_codings_of_the_same_labels(rows):
    assert read_scorecard(f"y_true,y_pred\n{rows}").confusion == ((1, 0), (1, 1))
