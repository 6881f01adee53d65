import json

import numpy as np
import pytest

import runtale
from benchmarks.sweeps import peers
from benchmarks.sweeps.functions import FUNCTIONS
from runtale.sweeps.model.target import choose_target, collapse_threshold
from tests.sweeps.build import by_name, first_look, make_sweep, tuning_runs


def test_unfinished_runs_are_counted_and_never_best():
    settings, score = tuning_runs(40)
    score[:4] = [999, 998, np.inf, np.nan]
    states = ["failed", "pruned", "non_finite", "running"] + ["finished"] * 36
    analysis = first_look(make_sweep(settings, score, states=states))
    assert (analysis.runs.total, analysis.runs.used) == (40, 36)
    assert analysis.runs.left_out == {"failed": 1, "pruned": 1, "non_finite": 1, "running": 1}
    assert analysis.best.run.score == score[4:].max()
    assert "1 that failed, 1 that got pruned" in analysis.warnings[0]
    with pytest.raises(runtale.InputError, match="failed"):
        analysis.breakdown(0)


def test_causes_of_failure_are_kept_apart_from_what_matters_among_healthy_runs():
    rng = np.random.default_rng(0)
    settings = {name: rng.choice([1, 2, 3, 4, 5], 120) for name in ("lr", "batch", "dropout")}
    collapsed, crashed = settings["lr"] == 5, settings["batch"] == 5
    score = np.where(collapsed, 0.1, 0.8 + 0.01 * settings["dropout"]) + rng.normal(0, 0.002, 120)
    states = np.where(crashed, "failed", "finished").tolist()
    analysis = first_look(make_sweep(settings, score, states=states))
    assert analysis.hyperparameters[0].name == "lr"
    assert f"{sum(collapsed & ~crashed)} collapsed" in analysis.summary
    assert [risk.region for risk in analysis.risks] == ["batch at 5", "lr at 5"]
    failures = analysis.failures()
    assert failures.counts == {"failed": sum(crashed), "collapsed": sum(collapsed & ~crashed)}
    assert {item.name for item in failures.causes.hyperparameters[:2]} == {"lr", "batch"}
    assert by_name(failures.healthy)["dropout"].share > 0.9
    assert any(
        f"{n} of {n} runs went wrong" in failures.summary for n in (sum(collapsed), sum(crashed))
    )
    assert analysis.failures() is failures


def test_a_clean_sweep_has_no_failures_to_explain(tuning):
    failures = tuning.failures()
    assert (failures.counts, failures.causes, failures.healthy) == ({}, None, None)


@pytest.mark.parametrize(
    ("scores", "sign", "collapsed"),
    [
        ([*np.linspace(0.950, 0.952, 30), 0.9], 1, 0),
        ([*np.linspace(0.85, 0.9, 30), *[0.1] * 20], 1, 20),
        ([*np.linspace(0.2, 0.3, 30), 2.3, 2.3], -1, 2),
        (np.linspace(0, 1, 50), 1, 0),
    ],
)
def test_only_runs_far_from_the_rest_count_as_collapsed(scores, sign, collapsed):
    threshold = collapse_threshold(np.array(scores), sign)
    assert collapsed == (
        0 if threshold is None else sum(sign * np.array(scores) < sign * threshold)
    )


def test_a_diverged_run_is_named_and_does_not_decide_the_ranking():
    settings, score = tuning_runs()
    loss = 100 - score
    loss[17] = 1e308
    analysis = first_look(make_sweep(settings, loss, "minimize"))
    assert analysis.fit.units == "score"
    assert "run 17, which diverged, counts as the worst of the other runs" in analysis.summary
    assert by_name(analysis)["decay"].share < 0.05
    json.dumps(analysis.to_dict(), allow_nan=False)


def test_only_a_blow_up_is_capped_and_the_units_never_change():
    losses = np.array([*np.linspace(0.2, 0.5, 60), 900])
    capped = choose_target(losses, "loss", -1)
    assert (capped.transform, capped.units, capped.values[-1]) == ("capped", "loss", 0.5)
    assert choose_target(-losses, "loss", 1).values == pytest.approx(-capped.values)
    errors = np.array([*np.linspace(0.01, 0.02, 60), 0.9])
    for scores, sign in ((errors, -1), (100 - 100 * errors, 1), (losses, 1)):
        assert choose_target(scores, "score", sign).transform == "none"


def test_unequal_budgets_are_flagged():
    settings, score = tuning_runs(10)
    for epochs, flagged in (([10] * 10, False), ([3] * 5 + [27] * 5, True)):
        sweep = make_sweep(settings, score, extra={"epochs": epochs}, budget="epochs")
        assert any("epochs from" in warning for warning in first_look(sweep).warnings) == flagged


def test_runs_within_the_noise_of_repeats_tie_and_the_cheapest_is_named():
    size = np.repeat([1, 2, 3, 4], 6)
    score = np.repeat([0.5, 0.7, 0.899, 0.9], 6) + np.tile([0.01, -0.01], 12)
    sweep = make_sweep({"size": size}, score, extra={"seconds": 10.0 * size}, cost="seconds")
    analysis = first_look(sweep)
    assert size[analysis.best.run.index] == 4
    assert (analysis.best.repeats, analysis.best.mean) == (6, pytest.approx(0.9))
    assert {size[run.index] for run in analysis.best.ties} == {3}
    assert "the cheapest is run 12 (30 s)" in analysis.summary


def test_the_best_runs_classifier_scores_come_from_one_held_out_split():
    settings, score = tuning_runs(10)
    columns = {
        "val_accuracy": 0.9,
        "val_f1": 0.8,
        "train_recall": 1.0,
        "std_val_f1": 0.1,
        "loss": 2,
    }
    sweep = make_sweep(settings, score, extra=columns, outcomes=list(columns))
    assert first_look(sweep).best.scores == {"val_accuracy": 0.9, "val_f1": 0.8}


@pytest.mark.parametrize("sampler", ["random", "tpe"])
def test_adaptive_sampling_is_detected_and_does_not_pass_for_a_log_scale(sampler):
    runs = peers.sample(FUNCTIONS["linear"], sampler, 80, seed=7)
    settings = runs.drop(columns="value").to_dict("list")
    analysis = first_look(make_sweep(settings, runs["value"], "minimize", started=range(80)))
    assert analysis.adaptive == (sampler == "tpe")
    assert any("adaptive" in warning for warning in analysis.warnings) == analysis.adaptive
    assert [by_name(analysis)[name].scale for name in ("a", "dead_log")] == ["linear", "log"]


def test_a_grid_is_not_adaptive():
    a, b = np.divmod(np.arange(64), 8)
    assert not first_look(make_sweep({"a": a, "b": b}, a + b / 3, started=range(64))).adaptive
