"""Sweeps as the real tools left them on disk. fixtures/README.md says how they were made."""

import pickle
import shutil
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import optuna
import pytest

import runtale
from runtale.errors import InputError
from runtale.sweeps.read import read_sweep
from runtale.sweeps.results import Declared
from runtale.tables import Document, open_document


@pytest.fixture(scope="module")
def tools(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tools")
    shutil.unpack_archive(Path(__file__).parent / "fixtures" / "tools.zip", folder)
    return folder


# The best score is the tool's own answer; for MLflow and Ray, at the best epoch.
@pytest.mark.parametrize(
    ("path", "tool", "objective", "finished", "best"),
    [
        ("mlruns", "MLflow", "metrics.val_accuracy", 9, 0.948522),
        ("mlflow.db", "MLflow", "metrics.val_accuracy", 9, 0.948522),
        ("ray/plain", "Ray Tune", "val_accuracy", 9, 0.941559),
        ("ray/asha", "Ray Tune", "val_accuracy", 9, 0.941559),
        ("keras/random_search", "Keras Tuner", "val_accuracy", 9, 0.941371),
        ("keras/hyperband", "Keras Tuner", "val_accuracy", 8, 0.941371),
        ("ax/client.json", "Ax", "val_accuracy", 9, 0.949922),
        ("ax/client_summary.csv", "Ax", "val_accuracy", 9, 0.949922),
        ("ax/axclient.json", "Ax", "val_loss", 9, 0.050279),
        ("ax/client_constrained_experiment.json", "Ax", "val_accuracy", 9, 0.939999),
        ("smac/hpo", "SMAC", "cost", 9, 0.090236),
        ("smac/hpo/0/runhistory.json", "SMAC", "cost", 9, 0.090236),
        ("smac/multi_fidelity", "SMAC", "cost", 9, 0.100012),
        ("optuna3/constrained.db", "Optuna", "value", 9, 0.912671),
        ("optuna4/constrained.db", "Optuna", "value", 9, 0.912671),
        ("optuna4/constrained.csv", "Optuna", "value", 9, 0.912671),
        ("optuna3/two_objectives.csv", "Optuna", "values_val_loss", 9, 0.051072),
        ("optuna3/two_objectives.db", "Optuna", "values_val_loss", 9, 0.051072),
    ],
)
def test_the_best_run_is_the_tools_own(tools, path, tool, objective, finished, best):
    analysis = runtale.explain(tools / path)
    assert (analysis.tool, analysis.objective) == (tool, objective)
    assert {item.name for item in analysis.hyperparameters} == {"lr", "layers", "activation"}
    assert (analysis.runs.used, analysis.runs.left_out) == (finished, {"failed": 1})
    assert analysis.best.run.score == pytest.approx(best, abs=1e-6)


@pytest.mark.parametrize("path", ["mlruns", "ray/asha", "keras/hyperband", "smac/hpo"])
def test_a_zipped_folder_reads_as_the_folder(tools, tmp_path, path):
    archive = shutil.make_archive(tmp_path / "upload", "zip", tools, path)
    assert read_sweep(open_document(archive)).runs.equals(read_sweep(tools / path).runs)


@pytest.mark.parametrize(
    "path", ["keras/hyperband", "ax/client.json", "smac/hpo", "optuna4/constrained.db"]
)
def test_the_declared_space_is_read_and_saved(tools, tmp_path, path):
    runtale.explain(tools / path).save(tmp_path / "saved.json")
    declared = runtale.load(tmp_path / "saved.json").declared
    assert {column.removeprefix("params_"): space for column, space in declared.items()} == {
        "lr": Declared(1e-4, 0.1, log=True),
        "layers": Declared(1, 4),
        "activation": Declared(choices=("relu", "tanh")),
    }


@pytest.mark.parametrize(
    ("path", "other", "runs"),
    [("mlruns", "other", 3), ("mlflow.db", "other", 3), ("keras", "hyperband", 9)],
)
def test_of_several_studies_the_largest_is_read_unless_one_is_named(tools, path, other, runs):
    assert f'"{other}" instead' in read_sweep(tools / path).warnings[0]
    assert len(read_sweep(tools / path, study=other).runs) == runs


def test_a_database_without_its_log_gets_a_warning(tools, tmp_path):
    path = shutil.copy(tools / "optuna4/constrained.db", tmp_path / "runs.db")
    with closing(sqlite3.connect(path)) as writer:
        writer.execute("PRAGMA journal_mode=WAL")
        writer.execute("UPDATE trials SET state = 'FAIL' WHERE number = 0").connection.commit()
        whole, alone = read_sweep(path), read_sweep(open_document(path))
    assert (whole.states[0], alone.states[0]) == ("failed", "finished")
    assert ["runs.db-wal" in sweep.warnings[0] for sweep in (whole, alone)] == [False, True]


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("run/events.out.tfevents.1.host", b"", "TensorBoard.*HParams"),
        ("wandb/run-1/run-1.wandb", b"", "Weights & Biases.*CSV"),
        ("notes.txt", b"", "none of MLflow's"),
        ("p/trial_0/trial.json", b'{"trial_id": 1}', "Keras Tuner.*tuner.oracle.trials"),
        ("0/runhistory.json", b'{"data": [[1]]}', "SMAC.*smac.runhistory"),
    ],
)
def test_a_folder_that_cannot_be_used_is_refused_by_its_tools_name(tmp_path, name, data, message):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_bytes(data)
    with pytest.raises(InputError, match=message):
        read_sweep(tmp_path)


