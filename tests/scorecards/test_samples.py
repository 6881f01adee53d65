"""Public files as people saved them, against their manifest."""

import json

import pytest

from runtale.errors import InputError
from runtale.scorecards.api import read_scorecard
from runtale.scorecards.findings import find

MUST_SAY = {
    "sk_binary_fraud.txt": ["19 of its 100", "99.8%"],
    "sk_perfect.txt": ["no errors in 13,994", "leakage"],
    "sk_38_classes.txt": ['weakest class is "Potato___healthy"', "8 of its 15 cases (53%)"],
    "sk_old_avg_total.txt": ['weakest class is "other"', "41 of its 62"],
    "sk_multilabel.txt": ["94.77% hides", "is 23%", "8 labels"],
    "report_dict.json": ["barely above the 77%", "3 of its 38"],
    "report_rows.csv": ["into 78%", "swapped labels"],
    "report_columns.csv": ["beats the 77%", "48 of its 68", "27 of its 32"],
    "hf_eval_results.json": ["99.69% flatters", "Go by the F1 score"],
    "caret_binary.txt": ["7 of its 19", "not reliably above"],
    "weka_train_and_cv.txt": ["on the training data", "cross-validation accuracy of 95.59%"],
    "pycaret_compare.csv": ["against 65.18%", "practically tied", "only 56.02%", "not computed"],
    "readme_table.md": ["87.18%", "1 in 9"],
    "confusion_r_table.csv": ["beats the 43%", 'never gets "4", "8" or "3" right'],
    "predictions_binary.csv": ['40 of 42 "1" (Malignant)', "111 of 114", "test set is small"],
}


@pytest.mark.parametrize("name", MUST_SAY)
def test_a_sample_reads_as_its_manifest_says(samples_dir, name):
    manifest = json.loads((samples_dir / "reports" / "manifest.json").read_text())
    entry = next(entry for entry in manifest if entry["file"] == name)
    card = read_scorecard(samples_dir / "reports" / name)
    scores = {key: card.value(key) for key in entry["expected"]}
    assert scores == pytest.approx(entry["expected"], abs=6e-5)
    assert len(card.unread) == (name == "readme_table.md")  # a score under an unknown name
    assert list(card.classes) == (entry["classes"] or [])
    assert [row.support for row in card.per_class] == (entry["supports"] or [])
    assert card.positive == entry["positive_class"]
    of_dummy = card.models.get("Dummy Classifier", {}).get("accuracy")
    assert card.baseline == pytest.approx(entry["majority_baseline"] or of_dummy, abs=6e-5)
    said = " ".join(finding.text for finding in find(card))
    assert [words for words in MUST_SAY[name] if words not in said] == []


def test_training_figures_alone_are_refused(samples_dir):
    with pytest.raises(InputError, match=r"eval_results\.json"):
        read_scorecard(samples_dir / "reports" / "hf_train_only.json")


def test_the_hard_cases_read_as_their_manifest_says(cases_dir):
    entries = json.loads((cases_dir / "reports" / "manifest.json").read_text(encoding="utf-8"))
    scored = [entry for entry in entries if "expected" in entry]
    assert scored
    for entry in scored:
        card = read_scorecard(cases_dir / "reports" / entry["file"])
        scores = {key: card.value(key) for key in entry["expected"]}
        assert scores == pytest.approx(entry["expected"], abs=6e-4), entry["file"]
        assert card.unread == (), entry["file"]
