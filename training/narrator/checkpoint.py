"""A finished training run on disk: the stock model's files, the MPU, the tokenizer, the recipe."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from transformers import AutoModelForSeq2SeqLM

from runtale.errors import InputError
from runtale.files import write_atomically
from runtale.narrator.guards.grammar import NO_NGRAMS
from runtale.narrator.runtime.manifest import NGRAMS
from training.narrator.generator import Generator
from training.narrator.recipes import Recipe

RECORD_FILE = "run.json"
FORMAT_VERSION = 1


@dataclass(frozen=True)
class Checkpoint:
    generator: Generator
    tokenizer: Tokenizer
    recipe: Recipe
    record: dict[str, Any]  # how the run went: validation loss, times, hardware
    ngrams: np.ndarray = field(default_factory=NO_NGRAMS.copy)  # a slot model's grammar

    def save(self, folder: Path) -> None:
        self.generator.seq2seq.save_pretrained(folder)
        if self.generator.mpu is not None:
            save_file(self.generator.mpu.state_dict(), folder / "mpu.safetensors")
        self.tokenizer.save(str(folder / "tokenizer.json"))
        np.save(folder / NGRAMS, self.ngrams)
        # Written last: its presence says that the rest is whole.
        run = {
            "format_version": FORMAT_VERSION,
            "recipe": asdict(self.recipe),
            "record": self.record,
        }
        write_atomically(folder / RECORD_FILE, json.dumps(run, indent=1))


def check_finished(folder: Path) -> None:
    if not (folder / RECORD_FILE).is_file():
        raise InputError(f"{folder} holds no finished run. Train one: python -m training.narrator")


def load_checkpoint(folder: Path) -> Checkpoint:
    check_finished(folder)
    run = json.loads((folder / RECORD_FILE).read_text())
    if run["format_version"] > FORMAT_VERSION:
        raise InputError(f"{folder} holds a run of a newer format. Upgrade Runtale.")
    recipe = Recipe(**run["recipe"])
    generator = Generator(AutoModelForSeq2SeqLM.from_pretrained(folder), recipe.mpu)
    if generator.mpu is not None:
        generator.mpu.load_state_dict(load_file(folder / "mpu.safetensors"))
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    return Checkpoint(generator.eval(), tokenizer, recipe, run["record"], np.load(folder / NGRAMS))
