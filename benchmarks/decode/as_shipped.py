"""The whole of `runtale.narrate`, against peers that read and write as many tokens."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import runtale
from benchmarks.decode import engines
from benchmarks.decode.engines import Job
from benchmarks.decode.workers import Environment, Setting, Worker, fastest, take_turns
from runtale.narrator.linearise import VOICES, Voice
from runtale.narrator.narrator import load_narrator
from runtale.scorecards.scorecard import Scorecard
from training.data.paper_voice import to_slot_form
from training.data.plain import Clause, Written

_BATCH = 16
_AS_SET = "runtale_default_threads"
_ENGINES = {
    "runtale": engines.runtale_as_shipped,
    "torch": engines.torch_generate,
    "optimum_fp32": engines.optimum_fp32,
    "ctranslate2_int8": engines.ctranslate2_int8,
}


def measure(
    folder: Path, cards: Sequence[Scorecard], libraries: list[Environment]
) -> dict[str, dict[str, Any]]:
    jobs = {voice: [_job(card, voice) for card in cards] for voice in VOICES}
    workers = {
        name: fastest(engine, folder, jobs["plain"], libraries) for name, engine in _ENGINES.items()
    }
    workers[_AS_SET] = Worker(_ENGINES["runtale"], folder, Setting(0, {}), jobs["plain"][-1])
    return {voice: _in_one_voice(workers, jobs[voice]) for voice in VOICES}


def command_line_seconds() -> float:
    """`runtale narrate` from a cold process: the median of three."""
    environment = os.environ | {"PYTHONPATH": str(Path(runtale.__file__).parents[1])}
    command, times = [sys.executable, "-m", "runtale", "narrate", "-"], []
    for _ in range(3):
        started = time.perf_counter()
        text = b"accuracy: 93%\nprecision: 24%\nrecall: 82%"
        subprocess.run(command, input=text, env=environment, check=True, capture_output=True)
        times.append(time.perf_counter() - started)
    return statistics.median(times)


def _in_one_voice(workers: dict[str, Worker], jobs: Sequence[Job]) -> dict[str, Any]:
    decoders: dict[str, dict[str, Any]] = {}
    for name, times in take_turns(workers, jobs).items():
        worker, batch = workers[name], jobs[:_BATCH]
        decoders[name] = {
            "median_ms": 1000 * statistics.median(times),
            "p95_ms": 1000 * sorted(times)[int(0.95 * (len(times) - 1))],
            "cold_start_s": worker.cold_start,
            "peak_mb": worker.peak,
            "tables_per_second_singly": len(batch) / sum(times[:_BATCH]),
            "tables_per_second_batched": len(batch) / worker.time(batch),
            **asdict(worker.setting),
        }
    ours = decoders["runtale"]["median_ms"]
    return {
        "speedup": {n: d["median_ms"] / ours for n, d in decoders.items() if "runtale" not in n},
        "decoders": decoders,
        "tables": len(jobs),
        "mean_tokens_in": statistics.fmean(len(job.tokens_in) for job in jobs),
        "mean_tokens_out": statistics.fmean(job.tokens_out for job in jobs),
    }


def _job(card: Scorecard, voice: Voice) -> Job:
    narrator = load_narrator(None, "cpu")
    arguments: dict[str, Any] = {
        "source": {score.term: score.value for score in card.scores.values()},
        "classes": card.classes,
        "positive": card.positive,
        "balanced": card.balanced,
        "ratings": card.ratings,
        "voice": voice,
    }
    story = runtale.narrate(**arguments, device="cpu")
    if voice == "plain":
        told = narrator.tell([story.plan], [story.table])[0]
        clauses = tuple(Clause(one.fact.kind, one.join, one.words) for one in told)
        pair = Written(story.table.entries, clauses)
        source, written = narrator.encoded(pair.source("slots"), pair.entries), pair.target
    else:
        source = narrator.source(story.table)
        written = " ".join(to_slot_form(one.text, story.table) for one in story.sentences)
    tokens_out = len(narrator.vocabulary.encode(written)) + 1
    return Job(source.input_ids, source.table_ids, tokens_out, arguments)
