"""A training checkpoint to an exported narrator's folder.

`python -m export.convert RUN FOLDER` writes it in fp32, unchecked, for `training.evaluate`.
"""

import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import numpy as np

from export.builder import Builder
from export.calibration import calibrate
from export.graphs import build_decoder, build_encoder
from export.layout import stacks
from export.weights import Weights
from runtale.narrator.runtime.manifest import (
    GRAPHS,
    NGRAMS,
    TOKENIZER,
    WEIGHTS,
    Architecture,
    Manifest,
    sha256,
)
from training.narrator.checkpoint import Checkpoint, load_checkpoint
from training.narrator.corpus import Pair


def write_narrator(checkpoint: Checkpoint, folder: Path, samples: Sequence[Pair] = ()) -> Manifest:
    """Writes everything but the model card: in int8 if there are `samples` to calibrate it on."""
    folder.mkdir(parents=True, exist_ok=True)
    generator = checkpoint.generator
    weights = Weights(generator, calibrate(checkpoint, samples) if samples else None)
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


if __name__ == "__main__":
    run, out = map(Path, sys.argv[1:])
    write_narrator(load_checkpoint(run), out)
