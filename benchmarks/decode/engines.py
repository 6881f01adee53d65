"""What is timed. Each imports only its own library, so that cold start and memory are its own."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

BEAMS = 4
# Within a model's folder.
NARRATOR, TORCH, OPTIMUM, CTRANSLATE2 = "narrator", "torch", "optimum", "ctranslate2"


@dataclass(frozen=True)
class Job:
    input_ids: list[int]
    table_ids: list[list[int]]  # what the MPU reads, if there is one
    tokens_out: int
    arguments: dict[str, Any] = field(default_factory=dict)  # for runtale.narrate

    @property
    def tokens_in(self) -> list[int]:
        """A peer has no MPU, and reads one token for each of its vectors."""
        return [*self.table_ids[0], *self.input_ids]


Decoder = Callable[[Sequence[Job]], object]
Engine = Callable[[Path, int], Decoder]  # opens a model's folder with so many threads


def runtale_as_shipped(folder: Path, threads: int) -> Decoder:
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


def runtale_unguarded(folder: Path, threads: int) -> Decoder:
    from benchmarks.decode.fixed_length import beam_search
    from runtale.narrator.linearise import EncoderInput
    from runtale.narrator.narrator import Narrator

    narrator = Narrator(folder / NARRATOR, "cpu")
    return lambda jobs: [
        beam_search(narrator, EncoderInput(job.input_ids, job.table_ids), job.tokens_out, BEAMS)
        for job in jobs
    ]


def products_alone(folder: Path, threads: int) -> Decoder:
    from benchmarks.decode.products import Products
    from runtale.narrator.runtime.manifest import GRAPHS

    encoder, decoder = (Products(folder / NARRATOR, name, threads) for name in GRAPHS["cpu"])

    def multiply(jobs: Sequence[Job]) -> None:
        for job in jobs:
            encoder.multiply(len(job.tokens_in), times=1)
            decoder.multiply(BEAMS, times=job.tokens_out)

    return multiply


def torch_generate(folder: Path, threads: int) -> Decoder:
    import torch
    from transformers import AutoModelForSeq2SeqLM

    torch.set_num_threads(threads)
    return _with_generate(AutoModelForSeq2SeqLM.from_pretrained(folder / TORCH).eval())


def optimum_fp32(folder: Path, threads: int) -> Decoder:
    import onnxruntime
    import torch
    from optimum.onnxruntime import ORTModelForSeq2SeqLM

    torch.set_num_threads(1)  # its threads would fight ONNX Runtime's, and only slow optimum down
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    return _with_generate(
        ORTModelForSeq2SeqLM.from_pretrained(folder / OPTIMUM, session_options=options)
    )


def ctranslate2_int8(folder: Path, threads: int) -> Decoder:
    import ctranslate2

    model = ctranslate2.Translator(
        str(folder / CTRANSLATE2), compute_type="int8", intra_threads=threads
    )
    words = json.loads((folder / CTRANSLATE2 / "shared_vocabulary.json").read_text("utf-8"))

    def decode(jobs: Sequence[Job]) -> object:
        length = _mean_length(jobs)
        return model.translate_batch(
            [[words[token] for token in job.tokens_in] for job in jobs],
            beam_size=BEAMS,
            min_decoding_length=length,
            max_decoding_length=length,
        )

    return decode


def _with_generate(model: Any) -> Decoder:
    import torch

    def decode(jobs: Sequence[Job]) -> object:
        ids = torch.nn.utils.rnn.pad_sequence([torch.tensor(job.tokens_in) for job in jobs], True)
        length = _mean_length(jobs)
        limits = {"min_new_tokens": length, "max_new_tokens": length}
        return model.generate(
            input_ids=ids, attention_mask=(ids != 0).long(), num_beams=BEAMS, **limits
        )

    return decode


def _mean_length(jobs: Sequence[Job]) -> int:
    return round(sum(job.tokens_out for job in jobs) / len(jobs))
