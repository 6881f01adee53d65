"""Opens ONNX Runtime sessions on the device that was asked for."""

import os
import sys
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal, TypeAlias, get_args

os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # only read at import

import onnxruntime

from runtale.errors import InputError
from runtale.narrator.runtime.manifest import GRAPHS, WEIGHTS, Architecture, damaged
from runtale.narrator.runtime.threads import threads_for_a_pass

Device = Literal["auto", "cpu", "cuda"]
CPU, CUDA = "CPUExecutionProvider", "CUDAExecutionProvider"
Session: TypeAlias = onnxruntime.InferenceSession

_NO_CUDA = (
    "CUDA was asked for, but ONNX Runtime cannot use it here. Choose the device cpu or, on a "
    "machine with an NVIDIA GPU, run: pip uninstall -y onnxruntime onnxruntime-gpu && "
    'pip install "onnxruntime-gpu[cuda,cudnn]"'
)


@dataclass(frozen=True)
class Graphs:
    """A narrator's open sessions, which threads may share."""

    encoder: Session
    decoder: Session
    shape: Architecture
    threads: int

    @cached_property
    def device(self) -> str:
        sessions = self.encoder, self.decoder
        return "cuda" if all(one.get_providers()[0] == CUDA for one in sessions) else "cpu"

    @cached_property
    def takes_places(self) -> bool:
        return any(wanted.name == "places" for wanted in self.decoder.get_inputs())


def open_graphs(folder: Path, shape: Architecture, device: Device) -> Graphs:
    """`auto` takes CUDA only for a large model, and only where it really takes effect."""
    if device not in get_args(Device):
        raise InputError(f"There is no device {device!r}. Choose auto, cpu or cuda.")
    wants_cuda = device == "cuda" or (device == "auto" and not shape.is_small)
    if wants_cuda and CUDA in onnxruntime.get_available_providers():
        # ONNX Runtime prints its failures, and standard output may be someone's JSON.
        with redirect_stdout(sys.stderr):
            onnxruntime.preload_dlls()  # or the libraries that pip installed are not found
            graphs = open_sessions(folder, shape, GRAPHS["cuda"], [CUDA, CPU])
        if graphs.device == "cuda":
            return graphs
    if device == "cuda":
        raise InputError(_NO_CUDA)
    return open_sessions(folder, shape, GRAPHS["cpu"], [CPU])


def open_sessions(
    folder: Path, shape: Architecture, names: tuple[str, str], providers: list[str]
) -> Graphs:
    # Handed over in memory: ONNX Runtime refuses to follow the Hub cache's links to the weights.
    weights = (folder / WEIGHTS).read_bytes()
    threads, sessions = threads_for_a_pass(shape), []
    for name in names:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.log_severity_level = 3
        options.enable_mem_pattern = False  # shapes change at every step
        options.add_external_initializers_from_files_in_memory([WEIGHTS], [weights], [len(weights)])
        if name == names[0]:
            # Or the encoder's idle threads would spin on the cores that the decoder needs.
            options.add_session_config_entry("session.force_spinning_stop", "1")
        try:
            sessions.append(Session((folder / name).read_bytes(), options, providers))
        except Exception as error:  # ONNX Runtime's errors share no base class
            raise damaged(folder, f"ONNX Runtime cannot open {name} ({error})") from error
    return Graphs(sessions[0], sessions[1], shape, threads)
