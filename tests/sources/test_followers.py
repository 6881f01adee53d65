"""Columns that sound like settings but follow from them, and settings that hide in names."""

import itertools

import pandas as pd

from runtale.sweeps.read import read_sweep

GRID = pd.DataFrame(itertools.product((2, 4, 8), (10, 20, 40, 80)), columns=["depth", "window"])
SCORES = [0.61, 0.74, 0.66, 0.83, 0.58, 0.79, 0.71, 0.69, 0.88, 0.64, 0.77, 0.55]


def settings(frame, **options):
    return list(read_sweep(frame, **options).hyperparameters)


def test_a_count_that_one_setting_fixes_is_no_setting():
    frame = GRID.assign(n_pieces=GRID["window"].map({10: 917, 20: 463, 40: 238, 80: 121}))
    frame["accuracy"] = SCORES
    assert settings(frame) == ["depth", "window"]
    assert "n_pieces" in settings(frame, roles={"n_pieces": "setting"})


def test_one_methods_fixed_setting_is_not_swept():
    frame = GRID[["depth"]].assign(
        optimizer=["sgd", "adam"] * 6, momentum=[0.9, None] * 6, accuracy=SCORES
    )
    assert read_sweep(frame).excluded["momentum"] == 'only follows "optimizer"'
    assert settings(frame.drop(columns="optimizer")) == ["depth", "momentum"]


def test_an_odd_ratio_after_the_score_is_an_outcome_and_a_round_one_is_not():
    odd = (GRID["depth"] + 1.37) / (GRID["window"] + 3)
    frame = GRID.assign(accuracy=SCORES, mask_ratio=[0.1, 0.3, 0.5] * 4, saving_ratio=odd)
    assert settings(frame) == ["depth", "window", "mask_ratio"]


def test_a_maximum_beside_its_mean_is_no_limit():
    rare = [0] * 10 + [1, 2]
    frame = GRID.assign(mean_slip=rare, max_slip=[3 * n for n in rare], accuracy=SCORES)
    assert settings(frame) == ["depth", "window"]


def test_settings_are_taken_from_the_names_of_runs():
    names = [f"depth={depth},window={window}" for depth, window in GRID.to_numpy()]
    sweep = read_sweep(pd.DataFrame({"run": [*names[:-1], "no_cache"], "accuracy": SCORES}))
    assert list(sweep.hyperparameters) == ["depth", "window", "other run"]
    assert sweep.runs["window"].dropna().tolist() == GRID["window"].tolist()[:-1]
    assert settings(GRID.assign(accuracy=SCORES).set_axis(names)) == ["depth", "window"]


def test_of_equally_likely_scores_the_one_that_sorts_the_rows_is_the_objective():
    frame = GRID.assign(hit_rate=SCORES[::-1], score=SCORES)
    assert read_sweep(frame).objective == "hit_rate"
    assert read_sweep(frame.sort_values("score", ascending=False)).objective == "score"
    trained = frame.rename(columns={"score": "train_score"})
    assert read_sweep(trained.sort_values("train_score", ascending=False)).objective == "hit_rate"
