import numpy as np
import pytest

from runtale.scorecards.api import read_scorecard
from runtale.scorecards.counts import wilson_interval
from runtale.scorecards.findings import find

TWO = {"classes": ["ok", "ill"]}


def findings(source, **options):
    return {finding.kind: finding.text for finding in find(read_scorecard(source, **options))}


def report(*rows):
    return "precision recall f1-score support\n" + "\n".join(rows)


@pytest.mark.parametrize(
    ("source", "options", "kind", "words"),
    [
        ([[100, 400], [400, 100]], {}, "below_chance", "20% into 80%. Check for swapped labels"),
        ({"auc": 0.3}, {}, "below_chance", "AUC is 30%"),
        ({"auc": 0.51}, {}, "chance_level", "guessing scores 50%"),
        ({"accuracy": 0.26}, {"classes": list("abcd"), "balanced": True}, "chance_level", "25%"),
        (
            {"accuracy": 0.9},
            {"class_counts": {"ok": 95, "ill": 5}},
            "no_better_than_baseline",
            '"ok", which scores 95%',
        ),
        ([[880, 20], [70, 30]], TWO, "near_baseline", "could be luck"),
        ([[8800, 200], [700, 300]], TWO, "near_baseline", "barely above"),
        ([[890, 10], [10, 90]], TWO, "above_baseline", "98% beats the 90%"),
        ([[950, 0], [50, 0]], TWO, "class_never_found", '"ill" right: it misses all 50'),
        ([[950, 0], [50, 0]], TWO, "class_never_predicted", 'never answers "ill"'),
        (report("a 0.90 1.00 0.95 90", "b 0.00 0.00 0.00 10"), {}, "class_never_predicted", '"b"'),
        ({"accuracy": 0.9, "recall": 0}, {}, "class_never_found", "practically no"),
        ([[990, 5], [40, 10]], TWO, "hidden_failing_class", "only 10 of its 50 cases"),
        ({"weighted_f1": 0.9, "macro_f1": 0.4}, {}, "hidden_failing_class", "only 40%"),
        ([[500, 0], [0, 500]], {}, "too_perfect", "no errors in 1,000 cases"),
        ({"accuracy": 1.0, "f1": 1.0}, {}, "too_perfect", "at or very near 100%"),
        ([[18, 2], [2, 18]], {}, "too_few_cases", "from 77% to 96%"),
        ([[500, 5], [2, 10]], TWO, "small_classes", '"ill" has only 12'),
        ({"precision": 0.5, "recall": 0.5, "f1": 0.9}, {}, "inconsistent_scores", "about 50%"),
        ({"precision": 0.95, "recall": 0.95, "f1": 0.5}, {}, "inconsistent_scores", "about 95%"),
        (
            {"accuracy": 0.97, "recall": 0.61, "specificity": 0.81},
            TWO,
            "inconsistent_scores",
            "between",
        ),
        ({"accuracy": 0.31, "f1": 0.95}, TWO, "inconsistent_scores", "too high"),
        (
            report("a 0.91 0.91 0.91 50", "b 0.91 0.91 0.91 50", "accuracy 0.51 100"),
            {},
            "inconsistent_scores",
            "91%",
        ),
        ({"precision": 0.71, "recall": 0.71, "f1": 0.62}, {}, "averaged_scores", "averages"),
        ({"accuracy": 0.8, "auc": 0.0}, {}, "auc_not_computed", "not computed"),
        (
            {"accuracy": 0.9304, "precision": 0.2369, "recall": 0.8185},
            {},
            "implied_imbalance",
            "2.5%",
        ),
        ({"precision": 0.24, "recall": 0.82}, TWO, "false_alarms", "1 in 4"),
        ([[90, 10], [4, 96]], TWO, "missed_cases", '4 missed "ill" cases and 10 false alarms'),
        (
            [[90, 5, 5], [0, 60, 40], [0, 0, 100]],
            {},
            "weakest_classes",
            '"1": the model finds only 60',
        ),
        ([[90, 5, 5], [0, 60, 40], [0, 0, 100]], {}, "largest_confusion", '"1" taken for "2": 40'),
        ([[9, 1, 1], [1, 9, 0], [0, 0, 0]], {}, "empty_classes", '1 class ("2")'),
        ({"mcc": 0.45}, {}, "score_meaning", "0 is guessing"),
        ({"log_loss": 0.04}, {}, "score_meaning", "log loss is 0.04. It is a penalty"),
        ({"train_accuracy": 0.9}, {}, "training_data_only", "already seen"),
        ({"train_acc": 0.99, "test_acc": 0.8}, {}, "training_gap", "overfitting"),
        ("Model,Accuracy\nA,0.905\nB,0.9", {}, "leading_model", "practically tied"),
        ("Model,Accuracy\nA,0.9\nB,0.8", {}, "leading_model", "more than about 96 cases"),
        (
            "Model,Accuracy\nA,0.9\nB,0.8",
            {"class_counts": {"x": 500, "y": 500}},
            "leading_model",
            "too wide",
        ),
        ("Model,Accuracy\nA,0.8\nDummy,0.9", {}, "no_better_than_baseline", "No model beats"),
        ("Model,Accuracy,Recall\nA,0.9,0.5\nB,0.8,0.7", {}, "other_leaders", '"B" on recall (70%)'),
        ({"accuracy": 0.9}, {}, "cannot_show", "how common each class is"),
    ],
)
def test_each_finding_says_what_matters(source, options, kind, words):
    assert words in findings(source, **options)[kind]


