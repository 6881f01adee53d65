"""What each product's input is like on real text, for rounding its weights to int8."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import nn

from export.layout import stacks
from training.narrator.checkpoint import Checkpoint
from training.narrator.corpus import Pair, collate, to_features

PAIRS = 16


@dataclass(frozen=True)
class Channels:
    means: np.ndarray
    levels: np.ndarray  # root mean squares
    follow_a_norm: bool  # which is where a few stand out from the rest


Calibration = dict[int, Channels]  # by the id of a layer's weight


@torch.no_grad()
def calibrate(checkpoint: Checkpoint, pairs: Sequence[Pair]) -> Calibration:
    generator, pad_id = checkpoint.generator, checkpoint.generator.seq2seq.config.pad_token_id
    moments: dict[nn.Module, list[torch.Tensor]] = defaultdict(list)

    def note(layer: nn.Module, inputs: tuple[torch.Tensor, ...]) -> None:
        moments[layer].append(torch.stack([inputs[0], inputs[0].square()]).mean((1, 2)))

    layers = (layer for layer in generator.modules() if isinstance(layer, nn.Linear))
    hooks = [layer.register_forward_pre_hook(note) for layer in layers]
    try:
        for features in to_features(pairs, checkpoint.recipe.targets, checkpoint.tokenizer, pad_id):
            generator(**collate([features], pad_id))  # one at a time, so that nothing is padding
    finally:
        for hook in hooks:
            hook.remove()
    found, after_norms = {}, set(_after_norms(generator.seq2seq))
    for layer, seen in moments.items():
        means, squares = torch.stack(seen).mean(0).numpy()
        found[id(layer.weight)] = Channels(means, np.sqrt(squares), layer in after_norms)
    return found


def _after_norms(model: nn.Module) -> Iterator[nn.Module]:
    yield model.lm_head
    for stack in stacks(model):
        for layer in stack.layers:
            yield from (layer.attention.query, layer.up)
            if layer.cross_attention:
                yield from (layer.cross_attention.query, layer.cross_attention.key)
