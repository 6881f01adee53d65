import json

import numpy as np
import pandas as pd
import pytest

import runtale
from tests.sweeps.build import first_look, make_sweep, tuning_runs


def test_error_falls_and_the_ranking_settles_as_runs_are_added(tuning):
    first, *_, last = tuning.data_size().points
    assert (first.runs, last.runs) == (8, 96)
    assert last.error < 0.4 < 1 < first.error
    assert first.agreement < last.agreement
    assert last.agreement > 0.8


def test_a_saved_analysis_reopens_whole_without_a_refit(tuning, tmp_path, monkeypatch):
    views = tuning.data_size(), tuning.failures()
    tuning.save(tmp_path / "sweep.json")
    monkeypatch.setattr("runtale.sweeps.model.sampling.mode", None)
    reopened = runtale.load(tmp_path / "sweep.json")
    assert reopened == tuning
    assert reopened.to_dict() == tuning.to_dict()
    assert (reopened.data_size(), reopened.failures()) == views
    assert reopened.next_sweep(7).to_dict() == tuning.next_sweep(7).to_dict()
    assert reopened.next_sweep().code("optuna") == tuning.next_sweep().code("optuna")
    assert reopened.breakdown(3) == tuning.breakdown(3)


def test_text_that_looks_like_a_number_survives_saving(tmp_path):
    settings = {"größe": ["1", 1.0, "None", None, True, "<b>"] * 2, "b": np.arange(12) % 5}
    analysis = first_look(make_sweep(settings, np.arange(12.0)))
    analysis.save(tmp_path / "sweep.json")
    assert runtale.load(tmp_path / "sweep.json") == analysis


def test_an_analysis_without_its_runs_keeps_its_views_and_explains_what_is_gone(tuning, tmp_path):
    curve = tuning.data_size()
    tuning.without_runs().save(tmp_path / "shared.json")
    shared = runtale.load(tmp_path / "shared.json")
    assert (shared.has_runs, shared.data_size(), shared.best.settings) == (False, curve, {})
    with pytest.raises(runtale.InputError, match="without its runs"):
        shared.breakdown()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "Cannot read"),
        ("a,b\n1,2\n", "not a saved Runtale analysis"),
        ("[]", "not a saved Runtale analysis"),
        (json.dumps({"format": "runtale-analysis", "version": 99}), "Upgrade"),
        (json.dumps({"format": "runtale-analysis", "version": 1, "analysis": {}}), "damaged"),
    ],
)
def test_a_file_that_is_no_analysis_gets_a_clear_error(tmp_path, content, message):
    if content:
        (tmp_path / "file.json").write_text(content)
    with pytest.raises(runtale.InputError, match=message):
        runtale.load(tmp_path / "file.json")


def test_transfer_follows_each_sweeps_direction_over_shared_hyperparameters(tuning):
    settings, score = tuning_runs(40, seed=1)
    settings["optimizer"] = np.where(np.arange(40) < 3, "lion", settings["optimizer"])
    del settings["decay"]
    result = runtale.transfer(
        {
            "base": tuning,
            "as a loss": make_sweep(settings, -score, "minimize"),
            "opposite": make_sweep(settings, -score),
            "unrelated": make_sweep({"other": np.arange(8)}, np.arange(8.0)),
        }
    )
    own, alike, opposite, unrelated = result.correlation[0]
    assert min(own, alike, -opposite) > 0.9
    assert unrelated is None
    assert result.shared[0][1] == ("lr", "depth", "optimizer")


def test_transfer_splits_one_table_by_a_column():
    lr = np.tile(np.linspace(0.1, 1, 10), 2)
    task = np.repeat(["a", "b"], 10)
    frame = pd.DataFrame({"lr": lr, "task": task, "accuracy": np.where(task == "a", lr, 1 - lr)})
    result = runtale.transfer(frame, by="task")
    assert result.names == ("a", "b")
    assert result.correlation[0][1] == pytest.approx(-1)


def test_transfer_leaves_out_a_tiny_part_and_names_differing_metrics():
    lr = np.linspace(0.1, 1, 22)
    frame = pd.DataFrame({"lr": lr, "task": ["a", "b"] * 10 + ["c"] * 2, "accuracy": lr})
    result = runtale.transfer(frame, by="task")
    assert result.names == ("a", "b")
    assert "too few runs that differ: c." in result.summary and "metric" not in result.summary
    other = pd.DataFrame({"lr": lr, "val_loss": 1 - lr})
    mixed = runtale.transfer({"a": frame.drop(columns="task"), "b": other})
    assert "not judged by the same metric: higher accuracy in a and lower val_loss" in mixed.summary


def test_transfer_names_the_sweep_that_it_cannot_use(tuning):
    with pytest.raises(runtale.InputError, match="at least two"):
        runtale.transfer({"one": tuning})
    with pytest.raises(runtale.InputError, match=r"^shared: .*without its runs"):
        runtale.transfer({"one": tuning, "shared": tuning.without_runs()})
