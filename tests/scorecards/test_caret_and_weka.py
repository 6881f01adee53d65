import pytest

from runtale.scorecards.api import read_scorecard

CARET = """\
Confusion Matrix and Statistics

          Reference
Prediction  0  1
         0 50 10
         1  5 35

               Accuracy : 0.85
                 95% CI : (0.7647, 0.9135)
    No Information Rate : 0.55
    P-Value [Acc > NIR] : 1.716e-10

                  Kappa : 0.6939

 Mcnemar's Test P-Value : 0.3017

            Sensitivity : 0.9091
            Specificity : 0.7778
         Pos Pred Value : 0.8333
         Neg Pred Value : 0.8750
             Prevalence : 0.5500
         Detection Rate : 0.5000
   Detection Prevalence : 0.6000
      Balanced Accuracy : 0.8434

       'Positive' Class : 0
"""

CARET_WRAPPED = """\
Confusion Matrix and Statistics

            Reference
Prediction   red wine rosé
  red wine         10    1
  rosé              0    7
  white wine        0    2
            Reference
Prediction   white wine
  red wine            0
  rosé                1
  white wine          9

Overall Statistics

               Accuracy : 0.8667
    No Information Rate : 0.3333

                  Kappa : 0.8

 Mcnemar's Test P-Value : NA

Statistics by Class:

                     Class: red wine Class: rosé Class: white wine
Sensitivity                   1.0000      0.7000            0.9000
Specificity                   0.9500      0.9500            0.9000
Pos Pred Value                0.9091      0.8750            0.8182
Neg Pred Value                1.0000      0.8636            0.9474
Balanced Accuracy             0.9750      0.8250            0.9000
"""

WEKA = """\
=== Run information ===

Scheme:       weka.classifiers.trees.J48 -C 0.25 -M 2
Test mode:    10-fold cross-validation

=== Stratified cross-validation ===
=== Summary ===

Correctly Classified Instances          85               85      %
Incorrectly Classified Instances        15               15      %
Kappa statistic                          0.6939
Mean absolute error                      0.2
Total Number of Instances              100

=== Detailed Accuracy By Class ===

                 TP Rate  FP Rate  Precision  Recall   F-Measure  MCC      ROC Area  PRC Area  Class
 0.909 0.222 0.833 0.909 0.870 0.698 0.880 0.850 tested well
 0.778 0.091 0.875 0.778 0.824 0.698 0.880 0.800 tested ill
Weighted Avg.    0.850    0.163    0.852      0.850    0.849      0.698    0.880     0.828

=== Confusion Matrix ===

  a  b   <-- classified as
 50  5 |  a = tested well
 10 35 |  b = tested ill
"""


@pytest.mark.parametrize("prefix", ["", "## ", "#> "])
def test_caret_follows_its_own_orientation_and_positive_class(prefix):
    card = read_scorecard("".join(prefix + line for line in CARET.splitlines(keepends=True)))
    assert (card.confusion, card.positive) == (((50, 5), (10, 35)), "0")
    assert (card.scores["recall"].term, card.value("recall")) == ("sensitivity", 50 / 55)
    assert not card.warnings


def test_the_positive_class_can_be_flipped():
    card = read_scorecard(CARET, positive=1)
    assert (card.value("recall"), card.value("specificity")) == (35 / 45, 50 / 55)
    assert card.value("npv") == 50 / 60
    assert not card.warnings


def test_a_wrapped_caret_matrix_is_joined():
    card = read_scorecard(CARET_WRAPPED)
    assert card.classes == ("red wine", "rosé", "white wine")
    assert card.confusion == ((10, 0, 0), (1, 7, 2), (0, 1, 9))
    assert not card.models
    assert not card.warnings


@pytest.mark.parametrize(
    "text",
    [
        "  actual\npred no yes\n no 50 10\n yes 5 35",
        "      y_pred\ny_test no yes\n  no  50   5\n  yes 10  35",
    ],
)
def test_an_r_table_is_read_by_its_axis_names(text):
    assert read_scorecard(text).confusion == ((50, 5), (10, 35))


def test_weka_gives_its_matrix_and_roc_area():
    card = read_scorecard(WEKA)
    assert (card.classes, card.confusion) == (("tested well", "tested ill"), ((50, 5), (10, 35)))
    assert (card.value("auc"), card.split) == (0.88, "cross-validation")
    assert not card.warnings


def test_weka_on_training_data_is_set_aside_or_marked():
    training = WEKA.replace("Stratified cross-validation", "Evaluation on training set")
    assert read_scorecard(training).split == "training"
    card = read_scorecard(WEKA + training.replace("50  5 |", "55  0 |"))
    assert card.confusion[0] == (50, 5)


def test_a_weka_summary_alone_gives_accuracy_and_size():
    card = read_scorecard(WEKA.partition("=== Detailed")[0])
    assert (card.value("accuracy"), card.cases) == (0.85, 100)
