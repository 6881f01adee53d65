"""Several models in one source: whose scores are taken, and under which name."""

import pytest

from runtale.scorecards.api import read_scorecard


@pytest.mark.parametrize("heading", ["== Boosting ==", "Tuned Boosting Model"])
@pytest.mark.parametrize("sign", [" : ", " = ", " -> "])
def test_a_heading_of_three_words_is_no_header_for_the_scores_below(heading, sign):
    models = {"Random Forest": (0.81, 0.7), "Naive Bayes": (0.62, 0.5), heading: (0.93, 0.8)}
    card = read_scorecard(
        "\n\n".join(f"{m}\nAccuracy{sign}{a}\nRecall{sign}{r}" for m, (a, r) in models.items())
    )
    assert {name: scores["accuracy"] for name, scores in card.models.items()} == {
        name.strip("= "): accuracy for name, (accuracy, _) in models.items()
    }


def test_a_model_that_was_evaluated_twice_is_said_to_be():
    card = read_scorecard(
        "Random Forest\naccuracy: 0.6\n\nSVM\naccuracy: 0.7\n\nRandom Forest\naccuracy: 0.8"
    )
    assert card.value("accuracy") == 0.8
    assert any('last results under "Random Forest"' in guess for guess in card.guesses)
