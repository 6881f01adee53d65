"""Stakes, advice and the best configuration, in sweeps whose answer is known."""

from itertools import product

import numpy as np
import pandas as pd
import pytest

import runtale
from runtale.render import to_markdown
from runtale.sweeps.api import analyse
from tests.sweeps.build import by_name, make_sweep, tuning_runs


def grid(**levels):
    return pd.DataFrame(product(*levels.values()), columns=list(levels))


def noise(size, deviation, seed=0):
    return np.random.default_rng(seed).normal(0, deviation, size)


def uniform(size, names, seed=0):
    return pd.DataFrame(np.random.default_rng(seed).random((size, len(names))), columns=names)


def test_stakes_are_in_the_objectives_units_through_the_best_configuration(tuning):
    found = by_name(tuning)
    for name, truth in {"lr": 4, "depth": 4.8, "optimizer": 2.2, "decay": 0}.items():
        assert found[name].at_stake_low <= truth <= found[name].at_stake_high
        assert found[name].at_stake == pytest.approx(truth, rel=0.2, abs=0.3)
    assert [found[name].advice for name in ("lr", "depth", "optimizer")] == ["tune"] * 3
    (best,) = (point for point in found["depth"].curve if point.is_best)
    truth = 82.4 - (np.log10(tuning.best.settings["lr"]) + 3) ** 2
    assert best.value == 6 and best.low < truth < best.high < best.low + 2


def test_the_best_settings_are_exact_and_typed():
    runs = grid(depth=[1, 2, 3], bias=[False, True], rate=[0.1 + 0.2, 1 / 3], kind=["None", "a"])
    score = runs["depth"] + runs["bias"] + runs["rate"] + (runs["kind"] == "None")
    settings = analyse(make_sweep(runs, score)).best.settings
    assert settings == {"depth": 3, "bias": True, "rate": 1 / 3, "kind": None}
    assert list(map(type, settings.values()))[:3] == [int, bool, float]


def test_shuffling_the_rows_changes_no_figure(tuning):
    settings, score = tuning_runs()
    order = np.random.default_rng(1).permutation(len(score))
    shuffled = analyse(make_sweep({k: v[order] for k, v in settings.items()}, score[order]))
    assert shuffled.hyperparameters == tuning.hyperparameters
    assert (shuffled.fit, shuffled.plan) == (tuning.fit, tuning.plan)


def test_a_small_share_beside_a_hopeless_model_is_tuned_and_a_dead_setting_left():
    runs = grid(model=["bad", "fair", "good"], lr=[0.001, 0.01, 0.1, 1], decay=[0, 0.1, 0.2])
    base = runs["model"].map({"bad": 0.3, "fair": 0.8, "good": 0.84})
    score = base - 0.012 * (np.log10(runs["lr"]) + 1) ** 2 + noise(len(runs), 0.001)
    analysis = analyse(make_sweep(runs, score))
    found = by_name(analysis)
    assert (found["lr"].advice, found["lr"].verdict) == ("tune", "minor")
    assert found["lr"].from_runs and found["lr"].at_stake == pytest.approx(0.048, abs=0.005)
    assert found["decay"].advice == "leave"
    assert "with model at bad, 12 of 12 runs went wrong" in analysis.summary
    assert analysis.tabulation.kind == "grid"
    assert analysis.tabulation.heat_map.names == ("model", "lr")
    (level,) = (level for level in analysis.tabulation.levels if level.label == "fair")
    assert level.mean == pytest.approx(score[runs["model"] == "fair"].mean())


def test_settings_that_act_only_in_threes_are_not_left_alone():
    runs = uniform(120, ["a", "b", "c", "d"]).round({"b": 0, "c": 0, "d": 0})
    score = 2 * runs["a"] + (2 * runs[["b", "c", "d"]] - 1).prod(axis=1) / 2 + noise(120, 0.02)
    assert set(analyse(make_sweep(runs, score)).importance["advice"]) == {"tune"}


