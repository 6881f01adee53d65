"""One set of weights, written out for each engine."""

import shutil
from dataclasses import replace
from pathlib import Path

from ctranslate2.converters import TransformersConverter
from transformers import PreTrainedTokenizerFast

from benchmarks.decode.engines import CTRANSLATE2, NARRATOR, OPTIMUM, TORCH
from export import calibration
from export.convert import write_narrator
from export.reference import export_plain
from runtale.narrator.narrator import BUNDLED_NARRATOR
from training.data.own import load_splits
from training.narrator.checkpoint import Checkpoint
from training.narrator.corpus import draw_examples
from training.narrator.exported import load_exported
from training.narrator.generator import Generator
from training.narrator.recipes import RECIPES
from training.narrator.shrink import prepare

BUNDLED = "compact"


def write_model(name: str, folder: Path, data: Path | None) -> None:
    """`compact` is the bundled narrator. The others are as pretrained, with no MPU."""
    if name == BUNDLED:
        checkpoint = load_exported(BUNDLED_NARRATOR)
        shutil.copytree(BUNDLED_NARRATOR, folder / NARRATOR)
    else:
        recipe = replace(RECIPES[name], mpu=False)
        model, tokenizer = prepare(recipe, [], [])
        checkpoint = Checkpoint(Generator(model, recipe.mpu).eval(), tokenizer, recipe, {})
        training, _ = load_splits(None, data, recipe.targets)
        samples = draw_examples(training, recipe.targets, calibration.PAIRS, seed=0)
        write_narrator(checkpoint, folder / NARRATOR, samples)
    model = checkpoint.generator.seq2seq
    model.save_pretrained(folder / TORCH)
    special = {"pad_token": "<pad>", "eos_token": "</s>", "unk_token": "<unk>"}
    if model.config.model_type == "bart":
        special["bos_token"] = "<s>"
    fast = PreTrainedTokenizerFast(tokenizer_object=checkpoint.tokenizer, **special)
    fast.save_pretrained(folder / TORCH)
    converter = TransformersConverter(str(folder / TORCH))
    converter.convert(str(folder / CTRANSLATE2), quantization="int8")
    if name == BUNDLED:
        export_plain(model, folder / OPTIMUM)