def test_a_sound_model_has_nothing_grave_or_doubtful():
    assert {f.severity for f in find(read_scorecard([[450, 50], [40, 460]]))} == {"note"}


def test_the_gravest_finding_comes_first():
    severities = [finding.severity for finding in find(read_scorecard([[95, 0], [5, 0]]))]
    assert severities == sorted(severities, key=["grave", "caution", "note"].index)
    assert (severities[0], severities[-1]) == ("grave", "note")


def test_a_rounded_one_is_never_called_free_of_errors():
    text = findings(report("a 1.00 1.00 1.00 5000", "b 1.00 1.00 1.00 5000"))["too_perfect"]
    assert "no errors" not in text
    assert "perfect" not in text


def test_a_recall_that_only_rounds_to_zero_is_not_never():
    assert "class_never_found" not in findings(
        report("a 0.50 1.00 0.67 900", "b 0.80 0.00 0.01 900")
    )


def test_cases_of_one_class_alone_are_not_chance_level():
    assert "chance_level" not in findings([[50, 2], [0, 0]])


def test_an_auc_of_zero_is_not_below_chance():
    assert "below_chance" not in findings({"accuracy": 0.8, "auc": 0.0})


def test_the_interval_matches_scipy():
    from scipy.stats import binomtest

    expected = binomtest(36, 40).proportion_ci(method="wilson")
    assert wilson_interval(0.9, 40) == pytest.approx(tuple(expected), abs=1e-4)


def true_scores(matrix, average):
    hits, support, answers = np.diag(matrix), matrix.sum(axis=1), matrix.sum(axis=0)
    rest = matrix.sum() - support
    by_class = {
        "precision": hits / np.maximum(answers, 1),
        "recall": hits / support,
        "specificity": (rest - answers + hits) / rest,
        "f1": 2 * hits / (support + answers),
        "f2": 5 * hits / (4 * support + answers),
    }
    weights = {"one": np.eye(len(matrix))[1], "macro": None, "weighted": support}[average]
    scores = {key: np.average(values, weights=weights) for key, values in by_class.items()}
    return scores | {"accuracy": hits.sum() / matrix.sum()}


def test_real_scores_are_never_called_inconsistent_however_averaged_or_rounded():
    rng = np.random.default_rng(0)
    for _ in range(600):
        size = rng.choice([2, 2, 3, 6])
        matrix = rng.integers(1, 10 ** rng.integers(1, 4, (size, size)))
        scores = true_scores(matrix, rng.choice(["one", "macro", "weighted"]))
        digits = rng.choice([1, 2, 4])
        rounded = {key: round(float(value), digits) for key, value in scores.items()}
        assert "inconsistent_scores" not in findings(rounded, classes=range(size)), (
            matrix,
            rounded,
        )
