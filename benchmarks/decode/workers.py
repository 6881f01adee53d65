"""Runs an engine in a process of its own, and finds the setting at which it is fastest."""

import multiprocessing
import os
import platform
import statistics
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path

import joblib

from benchmarks.decode.engines import Engine, Job, ctranslate2_int8

_REST = 0.1  # seconds between turns, for the last engine's threads to stop spinning
_TRIALS = 5
_HOPELESS = 3  # a setting this many times slower than the best gets no second trial
_THREADS = (1, 2, 4, 8)
# CTranslate2 picks its matrix library by the processor's maker, and not always the faster one.
_MKL = {"CT2_USE_MKL": "1"}
Environment = dict[str, str]
_LIBRARIES = ({"CT2_USE_MKL": "0"}, _MKL, _MKL | {"CT2_USE_EXPERIMENTAL_PACKED_GEMM": "1"})


@dataclass(frozen=True)
class Setting:
    threads: int  # 0 leaves them to Runtale
    environment: Environment


class Worker:
    def __init__(self, engine: Engine, folder: Path, setting: Setting, first: Job) -> None:
        context = multiprocessing.get_context("spawn")
        self.setting = setting
        self._pipe, theirs = context.Pipe()
        started = time.perf_counter()
        context.Process(target=_serve, args=(engine, folder, setting, theirs), daemon=True).start()
        theirs.close()
        self.peak: float | None = None
        self.time([first], rest=0)
        self.cold_start = time.perf_counter() - started

    def time(self, jobs: Sequence[Job], rest: float = _REST) -> float:
        time.sleep(rest)
        self._pipe.send(jobs)
        seconds, self.peak = self._pipe.recv()
        return seconds

    def close(self) -> None:
        self._pipe.close()


def usable_libraries(folder: Path) -> list[Environment]:
    """CTranslate2's, without any that would take minutes on a large model."""
    if platform.machine().lower() not in ("x86_64", "amd64"):
        return [{}]
    job, seconds = Job([3] * 16, [[], [], []], 16), []
    for library in _LIBRARIES:
        worker = Worker(ctranslate2_int8, folder, Setting(1, library), job)
        seconds.append(min(worker.time([job]) for _ in range(2)))
        worker.close()
    timed = zip(_LIBRARIES, seconds, strict=True)
    return [library for library, own in timed if own < _HOPELESS * min(seconds)]


def fastest(
    engine: Engine, folder: Path, jobs: Sequence[Job], libraries: Sequence[Environment]
) -> Worker:
    """The settings take turns on the first few jobs."""
    trials: dict[Worker, list[float]] = {
        Worker(engine, folder, setting, jobs[-1]): [] for setting in _settings(engine, libraries)
    }
    contenders = list(trials)
    for job in jobs[:_TRIALS]:
        turn = {worker: worker.time([job]) for worker in contenders}
        for worker, seconds in turn.items():
            trials[worker].append(seconds)
        contenders = [one for one in contenders if turn[one] < _HOPELESS * min(turn.values())]
    best = min(contenders, key=lambda worker: statistics.median(trials[worker]))
    for worker in trials.keys() - {best}:
        worker.close()
    return best


def take_turns(workers: Mapping[str, Worker], jobs: Sequence[Job]) -> dict[str, list[float]]:
    """Job by job, so that a slow minute of the machine falls on all of them."""
    turns = [{name: worker.time([job]) for name, worker in workers.items()} for job in jobs]
    return {name: [turn[name] for turn in turns] for name in workers}


def _settings(engine: Engine, libraries: Sequence[Environment]) -> Iterator[Setting]:
    for threads in _THREADS:
        for library in libraries if engine is ctranslate2_int8 else [{}]:
            if threads <= joblib.cpu_count():
                yield Setting(threads, library)


def _serve(engine: Engine, folder: Path, setting: Setting, pipe: Connection) -> None:
    """Answers each list of jobs with the seconds that it took and the peak memory so far."""
    threads = {
        "RUNTALE_THREADS": str(setting.threads),
        "OMP_NUM_THREADS": str(setting.threads or 1),
    }
    os.environ.update(threads | setting.environment, ORT_DISABLE_TELEMETRY="1")
    decode = engine(folder, setting.threads)
    with suppress(EOFError):  # the benchmark has no more use for it
        while jobs := pipe.recv():
            started = time.perf_counter()
            decode(jobs)
            pipe.send((time.perf_counter() - started, _peak_megabytes()))


def _peak_megabytes() -> float | None:
    """Linux only: elsewhere the peak would include the parent's."""
    status = Path("/proc/self/status")
    return int(status.read_text().split("VmHWM:")[1].split()[0]) / 1024 if status.exists() else None
