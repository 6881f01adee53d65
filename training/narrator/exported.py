"""An exported narrator as a checkpoint again. `export/weights.py` describes the weights file."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import load_file
from tokenizers import Tokenizer
from torch import nn
from transformers import AutoConfig, AutoModelForSeq2SeqLM

from runtale.narrator.runtime.manifest import MANIFEST, NGRAMS, TOKENIZER, WEIGHTS, read_manifest
from training.narrator.checkpoint import Checkpoint, load_checkpoint
from training.narrator.generator import Generator
from training.narrator.recipes import Recipe

SCALE, ZERO, BALANCE = ":scale", ":zero", ":balance"


def load_exported(folder: Path) -> Checkpoint:
    """An exported narrator as a torch model again, to fine-tune or to export anew."""
    manifest = read_manifest(folder)
    recipe = Recipe(**manifest.recipe)
    seq2seq = AutoModelForSeq2SeqLM.from_config(AutoConfig.for_model(**manifest.config))
    generator = Generator(seq2seq, recipe.mpu)
    _load_into(generator, folder / WEIGHTS)
    tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
    return Checkpoint(
        generator.eval(), tokenizer, recipe, manifest.scores, np.load(folder / NGRAMS)
    )


def load_any(folder: Path) -> Checkpoint:
    """A finished training run, or an exported narrator."""
    return load_exported(folder) if (folder / MANIFEST).is_file() else load_checkpoint(folder)


def widened(tensors: Mapping[str, np.ndarray], name: str) -> np.ndarray:
    """A stored tensor as floats."""
    values = tensors[name].astype(np.float32) - tensors.get(name + ZERO, 0)
    values *= tensors.get(name + SCALE, 1)
    return values * tensors[name + BALANCE][:, None] if name + BALANCE in tensors else values


def _load_into(model: nn.Module, path: Path) -> None:
    """Sets every parameter of a torch model from a weights file."""
    tensors, parameters = load_file(path), dict(model.named_parameters())
    is_matrix = {id(layer.weight) for layer in model.modules() if isinstance(layer, nn.Linear)}
    is_matrix -= {id(layer.weight) for layer in model.modules() if isinstance(layer, nn.Embedding)}
    for name in tensors:
        if ":" in name:
            continue
        parts = [parameters.pop(part) for part in name.split("+")]
        values = widened(tensors, name)
        joined = torch.from_numpy(values.T if id(parts[0]) in is_matrix else values)
        for parameter, part in zip(parts, joined.split([len(p) for p in parts]), strict=True):
            parameter.data.copy_(part)
    if parameters:
        raise ValueError(f"{path} lacks {', '.join(parameters)}")
