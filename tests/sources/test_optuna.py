"""Studies run by Optuna itself, and read back from each place that it keeps them."""

import math
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import optuna
import pandas as pd
import pytest
from optuna.storages.journal import JournalFileBackend, JournalStorage

from runtale.errors import InputError
from runtale.sweeps.read import read_sweep
from runtale.tables import open_document

pytestmark = pytest.mark.filterwarnings("ignore::optuna.exceptions.ExperimentalWarning")
SETTINGS = ["params_depth", "params_kind", "params_momentum", "params_rate"]
STATES = ["finished", "failed", "pruned", "non_finite", *["finished"] * 9, "running", "running"]


def train(trial):
    rate = trial.suggest_float("rate", 1e-4, 1, log=True)
    trial.suggest_int("depth", 1, 8)
    if trial.suggest_categorical("kind", [None, "sgd", 2]) == "sgd":
        trial.suggest_float("momentum", 0, 1)
    trial.set_user_attr("train_loss", rate)
    trial.report(5.0, step=0)
    if trial.number == 1:
        raise ArithmeticError
    if trial.number == 2:
        raise optuna.TrialPruned
    return math.inf if trial.number == 3 else rate


def new_study(storage=None, name="main", **options):
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    sampler = optuna.samplers.RandomSampler(seed=1)
    return optuna.create_study(storage=storage, study_name=name, sampler=sampler, **options)


def storage_at(path):
    if path.suffix == ".db":
        return f"sqlite:///{path}"
    return JournalStorage(JournalFileBackend(str(path)))


@pytest.fixture(scope="module", params=["runs.db", "runs.log"])
def stored(request, tmp_path_factory):
    """A study among others: one deleted before it, and a smaller one with two objectives."""
    path = tmp_path_factory.mktemp("a folder #1") / request.param
    storage = storage_at(path)
    new_study(storage, "gone").optimize(train, 1)
    optuna.delete_study(study_name="gone", storage=storage)
    study = new_study(storage, direction="maximize")
    study.optimize(train, 12, catch=ArithmeticError)
    pair = new_study(storage, "pair", directions=["maximize", "minimize"])
    pair.set_metric_names(["gain", "weight"])
    pair.optimize(lambda trial: (trial.suggest_float("x", 0, 1), trial.number), 4)
    study.add_trial(study.trials[0])
    study.ask()
    study.enqueue_trial({"rate": 0.5})
    return path, study


def test_storage_reads_as_the_study_does(stored):
    path, study = stored
    live = read_sweep(study)
    assert (live.objective, live.direction, live.states) == ("value", "maximize", STATES)
    assert sorted(live.hyperparameters) == SETTINGS
    assert live.runs["value"][0] == study.trials[0].value
    assert live.runs["params_rate"][:13].tolist() == [t.params["rate"] for t in study.trials[:13]]
    assert set(live.runs["params_kind"].dropna()) == {"None", "sgd", 2}
    assert (live.cost, live.started[5], live.labels[5]) == ("duration", 5, "5")
    for source in (path, open_document(path)):
        sweep = read_sweep(source)
        assert (sweep.direction, sweep.states) == ("maximize", STATES)
        columns = ["number", "value", "user_attrs_train_loss", *SETTINGS]
        pd.testing.assert_frame_equal(sweep.runs[columns], live.runs[columns])
        assert 'Of 2 studies, "main" was read' in sweep.warnings[0]


def test_each_objective_of_a_named_study_has_its_direction(stored):
    path, _ = stored
    first = read_sweep(path, study="pair")
    second = read_sweep(path, study="pair", objective="values_weight")
    assert (first.objective, first.direction) == ("values_gain", "maximize")
    assert (second.direction, list(second.hyperparameters)) == ("minimize", ["params_x"])
    with pytest.raises(InputError, match='Choose "main" or "pair"'):
        read_sweep(path, study="gone")


