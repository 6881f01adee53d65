import os
import subprocess
import sys

import numpy as np
import pytest

from runtale.errors import InputError
from runtale.scorecards.api import read_scorecard
from runtale.tables import text_document

SCORES = {"accuracy": 0.93, "Sensitivity": 0.82}
MATRIX = ",cat,dog\ncat,80,5\ndog,3,12"


@pytest.mark.parametrize(
    ("source", "options", "positive"),
    [
        (MATRIX, {}, "dog"),
        (MATRIX, {"positive": "Cat"}, "cat"),
        (",Yes,No\nYes,80,5\nNo,3,12", {}, "Yes"),
        (",1,2\n1,80,5\n2,3,12", {}, "2"),
        ("[[3, 1], [5, 80]]", {"classes": ["ok", "ill"]}, "ill"),
        ("[[3, 1], [5, 80]]", {"classes": ["ok", "ill"], "positive": 0}, "ok"),
        (SCORES, {"classes": ["ok", "fraud"]}, "fraud"),
        (SCORES, {"classes": ["spam", "not spam"]}, "spam"),
        (SCORES, {"class_counts": {"fraud": 250, "ok": 9750}}, "fraud"),
        (SCORES, {"classes": np.array([True, False])}, "True"),
        (SCORES, {"positive": "fraud"}, "fraud"),
    ],
)
def test_the_positive_class_is_chosen_and_shown(source, options, positive):
    card = read_scorecard(source, **options)
    assert card.positive == positive
    assert any(f'positive class is "{positive}"' in guess for guess in card.guesses)


def test_the_same_classes_in_another_order_rename_nothing():
    assert read_scorecard(MATRIX, classes=["dog", "cat"]) == read_scorecard(MATRIX)


def test_counts_give_shares_and_size_but_shares_give_no_size():
    counted = read_scorecard(SCORES, classes=["a", "b"], class_counts={"b": 50, "a": 150})
    assert (counted.shares, counted.cases) == ((0.75, 0.25), 200)
    for shares in ([0.75, 0.25], [75, 25]):
        card = read_scorecard(SCORES, classes=["a", "b"], class_counts=shares)
        assert (card.shares, card.cases) == ((0.75, 0.25), None)


def test_ratings_are_stored_by_key():
    card = read_scorecard(SCORES, ratings={"ACC": "High", "TPR": "low"})
    assert card.ratings == {"accuracy": "high", "recall": "low"}
    card = read_scorecard("[[5, 1, 0], [0, 5, 1], [1, 0, 5]]", ratings={"F1": "low"})
    assert card.ratings == {"macro_f1": "low"}


def test_a_plain_precision_keeps_its_key_with_many_classes():
    card = read_scorecard({"precision": 0.8}, classes=["High", "<30", "猫"])
    assert (list(card.scores), card.classes) == (["precision"], ("High", "<30", "猫"))


@pytest.mark.parametrize(
    ("source", "options", "message"),
    [
        (MATRIX, {"positive": "eel"}, '"cat" and "dog"'),
        (SCORES, {"classes": ["a", "b", "c"], "positive": "a"}, "two classes"),
        (MATRIX, {"classes": ["a", "b", "c"]}, "3 names"),
        (SCORES, {"classes": "ab"}, "list the classes"),
        (SCORES, {"classes": ["a", "a"]}, "repeated"),
        (SCORES, {"classes": ["a", "b"], "class_counts": {"a": 1, "c": 2}}, "one count for each"),
        (SCORES, {"classes": ["a", "b"], "class_counts": [1, 2, 3]}, "one count for each"),
        (SCORES, {"class_counts": {"a": -1, "b": 2}}, "0 or more"),
        (SCORES, {"class_counts": {"a": float("nan"), "b": 2}}, "0 or more"),
        (SCORES, {"class_counts": {"a": 0.5, "b": 0.2}}, "add up to 0.7"),
        (SCORES, {"ratings": {"accuracy": "great"}}, "moderate"),
        (SCORES, {"ratings": {"speed": "high"}}, "not a known metric"),
        (SCORES, {"ratings": {"auc": "high"}}, "Rate only those"),
        (SCORES, {"balanced": "no"}, "True, False or None"),
        (SCORES, {"transpose": True}, "no confusion matrix"),
    ],
)
def test_options_that_do_not_fit_are_refused(source, options, message):
    with pytest.raises(InputError, match=message):
        read_scorecard(source, **options)


def test_a_string_may_be_a_path_but_a_document_never_is(tmp_path):
    file = tmp_path / "my scores"
    file.write_text("accuracy: 0.9")
    assert read_scorecard(str(file)) == read_scorecard(file) == read_scorecard("accuracy: 0.9")
    with pytest.raises(InputError, match="no classifier scores"):
        read_scorecard(text_document(str(file)))


def test_reading_and_findings_import_nothing_heavy():
    code = (
        "import sys\n"
        "from runtale.scorecards.findings import find\n"
        "from runtale.scorecards.api import read_scorecard\n"
        f"for source in ({SCORES!r}, [[9, 1], [2, 8]], 'accuracy: 93%'):\n"
        "    find(read_scorecard(source))\n"
        "assert not {'pandas', 'scipy', 'sklearn', 'yaml'} & sys.modules.keys()"
    )
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    subprocess.run([sys.executable, "-c", code], check=True, env=environment)
