"""Sweeps that a script or a console printed."""

import itertools

import pytest

from runtale.errors import InputError
from tests.sources.logs import read

CARET = """\
Support Vector Machines with Radial Basis Function Kernel

240 samples
  6 predictor

Resampling: Cross-Validated (4 fold)
Summary of sample sizes: 180, 180, 180, 180
Resampling results across tuning parameters:

  sigma  C  RMSE   Rsquared  RMSE SD
  0.1    1  3.512  0.612     0.31
  0.1    4  3.104  0.688     0.27
  0.5    1  3.977  0.540     0.42
  0.5    4  3.350  0.701     0.36

Tuning parameter 'tau' was held constant at a value of 2
RMSE was used to select the optimal model using
 the smallest value.
The final values used for the model were sigma = 0.1 and C = 4.
"""
E1071 = """\
Parameter tuning of 'svm':

- best parameters:
 sigma C
   0.1 4

- best performance: 0.11

- Detailed performance results:
  sigma C error dispersion
1   0.1 1  0.19 0.04183300
2   0.1 4  0.11 0.03162278
3   0.5 1  0.27 0.05700877
4   0.5 4  0.16 0.02236068
"""


@pytest.mark.parametrize("mark", ["", "## ", "    #> "])
@pytest.mark.parametrize(("text", "objective"), [(CARET, "RMSE"), (E1071, "error")])
def test_the_table_is_found_among_rs_sentences(text, objective, mark):
    sweep = read("\n".join(mark + line for line in text.split("\n")))
    assert (sweep.objective, sweep.direction) == (objective, "minimize")
    assert (list(sweep.hyperparameters), sweep.states) == (["sigma", "C"], ["finished"] * 4)
    assert sweep.warnings == []


def test_a_second_printed_search_gets_a_warning():
    assert "2 searches" in read(CARET + E1071).warnings[0]


def test_a_printed_table_with_gaps_is_refused():
    with pytest.raises(InputError, match="fit\\$results"):
        read(CARET.replace("0.5    4", "       4"))


@pytest.mark.parametrize(
    "header", ["parameter,value", "type,param", "varied,level", "experiment,setting"]
)
def test_a_column_that_names_the_varied_setting_gives_a_column_for_each(header):
    values = {"learning_rate": (0.001, 0.01, 0.1), "batch_size": (8, 16, 32), "act": ("a", "b")}
    pairs = [(name, value) for name in values for value in values[name]]
    sweep = read(
        "\n".join([f"{header},mse", *(f"{n},{v},1.{i}" for i, (n, v) in enumerate(pairs))])
    )
    assert list(sweep.hyperparameters) == list(values)
    assert sweep.runs["batch_size"].dropna().tolist() == [8, 16, 32]


def test_a_kind_of_regulariser_and_its_strength_stay_two_settings():
    grid = itertools.product(("dropout", "weight_decay"), (0.1, 0.2, 0.3))
    rows = (f"{kind},{level},0.{70 + i}" for i, (kind, level) in enumerate(grid))
    sweep = read("\n".join(["regulariser,strength,accuracy", *rows]))
    assert list(sweep.hyperparameters) == ["regulariser", "strength"]


def test_scores_that_are_lists_are_refused_as_that():
    rows = (f'0.{run},"[0.5, 0.6, 0.7{run}]"' for run in range(1, 7))
    with pytest.raises(InputError, match='"val_accuracy" holds a list'):
        read("\n".join(["lr,val_accuracy", *rows]))
