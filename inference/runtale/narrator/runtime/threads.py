"""How many threads decoding may use."""

import math
import os
from pathlib import Path

from runtale.narrator.runtime.manifest import Architecture

_MOST_THREADS = 4


def threads_for_a_pass(shape: Architecture) -> int:
    """One for a small model: a second gains little on an idle machine, and loses on a busy one."""
    return _chosen() or (1 if shape.is_small else thread_count())


def thread_count() -> int:
    """The cores that this container may use; ONNX Runtime would count the host's."""
    if chosen := _chosen():
        return chosen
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


def _chosen() -> int:
    chosen = os.environ.get("RUNTALE_THREADS", "")
    return int(chosen) if chosen.isdecimal() else 0
