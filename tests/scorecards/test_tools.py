"""What statistical tools and cloud services print."""

import json
from pathlib import Path

import pytest

from runtale.scorecards.api import read_scorecard
from runtale.tables import Document

FIXTURES = Path(__file__).parent / "fixtures"
EXPECTED = json.loads((FIXTURES / "expected.json").read_bytes())


def scores(card, keys):
    return {key: card.value(key) for key in keys}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_tools_output_is_read_whole(name):
    card, expected = read_scorecard(FIXTURES / name), EXPECTED[name]["scores"]
    assert scores(card, expected) == pytest.approx(expected, abs=1e-3)
    assert not card.incomplete


@pytest.mark.parametrize("name", [name for name in EXPECTED if name.endswith(".txt")])
@pytest.mark.parametrize("mark", ["## ", "#> ", "    "])
def test_a_notebooks_marks_and_windows_line_ends_change_nothing(name, mark):
    lines = (FIXTURES / name).read_text(encoding="utf-8").split("\n")
    marked = "\r\n".join(mark + line for line in lines).encode("utf-16")
    card, plain = read_scorecard(Document(name, marked)), read_scorecard(FIXTURES / name)
    assert (card.scores, card.incomplete) == (plain.scores, False)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("accuracy: 0.93, recall 0.08", {"accuracy": 0.93, "recall": 0.08}),
        ("recall 0.08 accuracy: 0.93", {"accuracy": 0.93, "recall": 0.08}),
        ("Accuracy ........ 0.93\nRecall (TP/(TP+FN))   0.08", {"accuracy": 0.93, "recall": 0.08}),
        ("Accuracy\n0.93\nRecall:\n\n8%", {"accuracy": 0.93, "recall": 0.08}),
        ("P/R/F1: 91.0/85.0/87.9", {"precision": 0.91, "recall": 0.85, "f1": 0.879}),
        ("AUC: 0.9\nRecall at 1% FPR: 0.62", {"recall": None, "fpr": None}),
        ("col_0   0   1\nrow_0\n0  40  2\n1  5  30\n2  3  20", {"accuracy": 0.7}),
        ("precision: 16\ntest_acc: 0.91", {"precision": None}),
        (
            "Accuracy of cat : 50 %\nAccuracy of dog : 70 %\nAccuracy of eel : 90 %",
            {"macro_recall": 0.7},
        ),
        ({"recall": 0.7, "cost95": [11.5, 73.5], "saved95": [0.5, 0.9]}, {"recall": 0.7}),
        ("N\t80\nP@1\t0.7\nR@1\t0.3", {"precision": 0.7, "recall": 0.3}),
        ("Exactitud: 0,9\nPrecisión: 0,1\nSensibilidad: 0,8", {"precision": 0.1, "recall": 0.8}),
        ("Exactitude : 90 %\nRappel : 8 %\nSpécificité : 99 %", {"recall": 0.08, "accuracy": 0.9}),
        ("Genauigkeit;Präzision;Trefferquote\n0,9;0,1;0,8", {"accuracy": 0.9, "precision": 0.1}),
        ("Acurácia do modelo: 0.9\nRevocação: 0.2", {"accuracy": 0.9, "recall": 0.2}),
        ("Точность: 0.6\nПолнота: 0.3\nF1: 0.4", {"precision": 0.6, "accuracy": None}),
        ({"average_precision_macro": 0.9, "precision_macro": 0.5}, {"macro_precision": 0.5}),
        ({"average_precision_macro": 0.9}, {"macro_pr_auc": 0.9, "macro_precision": None}),
        ("Average precision: 0.6\nAverage recall: 0.5", {"precision": 0.6, "pr_auc": None}),
        ({"auc": 0.7, "balanced_error_rate": 0.1}, {"error_rate": None, "accuracy": None}),
        (
            {"test_neg_log_loss": -0.4, "test_neg_brier_score": -0.1},
            {"log_loss": 0.4, "brier": 0.1},
        ),
        (
            "auc_3: 0.99 - recall_1: 0.9 - val_auc_3: 0.8 - val_recall_1: 0.4",
            {"auc": 0.8, "recall": 0.4},
        ),
        ("TP: 30\nFP: 10\nFN: 90", {"precision": 0.75, "recall": 0.25, "accuracy": None}),
        (
            "tp: 9 - fp: 0 - tn: 9 - fn: 0 - val_tp: 1 - val_fp: 1 - val_tn: 5 - val_fn: 3",
            {"recall": 0.25},
        ),
        (",a,b,c\na,.8,.4,.1\nb,.1,.5,.3\nc,.1,.1,.6", {"macro_recall": 1.9 / 3}),
        ("true \\ predicted,a,b\na,90%,40%\nb,10%,60%", {"precision": 0.6, "recall": None}),
        ("[[0.5 0.1]\n [0.1 0.3]]", {"accuracy": 0.8, "recall": 0.75}),
        ("true \\ predicted,a,b,note\na,8,2,fine\nb,3,2,poor", {"recall": 0.4}),
        (
            ",true no,true yes,class precision\npred. no,80,6,93.02%\npred. yes,10,4,28.57%\n"
            "class recall,88.89%,40.00%,",
            {"recall": 0.4, "accuracy": 0.84},
        ),
        (",error,info\nerror,3,7\ninfo,1,89", {"recall": 0.3}),
        ("[[80 6]\n [10 4]]\nRecall: 0.40\nPrecision: 0.29", {"recall": 0.4, "precision": 4 / 14}),
        (
            "       P     R     F\nham   95.0  99.0  97.0\nspam  80.0  40.0  53.3\n\n"
            "      ROC AUC\nham   0.7\nspam  0.7",
            {"recall": 0.4, "auc": 0.7},
        ),
        (
            "Class,Precision,Recall\nA,0.9,0.9\nB,0.3,0.2\nC,0.5,0.5\nOverall,0.8,0.7",
            {"recall": 0.7},
        ),
        (
            "precision: 70%; recall: 60%\nPER: precision: 90%; recall: 80%\n"
            "LOC: precision: 40%; recall: 20%",
            {"precision": 0.7, "recall": 0.6},
        ),
        (
            "PerformanceVector:\naccuracy: 84.00% +/- 1.00% (micro average: 84.00%)\n"
            "ConfusionMatrix:\nTrue:\tno\tyes\nno:\t80\t6\nyes:\t10\t4\n",
            {"recall": 0.4},
        ),
        ("Metric,Value\nAUC,0.8\n\n,a,b\na,80,10\nb,6,4", {"auc": 0.8, "recall": 0.4}),
        ("AUC: 0.8\n,a,b\na,80,10\nb,6,4", {"auc": 0.8, "recall": 0.4}),
    ],
)
def test_layouts_and_names(source, expected):
    assert scores(read_scorecard(source), expected) == pytest.approx(expected)