def test_a_lucky_seed_does_not_win_and_repeats_do_not_bind_settings():
    runs = uniform(20, ["lr", "dropout"]).loc[np.repeat(range(20), 4)].reset_index(drop=True)
    loss = 1 + (runs["lr"] - 0.3) ** 2 + noise(80, 0.005)
    fluke = int(abs(runs["lr"] - 0.7).idxmin())
    loss[fluke] = 0.9
    analysis = runtale.explain(runs.assign(seed=[0, 1, 2, 3] * 20, val_loss=loss))
    assert abs(analysis.best.settings["lr"] - 0.3) < 0.1
    assert "on average over 4 runs (standard deviation" in analysis.summary
    assert not any(item.inseparable_from for item in analysis.hyperparameters)


def test_a_blow_up_is_in_the_summary_and_its_cause_is_neither_noise_nor_planned():
    runs = uniform(80, ["dropout", "momentum"])
    loss = np.where(runs["dropout"] > 0.9, 1e6, 1 + runs["momentum"]) + noise(80, 0.01)
    analysis = analyse(make_sweep(runs, loss, "minimize"))
    (risk,) = analysis.risks
    assert (risk.names, risk.wrong, risk.other_wrong) == (("dropout",), sum(loss > 9), 0)
    assert risk.region in analysis.summary
    dropout = by_name(analysis)["dropout"]
    assert dropout.advice != "leave" and dropout.verdict != "noise"
    assert max(run["dropout"] for run in analysis.plan.runs) < runs["dropout"][loss > 9].min()


def test_failures_at_random_get_no_cause():
    settings, score = tuning_runs(60)
    states = ["failed" if row % 6 == 0 else "finished" for row in range(60)]
    analysis = analyse(make_sweep(settings, score, states=states))
    assert analysis.risks == () and "10 failed, and no simple rule" in analysis.summary


def test_what_only_speeds_up_the_start_does_not_matter_at_the_full_budget():
    runs = uniform(120, ["config/warm", "config/decay"]).sort_values("config/warm")
    runs["training_iteration"] = [1] * 80 + [3] * 20 + [9] * 12 + [27] * 8
    start = (1.5 - runs["config/warm"]) / runs["training_iteration"] ** 2
    analysis = runtale.explain(runs.assign(val_loss=start + 0.05 * runs["config/decay"]))
    assert by_name(analysis)["decay"].share > 0.8
    assert runs["training_iteration"].iloc[analysis.best.run.index] == 27
    assert analysis.runs.left_out["early"] >= 80


def test_a_budget_that_explains_everything_earns_the_settings_no_trust():
    runs = uniform(52, ["param_a", "param_b"]).assign(n_resources=[10] * 36 + [30] * 12 + [90] * 4)
    score = np.log(runs["n_resources"]) / 5 + noise(52, 0.002)
    analysis = runtale.explain(runs.assign(mean_test_score=score))
    assert (analysis.fit.trust, analysis.runs.used) == ("poor", 52)
    early = analysis.breakdown(0)
    assert early.contributions[0].names == ("n_resources",) and abs(early.residual) < 0.02


def test_a_setting_that_changed_with_the_commit_is_confounded():
    runs, later = uniform(60, ["dropout", "alpha"]), np.arange(60) >= 30
    runs = runs.assign(alpha=(runs["alpha"] + later) / 2, git_commit=np.where(later, "b2", "a1"))
    loss = 1 + 0.1 * runs["dropout"] - 0.2 * later + noise(60, 0.004)
    found = by_name(analysis := runtale.explain(runs.assign(val_loss=loss)))
    assert (found["alpha"].confounded_with, found["alpha"].advice) == ("git_commit", "unknown")
    assert (found["dropout"].confounded_with, found["dropout"].advice) == (None, "tune")
    assert any("confounded" in warning for warning in analysis.warnings)


def test_a_data_set_is_adjusted_for_and_never_recommended():
    runs = uniform(60, ["lr"]).assign(dataset=["easy", "hard"] * 30)
    runs.loc[(runs["dataset"] == "easy") & (abs(runs["lr"] - 0.5) < 0.15), "dataset"] = "hard"
    score = 0.6 + 0.3 * (runs["dataset"] == "easy") - (runs["lr"] - 0.5) ** 2
    analysis = runtale.explain(runs.assign(accuracy=score))
    assert analysis.best.settings == {"lr": pytest.approx(0.5, abs=0.05)}
    assert list(analysis.next_sweep().to_dict()["space"]) == ["lr"]