def test_a_file_that_cannot_be_used_is_refused_by_its_tools_name(tools):
    trials = Document("trials.pkl", pickle.dumps("hyperopt.base"))
    for source, message in {
        trials: "Hyperopt",
        tools / "keras/hyperband/oracle.json": "Keras Tuner. Give the project's folder",
        next((tools / "ray/plain").glob("experiment_state*")): "Ray Tune. Give the experiment's",
    }.items():
        with pytest.raises(InputError, match=message):
            read_sweep(source)


def test_links_in_a_folder_are_not_followed(tools, tmp_path):
    copy = shutil.copytree(tools / "mlruns", tmp_path / "mlruns")
    (tmp_path / "private").write_text("LEAK")
    for folder in copy.rglob("params"):
        (folder / "note").symlink_to(tmp_path / "private")
    assert "params.note" not in read_sweep(copy).runs


def test_an_archive_that_unpacks_too_far_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("runtale.tables.limits.MAX_UNPACKED_BYTES", 10_000)
    with zipfile.ZipFile(tmp_path / "big.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("0/runhistory.json", " " * 20_000)
    with pytest.raises(InputError, match="limit"):
        read_sweep(tmp_path / "big.zip")


def test_declared_choices_are_masked_like_the_values():
    study = optuna.create_study(sampler=optuna.samplers.RandomSampler(0))
    for number in range(6):
        trial = study.ask()
        trial.suggest_categorical("password", ["LEAK-one", "LEAK-two"])
        trial.suggest_categorical("store", ["db://a:LEAK1@h/x", "db://a:LEAK2@h/x"])
        study.tell(trial, number)
    declared = read_sweep(study, hyperparameters=["password", "store"]).declared
    assert len(declared) == 2 and "LEAK" not in str(declared)


def test_a_folder_of_several_tools_names_those_that_were_not_read(tools, tmp_path):
    for path in ("ray/plain", "mlruns", "keras/hyperband", "smac/hpo"):
        assert not any("folder holds" in text for text in read_sweep(tools / path).warnings)
        shutil.copytree(tools / path, tmp_path / path)
    sweep = read_sweep(tmp_path)
    assert sweep.tool == "Ray Tune"
    assert "those of MLflow, Keras Tuner and SMAC too" in sweep.warnings[0]
