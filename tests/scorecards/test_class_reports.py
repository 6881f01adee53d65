"""Reports, matrices and predictions, written by the real scikit-learn and pandas and read back."""

import json
import pprint
from io import BytesIO

import numpy as np
import pandas as pd
import pytest
import yaml
from sklearn import metrics

from runtale.errors import InputError
from runtale.scorecards.api import read_scorecard
from runtale.tables import Document

NAMES = {2: ["ok", "fraud 2"], 3: ["<30", "très bon, 50%", "猫"]}


class Evaluation:
    def __init__(self, count):
        rng = np.random.default_rng(count)
        self.names = NAMES[count]
        self.truth = rng.choice(count, 400, p=[0.7, 0.3] if count == 2 else [0.5, 0.3, 0.2])
        logits = rng.normal(size=(400, count)) + 1.5 * np.eye(count)[self.truth]
        self.chances = np.exp(logits) / np.exp(logits).sum(axis=1, keepdims=True)
        self.answers = logits.argmax(axis=1)
        self.matrix = metrics.confusion_matrix(self.truth, self.answers)
        self.report = self.text(output_dict=True)
        self.frame = pd.DataFrame(self.report).T
        self.labelled = pd.DataFrame(self.matrix, self.names, self.names)
        named = np.array(self.names)
        self.cases = pd.DataFrame({"y_true": named[self.truth], "y_pred": named[self.answers]})

    def text(self, **options):
        return metrics.classification_report(
            self.truth, self.answers, target_names=self.names, **options
        )

    def check(self, card, tolerance, names=None):
        names = names or self.names
        assert sorted(card.classes) == sorted(names)
        rows = {row.name: row for row in card.per_class}
        for name, own in zip(names, self.names, strict=True):
            assert rows[name].support == self.report[own]["support"]
            assert rows[name].recall == pytest.approx(self.report[own]["recall"], abs=tolerance)
        expected = {
            "accuracy": self.report["accuracy"],
            "macro_precision": self.report["macro avg"]["precision"],
            "weighted_f1": self.report["weighted avg"]["f1-score"],
        }
        if len(names) == 2:
            expected["precision"] = self.report[self.names[1]]["precision"]
            expected["specificity"] = self.report[self.names[0]]["recall"]
        assert {key: card.value(key) for key in expected} == pytest.approx(expected, abs=tolerance)
        assert card.cases == 400
        assert not card.warnings
        assert not card.models


@pytest.fixture(scope="module", params=[2, 3])
def run(request):
    return Evaluation(request.param)


def saved(write):
    write(buffer := BytesIO())
    return Document("saved", buffer.getvalue())


def bare(matrix):
    return str(matrix).replace("[", " ").replace("]", "")


def notebook(run):
    accuracy = run.report["accuracy"]
    return f"Accuracy: {accuracy:.2%}\nConfusion Matrix:\n {run.matrix}\nReport:\n {run.text()}"


def crosstab(run, **options):
    return pd.crosstab(
        run.cases.y_true.rename("Actual"), run.cases.y_pred.rename("Predicted"), **options
    )


