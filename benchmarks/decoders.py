"""The decoders that `benchmarks.decode` compares. Each runs in a process of its own, and imports
only its own library, so that cold start and memory are its own."""

import os
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Job:
    arguments: dict[str, Any]  # for runtale.narrate
    tokens_in: list[int]  # the linearised table, after one token for each of the MPU's vectors
    tokens_out: int  # as many as the shipped path wrote


Decoder = Callable[[Sequence[Job]], object]


def _runtale(folder: Path, threads: int, beams: int) -> Decoder:
    os.environ["RUNTALE_THREADS"] = str(threads)
    import runtale
    from runtale.narrator.api import narrate_cards
    from runtale.scorecards.api import read_scorecard

    def decode(jobs: Sequence[Job]) -> object:
        if len(jobs) == 1:
            return runtale.narrate(**jobs[0].arguments, device="cpu")
        # As narrate_many does, but each table here has classes and ratings of its own.
        readings = [{k: v for k, v in job.arguments.items() if k != "voice"} for job in jobs]
        cards = [read_scorecard(**reading) for reading in readings]
        return narrate_cards(cards, jobs[0].arguments["voice"], device="cpu")

    return decode


def _with_generate(model: Any, beams: int) -> Decoder:
    import torch

    def decode(jobs: Sequence[Job]) -> object:
        ids = torch.nn.utils.rnn.pad_sequence([torch.tensor(job.tokens_in) for job in jobs], True)
        length = _mean_length(jobs)
        limits = {"min_new_tokens": length, "max_new_tokens": length}
        return model.generate(
            input_ids=ids, attention_mask=(ids != 0).long(), num_beams=beams, **limits
        )

    return decode


def _torch(folder: Path, threads: int, beams: int) -> Decoder:
    import torch
    from transformers import AutoModelForSeq2SeqLM

    torch.set_num_threads(threads)
    return _with_generate(AutoModelForSeq2SeqLM.from_pretrained(folder / "torch").eval(), beams)


def _optimum(folder: Path, threads: int, beams: int) -> Decoder:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime
    import torch
    from optimum.onnxruntime import ORTModelForSeq2SeqLM

    torch.set_num_threads(1)  # its threads would fight ONNX Runtime's, and only slow optimum down
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    model = ORTModelForSeq2SeqLM.from_pretrained(folder / "optimum", session_options=options)
    return _with_generate(model, beams)


def _ctranslate2(folder: Path, threads: int, beams: int) -> Decoder:
    import json

    import ctranslate2

    model = ctranslate2.Translator(
        str(folder / "ctranslate2"), compute_type="int8", intra_threads=threads
    )
    words = json.loads((folder / "ctranslate2" / "shared_vocabulary.json").read_text("utf-8"))

    def decode(jobs: Sequence[Job]) -> object:
        length = _mean_length(jobs)
        return model.translate_batch(
            [[words[token] for token in job.tokens_in] for job in jobs],
            beam_size=beams,
            min_decoding_length=length,
            max_decoding_length=length,
        )

    return decode


DECODERS = {
    "runtale": _runtale,
    "torch": _torch,
    "optimum_fp32": _optimum,
    "ctranslate2_int8": _ctranslate2,
}


def serve(name: str, folder: Path, threads: int, beams: int, pipe: Connection) -> None:
    """Answers each list of jobs with the seconds that it took and the peak memory so far."""
    decode = DECODERS[name](folder, threads, beams)
    with suppress(EOFError):  # the benchmark has ended
        while jobs := pipe.recv():
            started = time.perf_counter()
            decode(jobs)
            pipe.send((time.perf_counter() - started, _peak_megabytes()))


def _mean_length(jobs: Sequence[Job]) -> int:
    return round(sum(job.tokens_out for job in jobs) / len(jobs))


def _peak_megabytes() -> float | None:
    """Linux only: elsewhere the peak would include the parent's."""
    status = Path("/proc/self/status")
    return int(status.read_text().split("VmHWM:")[1].split()[0]) / 1024 if status.exists() else None
