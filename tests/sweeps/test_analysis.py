import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from joblib import parallel_config

import runtale
from runtale.sweeps.api import analyse, analyse_in_stages
from tests.sweeps.build import by_name, first_look, make_sweep, tuning_runs


def test_shares_rank_the_live_inputs_and_clear_the_dead_one(tuning):
    found = by_name(tuning)
    assert list(tuning.importance["name"])[2:] == ["optimizer", "decay"]
    assert tuning.importance["share"].sum() == pytest.approx(1)
    # Total effects: lr 64/45, depth 2 * (1.2² + 0.1²) / 2, optimizer 2 * 0.55².
    for name, truth in {"lr": 0.409, "depth": 0.417, "optimizer": 0.174, "decay": 0}.items():
        assert found[name].share_low <= truth <= found[name].share_high < truth + 0.2
    assert [item.verdict for item in found.values()] == ["important"] * 3 + ["noise"]


def test_effects_follow_the_true_curve_in_the_objectives_units(tuning):
    lr = by_name(tuning)["lr"]
    assert lr.scale == "log"
    assert sum(point.runs for point in lr.effect) == 120
    truth = np.array([-((np.log10(point.value) + 3) ** 2) for point in lr.effect])
    assert np.std(truth - [point.effect for point in lr.effect]) < 0.15
    assert all(point.low < point.effect < point.high for point in lr.effect)
    low, high = map(float, lr.best.split(" to "))
    assert 1e-4 < low < 1e-3 < high < 1e-2
    assert lr.best_at_edge is None
    assert by_name(tuning)["depth"].best_at_edge == "highest"


def test_the_summary_says_what_mattered_and_claims_no_cause(tuning):
    assert tuning.summary.startswith("Across 120 runs, the hyperparameters predict score well")
    for phrase in (
        "depth 6, optimizer adam",
        "is worth tuning",
        "widen depth to",
        "The effect of depth depends on optimizer.",
        "decay can be left alone",
        "not proof of cause",
    ):
        assert phrase in tuning.summary


def test_a_pair_holds_only_what_the_single_effects_cannot(tuning):
    pair = tuning.pairs[0]
    assert (pair.names, pair.columns) == (("depth", "optimizer"), ("adam", "sgd"))
    truth = 0.55 * np.outer([-2, -1, 0, 1, 2], [1, -1])
    assert np.array(pair.effect) == pytest.approx(truth, abs=0.3)
    assert np.sum(pair.runs) == 120


def test_untried_cells_of_a_pair_are_blank():
    a, b = np.array([(a, b) for a in range(4) for b in range(4) if (a, b) != (3, 0)] * 3).T
    pair = first_look(make_sweep({"a": a, "b": b}, (a - 1.5) * (b - 1.5))).pairs[0]
    assert (pair.effect[3][0], pair.runs[3][0]) == (None, 0)
    assert sum(cell is None for row in pair.effect for cell in row) == 1


def test_the_same_input_gives_the_same_answer_on_any_backend(tuning):
    with parallel_config(backend="threading", n_jobs=2):
        again = analyse(make_sweep(*tuning_runs()))
    assert again.evidence == tuning.evidence
    assert again.importance.equals(tuning.importance)


def test_negating_the_objective_and_the_direction_changes_no_share(tuning):
    settings, score = tuning_runs()
    negated = analyse(make_sweep(settings, -score, "minimize"))
    pd.testing.assert_frame_equal(negated.importance, tuning.importance, rtol=1e-9)
    assert [h.best for h in negated.hyperparameters] == [h.best for h in tuning.hyperparameters]
    assert negated.best.run.index == tuning.best.run.index


def test_the_first_look_has_nearly_the_final_shares_but_claims_nothing(tuning):
    first = first_look(make_sweep(*tuning_runs()))
    assert list(first.importance["share"]) == pytest.approx(
        list(tuning.importance["share"]), abs=0.03
    )
    assert (first.fit.trust, first.fit.cv_r2) == ("pending", None)
    assert {(h.share_low, h.verdict) for h in first.hyperparameters} == {(None, "pending")}
    assert "mattered" not in first.summary
    assert first.plan is None and set(first.importance["advice"]) == {"unknown"}