REPORTS = {
    "text": lambda run: run.text(),
    "text, 4 digits": lambda run: run.text(digits=4),
    "text, stripped": lambda run: "\n".join(
        " ".join(line.split()) for line in run.text().split("\n")
    ),
    "text, tabs": lambda run: run.text().replace("      ", "\t"),
    "text, commas": lambda run: run.text().replace("0.", "0,"),
    "text, fenced": lambda run: f"# Results\n```\n{run.text()}```\n",
    "text, repr": lambda run: repr(run.text()),
    "text, after a label": lambda run: f"Classification report: {run.text()}",
    "text, UTF-16": lambda run: Document(
        "r.txt", run.text().replace("\n", "\r\n").encode("utf-16")
    ),
    "text, in JSON": lambda run: json.dumps({"model": "a", "report": run.text()}),
    "text, train and test": lambda run: (
        f"Test results:\n{run.text()}\nTrain results:\n"
        + metrics.classification_report(run.truth, run.truth)
    ),
    "text, on one line": lambda run: " ".join(run.text().split()),
    "text, without its header": lambda run: run.text().partition("\n")[2],
    "text, in colour": lambda run: run.text().replace("0.", "\x1b[32m0."),
    "notebook": notebook,
    "JSON, fenced": lambda run: f"Results:\n```json\n{json.dumps(run.report, indent=2)}\n```",
    "CSV, with notes": lambda run: run.frame.assign(notes="checked").to_csv(),
    "dict": lambda run: run.report,
    "dict, printed": lambda run: pprint.pformat(run.report),
    "JSON": lambda run: json.dumps(run.report),
    "JSON, with more": lambda run: json.dumps(
        {"accuracy": run.report["accuracy"], "classification_report": run.report}
        | {"confusion_matrix": run.matrix.tolist()}
    ),
    "JSON, from a frame": lambda run: run.frame.to_json(),
    "JSON, from a frame by class": lambda run: run.frame.T.to_json(),
    "JSON, records": lambda run: run.frame.reset_index().to_json(orient="records"),
    "YAML": lambda run: yaml.safe_dump(run.report, allow_unicode=True),
    "frame": lambda run: run.frame,
    "frame, by class": lambda run: run.frame.T,
    "frame, printed": lambda run: run.frame.to_string(),
    "frame, printed by class": lambda run: run.frame.T.to_string(),
    "CSV": lambda run: run.frame.to_csv(),
    "CSV, by class": lambda run: run.frame.T.to_csv(),
    "CSV, rounded": lambda run: run.frame.round(3).to_csv(sep=";", decimal=","),
    "CSV, classes only": lambda run: run.frame.iloc[:-3].rename_axis("Class").to_csv(),
    "CSV, read back": lambda run: run.frame.reset_index(names="Unnamed: 0"),
    "CSV, percentages": lambda run: (run.frame * [100, 100, 100, 1]).round(1).to_csv(),
    "Markdown": lambda run: run.frame.to_markdown(),
    "xlsx": lambda run: saved(run.frame.to_excel),
    "matrix": lambda run: run.labelled,
    "matrix, CSV": lambda run: run.labelled.to_csv(),
    "matrix, CSV without an index": lambda run: run.labelled.to_csv(index=False),
    "matrix, CSV without a header": lambda run: run.labelled.to_csv(header=False),
    "matrix, columns reordered": lambda run: run.labelled.iloc[:, ::-1].to_csv(),
    "matrix, axis in the labels": lambda run: (
        run.labelled.T.add_prefix("Actual ").add_prefix("Predicted ", axis=0).to_csv()
    ),
    "matrix, axis in the corner": lambda run: run.labelled.T.to_csv(
        index_label="Predicted \\ True"
    ),
    "matrix, printed": lambda run: run.labelled.to_string(),
    "matrix, printed with axes": lambda run: (
        run.labelled.add_prefix("pred:").add_prefix("true:", axis=0).to_string()
    ),
    "matrix, Markdown": lambda run: run.labelled.to_markdown(),
    "matrix, xlsx": lambda run: saved(run.labelled.to_excel),
    "matrix, JSON": lambda run: json.dumps(
        {"labels": run.names, "confusion_matrix": run.matrix.tolist()}
    ),
    "crosstab": crosstab,
    "crosstab, with margins": lambda run: crosstab(run, margins=True).to_csv(),
    "crosstab, printed": lambda run: crosstab(run, margins=True).to_string(),
    "crosstab, long": lambda run: run.cases.value_counts().reset_index().to_csv(),
    "predictions": lambda run: run.cases,
    "predictions, CSV": lambda run: run.cases.to_csv(),
    "predictions, lists": lambda run: run.cases.to_dict("list"),
    "predictions, JSON Lines": lambda run: run.cases.to_json(orient="records", lines=True),
    "predictions, Parquet": lambda run: saved(run.cases.to_parquet),
    "predictions, with text": lambda run: (
        run.cases.set_axis(["label", "prediction"], axis=1)
        .assign(text="accuracy: 0.5, they said", correct=True)
        .to_csv(index=False)
    ),
    "predictions, PyCaret": lambda run: run.cases.set_axis(
        ["Species", "prediction_label"], axis=1
    ).assign(prediction_score=run.chances.max(axis=1)),
    "predictions, with a split": lambda run: pd.concat(
        [run.cases.assign(split="test"), run.cases.assign(split="train", y_pred=run.names[0])]
    ),
}

UNNAMED = {
    "array": lambda run: run.matrix,
    "lists": lambda run: run.matrix.tolist(),
    "printed": lambda run: str(run.matrix),
    "repr": lambda run: repr(run.matrix),
    "JSON": lambda run: json.dumps(run.matrix.tolist()),
    "frame": lambda run: pd.DataFrame(run.matrix),
    "CSV": lambda run: pd.DataFrame(run.matrix).to_csv(),
    "CSV without an index": lambda run: pd.DataFrame(run.matrix).to_csv(index=False),
    "bare CSV": lambda run: pd.DataFrame(run.matrix).to_csv(index=False, header=False),
    "savetxt": lambda run: saved(lambda file: np.savetxt(file, run.matrix)),
    "captioned": lambda run: f"Confusion matrix (rows = predicted)\n{run.matrix.T}",
    "without brackets": lambda run: f"Confusion matrix:\n{bare(run.matrix)}\nLoss: 0.3",
    "aligned": lambda run: bare(run.matrix),
    "float predictions": lambda run: pd.DataFrame(
        {"Actual": run.truth, "Predicted": run.answers * 1.0}
    ),
}


