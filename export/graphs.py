"""The two graphs of a narrator, T5 or BART. They take one table at a time."""

from collections.abc import Callable, Sequence
from functools import partial

import torch
from torch import nn

from export.builder import FLOAT, INT64, Builder
from export.layout import Attention, Layer, Stack, stacks
from export.weights import HEAD
from runtale.narrator.runtime.manifest import HIDDEN
from training.narrator import mpu
from training.narrator.generator import Generator

_MASKED = -1e9
_FARTHEST = 256  # T5's position bias is constant well before this distance
Part = tuple[Callable[[str], str], nn.Module]  # an attention or a feed-forward, and its norm


def build_encoder(graph: Builder, generator: Generator) -> None:
    """Reads the table, and returns each decoder layer's cross-attention keys and values."""
    encoder, decoder = stacks(generator.seq2seq)
    x = _embed(graph, generator, encoder, graph.input("input_ids", INT64, [1, "tokens"]))
    if generator.mpu is not None:
        cells = _embed(graph, generator, encoder, graph.input("table_ids", INT64, [1, 3, "cells"]))
        x = graph.op("Concat", _mpu(graph, generator.mpu, cells), x, axis=1)

    positions = graph.op("Range", 0, graph.op("Gather", graph.op("Shape", x), 1), 1)
    bias = ""
    if encoder.relative is not None:
        offsets = graph.op("Sub", positions, graph.op("Unsqueeze", positions, [1]))
        offsets = graph.op("Add", graph.op("Clip", offsets, -_FARTHEST, _FARTHEST), _FARTHEST)
        biases = encoder.position_bias(torch.arange(-_FARTHEST, _FARTHEST + 1))
        bias = graph.op("Gather", biases[None], offsets, axis=2)

    def attend(part: Attention, x: str) -> str:
        qkv = graph.split(graph.linear(x, part.query, part.key, part.value), 3)
        return graph.linear(_attention(graph, encoder, qkv, bias), part.out)

    parts: list[Part] = []
    for layer in encoder.layers:
        parts.append((partial(attend, layer.attention), layer.attention.norm))
        parts.append((partial(_feed_forward, graph, encoder, layer), layer.norm))
    x = _stack(graph, encoder, x, positions, parts)

    for index, layer in enumerate(decoder.layers):
        assert layer.cross_attention is not None
        both = graph.linear(x, layer.cross_attention.key, layer.cross_attention.value)
        for name, tensor in zip(("keys", "values"), graph.split(both, 2), strict=True):
            by_head = graph.op("Reshape", tensor, [0, 0, decoder.heads, decoder.head_size])
            graph.output(f"source_{name}_{index}", FLOAT, "Transpose", by_head, perm=[0, 2, 1, 3])


def build_decoder(graph: Builder, generator: Generator) -> None:
    """One pass over any set of tokens.

    rows [rows, 3]: each token, its position and its cache slot.
    distances [rows, slots]: how far back each cache slot is from a row, or HIDDEN.
    """
    _, decoder = stacks(generator.seq2seq)
    heads, head_size = decoder.heads, decoder.head_size
    rows = graph.input("rows", INT64, ["rows", 3])
    distances = graph.input("distances", INT64, ["rows", "slots"])

    tokens = graph.op("Unsqueeze", graph.op("Gather", rows, 0, axis=1), [0])  # as a batch of one
    # [rows, heads, 3]: where in the cache each head of each row goes.
    cells = graph.op("Mul", graph.op("Unsqueeze", rows, [1]), [0, 0, 1])
    cells = graph.op("Add", cells, [[0, head, 0] for head in range(heads)])
    biases = decoder.position_bias(-torch.arange(HIDDEN + 1))
    biases[:, HIDDEN] = _MASKED
    bias = graph.op("Gather", biases[None], distances, axis=2)

    def attend_to_text(index: int, part: Attention, x: str) -> str:
        layers, joined = (part.query, part.key, part.value), None
        if index == 0 and decoder.positions is None:  # it depends on the token alone
            embedded = part.norm(generator.seq2seq.get_input_embeddings().weight)
            joined = graph.looked_up(embedded, tokens, *layers)
        query, *new = graph.split(joined or graph.linear(x, *layers), 3)
        memory = []
        for name, tensor in zip((f"keys_{index}", f"values_{index}"), new, strict=True):
            cache = graph.input(name, FLOAT, [1, heads, "slots", head_size])
            by_head = graph.op("Reshape", tensor, [-1, heads, head_size])
            memory.append(graph.output(f"new_{name}", FLOAT, "ScatterND", cache, cells, by_head))
        return graph.linear(_attention(graph, decoder, [query, *memory], bias), part.out)

    def attend_to_source(index: int, part: Attention, x: str) -> str:
        shape: list[int | str] = [1, heads, "source", head_size]
        memory = [
            graph.input(f"source_{name}_{index}", FLOAT, shape) for name in ("keys", "values")
        ]
        query = graph.linear(x, part.query)
        return graph.linear(_attention(graph, decoder, [query, *memory], ""), part.out)

    parts: list[Part] = []
    for index, layer in enumerate(decoder.layers):
        assert layer.cross_attention is not None
        parts.append((partial(attend_to_text, index, layer.attention), layer.attention.norm))
        parts.append(
            (partial(attend_to_source, index, layer.cross_attention), layer.cross_attention.norm)
        )
        parts.append((partial(_feed_forward, graph, decoder, layer), layer.norm))
    x = _embed(graph, generator, decoder, tokens)
    x = _stack(
        graph, decoder, x, graph.op("Gather", rows, 1, axis=1) if decoder.positions else "", parts
    )
    logits = graph.op("Squeeze", _logits(graph, generator.seq2seq, x), [0])
    graph.output("log_probs", FLOAT, "LogSoftmax", logits, axis=-1)


