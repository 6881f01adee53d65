"""What a narration says, read from the rule's wording so that no test depends on the model's."""

import pytest

from runtale.narrator.plan.planner import plan
from runtale.narrator.prose import rule_sentences
from runtale.narrator.table import tabulate
from runtale.scorecards.api import read_scorecard
from runtale.scorecards.arrays import Arrays
from runtale.scorecards.findings import find
from tests.scorecards.made_up import calibrated


def planned(source, **options):
    card = read_scorecard(source, **options)
    table = tabulate(card, findings := find(card))
    found = plan(card, table, findings)
    return [one.kind for one in found.facts], " ".join(s.text for s in rule_sentences(found, table))


def matrix(*rows, names=("ok", "ill", "other", "new")):
    lines = [
        ("true \\ predicted", *names[: len(rows)]),
        *((n, *r) for n, r in zip(names, rows, strict=False)),
    ]
    return "\n".join(",".join(map(str, line)) for line in lines)


def log(*accuracies):
    return "epoch,val_accuracy\n" + "\n".join(f"{n},{a}" for n, a in enumerate(accuracies, 1))


@pytest.mark.parametrize(
    ("source", "verdict", "says"),
    [
        (matrix([4584, 16], [372, 28]), "blind", ["only 28 of the 400", '"ok" scores 92%']),
        (matrix([950, 0], [50, 0]), "useless", ['"ok" for every case', "none of the 50"]),
        (matrix([900, 20], [20, 60]), "decent", ['60 of the 80 "ill"']),
        (matrix([500, 20], [30, 60]), "fair", ["misses 30 of the 90"]),
        (matrix([500, 5], [30, 60]), "partial", ["misses 30 of the 90"]),
        (matrix([4497, 1253], [49, 201]), "overcalls", ["1,253 false alarms against 201", "below"]),
        (matrix([470, 30], [0, 300]), "good", ['all of the 300 "ill"']),
        (matrix([500, 0], [0, 500]), "suspect", ["all of the 1,000", "leakage"]),
        (matrix([5, 0], [0, 3]), "unproven", ["only 3", "more"]),
        (matrix([5, 0], [1, 34]), "unproven", ['only 5 "ok" cases']),
        (matrix([95, 5], [0, 0]), "unproven", ['no cases of "ill"']),
        (matrix([100, 400], [380, 120]), "inverted", ["78%", "swapped"]),
        (matrix([13, 17], [16, 14]), "guessing", ["only 60 cases"]),
        (matrix([90, 5, 5], [3, 95, 2], [20, 8, 2]), "uneven", ['"other"', "only 2 of the 30"]),
        (matrix([40, 20, 0], [25, 35, 0], [0, 0, 0]), "fair", ['no cases of "other"']),
        ({"accuracy": 0.97}, "unsettled", ["could hide"]),
        ({"kappa": 0.87}, "good", ["0.87"]),
        ({"accuracy": 0.88, "f1": 0.61}, "fair", ["61%", "88% does not show"]),
        ({"accuracy": 0.276, "precision": 0.299, "recall": 0.626}, "inverted", ["34%"]),
        ({"recall": 0.95}, "unsettled", ["false alarms"]),
        ({"accuracy": 0.91, "macro_f1": 0.57}, "uneven", ["57%"]),
        ({"accuracy": 0.8, "precision": 0.7, "recall": 0.5, "f1": 0.95}, "contradictory", ["95%"]),
        ("accuracy: 0.95\nAUC: 0.97\nAusbeute: 0.2", "withheld", ["95%"]),
        ("train accuracy: 0.99\ntrain AUC: 0.99", "untried", ["held-out"]),
        (log(0.8, 0.91, 0.52, 0.52, 0.52), "collapsed", ["91% (epoch 2)", "checkpoint"]),
        (matrix([120, 80], [17, 25]), "weak", ["80 false alarms", "misses 17 of the 42"]),
        (log(0.8, 0.9, 0.86, 0.8, 0.75), "overtrained", ["90% (epoch 2)", "75%"]),
        ("model,accuracy,auc\nSVM,0.912,0.95\nKNN,0.91,0.95", "tie", ['"SVM"', '"KNN"']),
        ("model,accuracy\nSVM,0.6\nKNN,0.55\nDummy,0.6", "no_gain", ["dummy"]),
        ("XGBoost\nprecision: 0.9\nrecall: 0.92", "good", ['"XGBoost" does well']),
    ],
)
def test_the_verdict_comes_with_its_reason(source, verdict, says):
    is_two = str(source).startswith("true \\ predicted,ok,ill\n")
    kinds, text = planned(source, positive="ill" if is_two else None)
    assert kinds[0] == verdict
    assert [words for words in says if words not in text] == []


def test_nothing_is_said_of_a_baseline_that_is_not_known():
    _, text = planned({"accuracy": 0.91, "macro_f1": 0.57})
    assert "always" not in text and "guess" not in text


