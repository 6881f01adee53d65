"""One description for T5 and BART: which torch module plays which part."""

from dataclasses import dataclass

import torch
from torch import nn
from transformers import PreTrainedModel

from runtale.errors import InputError


@dataclass(frozen=True)
class Attention:
    query: nn.Linear
    key: nn.Linear
    value: nn.Linear
    out: nn.Linear
    norm: nn.Module


@dataclass(frozen=True)
class Layer:
    attention: Attention
    cross_attention: Attention | None
    up: nn.Linear
    down: nn.Linear
    norm: nn.Module


@dataclass(frozen=True)
class Stack:
    """An encoder or a decoder."""

    layers: list[Layer]
    outer_norm: nn.Module  # after the last layer in T5, before the first in BART
    norms_first: bool  # T5 normalises before each part, BART after it
    heads: int
    head_size: int
    attention_scale: float
    activation: str
    embedding_scale: float = 1.0
    positions: nn.Embedding | None = None  # BART's, which start at row `positions.offset`
    relative: nn.Module | None = None  # T5's first attention, which owns the position bias

    def position_bias(self, offsets: torch.Tensor) -> torch.Tensor:
        """[heads, offsets]: the bias towards a token that many places after the asking one."""
        if self.relative is None:
            return torch.zeros(1, len(offsets))
        buckets = self.relative._relative_position_bucket(
            offsets,
            bidirectional=not self.relative.is_decoder,
            num_buckets=self.relative.relative_attention_num_buckets,
            max_distance=self.relative.relative_attention_max_distance,
        )
        return self.relative.relative_attention_bias(buckets).T.detach()


def stacks(model: PreTrainedModel) -> tuple[Stack, Stack]:
    config = model.config
    if config.model_type == "t5" and config.feed_forward_proj == "relu":
        return _t5(model.encoder), _t5(model.decoder)
    if config.model_type == "bart" and config.activation_function in ("gelu", "relu"):
        return _bart(model.get_encoder()), _bart(model.get_decoder())
    raise InputError("Only BART and the original T5 (with ReLU, not gated) can be exported.")


def _t5(stack: nn.Module) -> Stack:
    def attention(part: nn.Module) -> Attention:
        inner = next(part.children())
        return Attention(inner.q, inner.k, inner.v, inner.o, part.layer_norm)

    layers = []
    for block in stack.block:
        last = block.layer[-1]
        cross = attention(block.layer[1]) if stack.is_decoder else None
        dense = last.DenseReluDense
        layers.append(Layer(attention(block.layer[0]), cross, dense.wi, dense.wo, last.layer_norm))
    return Stack(
        layers,
        stack.final_layer_norm,
        norms_first=True,
        heads=stack.config.num_heads,
        head_size=stack.config.d_kv,
        attention_scale=1.0,
        activation="Relu",
        relative=stack.block[0].layer[0].SelfAttention,
    )


def _bart(stack: nn.Module) -> Stack:
    def attention(layer: nn.Module, name: str) -> Attention | None:
        part = getattr(layer, name, None)
        norm = getattr(layer, f"{name}_layer_norm", None)
        return part and Attention(part.q_proj, part.k_proj, part.v_proj, part.out_proj, norm)

    layers = [
        Layer(own, attention(layer, "encoder_attn"), layer.fc1, layer.fc2, layer.final_layer_norm)
        for layer in stack.layers
        if (own := attention(layer, "self_attn"))
    ]
    first = stack.layers[0].self_attn
    return Stack(
        layers,
        stack.layernorm_embedding,
        norms_first=False,
        heads=first.num_heads,
        head_size=first.head_dim,
        attention_scale=first.scaling,
        activation=stack.config.activation_function.capitalize(),
        embedding_scale=stack.embed_tokens.embed_scale,
        positions=stack.embed_positions,
    )