def _embed(graph: Builder, generator: Generator, stack: Stack, ids: str) -> str:
    x = graph.lookup(generator.seq2seq.get_input_embeddings().weight, ids)
    return x if stack.embedding_scale == 1 else graph.op("Mul", x, stack.embedding_scale)


def _stack(graph: Builder, stack: Stack, x: str, positions: str, parts: Sequence[Part]) -> str:
    """Chains the parts, each residual sum fused with the norm that follows it."""
    if stack.positions is not None:
        rows = graph.op("Add", positions, stack.positions.offset)
        x = graph.op("Add", x, graph.lookup(stack.positions.weight, rows))
    norms = [norm for _, norm in parts]
    norms = [*norms, stack.outer_norm] if stack.norms_first else [stack.outer_norm, *norms]
    normed = graph.norm(x, norms[0])
    for (part, _), norm in zip(parts, norms[1:], strict=True):
        normed, x = graph.add_and_norm(part(normed), x if stack.norms_first else normed, norm)
    return normed


def _attention(graph: Builder, stack: Stack, qkv: Sequence[str], bias: str) -> str:
    return graph.op(
        "MultiHeadAttention",
        *(*qkv, "", "", bias),
        num_heads=stack.heads,
        scale=float(stack.attention_scale),
    )


def _feed_forward(graph: Builder, stack: Stack, layer: Layer, x: str) -> str:
    active = graph.op(stack.activation, graph.linear(x, layer.up))
    # A few tokens are far more active than the rest, except in T5's decoder.
    is_even = layer.cross_attention is not None and stack.relative is not None
    down = graph.linear if is_even else graph.linear_by_row
    return down(active, layer.down)


def _logits(graph: Builder, model: nn.Module, x: str) -> str:
    if model.config.model_type == "t5" and model.config.tie_word_embeddings:
        x = graph.op("Mul", x, model.config.d_model**-0.5)
    bias = getattr(model, "final_logits_bias", None)
    head = graph.weights.matrix([model.lm_head.weight], HEAD)
    return graph.product(
        x, head, graph.constant(bias[0]) if bias is not None and bias.any() else ""
    )


def _mpu(graph: Builder, unit: mpu.MetricsProcessingUnit, cells: str) -> str:
    def attended(row: int, block: mpu.SelfAttention) -> str:
        x = graph.norm(graph.op("Gather", cells, row, axis=1), block.norm)
        qkv = graph.split(graph.linear(x, block.qkv), 3)
        mixed = graph.op("MultiHeadAttention", *qkv, num_heads=mpu.HEADS)
        return graph.op("Add", x, graph.linear(mixed, block.out))

    def joined(first: str, second: str, layer: nn.Linear) -> str:
        return graph.linear(graph.op("Concat", first, second, axis=-1), layer)

    names, values, ratings = map(attended, range(3), (unit.names, unit.values, unit.ratings))
    rated_names = graph.op("Relu", joined(names, ratings, unit.name_rating))
    rated_values = graph.op("Relu", joined(values, ratings, unit.value_rating))
    joint = joined(rated_names, rated_values, unit.joint)
    return graph.norm(graph.op("Sum", joint, names, values, ratings), unit.norm)
