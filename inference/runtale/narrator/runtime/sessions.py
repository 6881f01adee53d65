"""Opens ONNX Runtime sessions on the device that was asked for."""

import math
import os
from pathlib import Path
from typing import Literal, TypeAlias, get_args

os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # only read at import

import onnxruntime

from runtale.errors import InputError
from runtale.narrator.runtime.manifest import GRAPHS, WEIGHTS, damaged

Device = Literal["auto", "cpu", "cuda"]
CPU, CUDA = "CPUExecutionProvider", "CUDAExecutionProvider"
Session: TypeAlias = onnxruntime.InferenceSession

# A step is too small to keep more threads busy.
_MOST_THREADS = 4
_NO_CUDA = (
    "CUDA was asked for, but ONNX Runtime cannot use it here. Install onnxruntime-gpu in place of "
    "onnxruntime, on a machine with an NVIDIA GPU, or choose the device cpu."
)


def open_sessions(folder: Path, device: Device) -> tuple[Session, Session]:
    """The encoder and the decoder. "auto" takes CUDA only where it really takes effect."""
    if device not in get_args(Device):
        raise InputError(f"There is no device {device!r}. Choose auto, cpu or cuda.")
    if device != "cpu" and CUDA in onnxruntime.get_available_providers():
        sessions = open_graphs(folder, GRAPHS["cuda"], [CUDA, CPU])
        if all(session.get_providers()[0] == CUDA for session in sessions):
            return sessions
    if device == "cuda":
        raise InputError(_NO_CUDA)
    return open_graphs(folder, GRAPHS["cpu"], [CPU])


def open_graphs(
    folder: Path, graphs: tuple[str, str], providers: list[str]
) -> tuple[Session, Session]:
    # Handed over in memory: ONNX Runtime refuses to follow the Hub cache's links to the weights.
    weights = (folder / WEIGHTS).read_bytes()
    sessions = []
    for name in graphs:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = thread_count()
        options.log_severity_level = 3
        options.enable_mem_pattern = False  # shapes change at every step
        options.add_external_initializers_from_files_in_memory([WEIGHTS], [weights], [len(weights)])
        if name == graphs[0]:
            # Or the encoder's idle threads would spin on the cores that the decoder needs.
            options.add_session_config_entry("session.force_spinning_stop", "1")
        try:
            sessions.append(Session((folder / name).read_bytes(), options, providers))
        except Exception as error:  # ONNX Runtime's errors share no base class
            raise damaged(folder, f"ONNX Runtime cannot open {name} ({error})") from error
    return sessions[0], sessions[1]


def thread_count() -> int:
    """The cores that this container may use; ONNX Runtime would count the host's."""
    chosen = os.environ.get("RUNTALE_THREADS", "")
    if chosen.isdecimal() and int(chosen) > 0:
        return int(chosen)
    affinity = getattr(os, "sched_getaffinity", None)
    limits = [_MOST_THREADS, len(affinity(0)) if affinity else os.cpu_count() or 1]
    if os.environ.get("CPU_CORES", "").isdecimal():  # set on a Space
        limits.append(int(os.environ["CPU_CORES"]))
    try:
        quota, period = Path("/sys/fs/cgroup/cpu.max").read_text().split()
        limits.append(math.ceil(int(quota) / int(period)))
    except (OSError, ValueError):
        pass  # no container, or one without a quota
    return max(1, min(limits))
