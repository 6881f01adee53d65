"""One matrix, as different tools print it."""

import pytest

from runtale.scorecards.api import read_scorecard

WRAPPED = """\
Predicted  ok  warn
Actual
ok         30     1
warn        2    20
error       0     3

Predicted  error
Actual
ok             4
warn           5
error         10
"""
BOXED = """\
TEST POSITIVE RATIO:\t0.0385 (50.0/(50.0+1250.0))
Confusion table
          ||======================
PREDICTED || positive | negative | Recall
TRUTH     ||======================
 positive ||       20 |       30 | 0.4000
 negative ||        5 |    1,245 | 0.9960
          ||======================
Precision ||   0.8000 |   0.9765 |
"""
LABELS_AFTER = """\
=====Confusion Matrix=====
    0    1
-----------
 1245    5 | 0 = negative
   30   20 | 1 = positive
"""
LINE_FOR_EACH_CELL = """\
Examples labeled as 0 classified by model as 0: 1245 times
Examples labeled as 0 classified by model as 1: 5 times
Examples labeled as 1 classified by model as 0: 30 times
Examples labeled as 1 classified by model as 1: 20 times
"""


@pytest.mark.parametrize("text", [BOXED, LABELS_AFTER, LINE_FOR_EACH_CELL])
def test_the_matrix_is_read_beside_the_scores(text):
    card = read_scorecard(f"Accuracy: 0.9731\nAUC: 0.88\n\n{text}")
    assert (card.value("recall"), card.value("precision"), card.value("auc")) == (0.4, 0.8, 0.88)
    assert (card.cases, card.unread) == (1300, ())


def test_a_wrapped_matrix_keeps_a_class_called_error():
    card = read_scorecard(WRAPPED)
    assert card.classes == ("ok", "warn", "error")
    assert card.confusion == ((30, 1, 4), (2, 20, 5), (0, 3, 10))


@pytest.mark.parametrize(
    "counts",
    [
        "20 frauds were classified as fraud.\n30 frauds were classified as honest.",
        "True: cat, predicted as dog: 12\nTrue: dog, predicted as eel: 9",
    ],
)
def test_counts_of_answers_that_make_no_matrix_are_unread(counts):
    card = read_scorecard(f"Accuracy: 0.97\n\n{counts}")
    assert (card.confusion, card.incomplete) == (None, True)
