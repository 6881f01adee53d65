import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import runtale
from tests.render.inputs import MATRIX, sweep_csv


def data(result):
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_narrate_prints_the_same_json_as_the_library(run):
    assert data(run("narrate matrix.csv --json")) == runtale.narrate("matrix.csv").to_dict()


def test_narrate_prints_text_with_the_provider_and_writes_files(run):
    result = run("narrate - --device cpu --report r.html --markdown r.md --csv out/tables", MATRIX)
    assert "CPUExecutionProvider" in result.stdout and "\x1b" not in result.stdout
    for text in (result.stdout, Path("r.html").read_text("utf-8"), Path("r.md").read_text("utf-8")):
        assert "44.44%" in text
    assert '"fraud",10,40' in Path("out/tables/confusion.csv").read_text()


def test_narrate_takes_corrections(run):
    flipped = data(run("narrate matrix.csv --json --transpose --positive ok"))
    assert flipped["scores"]["recall"] == pytest.approx(900 / 910)
    named = data(run("narrate scores.txt --json --classes ok,fraud --class-counts 9750,250"))
    assert (named["positive"], named["baseline"]) == ("fraud", 0.975)


def test_an_error_names_the_flag_at_fault(run):
    assert "Error: --class-counts: " in run("narrate matrix.csv --class-counts 1,2,3").stderr


def test_several_files_are_narrated_in_order(run):
    results = data(run("narrate scores.txt matrix.csv --json --csv out"))
    assert [result["scores"]["accuracy"] for result in results] == [0.93, 0.94]
    assert len(list(Path("out").glob("*-scores.csv"))) == 2


def test_typed_scores_import_nothing_that_only_tables_sweeps_or_the_app_need(run):
    command = [sys.executable, "-X", "importtime", "-m", "runtale", "narrate", "scores.txt"]
    source = str(Path(runtale.__file__).parent.parent)
    done = subprocess.run(
        command, capture_output=True, text=True, check=True, env=os.environ | {"PYTHONPATH": source}
    )
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "onnxruntime" in imported
    assert not imported & {"gradio", "pandas", "plotly", "interpret", "scipy", "jinja2", "torch"}
    assert not imported & {"chardet", "optuna", "pyarrow", "openpyxl", "sklearn", "runtale.ui"}


def test_explain_follows_the_options(run):
    result = data(run("explain - --json --objective val_loss --maximize --ignore lr", sweep_csv()))
    assert (result["objective"], result["direction"]) == ("val_loss", "maximize")
    assert [item["name"] for item in result["hyperparameters"]] == ["optimizer"]
    assert result["data_size"] is None


def test_explain_prints_text_and_writes_every_view(run):
    result = run("explain sweep.csv --objective val_accuracy --report r.html")
    assert result.stdout.startswith("What matters for val_accuracy near the best run: lr\n")
    assert 'data-view="data-size"' in Path("r.html").read_text("utf-8")


def test_next_prints_the_plan_as_text_json_or_code(run):
    plan = runtale.explain("sweep.csv").next_sweep(runs=3, widen=False)
    assert data(run("next sweep.csv --runs 3 --no-widen --json")) == plan.to_dict()
    assert run("next sweep.csv --runs 3 --no-widen --code wandb").stdout == plan.code("wandb")
    assert "widen lr" in run("next sweep.csv --csv out").stdout
    assert len(Path("out/next-runs.csv").read_text().splitlines()) == 21
    assert run("next sweep.csv other.csv").exit_code == 2


def test_explain_adds_the_front_against_another_outcome(run):
    found = data(run("explain sweep.csv --json --against val_loss=max"))["trade_off"]
    assert found["directions"] == ["maximize", "maximize"]


@pytest.mark.parametrize(
    ("sweeps", "names"),
    [
        ("sweep.csv other.csv", {"sweep.csv", "other.csv"}),
        ("sweep.csv --by optimizer", {"adam", "sgd"}),
    ],
)
def test_several_sweeps_are_compared(run, sweeps, names):
    result = data(run(f"explain {sweeps} --objective val_accuracy --json"))
    assert set(result["analyses"]) == set(result["transfer"]["names"]) == names
    assert result["transfer"]["correlation"][0][1] > 0.8


@pytest.mark.parametrize(
    ("line", "stdin", "cause"),
    [
        ("narrate empty.csv", None, "empty"),
        ("narrate -", "", "empty"),
        ("narrate -", "accuracy: 140%", "140"),
        ("narrate missing", None, "does not exist"),
        ("narrate scores.txt sweep.csv --positive cat --classes a,b", None, "scores.txt: "),
        ("narrate scores.txt --class-counts many,few", None, "not a number"),
        ("narrate scores.txt --model ./nowhere/at/all", None, "not a folder"),
        ("narrate scores.txt --report nowhere/r.html", None, "Cannot write"),
        ("explain empty.csv", None, "empty"),
        ("explain sweep.csv --objective bleu", None, 'no column "bleu"'),
        ("explain sweep.csv other.csv --by lr", None, "Only one sweep"),
    ],
)
def test_bad_input_exits_2_with_the_cause(run, line, stdin, cause):
    result = run(line, stdin)
    assert result.exit_code == 2
    assert cause in result.stderr and "Traceback" not in result.stderr
