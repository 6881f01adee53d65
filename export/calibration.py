"""How large each channel of a product's input is on real text, for rounding it to int8."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import torch
from torch import nn

from export.layout import stacks
from training.narrator.checkpoint import Checkpoint
from training.narrator.corpus import Pair, collate, to_features

PAIRS = 16
Levels = dict[int, torch.Tensor]  # each input channel's root mean square, by the id of a weight


@torch.no_grad()
def input_levels(checkpoint: Checkpoint, pairs: Sequence[Pair]) -> Levels:
    """Only of the products that read a norm's output, which is where channels stand out."""
    generator, pad_id = checkpoint.generator, checkpoint.generator.seq2seq.config.pad_token_id
    squares: dict[nn.Module, list[torch.Tensor]] = defaultdict(list)

    def note(layer: nn.Module, inputs: tuple[torch.Tensor, ...]) -> None:
        squares[layer].append(inputs[0].square().mean((0, 1)))

    hooks = [layer.register_forward_pre_hook(note) for layer in _after_norms(generator.seq2seq)]
    try:
        for features in to_features(pairs, checkpoint.recipe.targets, checkpoint.tokenizer, pad_id):
            generator(**collate([features], pad_id))  # one at a time, so that nothing is padding
    finally:
        for hook in hooks:
            hook.remove()
    return {id(layer.weight): torch.stack(seen).mean(0).sqrt() for layer, seen in squares.items()}


def _after_norms(model: nn.Module) -> Iterator[nn.Module]:
    yield model.lm_head
    for stack in stacks(model):
        for layer in stack.layers:
            yield from (layer.attention.query, layer.up)
            if layer.cross_attention:
                yield from (layer.cross_attention.query, layer.cross_attention.key)
