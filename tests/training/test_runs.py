import json
import os
import shutil
import socket
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
import torch
from click.testing import CliRunner

import runtale
from export import onnx_narrator
from export.convert import write_narrator
from runtale.errors import InputError
from tests.training.tiny import assert_same_weights, counting_steps, tiny_recipe
from training import evaluate, grid
from training.evaluation.results import read_results
from training.narrator import __main__ as narrator
from training.narrator.exported import load_any
from training.narrator.recipes import RECIPES
from training.narrator.train import train


def call(command, *arguments, status=0):
    result = CliRunner().invoke(command.main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def test_a_resumed_run_ends_like_an_unbroken_one_without_the_pretrained_model(
    pretrained, splits, tmp_path
):
    source = shutil.copytree(pretrained["t5"], tmp_path / "pretrained")
    recipe = tiny_recipe(source, layers=(0,), feed_forward=8, cut_vocabulary=True, steps=4)
    unbroken = train(recipe, *splits, tmp_path / "unbroken")
    folder = tmp_path / "broken"
    with counting_steps(stop_after=3):
        train(recipe, *splits, folder)
    (folder / "checkpoints/checkpoint-3/trainer_state.json").write_text('{"global_st')
    (folder / "checkpoints/checkpoint-2/times.json").write_text('{"seconds": 1000}')
    shutil.rmtree(source)
    with counting_steps() as batches:
        resumed = train(recipe, *splits, folder)
    assert len(batches) == 2 and resumed.record["seconds"] >= 1000
    assert_same_weights(resumed, unbroken)
    assert resumed.record["validation_loss"] == pytest.approx(unbroken.record["validation_loss"])

    with counting_steps() as batches:
        assert_same_weights(train(recipe, *splits, folder), unbroken)
    assert not batches
    with pytest.raises(InputError, match="other settings"):
        train(replace(recipe, seed=1), *splits, folder)
    with pytest.raises(InputError, match="other narrations"):
        train(recipe, splits[0][1:], splits[1], folder)
    with pytest.raises(InputError, match="other files"):
        train(recipe, *splits, tmp_path)


def test_a_run_leaves_the_processor_able_to_hold_subnormal_numbers(pretrained, splits, tmp_path):
    train(tiny_recipe(pretrained["t5"], steps=1), *splits, tmp_path / "run")
    assert sys.float_info.min / 2 > 0


def test_own_narrations_are_trained_on_exported_tuned_further_and_scored(pretrained, tmp_path):
    file, run, exported = tmp_path / "own.jsonl", tmp_path / "run", tmp_path / "exported"
    row = {"scores": {"accuracy": 0.91}, "narration": "The model has an accuracy of 91%."}
    file.write_text(json.dumps(row))
    own = ("--train-file", file, "--steps", 1)
    call(narrator, "--recipe", "bart-base", "--pretrained", pretrained["bart"], "--out", run, *own)
    call(onnx_narrator, run, exported, "--train-file", file, "--fp32", "--tables", 1)

    tuned = tmp_path / "tuned"
    call(narrator, "--start", exported, "--out", tuned, *own, "--steps", 2, "--learning-rate", 1e-3)
    first, second = load_any(run), load_any(tuned)
    pairs = zip(first.generator.parameters(), second.generator.parameters(), strict=True)
    assert 0 < max((a - b).abs().max() for a, b in pairs) < 3e-3
    assert second.recipe.name == "bart-base-tuned"
    assert "--start fixes" in call(narrator, "--start", run, "--no-mpu", status=2).output

    def score(source, *options):
        return json.loads(call(evaluate, source, "--test-file", file, "--json", *options).stdout)

    saved = tmp_path / "outputs.json"
    unguarded = score(run, "--save", saved)
    assert unguarded["omitted_score"] == 1 and unguarded["bleurt"] is None
    assert score(saved) == score(exported) == unguarded
    assert score(exported, "--guards")["any_fault"] == 0


def test_the_grid_resumes_records_each_run_once_and_tidies_up(
    pretrained, made_up_data, tmp_path, monkeypatch
):
    recipe = replace(tiny_recipe(pretrained["t5"]), name="t5-large")
    monkeypatch.setitem(RECIPES, "t5-large", recipe)
    results, out = tmp_path / "results.jsonl", tmp_path / "runs"
    options = ("t5-large", "--seeds", 1, "--data", made_up_data, "--out", out, "--results", results)
    options += ("--jobs", 1)
    with counting_steps(stop_after=3):
        call(grid, *options, "--steps", 2)
    assert [run["mpu"] for run in read_results(results)] == [False]
    with counting_steps() as batches:
        assert "1 of 2 runs are left" in call(grid, *options, "--steps", 2).output
        assert "0 of 2 runs are left" in call(grid, *options, "--steps", 2).output
    assert len(batches) == 1
    call(grid, *options, "--mpu", "with")

    runs = read_results(results)
    kinds = [(run["mpu"], run["steps"], run["shortened"]) for run in runs]
    assert kinds == [(False, 2, True), (True, 2, True), (True, 3, False)]
    for run in runs:
        assert run.keys() >= {"recipe", "seed", "bleu", "meteor", "parent", "wrong_number"}
        assert run["seconds"] > 0 and run["hardware"] and run["guards"] is False
    assert len(list(out.glob("*/outputs.json"))) == 3
    assert not [path for path in out.glob("*/checkpoints/*") if path.is_dir()]


def test_two_cpu_processes_share_each_batch_and_resume(pretrained, made_up_data, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    torchrun = ["-m", "torch.distributed.run", "--nproc-per-node", 2, "--master-port", port]
    script = ["--master-addr", "127.0.0.1", "-m", "tests.training.two_processes", tmp_path]
    options = ["--recipe", "t5-small", "--pretrained", pretrained["t5"], "--data", made_up_data]
    options += ["--steps", 3, "--out", tmp_path / "run"]
    loopback = "lo0" if sys.platform == "darwin" else "lo"
    settings = {"CUDA_VISIBLE_DEVICES": "", "OMP_NUM_THREADS": "1", "GLOO_SOCKET_IFNAME": loopback}
    finished = subprocess.run(
        [sys.executable, *map(str, torchrun + script + options)],
        cwd=Path(__file__).parents[2],
        env=os.environ | settings,
        capture_output=True,
        text=True,
        timeout=900,
    )
    assert finished.returncode == 0, finished.stderr[-6000:]
    first, second = (torch.load(tmp_path / f"batches{rank}.pt") for rank in (0, 1))
    assert [len(batch) for batch in first + second] == [4] * 6
    assert not any(map(torch.equal, first, second))
    record = load_any(tmp_path / "run").record
    assert record["steps"] == 3 and record["hardware"].startswith("2 threads")


@pytest.mark.parametrize("is_cut", [False, True])
def test_a_narrator_of_format_1_learns_plans_and_keeps_its_vectors(
    pretrained, splits, tmp_path, is_cut
):
    old = load_any(Path(__file__).parents[1] / "formats" / "fixtures" / "version1" / "narrator")

    def vector(checkpoint):
        place = checkpoint.tokenizer.token_to_id("<recall=>")
        return checkpoint.generator.seq2seq.get_input_embeddings().weight[place].clone()

    before, cut = vector(old), {"cut_vocabulary": True, "pretrained": str(pretrained["t5"])}
    recipe = replace(old.recipe, steps=1, learning_rate=1e-6, **cut if is_cut else {})
    new = train(recipe, splits[0], [], tmp_path / "run", old)
    torch.testing.assert_close(vector(new), before, atol=1e-4, rtol=0)
    write_narrator(new, tmp_path / "narrator")
    story = runtale.narrate({"precision": 0.9, "recall": 0.3}, model=tmp_path / "narrator")
    assert story.sentences[0].facts[0].kind == "blind" and "only 30%" in story.text
