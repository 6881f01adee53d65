"""The course of a training log, and scores that fit too well."""

import pytest

import runtale
from runtale.scorecards.api import read_scorecard
from runtale.scorecards.findings import find
from tests.scorecards.made_up import said

COURSES = {"overfitting", "still_improving", "best_epoch", "collapsed"}


def keras(scores):
    return "\n".join(
        f"Epoch {n}/{len(scores)}\n9/9 - loss: {1 / n:.4f} - accuracy: {1 - 0.3 / n:.4f} - "
        f"val_accuracy: {score:.4f}"
        for n, score in enumerate(scores, 1)
    )


def history(scores):
    return {"loss": [1 / n for n in range(1, len(scores) + 1)], "val_accuracy": scores}


def table(scores):
    return "epoch,val_accuracy\n" + "\n".join(f"{n},{s}" for n, s in enumerate(scores, 1))


def newest_first(scores):
    header, *rows = table(scores).split("\n")
    return "\n".join([header, *rows[::-1]])


@pytest.mark.parametrize("form", [keras, history, table, newest_first])
@pytest.mark.parametrize(
    ("scores", "kind", "words"),
    [
        ([0.8, 0.88, 0.91, 0.87, 0.84, 0.81], "overfitting", "91% at epoch 3"),
        ([0.6, 0.68, 0.74, 0.79, 0.83], "still_improving", "83% at epoch 5"),
        ([0.8, 0.88, 0.902, 0.9, 0.903, 0.901], "best_epoch", "90.3% at epoch 5"),
        ([0.8, 0.88, 0.85, 0.9, 0.86, 0.89, 0.9, 0.86], "best_epoch", "90% at epoch 4"),
        ([0.8, 0.86, 0.632, 0.632, 0.632], "collapsed", "From epoch 3"),
        ([0.8, 0.9, 0.97, 0.97, 0.97], "best_epoch", "levelled off"),
    ],
)
def test_a_log_tells_its_course(form, scores, kind, words):
    (finding,) = (f for f in find(read_scorecard(form(scores))) if f.kind in COURSES)
    assert finding.kind == kind and words in finding.text


def test_the_scores_of_one_answer_make_a_collapse_sure():
    log = [{"epoch": n, "eval_accuracy": 0.9, "eval_f1": 0.0} for n in (1, 2)]
    assert said(read_scorecard({"log_history": log}), "collapsed")[0].severity == "grave"


TRAINED, HELD_OUT = [0.8, 0.9, 0.95, 0.99], [0.8, 0.88, 0.85, 0.8]


@pytest.mark.parametrize(
    "source",
    [
        {"validation_0": {"auc": TRAINED}, "validation_1": {"auc": HELD_OUT}},
        {"train": {"auc": TRAINED}, "eval": {"auc": HELD_OUT}},
        {"train-auc-mean": TRAINED, "test-auc-mean": HELD_OUT, "test-auc-std": [0.01] * 4},
    ],
)
def test_boosting_rounds_are_a_log_and_no_models(source):
    card = read_scorecard(source)
    assert (card.value("auc"), card.models) == (0.8, {}) and said(card, "overfitting")


@pytest.mark.parametrize(
    "source",
    [
        "epoch,val_loss,val_acc\n1,0.5,0.8\n2,nan,0.5\n3,nan,0.5",
        "Epoch 1/2\nval_loss: 0.5 - val_acc: 0.8\nEpoch 2/2\nval_loss: nan - val_acc: 0.5",
    ],
)
def test_a_loss_that_is_no_number_is_grave(source):
    (finding,) = said(read_scorecard(source), "collapsed")
    assert finding.severity == "grave" and "from epoch 2" in finding.text


def test_a_log_without_a_split_is_not_called_held_out():
    card = read_scorecard({"accuracy": TRAINED, "loss": [0.5, 0.3, 0.2, 0.1]})
    assert said(card, "training_data_only")
    assert "held-out" not in said(card, "still_improving")[0].text


def test_a_rising_loss_shows_overfitting_before_the_score_does():
    log = "epoch,val_loss,val_acc\n1,0.5,0.8\n2,0.35,0.86\n3,0.45,0.861\n4,0.6,0.86"
    assert "lowest at epoch 2" in said(read_scorecard(log), "overfitting")[0].text


def test_a_test_after_the_log_keeps_the_log():
    card = read_scorecard(keras([0.8, 0.9, 0.85, 0.8]) + "\n\nTest accuracy: 0.79")
    assert (card.value("accuracy"), card.history.best, card.history.taken) == (0.79, 1, None)


def test_four_equal_scores_say_nothing_of_the_positives():
    story = runtale.narrate(dict.fromkeys(["accuracy", "precision", "recall", "f1"], 0.8731))
    assert said(story.card, "micro_averages")[0].severity == "caution"
    assert "positive" not in story.text
    assert not said(read_scorecard([[45, 5], [5, 45]]), "micro_averages")


@pytest.mark.parametrize(
    ("scores", "severities"),
    [
        ("auc: 0.7123\nbalanced accuracy: 0.7123", ["caution"]),
        ("auc: 0.725\nrecall: 0.512\nspecificity: 0.938", ["caution"]),
        ("auc: 0.71\nbalanced accuracy: 0.71", ["note"]),
        ("auc: 0.8123\nbalanced accuracy: 0.7123", []),
    ],
)
def test_an_auc_from_hard_labels(scores, severities):
    assert [f.severity for f in said(read_scorecard(scores), "auc_from_labels")] == severities


def test_evaluate_after_a_keras_log_leaves_its_course_on_the_validation_data():
    card = read_scorecard(keras([0.8, 0.9, 0.85, 0.8]) + "\n5/5 - accuracy: 0.7912 - loss: 0.5")
    assert card.value("accuracy") == 0.7912 and said(card, "overfitting")


@pytest.mark.parametrize("ending", ["", "\nEpoch 4: early stopping"])
def test_restored_weights_are_the_model(ending):
    restored = "\nRestoring model weights from the end of the best epoch: 2."
    card = read_scorecard(keras([0.8, 0.9, 0.85, 0.8]) + restored + ending)
    assert (card.value("accuracy"), card.unread) == (0.9, ())
    assert [finding.severity for finding in said(card, "overfitting")] == ["note"]
