"""python -m benchmarks.decode: the whole of `runtale.narrate` against three stock decoders.

The peers get the bundled narrator's architecture and weights, its beam width and threads, and for
each table as many tokens in and out as the shipped path used. They run no guards.
"""

import json
import multiprocessing
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from benchmarks.decoders import DECODERS, Job, serve

_REST = 0.25  # seconds between turns, for the last decoder's threads to stop spinning
_BATCH = 16


class Worker:
    def __init__(self, name: str, folder: Path, threads: int, beams: int, first: Job) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        started = time.perf_counter()
        context.Process(
            target=serve, args=(name, folder, threads, beams, theirs), daemon=True
        ).start()
        theirs.close()
        self.peak: float | None = None
        self.time([first], rest=0)
        self.cold_start = time.perf_counter() - started

    def time(self, jobs: Sequence[Job], rest: float = _REST) -> float:
        time.sleep(rest)
        self._pipe.send(jobs)
        seconds, self.peak = self._pipe.recv()
        return seconds


def _jobs(data: Path | None, voice: Any, count: int) -> list[Job]:
    import runtale
    from runtale.narrator.narrator import load_narrator
    from training.data.narrations import load_test
    from training.data.paper_voice import to_slot_form
    from training.data.plain import Clause, Written

    narrator, jobs = load_narrator(None, "cpu"), []
    for item in load_test(data)[:count]:
        card = item.card
        arguments: dict[str, Any] = {
            "source": {score.term: score.value for score in card.scores.values()},
            "classes": card.classes,
            "positive": card.positive,
            "balanced": card.balanced,
            "ratings": card.ratings,
            "voice": voice,
        }
        story = runtale.narrate(**arguments, device="cpu")
        source, written = (
            narrator.source(story.table),
            " ".join(to_slot_form(s.text, story.table) for s in story.sentences),
        )
        if voice == "plain":
            told = narrator.tell([story.plan], [story.table])[0]
            pair = Written(
                story.table.entries, tuple(Clause(t.fact.kind, t.join, t.words) for t in told)
            )
            source, written = narrator.encoded(pair.source("slots"), pair.entries), pair.target
        tokens_out = len(narrator.vocabulary.encode(written)) + 1
        jobs.append(Job(arguments, [*source.table_ids[0], *source.input_ids], tokens_out))
    return jobs


def _write_peers(folder: Path) -> None:
    from ctranslate2.converters import TransformersConverter
    from transformers import PreTrainedTokenizerFast

    from export.reference import export_plain
    from runtale.narrator.narrator import BUNDLED_NARRATOR
    from training.narrator.exported import load_exported

    checkpoint = load_exported(BUNDLED_NARRATOR)
    checkpoint.generator.seq2seq.save_pretrained(folder / "torch")
    special = {"pad_token": "<pad>", "eos_token": "</s>", "unk_token": "<unk>"}
    PreTrainedTokenizerFast(tokenizer_object=checkpoint.tokenizer, **special).save_pretrained(
        folder / "torch"
    )
    TransformersConverter(str(folder / "torch")).convert(
        str(folder / "ctranslate2"), quantization="int8"
    )
    export_plain(checkpoint.generator.seq2seq, folder / "optimum")


def _command_line_seconds() -> float:
    """`runtale narrate` from a cold process: the median of three."""
    import runtale

    environment = os.environ | {"PYTHONPATH": str(Path(runtale.__file__).parents[1])}
    command, times = [sys.executable, "-m", "runtale", "narrate", "-"], []
    for _ in range(3):
        started = time.perf_counter()
        text = b"accuracy: 93%\nprecision: 24%\nrecall: 82%"
        subprocess.run(command, input=text, env=environment, check=True, capture_output=True)
        times.append(time.perf_counter() - started)
    return statistics.median(times)


def measure(data: Path | None, voice: Any, tables: int) -> dict[str, Any]:
    from runtale.narrator.runtime.search import Beam
    from runtale.narrator.runtime.sessions import thread_count

    threads, beams = thread_count(), Beam().width
    jobs = _jobs(data, voice, tables)
    with tempfile.TemporaryDirectory() as scratch:
        _write_peers(Path(scratch))
        workers = {name: Worker(name, Path(scratch), threads, beams, jobs[-1]) for name in DECODERS}
        turns = [{name: worker.time([job]) for name, worker in workers.items()} for job in jobs]
        decoders: dict[str, dict[str, Any]] = {}
        for name, worker in workers.items():
            times, peak = sorted(turn[name] for turn in turns), worker.peak
            decoders[name] = {
                "median_ms": 1000 * statistics.median(times),
                "p95_ms": 1000 * times[int(0.95 * (len(times) - 1))],
                "tables_per_second_singly": len(times) / sum(times),
                "tables_per_second_batched": len(jobs[:_BATCH]) / worker.time(jobs[:_BATCH]),
                "cold_start_s": worker.cold_start,
                "peak_mb": peak,
            }
    ours = decoders["runtale"]["median_ms"]
    return {
        "speedup": {n: d["median_ms"] / ours for n, d in decoders.items() if n != "runtale"},
        "decoders": decoders,
        "command_line_cold_s": _command_line_seconds(),
        "tables": len(jobs),
        "mean_tokens_in": statistics.fmean(len(job.tokens_in) for job in jobs),
        "mean_tokens_out": statistics.fmean(job.tokens_out for job in jobs),
        "voice": voice,
        "beams": beams,
        "threads": threads,
    }


@click.command()
@click.option("--data", type=Path, help="A data folder, instead of the download.")
@click.option("--voice", type=click.Choice(["plain", "paper"]), default="plain")
@click.option("--tables", default=100, type=click.IntRange(2), help="How many of the test tables.")
@click.option("--json", "as_json", is_flag=True)
def main(data: Path | None, voice: str, tables: int, as_json: bool) -> None:
    """Times the decoders in turn, table by table. Run it on a quiet machine."""
    result = measure(data, voice, tables)
    if as_json:
        click.echo(json.dumps(result, indent=1))
        return
    import pandas as pd

    frame = pd.DataFrame(result.pop("decoders")).T.assign(speedup=pd.Series(result.pop("speedup")))
    click.echo(frame.round(2).to_string(na_rep=""))
    click.echo(", ".join(f"{name} {value}" for name, value in result.items()))


if __name__ == "__main__":
    main()