@pytest.mark.parametrize("form", REPORTS)
def test_every_form_reads_as_scikit_learn_computes(run, form):
    run.check(read_scorecard(REPORTS[form](run)), 0.0051)


@pytest.mark.parametrize("form", UNNAMED)
def test_unnamed_classes_are_numbered_and_can_be_named(run, form):
    numbers = [str(index) for index in range(len(run.names))]
    run.check(read_scorecard(UNNAMED[form](run)), 1e-9, numbers)
    run.check(read_scorecard(UNNAMED[form](run), classes=run.names), 1e-9)


def test_transpose_swaps_truth_and_prediction(run):
    run.check(read_scorecard(run.labelled.T, transpose=True), 1e-9)
    card = read_scorecard(run.labelled, transpose=True)
    assert any("columns, as you asked" in guess for guess in card.guesses)


def test_class_counts_settle_the_orientation(run):
    counts = dict(zip(run.names, run.matrix.sum(axis=1), strict=True))
    run.check(read_scorecard(run.labelled.T, class_counts=counts), 1e-9)


def test_empty_rows_mean_that_rows_are_predictions():
    card = read_scorecard(",a,b,c\na,0,0,0\nb,4,20,3\nc,1,2,30")
    assert [row.support for row in card.per_class] == [5, 22, 33]


def test_a_crosstab_may_lack_a_class_that_is_never_predicted():
    assert read_scorecard("Actual,a\na,90\nb,10").confusion == ((90, 0), (10, 0))


def test_a_normalised_matrix_gives_recall_only(run):
    card = read_scorecard(str((run.matrix / run.matrix.sum(axis=1, keepdims=True)).round(2)))
    assert card.value("macro_recall") == pytest.approx(run.report["macro avg"]["recall"], abs=0.005)
    assert "accuracy" not in card.scores


@pytest.mark.parametrize(
    "source",
    [
        "TP: 40, FP: 5, FN: 10, TN: 45",
        "TP,FP,FN,TN\n40,5,10,45",
        {"tn": 45, "fp": 5, "fn": 10, "tp": 40},
        "True Positives (TP): 40\nFalse Positives: 5\nFalse Negatives: 10\nTrue Negatives: 45",
        "| | Predicted 0 | Predicted 1 |\n|-|-|-|\n"
        "| Actual 0 | 45 (TN) | 5 (FP) |\n| Actual 1 | 10 (FN) | 40 (TP) |",
        ",,Actual,\n,,no,yes\nPredicted,no,45,10\n,yes,5,40",
    ],
)
def test_four_counts_are_a_matrix(source):
    card = read_scorecard(source)
    assert (card.confusion, card.value("recall")) == (((45, 5), (10, 40)), 0.8)


@pytest.mark.parametrize("column", ["y_prob", "prob_0", "proba_1", "confidence", "y_score"])
def test_auc_is_computed_whichever_class_the_probability_is_of(column):
    run = Evaluation(2)
    chance = {"prob_0": run.chances[:, 0], "confidence": run.chances.max(axis=1)}
    frame = pd.DataFrame({"y_true": run.truth, "y_pred": run.answers})
    frame[column] = chance.get(column, run.chances[:, 1])
    expected = metrics.roc_auc_score(run.truth, run.chances[:, 1])
    assert read_scorecard(frame).value("auc") == pytest.approx(expected)


def test_probabilities_alone_give_answers_and_auc(run):
    frame = pd.DataFrame(run.chances, columns=run.names).add_prefix("prob_")
    card = read_scorecard(frame.assign(label=run.cases.y_true))
    run.check(card, 1e-9)
    expected = metrics.roc_auc_score(np.eye(len(run.names))[run.truth], run.chances)
    assert card.value("auc" if len(run.names) == 2 else "macro_auc") == pytest.approx(expected)


def test_several_columns_of_predictions_are_models(run):
    card = read_scorecard(run.cases.assign(pred_tree=run.names[0]))
    assert list(card.models) == ["y_pred", "pred_tree"]