REPORT = "precision recall f1-score support\nok 0.89 0.80 0.84 400\nbad 0.43 0.60 0.50 100\n"
LOG = (
    "### Training results\n\n"
    "| Training Loss | Epoch | Validation Loss | Accuracy |\n|--|--|--|--|\n"
    "| 0.6 | 1 | 0.5 | 0.85 |\n| 0.2 | 2 | 0.7 | 0.80 |\n"
)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            f"     f1  auc\nrf  0.7  0.95\nlr  0.6  0.8\n\nZuletzt\n{REPORT}\nAUC: 0.74",
            {"auc": 0.74},
        ),
        ("Train accuracy: 0.99\nRecall: 0.98\nTest accuracy: 0.8", {"recall": None}),
        ("Random forest\nAccuracy: 0.9\nSVM\nRecall: 0.2", {"accuracy": 0.9, "recall": None}),
        ({"rf_accuracy": 0.9, "svm_recall": 0.2}, {"accuracy": 0.9, "recall": None}),
        ({"accuracy": 0.9, "recall_negative": 0.99}, {"recall": None}),
        ("model,fold,f1\nA,1,0.9\nA,2,0.5\nB,1,0.8\nB,2,0.8", {"f1": 0.8}),
        ("Accuracy: 0.99 (train), 0.85 (test)", {"accuracy": 0.85}),
        ("Accuracy (train/test): 0.99/0.85", {"accuracy": 0.85}),
        ("Train Loss 0.12 | Acc 0.98 | Val Loss 0.45 | Acc 0.85", {"accuracy": 0.85}),
        ("[8]\tvalidation_0-auc:0.98\tvalidation_1-auc:0.89", {"auc": 0.89}),
        ("Before tuning: accuracy 0.80\nAfter tuning: f1 0.62", {"f1": None}),
        ("group,accuracy\nmale,0.92\nfemale,0.8\noverall,0.87", {"accuracy": 0.87}),
        ("is_test,y_true,y_pred\n0,a,a\n0,b,b\n1,a,b\n1,b,b", {"accuracy": 0.5}),
        ("epoch,y_true,y_pred\n1,a,b\n1,b,a\n2,a,a\n2,b,a", {"accuracy": 0.5}),
        (
            "fold,model,held,f1\n1,standard,a,0.9\n2,standard,b,0.7\n1,deep,a,0.6\n2,deep,b,0.6",
            {"f1": 0.8},
        ),
        ({"old, on fold 2": {"auc": 0.3}, "new, on fold 2": {"auc": 0.9}}, {"auc": 0.9}),
        ("Model,Accuracy,AUC\nA,0.7,0.6\nB,0.9,0.8\n\n[[5 1]\n [0 4]]", {"auc": 0.8, "recall": 1}),
        ("seed,f1,auc\n1,0.9,0.9\n2,0.5,0.7", {"f1": 0.7}),
        (
            "model,split,metric,value\nA,train,f1,0.99\nA,test,f1,0.6\nB,train,f1,0.9\nB,test,f1,0.7",
            {"f1": 0.7},
        ),
        (
            "".join(f"Epoch {n}/3\nacc: 0.9{n} - val_acc: 0.8{n}\n" for n in (1, 2, 3))
            + "loss: 0.4 - acc: 0.7",
            {"accuracy": 0.7},
        ),
        (f"Results on the evaluation set:\n- Accuracy: 0.85\n\n{LOG}", {"accuracy": 0.85}),
    ],
)
def test_splits_and_models_are_not_mixed(source, expected):
    assert scores(read_scorecard(source), expected) == pytest.approx(expected)


def test_a_trainers_table_holds_validation_scores():
    card = read_scorecard(LOG)
    assert (card.split, card.value("accuracy"), card.training_scores) == ("validation", 0.8, {})


def test_a_trainers_state_gives_its_best_checkpoint():
    log = [{"step": 10.0 * n, "eval_f1": f1} for n, f1 in enumerate((0.7, 0.9, 0.6), 1)]
    card = read_scorecard({"best_model_checkpoint": "out/checkpoint-20", "log_history": log})
    assert card.value("f1") == 0.9
    assert (card.history.series("f1"), card.history.taken) == ([0.7, 0.9, 0.6], 1)


@pytest.mark.parametrize("micro", ["0.79 0.55 0.65", "0.60 0.60 0.60"])
def test_a_micro_average_of_some_labels_is_no_accuracy(micro):
    rows = f"a 0.75 0.60 0.67 100\nb 0.50 0.60 0.55 100\nmicro avg {micro} 200"
    card = read_scorecard(f"precision recall f1-score support\n{rows}")
    assert (card.value("accuracy"), card.baseline) == (None, None)


def test_a_lone_precision_in_spanish_may_be_the_accuracy():
    assert "accuracy" in read_scorecard("Precisión del modelo: 0.95").warnings[0]
