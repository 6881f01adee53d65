"""A training checkpoint to an exported narrator's folder, and back."""

from dataclasses import asdict
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer
from transformers import AutoConfig, AutoModelForSeq2SeqLM

from export.builder import Builder
from export.graphs import build_decoder, build_encoder
from export.layout import stacks
from export.weights import Weights, load_into
from runtale.narrator.manifest import (
    GRAPHS,
    MANIFEST,
    NGRAMS,
    TOKENIZER,
    WEIGHTS,
    Architecture,
    Manifest,
    read_manifest,
    sha256,
)
from training.narrator.checkpoint import Checkpoint, load_checkpoint
from training.narrator.generator import Generator
from training.narrator.recipes import Recipe


def write_narrator(checkpoint: Checkpoint, folder: Path, quantised: bool = True) -> Manifest:
    """Writes everything but the model card."""
    folder.mkdir(parents=True, exist_ok=True)
    generator = checkpoint.generator
    weights = Weights(generator, quantised)
    graphs = {}
    for device, names in GRAPHS.items():
        for name, build in zip(names, (build_encoder, build_decoder), strict=True):
            graphs[name] = Builder(weights, int8_products=device == "cpu")
            build(graphs[name], generator)
    spans = weights.save(folder / WEIGHTS)
    for name, graph in graphs.items():
        (folder / name).write_bytes(graph.model(spans).SerializeToString())
    checkpoint.tokenizer.save(str(folder / TOKENIZER), pretty=False)
    np.save(folder / NGRAMS, checkpoint.ngrams)

    config, decoder = generator.seq2seq.config, stacks(generator.seq2seq)[1]
    manifest = Manifest(
        Architecture(
            layers=len(decoder.layers),
            heads=decoder.heads,
            head_size=decoder.head_size,
            vocabulary=config.vocab_size,
            pad_id=config.pad_token_id,
            start_id=config.decoder_start_token_id,
            end_id=config.eos_token_id,
        ),
        targets=checkpoint.recipe.targets,
        # Saving a BART blanks its decoding rules, and transformers refuses to save the blanks.
        config={
            key: value
            for key, value in config.to_diff_dict().items()
            if value is not None and key != "task_specific_params"
        },
        recipe=asdict(checkpoint.recipe),
        scores=dict(checkpoint.record),
        sha256={name: sha256(folder / name) for name in (WEIGHTS, TOKENIZER, NGRAMS, *graphs)},
    )
    manifest.write(folder)
    return manifest


def load_exported(folder: Path) -> Checkpoint:
    """An exported narrator as a torch model again, to fine-tune or to export anew."""
    manifest = read_manifest(folder)
    recipe = Recipe(**manifest.recipe)
    seq2seq = AutoModelForSeq2SeqLM.from_config(AutoConfig.for_model(**manifest.config))
    generator = Generator(seq2seq, recipe.mpu)
    load_into(generator, folder / WEIGHTS)
    tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
    return Checkpoint(
        generator.eval(), tokenizer, recipe, manifest.scores, np.load(folder / NGRAMS)
    )


def load_any(folder: Path) -> Checkpoint:
    """A finished training run, or an exported narrator."""
    return load_exported(folder) if (folder / MANIFEST).is_file() else load_checkpoint(folder)
