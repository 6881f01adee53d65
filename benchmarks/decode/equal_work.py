"""Plain beam search for a fixed number of tokens, by Runtale and by CTranslate2."""

import statistics
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from benchmarks.decode import engines
from benchmarks.decode.engines import NARRATOR, Job
from benchmarks.decode.workers import Environment, fastest, take_turns
from runtale.narrator.narrator import Narrator
from runtale.narrator.table import ScoreTable

TOKENS_OUT = 64
_ENGINES = {
    "runtale": engines.runtale_unguarded,
    "ctranslate2_int8": engines.ctranslate2_int8,
    "products_alone": engines.products_alone,
}


def measure(
    folder: Path, tables: Sequence[ScoreTable], libraries: list[Environment]
) -> dict[str, Any]:
    narrator = Narrator(folder / NARRATOR, "cpu")
    has_mpu = narrator.manifest.recipe["mpu"]
    jobs = [
        Job(source.input_ids, source.table_ids if has_mpu else [[], [], []], TOKENS_OUT)
        for source in map(narrator.source, tables)
    ]
    workers = {name: fastest(engine, folder, jobs, libraries) for name, engine in _ENGINES.items()}
    decoders = {
        name: {"median_ms": 1000 * statistics.median(times), **asdict(workers[name].setting)}
        for name, times in take_turns(workers, jobs).items()
    }
    return {
        "speedup": decoders["ctranslate2_int8"]["median_ms"] / decoders["runtale"]["median_ms"],
        "decoders": decoders,
        "tables": len(jobs),
        "mean_tokens_in": statistics.fmean(len(job.tokens_in) for job in jobs),
        "mean_tokens_out": TOKENS_OUT,
    }