def test_stated_agreement_scores_are_checked_against_the_matrix(run):
    mcc = metrics.matthews_corrcoef(run.truth, run.answers)
    kappa = metrics.cohen_kappa_score(run.truth, run.answers)
    card = read_scorecard(f"MCC: {mcc:.2f}\nKappa: 0.01\n{run.matrix}")
    assert (card.value("mcc"), card.value("kappa")) == pytest.approx((mcc, kappa))
    assert len(card.warnings) == 1


def test_a_plain_score_that_is_an_average_is_not_taken_for_the_positive_classs(run):
    weighted = run.report["weighted avg"]["precision"]
    run.check(read_scorecard(f"Precision: {weighted:.4f}\n{run.text(digits=4)}"), 0.0001)


def test_reports_of_several_models_are_compared(run):
    worse = metrics.classification_report(run.truth, np.roll(run.answers, 1))
    card = read_scorecard(f"Naive Bayes\n{worse}\nRandom Forest\n{run.text()}\nTree\n{worse}")
    assert list(card.models) == ["Random Forest", "Naive Bayes", "Tree"]


def test_a_multilabel_report_has_no_baseline_and_no_plain_accuracy():
    truth, answers = np.random.default_rng(0).random((2, 50, 3)) < 0.5
    report = metrics.classification_report(truth, answers, zero_division=0)
    card = read_scorecard(f"{report}\nAccuracy: 0.5")
    assert (card.multilabel, card.baseline, card.cases) == (True, None, None)
    assert (card.value("accuracy"), card.value("multilabel_accuracy")) == (None, 0.5)


OLD_REPORT = """\
             precision    recall  f1-score   support

    average       0.50      1.00      0.67        10
      micro       0.00      0.00      0.00        10
    class 2       1.00      0.67      0.80        30

avg / total       0.70      0.60      0.61        50
"""


def test_an_old_report_with_classes_named_like_averages():
    card = read_scorecard(OLD_REPORT)
    assert card.classes == ("average", "micro", "class 2")
    assert (card.value("accuracy"), card.value("weighted_f1")) == (0.6, 0.61)


def test_a_report_with_rows_cut_out_claims_no_classes():
    card = read_scorecard(
        OLD_REPORT.replace("    class 2       1.00      0.67      0.80        30\n", "")
    )
    assert (card.classes, card.baseline, card.cases) == ((), None, 50)
    assert "missing" in card.warnings[0]


@pytest.mark.parametrize(
    "text",
    [
        "Class 0 - Precision: 0.9, Recall: 0.8\nClass 1 - Precision: 0.6, Recall: 0.7",
        "Class 0\nPrecision: 0.9\nRecall: 0.8\n\nClass 1\nPrecision: 0.6\nRecall: 0.7",
        "Precision: [0.9 0.6]\nRecall: [0.8 0.7]",
    ],
)
def test_typed_scores_of_each_class_are_not_models(text):
    card = read_scorecard(f"{text}\nAccuracy: 0.77\nWeighted avg: precision 0.81, recall 0.77")
    assert (card.classes, card.value("recall"), card.value("accuracy")) == (("0", "1"), 0.7, 0.77)
    assert (card.value("weighted_precision"), card.value("weighted_recall")) == (0.81, 0.77)


def test_seqeval_and_flattened_scores_are_read_by_class():
    row = {"precision": 0.9, "recall": 0.8, "f1": 0.847, "number": 50}
    card = read_scorecard({"LOC": row, "PER": row, "overall_f1": 0.847, "overall_accuracy": 0.99})
    assert card.classes == ("LOC", "PER")
    assert card.baseline is None
    card = read_scorecard(
        {"accuracy": 0.8, "recall_cat": 0.9, "recall_dog": 0.7, "recall_eel": 0.8}
    )
    assert card.value("macro_recall") == pytest.approx(0.8)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("y_true,y_pred\ncat,0\ndog,1\ncat,1", "share no label"),
        ("y_true,y_pred\n" + "".join(f"{i}.37,{i}.52\n" for i in range(30)), "classifiers"),
        ("y_true,y_pred\na,a\na,a", "other classes"),
        ("[[0 0]\n [0 0]]", "only zeros"),
        ("[[0.5 0.1]\n [0.1 0.6]]", "matrix of counts"),
        (str(np.eye(40, dtype=int)), "shortened"),
        (OLD_REPORT.replace("0.50 ", ""), "four numbers"),
        (OLD_REPORT.replace("0.80", "1.80"), "class 2"),
        (pd.DataFrame({"y_true": range(2001), "y_pred": range(2001)}), "limit of 2,000"),
    ],
    ids=range(9),
)
def test_unusable_results_are_refused_with_their_cause(source, message):
    with pytest.raises(InputError, match=message):
        read_scorecard(source)
