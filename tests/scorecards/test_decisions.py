"""Thresholds and calibration."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import logit

from runtale.errors import InputError
from runtale.scorecards.api import read_scorecard
from tests.scorecards.made_up import calibrated, card_of, said, shifted

TRUTH, CHANCE = calibrated()
TIMID = shifted(CHANCE, -2)


def test_a_better_threshold_is_told_with_its_counts():
    card = card_of(TRUTH, y_prob=TIMID)
    best = card.thresholds.best
    flagged = best.threshold <= TIMID
    hits, alarms = (flagged & (TRUTH == 1)).sum(), (flagged & (TRUTH == 0)).sum()
    text = said(card, "better_threshold")[0].text
    assert f'{hits} of the {TRUTH.sum()} "1" cases, with {alarms} false alarms' in text
    moved = card_of(TRUTH, y_prob=TIMID, threshold=best.threshold)
    assert moved.value("f1") == pytest.approx(best.f1)
    assert not said(moved, "better_threshold")
    assert sum("counts as predicted" in guess for guess in moved.guesses) == 1


def test_no_threshold_is_advised_for_a_slight_gain_or_a_model_without_skill():
    noise = np.random.default_rng(1).random(len(TRUTH)) * 0.4
    assert not said(card_of(TRUTH, y_prob=shifted(CHANCE, 0.7)), "better_threshold")
    assert not said(card_of(TRUTH, y_prob=noise), "better_threshold")


def test_a_model_that_ranks_well_and_never_flags_is_told_so():
    card = card_of(TRUTH, y_prob=CHANCE * 0.4)
    assert "only the threshold is wrong" in said(card, "class_never_predicted")[0].text
    assert said(card, "better_threshold") and not said(card, "chance_level")


def test_the_cheapest_threshold_of_true_probabilities_follows_from_the_cost():
    truth, chance = calibrated(20_000)
    found = card_of(truth, y_prob=chance, miss_cost=9).thresholds
    assert found.recommended and found.best.threshold == pytest.approx(0.1, abs=0.04)


@pytest.mark.parametrize("key", ["recall", "precision"])
def test_a_floor_is_reached_with_room_to_spare(key):
    card = card_of(TRUTH, y_prob=shifted(CHANCE, key == "precision"), **{f"min_{key}": 0.75})
    assert 0.77 < getattr(card.thresholds.best, key) < 0.9
    assert f"reach a {key} of 75%" in said(card, "better_threshold")[0].text


def test_floors_that_no_threshold_reaches():
    card = card_of(TRUTH, y_prob=CHANCE, min_recall=0.95, min_precision=0.95)
    assert "No threshold gives" in said(card, "goal_not_met")[0].text


def test_the_threshold_behind_given_answers_is_found():
    assert card_of(TRUTH, CHANCE >= 0.3, CHANCE).thresholds.current.threshold == 0.3


def test_unbounded_scores_have_thresholds_and_no_calibration():
    card = card_of(TRUTH, y_prob=logit(TIMID))
    assert card.thresholds.recommended and card.thresholds.best.threshold < 0
    assert card.calibration is None


def test_scores_on_a_scale_of_their_own_need_a_threshold():
    table = pd.DataFrame({"label": TRUTH, "score": 300 + 500 * CHANCE})
    with pytest.raises(InputError, match="Give the threshold"):
        read_scorecard(table)
    assert read_scorecard(table, threshold=550).confusion == card_of(TRUTH, CHANCE >= 0.5).confusion


def test_of_a_logit_for_each_class_only_the_difference_counts():
    level = np.random.default_rng(0).normal(0, 5, len(TRUTH))
    card = card_of(TRUTH, y_prob=np.column_stack([level, level + logit(CHANCE)]))
    assert card.value("auc") == pytest.approx(card_of(TRUTH, y_prob=CHANCE).value("auc"))


@pytest.mark.parametrize(
    ("source", "options", "words"),
    [
        ("accuracy: 0.9", {"threshold": 0.3}, "needs a probability"),
        ("y_true,y_pred\n1,1\n0,1\n0,0", {"miss_cost": 5}, "needs a probability"),
        ("y_true,y_prob\n1,0.9\n0,0.2\n0,0.1", {"threshold": 30}, "from 0 to 1"),
        ("accuracy: 0.9", {"min_recall": 80}, "a fraction"),
        ("accuracy: 0.9", {"miss_cost": float("nan")}, "number of false alarms"),
        ("accuracy: 0.9", {"by": "site"}, "a row for each case"),
        ("accuracy: 0.9", {"rank_by": "f1"}, "one model"),
    ],
)
def test_an_option_that_cannot_apply_is_refused(source, options, words):
    with pytest.raises(InputError, match=words):
        read_scorecard(source, **options)


def test_inflated_probabilities_are_told_with_both_rates():
    inflated = shifted(CHANCE, 2.5)
    text = said(card_of(TRUTH, y_prob=inflated), "miscalibrated")[0].text
    assert f"it says {inflated.mean():.0%} on average, and {TRUTH.mean():.0%} are" in text


def test_overconfidence_is_found_though_the_mean_is_right():
    truth, chance = calibrated(rate=0.5, skill=1)
    assert said(card_of(truth, y_prob=shifted(chance, 2 * logit(chance))), "miscalibrated")


def test_a_gap_must_be_both_wide_and_sure():
    truth, chance = calibrated(200_000, 0.5)
    assert not said(card_of(truth, y_prob=shifted(chance, 0.1)), "miscalibrated")
    assert not said(card_of(truth[:40], y_prob=shifted(chance[:40], 0.5)), "miscalibrated")


def test_a_threshold_near_one_is_told_with_all_its_digits():
    card = card_of(TRUTH, y_prob=shifted(CHANCE, 18))
    assert f"to {card.thresholds.best.threshold} would" in said(card, "better_threshold")[0].text
