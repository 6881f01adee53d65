"""Several models in one source: whose scores are taken, and under which name."""

import pytest

from runtale.scorecards.api import read_scorecard


@pytest.mark.parametrize("heading", ["== Boosting ==", "Tuned Boosting Model"])
@pytest.mark.parametrize("sign", [" : ", " = ", " -> "])
def test_a_heading_of_three_words_is_no_header_for_the_scores_below(heading, sign):
    models = {"Random Forest": (0.81, 0.7), "Naive Bayes": (0.62, 0.5), heading: (0.93, 0.8)}
    card = read_scorecard(
        "\n\n".join(f"{m}\nAccuracy{sign}{a}\nRecall{sign}{r}" for m, (a, r) in models.items())
    )
    assert {name: scores["accuracy"] for name, scores in card.models.items()} == {
        name.strip("= "): accuracy for name, (accuracy, _) in models.items()
    }


def test_a_model_that_was_evaluated_twice_is_said_to_be():
    card = read_scorecard(
        "Random Forest\naccuracy: 0.6\n\nSVM\naccuracy: 0.7\n\nRandom Forest\naccuracy: 0.8"
    )
    assert card.value("accuracy") == 0.8
    assert any('last results under "Random Forest"' in guess for guess in card.guesses)


MODELS = {"forest": {"accuracy": 0.9, "auc": 0.8}, "ridge": {"accuracy": 0.7, "auc": 0.85}}


@pytest.mark.parametrize("key", ["best_model", "selectedModel", "winner"])
@pytest.mark.parametrize(
    "rest",
    [MODELS, {"models": MODELS}, {"results": [{"model": m, **s} for m, s in MODELS.items()]}],
)
def test_the_model_that_the_source_names_as_best_is_taken(key, rest):
    card = read_scorecard({key: "ridge", **rest})
    assert (card.value("accuracy"), card.value("auc"), card.unread) == (0.7, 0.85, ())
    assert any('names "ridge"' in guess for guess in card.guesses)
    assert list(read_scorecard({key: "forest", **rest}).models) == ["forest", "ridge"]


def test_the_best_models_test_comes_before_the_comparison_that_chose_it():
    card = read_scorecard({"best_model": "ridge", "validation": MODELS, "test": {"accuracy": 0.6}})
    assert card.value("accuracy") == 0.6


COUNTED = {"accuracy": 0.7, "tp": 30, "fn": 20, "fp": 10, "tn": 40}


@pytest.mark.parametrize("named", [{}, {"best_model": "ridge"}])
def test_scores_at_another_threshold_do_not_displace_the_final_matrix(named):
    lenient = {"recall": 0.9, "precision": 0.3, "accuracy": 0.75}
    card = read_scorecard({**named, "models": MODELS, "kept": COUNTED, "lenient": lenient})
    assert (card.confusion, card.value("recall")) == (((40, 10), (20, 30)), 0.6)
    assert any("lenient" in item for item in card.unread)


def test_a_column_of_feature_sets_called_f1_names_no_metric():
    card = read_scorecard(
        "model,features,class,precision,recall,support\n"
        "tree,F1,ash,0.6,0.9,50\ntree,F1,elm,0.8,0.4,50\n"
        "svm,F3,ash,0.5,0.5,50\nsvm,F3,elm,0.5,0.5,50\n"
    )
    assert list(card.models) == ["tree", "svm"]
    assert card.value("accuracy") == pytest.approx(0.65)


@pytest.mark.parametrize(("baseline", "incomplete"), [(0.6, False), (0.95, True)])
def test_a_baseline_after_the_models_scores_is_not_taken(baseline, incomplete):
    card = read_scorecard({"test": {"accuracy": 0.9}, "baseline_test": {"accuracy": baseline}})
    assert (card.value("accuracy"), card.incomplete) == (0.9, incomplete)


def listed_twice(column):
    answers = {"strict": "aaabbb", "loose": "abaabb"}
    rows = (f"{i},{name},{'aaabbb'[i]},{own[i]}" for name, own in answers.items() for i in range(6))
    return read_scorecard("\n".join([f"id,{column},label,pred", *rows]))


def test_the_same_cases_under_each_setup_are_models():
    card = listed_twice("setup")
    assert (list(card.models), card.cases) == (["strict", "loose"], 6)


def test_cases_that_repeat_under_another_column_get_a_warning():
    assert 'once for each "lighting"' in listed_twice("lighting").warnings[0]


@pytest.mark.parametrize("gap", [0, 1])
def test_the_predictions_of_a_second_target_are_no_second_model(gap):
    rows = ["red,red,big,big", "blue,blue,big,small", "red,red,small,big", "blue,blue,small,big"]
    rows[1] += "\n" * gap
    card = read_scorecard("\n".join(["label,pred,size,pred_size", *rows]))
    assert (card.value("accuracy"), card.models, card.incomplete) == (1, {}, True)
    assert card.cases == 4
    assert "pred_size" in card.unread[0]