def test_a_first_look_leaves_no_trace_in_the_analysis(tuning):
    _, staged = analyse_in_stages(make_sweep(*tuning_runs()))
    assert (staged.hyperparameters, staged.evidence) == (tuning.hyperparameters, tuning.evidence)
    assert staged.sentences == tuning.sentences


def test_progress_rises_and_can_cancel():
    class Cancelled(Exception):
        pass

    seen = []

    def cancel(done, message):
        seen.append(done)
        if done > 0.15:
            raise Cancelled

    with pytest.raises(Cancelled):
        analyse(make_sweep(*tuning_runs(40)), cancel)
    assert seen == sorted(seen)
    assert seen[0] == 0
    assert seen[-1] < 0.3


def test_pure_noise_gets_no_ranking_even_when_every_run_is_logged_thrice():
    settings, _ = tuning_runs(40)
    noise = np.random.default_rng(1).normal(size=40)
    repeated = {name: np.tile(values, 3) for name, values in settings.items()}
    analysis = analyse(make_sweep(repeated, np.tile(noise, 3)))
    assert analysis.summary.startswith("There is no reliable pattern")
    assert analysis.fit.configurations == 40
    assert "mattered" not in analysis.summary
    assert {(h.share_low, h.share_high) for h in analysis.hyperparameters} == {(0, 1)}


@pytest.mark.parametrize("size", [3, 5, 11])
def test_too_few_runs_is_said_first(size):
    analysis = analyse(make_sweep(*tuning_runs(size)))
    assert analysis.summary.startswith("There are too few runs")
    assert {item.verdict for item in analysis.hyperparameters} == {"unreliable"}
    assert analysis.data_size().points == ()
    json.dumps(analysis.to_dict(), allow_nan=False)


def test_a_breakdown_adds_up_to_the_runs_score(tuning):
    settings, score = tuning_runs()
    parts = tuning.breakdown("7")
    assert parts == tuning.breakdown(7)
    effects = [contribution.effect for contribution in parts.contributions]
    assert parts.baseline + sum(effects) + parts.residual == pytest.approx(score[7])
    assert abs(parts.residual) < 0.6
    values = {c.names: c.values for c in parts.contributions}
    assert values["optimizer",] == (settings["optimizer"][7],)
    assert tuning.breakdown().run == tuning.finished_runs()[0] == tuning.best.run
    with pytest.raises(runtale.InputError, match="from 0 to 119"):
        tuning.breakdown(120)


def test_to_dict_has_the_promised_keys_as_strict_json(tuning):
    plain = json.loads(
        json.dumps(replace(tuning, excluded={"id": "why"}).to_dict(), allow_nan=False)
    )
    assert (plain["objective"], plain["direction"]) == ("score", "maximize")
    assert (plain["runs"]["total"], plain["runs"]["used"]) == (120, 120)
    assert plain["fit"]["cv_r2"] > 0.9
    assert (plain["summary"], plain["warnings"]) == (tuning.summary, [])
    keys = {"name", "column", "importance", "share", "share_low", "share_high"}
    assert keys <= set(plain["hyperparameters"][0])
    assert plain["pairs"][0]["names"] == ["depth", "optimizer"]
    assert plain["excluded"] == [{"column": "id", "reason": "why"}]


@pytest.mark.parametrize(
    ("settings", "score", "message"),
    [
        ({"a": [1, 2]}, [1.0, 2.0], "at least 3"),
        ({"a": [1, 2, 3]}, [1.0, np.inf, np.nan], "2 ended on NaN or infinity"),
        ({"a": [1, 2, 3]}, [1.0, 1.0, 1.0], "the same in every finished run"),
        ({"a": [1, 1, 1]}, [1.0, 2.0, 3.0], "No hyperparameter varies"),
    ],
)
def test_a_sweep_with_nothing_to_explain_is_refused(settings, score, message):
    with pytest.raises(runtale.InputError, match=message):
        analyse(make_sweep(settings, score))