def test_nothing_is_said_of_the_alarms_of_a_model_that_raises_none():
    _, text = planned({"accuracy": 0.95, "precision": 0.0, "recall": 0.0})
    assert "none" in text and "predictions" not in text and "alarm" not in text


def test_imbalance_flatters_an_accuracy_only_where_it_does():
    assert "at_baseline" in planned(matrix([4584, 16], [372, 28]))[0]
    assert "over_baseline" in planned(matrix([4590, 10], [20, 380]))[0]
    assert "under_baseline" in planned(matrix([3600, 1000], [20, 380]))[0]


def test_the_rare_class_is_the_topic_even_where_the_common_one_is_called_positive():
    _, text = planned(matrix([890, 10], [70, 30]), positive="ok")
    assert text.startswith('Do not rely on this model to find "ill" cases')


def test_a_users_rating_is_theirs_and_a_conflict_is_named():
    scores = {"precision": 0.9, "recall": 0.4}
    kinds, text = planned(scores, ratings={"recall": "high"})
    assert kinds[:2] == ["rated", "rating_conflict"]
    assert "you rated its recall of 40% as high, where the usual scale says low" in text
    assert "user_rating" in planned(scores, ratings={"precision": "high"})[0]


def test_a_small_lead_over_the_baseline_is_luck_only_by_a_paired_test():
    assert "within_luck" not in planned(matrix([418, 2], [157, 23]))[0]
    assert "within_luck" in planned(matrix([400, 20], [153, 27]))[0]


def test_an_unmet_requirement_comes_first():
    truth, chance = calibrated()
    kinds, _ = planned(
        Arrays(truth, None, chance, None, None, None), min_recall=0.99, min_precision=0.99
    )
    assert kinds[:2] == ["short", "goal_unmet"]


def test_no_class_is_called_the_weakest_while_a_tiny_one_is_weaker():
    kinds, text = planned(matrix([60, 30, 0], [5, 95, 0], [1, 1, 0]))
    assert "weakest_class" not in kinds and '30 of the 90 "ok"' in text


def test_a_size_that_the_input_gives_is_not_called_missing():
    assert "size" in planned({"f1": 0.9, "auc": 0.95})[1]
    assert "size" not in planned({"f1": 0.9, "auc": 0.95, "eval_samples": 3000})[1]


def test_the_sick_are_the_positive_class_even_where_they_are_the_many():
    assert read_scorecard(matrix([20, 5], [9, 80], names=["healthy", "sick"])).positive == "sick"


def test_a_matrix_of_ones_and_noughts_is_not_taken_for_predictions():
    assert read_scorecard(matrix([1, 0], [1, 1], names="01")).confusion == ((1, 0), (1, 1))


MUST_SAY = {
    "a_model_column.csv": ["14%", "80%"],
    "accuracy_and_macro_f1.txt": ["uneven", "57%"],
    "auc_from_hard_labels.txt": ["hard labels", "65.56%"],
    "average_precision_first.json": ["macro precision of 52%"],
    "best_checkpoint.json": ["91%", "66%"],
    "class_named_NA.csv": ['"NA"'],
    "cv_table_then_test.txt": ["76% is below the 80%"],
    "dummy_far_down.txt": ["dummy", "90%"],
    "foreign_headers.md": ["96% of those predictions wrong"],
    "formula_between_name_and_value.txt": ["only 5%"],
    "four_equal_scores.json": ["cannot be judged", "average"],
    "many_false_alarms.csv": ["1,253 false alarms against 201", "below the 95.8%"],
    "matrix_with_error_column.txt": ["3 of the 50", "below the 95%"],
    "matrix_with_rate_and_totals.txt": ["30 false alarms against 6", 'only 10 "leave"'],
    "never_predicts_fraud.txt": ["none of the 50"],
    "normalised_by_column.csv": ['"adult"', "50%"],
    "one_site_fails.csv": ["1 of the 12"],
    "overall_then_classes.txt": ['"DOSE"', "F1"],
    "prefixed_probabilities.csv": ['"a_pred"', "8 cases"],
    "ranks_well_never_flags.csv": ["every case", "ranks the cases well", "threshold"],
    "score_without_colon.txt": ["only 8%"],
    "spam_listed_first.txt": ['"spam"', "45%"],
    "threshold_too_high.csv": ["0.22", "25% to 62%"],
    "tibble_std_err.txt": ["does well", "91.2%"],
    "two_models_imbalanced.csv": ['"pred_candidate" comes first', "68%"],
    "two_models_paired.csv": ["fixes 14", "2 new ones (p = 0.004)"],
}


@pytest.mark.parametrize("name", MUST_SAY)
def test_a_hard_case_gets_its_right_answer(cases_dir, name):
    _, text = planned(cases_dir / "reports" / name)
    assert [words for words in MUST_SAY[name] if words not in text] == []
