import json

import pytest

from runtale.narrator.guards.verifier import check_sentence, split_sentences, verify
from tests.narrator.tables import table_of
from training.data.narrations import load_test
from training.evaluation.bleu import corpus_bleu
from training.evaluation.faults import error_rates

FRAUD = table_of(
    {"accuracy": 0.9304, "precision": 0.2369, "recall": 0.8185},
    class_counts={"ok": 9750, "fraud": 250},
)


@pytest.mark.parametrize(
    "sentence",
    [
        "Its precision and recall are 23.69% and 81.85%, respectively.",
        "It scored 81.85% (recall) and 23.69% (precision).",
        "It scored 81.85% and 23.69% for recall and precision.",
        "Recall 81.85%, precision 23.69%.",
        "It has 81.85% recall, 23.69% precision.",
        "Based on precision and recall, it has a recall (sensitivity) of 81.9%.",
        "Its precision is only 23.69%, so most of its alerts are false.",
        'It finds most "fraud" cases, but it raises many false alarms.',
        "The recall is higher than the precision.",
        "The accuracy of 93.04% looks better than it is, because one class is more common.",
    ],
)
def test_a_true_sentence_passes(sentence):
    assert check_sentence(sentence, FRAUD) == []


@pytest.mark.parametrize(
    ("sentence", "kind"),
    [
        ("Its recall is 88.15%.", "invented"),
        ("Its recall is 23.69%.", "swapped"),
        ("Its precision and recall are 81.85% and 23.69%.", "swapped"),
        ("It scored 23.69% (recall) and 81.85% (precision).", "swapped"),
        ("It has a recall of 23.69%, precision aside.", "swapped"),
        ("It scored 81.85%.", "unpaired"),
        ("Its AUC is worth a look.", "absent_metric"),
        ("Its error is <acc_diff>.", "slot"),
        ("It has a high precision.", "rating"),
        ("Its recall of 81.85% is low.", "rating"),
        ("Its recall is only 81.85%.", "rating"),
        ("This model performs well.", "verdict"),
        ("This model is no better than guessing.", "verdict"),
        ("The accuracy beats always answering the commonest class.", "verdict"),
        ("The precision is higher than the recall.", "comparison"),
        ("The precision and recall are similar.", "comparison"),
        ("It has a low false-positive rate.", "error_claim"),
        ("The likelihood of misclassification is marginal.", "error_claim"),
        ('It misses most "fraud" cases.', "quantity"),
        ("It raises few false alarms.", "quantity"),
        ('Most of what it flags is really "fraud".', "quantity"),
        ('It clears most "ok" cases.', "quantity"),
        ("The dataset is balanced.", "balance"),
        ('A large proportion of the data have the label "fraud".', "balance"),
        ("This is a multi-class problem.", "class_count"),
        ('It tells "ok" or "ok" apart.', "class_count"),
    ],
)
def test_a_false_sentence_is_caught(sentence, kind):
    assert kind in {fault.kind for fault in check_sentence(sentence, FRAUD)}


@pytest.mark.parametrize(("score", "kinds"), [(0.78, ["verdict"]), (0.93, [])])
def test_a_very_high_performance_needs_very_high_scores(score, kinds):
    table = table_of({"precision": score, "recall": score})
    assert [f.kind for f in check_sentence("Its performance is very high.", table)] == kinds


@pytest.mark.parametrize(("precision", "kinds"), [(0.4, []), (0.83, ["rating"])])
def test_a_class_is_handled_poorly_only_where_one_of_its_scores_is_low(precision, kinds):
    table = table_of({"precision": precision, "recall": 0.9}, classes=["a", "b"], positive="b")
    sentence = 'They show how poor the performance of the model at assigning "b" is.'
    assert [fault.kind for fault in check_sentence(sentence, table)] == kinds


def test_a_whole_text_must_state_each_score_and_repeat_nothing():
    faults = verify("Its recall is 81.85%. Its recall is 81.85%.", FRAUD)
    assert sorted(fault.kind for fault in faults) == ["omitted", "omitted", "repeat"]


def test_class_names_are_never_read_as_claims():
    table = table_of({"recall": 0.3}, classes=["50%. High recall", "<30"], positive="<30")
    sentence = 'Its recall is 30%, so it takes most "<30" cases for "50%. High recall" ones.'
    assert split_sentences(sentence, table) == [sentence]
    assert verify(sentence, table) == []


def test_the_published_outputs_score_as_published_and_hold_real_errors(data_dir):
    test = load_test(data_dir)
    outputs = json.loads((data_dir / "narrations" / "published_outputs.json").read_text())
    seeds = list(outputs["t5-small+mpu"].values())
    bleu = [corpus_bleu(texts, [item.narration for item in test]) for texts in seeds]
    assert sum(bleu) / len(bleu) == pytest.approx(14.34, abs=0.005)
    assert error_rates(seeds[0], [item.table for item in test])["wrong_number"] > 0.25
