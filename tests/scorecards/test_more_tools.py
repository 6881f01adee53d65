"""What imbalanced-learn, PyCM, C5.0 and AutoGluon print."""

import pytest

from runtale.scorecards.api import read_scorecard

IMBLEARN = """\
                   pre       rec       spe        f1       geo       iba       sup

   late train     0.20      0.50      0.78      0.29      0.62      0.38        10
      on time     0.93      0.78      0.50      0.85      0.62      0.40        90

avg / total       0.86      0.75      0.53      0.79      0.62      0.40       100
"""
PYCM_MATRIX = """\
Predict   ash       elm       oak
Actual
ash       8         1         1

elm       0         10        0

oak       3         5         2

"""
PYCM = """\
Overall Statistics :

ACC Macro                                 0.77778
Kappa                                     0.5
Overall ACC                               0.66667
SOA1(Landis & Koch)                       Moderate

Class Statistics :

Classes                                   ash           elm           oak
ACC(Accuracy)                             0.83333       0.8           0.7
AUCI(AUC value interpretation)            Very Good     Very Good     Poor
P(Condition positive or support)          10            10            10
PPV(Precision or positive value)          0.72727       0.625         0.66667
TPR(Sensitivity, recall)                  0.8           1.0           0.2
"""
C50 = """\
Evaluation on {} data (30 cases):

\t    Decision Tree
\t  ----------------
\t  Size      Errors

\t     4    7(23.3%)   <<


\t   (a)   (b)   (c)    <-classified as
\t  ----  ----  ----
\t    10                (a): class ash
\t           9     1    (b): class elm
\t     {}           4    (c): class oak


\tAttribute usage:

\t100.00%\tgirth
\t 66.67%\theight
"""
LEADERBOARD = """\
      model  score_test  score_val eval_metric  pred_time_test  fit_time  stack_level
0  Ensemble      {0}0.31      {0}0.29 {1}            0.52     12.50            2
1  LightGBM      {0}0.34      {0}0.33 {1}            0.07      1.25            1
"""


def test_imbalanced_learns_report_is_read_whole():
    card = read_scorecard(IMBLEARN)
    assert (card.positive, card.value("recall"), card.unread) == ("late train", 0.5, ())


@pytest.mark.parametrize("matrix", [PYCM_MATRIX, ""])
def test_pycms_accuracy_is_the_overall_one(matrix):
    card = read_scorecard(matrix + PYCM)
    assert card.value("accuracy") == pytest.approx(2 / 3, abs=1e-4)
    assert ([row.recall for row in card.per_class], card.unread) == ([0.8, 1, 0.2], ())


def test_a_score_after_pycms_statistics_is_not_lost():
    assert read_scorecard(f"{PYCM_MATRIX}{PYCM}\nAUC: 0.71").value("auc") == 0.71


def test_c50s_blanks_are_zeros_and_its_test_data_counts():
    card = read_scorecard(C50.format("training", 1) + C50.format("test", 6))
    assert card.confusion == ((10, 0, 0), (0, 9, 1), (6, 0, 4))
    assert (card.split, card.unread) == ("test", ())


@pytest.mark.parametrize("as_csv", [False, True])
@pytest.mark.parametrize(
    ("sign", "metric", "key", "value"),
    [("", "roc_auc", "auc", 0.34), ("-", "log_loss", "log_loss", 0.31)],
)
def test_autogluons_scores_are_of_the_metric_that_it_names(as_csv, sign, metric, key, value):
    text = LEADERBOARD.format(sign, metric)
    csv = "," + "\n".join(",".join(line.split()) for line in text.split("\n"))
    card = read_scorecard(csv if as_csv else text)
    assert (card.value(key), card.split, len(card.models), card.unread) == (value, "test", 2, ())
