import random

import pytest

from runtale.narrator.guards.rules import score_sentence
from runtale.narrator.guards.verifier import verify
from runtale.narrator.linearise import linearise
from runtale.narrator.slots import fill
from runtale.scorecards.scorecard import Score, percent
from tests.narrator.tables import table_of
from training.data.synthetic import random_table

RARE = {"class_counts": {"ok": 95, "fraud": 5}}
EVEN = {"class_counts": {"no": 50, "yes": 50}}


@pytest.mark.parametrize(
    ("value", "decimals", "shown"),
    [
        (0.9304, 4, "93.04%"),
        (0.93, 2, "93%"),
        (2 / 3, None, "66.67%"),
        (0.5, None, "50%"),
        (1.0, 2, "about 100%"),
        (0.99999, None, "about 100%"),
        (1.0, None, "100%"),
        (0.0, None, "0%"),
    ],
)
def test_scores_are_written_at_the_sources_precision(value, decimals, shown):
    assert percent(Score(value, "recall", decimals)) == shown


@pytest.mark.parametrize(
    ("scores", "options", "rating", "verdict"),
    [
        ({"accuracy": 0.95}, EVEN, "high", "unclear"),
        ({"accuracy": 0.95, "auc": 0.95}, EVEN, "high", "good"),
        ({"accuracy": 0.95}, RARE, "low", "baseline"),
        ({"accuracy": 0.95}, {"balanced": False}, "high", "unclear"),
        (
            {"accuracy": 0.95, "auc": 0.95},
            EVEN | {"ratings": {"accuracy": "moderate"}},
            "moderate",
            "fair",
        ),
        ({"accuracy": 0.995, "auc": 0.99}, EVEN, "high", "near_perfect"),
        ({"accuracy": 0.22}, EVEN, "low", "below_chance"),
        ({"auc": 0.5}, {}, "low", "chance"),
        ({"recall": 0.99}, {}, "high", "unclear"),
        ({"precision": 0.9, "recall": 0.2}, {}, "high", "mixed"),
        ({"precision": 0.4, "recall": 0.3}, {}, "low", "poor"),
    ],
)
def test_ratings_and_verdicts_are_against_guessing(scores, options, rating, verdict):
    table = table_of(scores, **options)
    assert (table.entries[0].rating, table.verdict) == (rating, verdict)


def test_an_accuracy_rounded_to_one_does_not_condemn_a_good_model_of_a_rare_class():
    scores = "accuracy: 1.00\nprecision: 0.95\nrecall: 0.80"
    assert table_of(scores, class_counts={"ok": 49900, "fraud": 100}).verdict == "good"


def test_filling_mends_the_grammar_around_a_slot():
    table = table_of({"accuracy": 0.85, "f1": 1.0})
    filled = fill("<accuracy> is a <accuracy=>, with a <f1> score of about <f1=>.", table)
    assert filled == "Accuracy is an 85%, with an F1 score of about 100%."


def test_a_class_named_like_a_slot_stays_as_typed():
    table = table_of({"recall": 0.5}, classes=["a", "<recall=>"], positive="<recall=>")
    assert fill("It finds <pos> at <recall=>.", table) == 'It finds "<recall=>" at 50%.'


def test_the_lineariser_gives_scores_ratings_classes_and_balance():
    table = table_of({"recall": 0.8185}, **RARE)
    assert linearise(table, "paper", "literal") == (
        "recall | 81.85% | high && classes | #CA and #CB && distribution | imbalanced"
    )
    assert "<recall> <band6> high" in linearise(table, "paper", "slots")


def test_rule_written_text_is_always_true():
    rng = random.Random(0)
    for table in (random_table(rng) for _ in range(300)):
        text = " ".join(fill(score_sentence(entry, table), table) for entry in table.entries)
        assert verify(text, table) == []