def test_an_ablation_gives_each_difference_from_its_baseline():
    changes = [{}, {"lr": 0.1}, {"depth": 1}, {"depth": 8}, {"act": "tanh"}]
    runs = pd.DataFrame([{"lr": 0.01, "depth": 4, "act": "relu"} | change for change in changes])
    analysis = analyse(make_sweep(runs, [0.9, 0.6, 0.85, 0.92, 0.9]))
    differences = {
        (level.name, level.label): level.difference for level in analysis.tabulation.levels
    }
    assert differences == pytest.approx(
        {("depth", "8"): 0.02, ("act", "tanh"): 0, ("depth", "1"): -0.05, ("lr", "0.1"): -0.3}
    )
    assert "lr at 0.1 (-0.3)" in analysis.summary and "pairs were never tried" in analysis.summary
    assert "leave" not in set(analysis.importance["advice"])
    assert "Each change from the baseline" in to_markdown(analysis)


def test_a_few_random_runs_still_get_their_means_and_no_advice():
    analysis = analyse(make_sweep(*tuning_runs(9)))
    assert "The means differ most by" in analysis.summary
    assert set(analysis.importance["advice"]) == {"unknown"}
    assert {dimension.action for dimension in analysis.plan.space} == {"keep"}


def test_the_front_of_two_outcomes_and_the_setting_that_trades_them():
    runs = uniform(50, ["width", "lr"])
    accuracy = 0.8 + 0.1 * runs["width"] - 0.1 * (runs["lr"] - 0.5) ** 2
    runs = runs.assign(accuracy=accuracy, latency=1 + 5 * runs["width"] + noise(50, 0.02))
    analysis = runtale.explain(runs)
    with pytest.raises(runtale.InputError, match='"latency"'):
        analysis.trade_off()
    found = analysis.trade_off("latency")
    beaten = [((accuracy > a) & (runs["latency"] < t)).any() for a, t in runs.values[:, 2:]]
    assert {p.scores[0] for p in found.front} == set(accuracy[~np.array(beaten)])
    assert found.traders == ("width",)
    assert "Pareto front" in to_markdown(analysis)
    assert analysis.without_runs().views.trade_off is None


def test_folds_that_every_configuration_shares_are_not_noise():
    runs = grid(lr=[0.001, 0.01, 0.1, 1], depth=[1, 2, 3, 4], fold=[0, 1, 2])
    score = 0.5 + 0.15 * runs["fold"] + 0.01 * runs["depth"] + noise(48, 0.0005)
    analysis = runtale.explain(runs.assign(accuracy=score))
    assert analysis.fit.trust == "good"
    assert list(analysis.importance["advice"]) == ["tune", "leave"]


def test_the_one_seed_that_finished_does_not_win():
    runs = grid(lr=[0.01, 0.1, 1], seed=range(5)).iloc[:11]
    score = np.array([0.8] * 5 + [0.85] * 5 + [0.9]) + noise(11, 0.002)
    analysis = runtale.explain(runs.assign(accuracy=score))
    assert analysis.best.settings == {"lr": 0.1}
    assert any("half the usual repeats" in warning for warning in analysis.warnings)


def test_what_helps_on_one_data_set_and_hurts_on_another_is_not_left_alone():
    runs = grid(dataset=["a", "b"], lr=[1, 2, 3, 4], aug=[0, 1], idle=[0, 1])
    sign = np.where(runs["dataset"] == "a", 1, -1)
    score = 0.7 + 0.1 * sign + 0.01 * runs["lr"] + 0.04 * sign * runs["aug"] + noise(32, 0.0005)
    found = by_name(runtale.explain(runs.assign(accuracy=score)))
    assert [found[name].advice for name in ("lr", "aug", "idle")] == ["tune", "unknown", "leave"]


def test_a_schedulers_log_with_a_row_for_each_rung_has_a_budget():
    rungs = [uniform(54, ["lr"]).sort_values("lr").reset_index(names="trial_id")]
    rungs = [rungs[0][: 54 // epoch].assign(epoch=epoch) for epoch in (1, 3, 9, 27)]
    log = pd.concat(rungs, ignore_index=True)
    analysis = runtale.explain(log.assign(val_loss=log["lr"] + 1 / log["epoch"]))
    assert analysis.roles["epoch"] == "budget"
