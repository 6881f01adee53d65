"""Labels and probabilities straight from a program."""

import json

import numpy as np
import pandas as pd
import pytest
import torch

import runtale
from runtale.scorecards.api import read_scorecard
from tests.scorecards.made_up import calibrated, card_of, said

TRUTH, CHANCE = calibrated(300, 0.3)
BOTH = np.column_stack([1 - CHANCE, CHANCE])
WORDS = np.where(TRUTH, "fraud", "ok")


@pytest.mark.parametrize(
    "given",
    [
        {"truth": TRUTH.tolist(), "y_prob": CHANCE.tolist()},
        {"truth": TRUTH == 1, "y_pred": CHANCE >= 0.5, "y_prob": BOTH},
        {"truth": pd.Series(TRUTH, index=TRUTH + 5), "y_prob": pd.Series(CHANCE)},
        {"truth": torch.tensor(TRUTH), "y_prob": torch.tensor(BOTH, requires_grad=True)},
        {"truth": np.eye(2)[TRUTH], "y_pred": BOTH},
        {"truth": TRUTH[:, None], "y_pred": CHANCE[:, None]},
        {"truth": pd.Categorical(WORDS), "y_prob": BOTH[:, ::-1]},
        {"truth": WORDS, "y_prob": pd.DataFrame(BOTH, columns=["ok", "fraud"])},
        {"truth": WORDS, "y_prob": CHANCE},
        {"truth": TRUTH, "y_prob": 100 * CHANCE},
        {"truth": TRUTH, "y_pred": CHANCE >= 0.5, "y_prob": CHANCE},
        {"truth": TRUTH, "y_pred": CHANCE >= 0.5, "y_prob": BOTH},
        {"truth": WORDS, "y_prob": {"ok": 1 - CHANCE, "fraud": CHANCE}},
    ],
)
def test_arrays_of_any_kind_give_what_a_file_gives(given):
    card, file = card_of(**given), read_scorecard(pd.DataFrame({"y": TRUTH, "y_prob": CHANCE}))
    for key in ("accuracy", "recall", "precision", "auc", "pr_auc"):
        assert card.value(key) == pytest.approx(file.value(key))


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({}, "either a source"),
        ({"source": "f1: 0.5", "y_true": TRUTH}, "either a source"),
        ({"y_true": TRUTH}, "together with"),
        ({"y_true": TRUTH, "y_pred": TRUTH[1:]}, "299 rows"),
        ({"y_true": TRUTH, "y_pred": TRUTH, "features": BOTH[1:]}, "features has 299"),
        ({"y_true": CHANCE, "y_pred": CHANCE}, "regression"),
        ({"y_true": np.ones((300, 3)), "y_pred": TRUTH}, "multi-label"),
        ({"y_true": TRUTH, "y_prob": WORDS}, "must hold numbers"),
        ({"y_true": WORDS, "y_prob": np.full((300, 3), 1 / 3)}, "3 columns"),
        ({"y_true": 0 * TRUTH, "y_prob": CHANCE}, "Every true label"),
        ({"y_true": [], "y_pred": []}, "a row for each case"),
    ],
)
def test_bad_arrays_are_refused_by_name(given, words):
    with pytest.raises(runtale.InputError, match=words):
        runtale.narrate(**given)


def test_the_json_holds_every_view_and_progress_is_reported():
    steps = []
    story = runtale.narrate(
        y_true=TRUTH,
        y_prob={"a": CHANCE, "b": CHANCE[::-1]},
        features={"site": np.arange(300) % 3},
        by="site",
        progress=lambda done, step: steps.append(done),
    )
    data = story.to_dict()
    assert json.loads(json.dumps(data, allow_nan=False)) == data
    assert all(data[key] for key in ("thresholds", "calibration", "slices", "groups", "comparison"))
    assert (data["cases"], list(data["models"])) == (sum(map(sum, data["confusion"])), ["a", "b"])
    assert data["intervals"]["auc"][0] < data["scores"]["auc"] < data["intervals"]["auc"][1]
    assert len(steps) > 3 and steps == sorted(steps)


def test_columns_follow_scikit_learns_order_of_text_or_the_classes_given():
    places = np.arange(120) % 12
    names, chances = np.array(sorted(map(str, range(12)))), np.eye(12)[places] * 0.4 + 0.05
    assert card_of(names[places], y_prob=chances).value("accuracy") == 1
    story = runtale.narrate(y_true=names[places], y_prob=chances[:, ::-1], classes=names[::-1])
    assert story.card.value("accuracy") == 1
    assert card_of(names[places], names[places], chances[:, ::-1]).value("macro_auc") == 1


def test_a_class_without_weight_has_no_cases():
    card = card_of(TRUTH, y_prob=CHANCE, weights=1 - TRUTH)
    assert said(card, "empty_classes") and not said(card, "class_never_found")


def test_a_pipelines_label_and_score_are_its_answer_and_confidence():
    given = {"y_true": WORDS, "label": np.where(CHANCE > 0.5, "fraud", "ok"), "score": BOTH.max(1)}
    card, expected = read_scorecard(pd.DataFrame(given)), card_of(WORDS, y_prob=CHANCE)
    assert card.confusion == expected.confusion
    assert card.value("auc") == pytest.approx(expected.value("auc"))


def test_models_numbered_like_the_classes_are_models():
    assert list(card_of(TRUTH, y_prob={0: CHANCE, 1: CHANCE[::-1]}).models) == ["0", "1"]
