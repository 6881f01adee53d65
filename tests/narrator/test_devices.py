import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest
from click.testing import CliRunner

import runtale
from benchmarks import gpu
from benchmarks.serving import APP
from runtale.narrator.narrator import BUNDLED_NARRATOR, load_narrator
from runtale.narrator.runtime import sessions
from runtale.narrator.runtime.manifest import GRAPHS
from runtale.narrator.runtime.sessions import CPU, CUDA, onnxruntime, open_graphs
from runtale.narrator.runtime.threads import thread_count, threads_for_a_pass

SCORES = {"accuracy": 0.9304, "precision": 0.2369, "recall": 0.8185}


@pytest.fixture
def shapes():
    small = load_narrator().graphs.shape
    return small, replace(small, layers=6, vocabulary=32_128)  # T5-small


@pytest.fixture
def broken_cuda(monkeypatch):
    """Does what ONNX Runtime does when CUDA's libraries are missing. Lists what was tried."""
    tried = []

    def session(graph, options, providers):
        if CUDA in providers:
            tried.append("open")
            print("*************** EP Error ***************")
        return onnxruntime.InferenceSession(graph, options, [CPU])

    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: [CUDA, CPU])
    monkeypatch.setattr(onnxruntime, "preload_dlls", lambda: tried.append("preload"))
    monkeypatch.setattr(sessions, "Session", session)
    return tried


def test_cuda_that_does_not_take_effect_is_refused(broken_cuda, tmp_path):
    folder = shutil.copytree(BUNDLED_NARRATOR, tmp_path / "narrator")
    with pytest.raises(runtale.InputError, match="pip uninstall -y onnxruntime onnxruntime-gpu"):
        runtale.narrate(SCORES, model=folder, device="cuda")
    assert broken_cuda == ["preload", "open", "open"]


def test_auto_tries_cuda_only_for_a_large_model_and_prints_nothing(shapes, broken_cuda, capsys):
    assert open_graphs(BUNDLED_NARRATOR, shapes[0], "auto").device == "cpu" and not broken_cuda
    assert open_graphs(BUNDLED_NARRATOR, shapes[1], "auto").device == "cpu" and broken_cuda
    printed = capsys.readouterr()
    assert printed.out == "" and "EP Error" in printed.err


def test_the_app_refuses_to_start_on_a_device_that_it_lacks():
    command = [sys.executable, APP, "--device", "cuda"]
    environment = os.environ | {"CUDA_VISIBLE_DEVICES": ""}
    result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300)
    assert result.returncode == 2 and "onnxruntime-gpu" in result.stderr


def test_threads_are_sized_to_a_space(monkeypatch):
    monkeypatch.delenv("RUNTALE_THREADS", raising=False)
    monkeypatch.setenv("CPU_CORES", "1")
    assert thread_count() == 1


def test_a_pass_has_several_threads_only_in_a_large_model_or_on_request(shapes, monkeypatch):
    monkeypatch.delenv("RUNTALE_THREADS", raising=False)
    assert list(map(threads_for_a_pass, shapes)) == [1, thread_count()]
    monkeypatch.setenv("RUNTALE_THREADS", "3")
    assert list(map(threads_for_a_pass, shapes)) == [3, 3]


def test_the_gpu_command_reports_parity_and_speed(monkeypatch, tmp_path):
    """The CUDA graphs run on the CPU here."""

    def opened(folder, shape, device):
        return sessions.open_sessions(folder, shape, GRAPHS[device], [CPU])

    monkeypatch.setattr("runtale.narrator.narrator.open_graphs", opened)
    folder = shutil.copytree(BUNDLED_NARRATOR, tmp_path / "narrator")
    result = CliRunner().invoke(gpu.main, ["--model", str(folder), "--tables", "2"])
    figures = json.loads(result.stdout)
    assert result.exit_code == 0 and figures["top_token_agreement"] == 1
    assert figures["paper"].keys() == {"cpu_ms", "cuda_ms", "speedup"}