def test_reading_changes_nothing(stored):
    path, _ = stored
    before = {file: file.read_bytes() for file in path.parent.iterdir()}
    read_sweep(path)
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == before


def test_a_file_cut_short(stored, tmp_path):
    path, _ = stored
    cut = tmp_path / path.name
    if path.suffix == ".log":
        cut.write_bytes(path.read_bytes()[:-20])
        assert read_sweep(cut).states == STATES[:-1]
    else:
        cut.write_bytes(path.read_bytes()[:9000])
        with pytest.raises(InputError, match="damaged"):
            read_sweep(cut)


@pytest.mark.parametrize("stored", ["runs.db"], indirect=True)
def test_write_ahead_database(stored, tmp_path):
    path = shutil.copy(stored[0], tmp_path / "copy.db")
    with closing(sqlite3.connect(path, isolation_level=None)) as writer:
        writer.execute("PRAGMA journal_mode = WAL")
        writer.execute("UPDATE trials SET state = 'FAIL' WHERE state = 'RUNNING'")
        assert read_sweep(f"sqlite:///{path}").states[-2] == "failed"
    assert read_sweep(path).states == read_sweep(open_document(path)).states
    assert list(tmp_path.iterdir()) == [path]


def test_another_database_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "other.db")) as database:
        database.execute("CREATE TABLE runs (name TEXT)")
    with pytest.raises(InputError, match="nor the storage of Optuna"):
        read_sweep(tmp_path / "other.db")


@pytest.mark.parametrize("multi_index", [False, True])
def test_trials_dataframe_and_its_csv(multi_index, tmp_path):
    study = new_study()
    study.optimize(train, 13, catch=ArithmeticError)
    frame = study.trials_dataframe(multi_index=multi_index)
    frame.to_csv(tmp_path / "trials.csv")
    for source in (frame, tmp_path / "trials.csv"):
        sweep = read_sweep(source)
        assert sweep.states == STATES[:13]
        assert sorted(sweep.hyperparameters.values()) == ["depth", "kind", "momentum", "rate"]
        assert sweep.runs["duration"][0] == pytest.approx(study.trials[0].duration.total_seconds())


@pytest.mark.parametrize("direction", ["maximize", "minimize"])
def test_the_samplers_drift_suggests_the_direction(direction):
    study = optuna.create_study(direction=direction, sampler=optuna.samplers.TPESampler(seed=0))
    study.optimize(lambda t: t.suggest_float("x", 5, 9) + t.suggest_float("y", 5, 9), 40)
    sweep = read_sweep(study.trials_dataframe())
    assert sweep.direction == direction
    assert "It is assumed" in sweep.warnings[0]


def test_a_study_without_trials():
    with pytest.raises(InputError, match="no trials"):
        read_sweep(new_study())


def test_storage_of_optuna_2_is_upgraded_in_a_copy_and_quietly(tmp_path):
    path = tmp_path / "old.db"
    with closing(sqlite3.connect(path)) as database:
        database.executescript((Path(__file__).parent / "fixtures/optuna-2.4.sql").read_text())
    before = path.read_bytes()
    code = (
        "import logging, sys; from runtale.sweeps.read import read_sweep;"
        "s = read_sweep(sys.argv[1]); print(s.direction, s.states, *logging.root.handlers)"
    )
    done = subprocess.run([sys.executable, "-c", code, path], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == (f"maximize {['finished'] * 4}\n", "")
    assert path.read_bytes() == before and list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("stored", ["runs.db"], indirect=True)
def test_a_database_that_holds_code_is_refused(stored, tmp_path):
    path = shutil.copy(stored[0], tmp_path / "copy.db")
    with closing(sqlite3.connect(path, isolation_level=None)) as writer:
        writer.execute("ALTER TABLE trials RENAME TO real")
        writer.execute("CREATE VIEW trials AS SELECT * FROM real")
    with pytest.raises(InputError, match="nor the storage of Optuna"):
        read_sweep(path)
