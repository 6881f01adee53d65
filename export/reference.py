"""optimum's plain fp32 export: the reference that the fused graphs are checked against."""

import copy
import warnings
from pathlib import Path
from typing import Any

import numpy as np
import torch
from optimum.exporters.onnx import OnnxConfig, export, onnx_export_from_model
from optimum.utils import NormalizedConfig
from transformers import PreTrainedModel

from runtale.narrator.linearise import EncoderInput, pad_sources
from runtale.narrator.runtime.sessions import CPU, Session
from training.narrator.generator import Generator

_ENCODER, _DECODER = "encoder_with_mpu.onnx", "decoder_model.onnx"


class _EncoderWithMpu(PreTrainedModel):
    _supports_sdpa = True

    def __init__(self, generator: Generator) -> None:
        super().__init__(generator.seq2seq.config)
        self.generator = generator

    def forward(
        self,
        input_ids: torch.Tensor,
        input_mask: torch.Tensor,
        table_ids: torch.Tensor,
        table_mask: torch.Tensor,
    ) -> dict[str, torch.Tensor]:
        embedded, mask = self.generator.embed(input_ids, input_mask, table_ids, table_mask)
        encoded = self.generator.seq2seq.get_encoder()(inputs_embeds=embedded, attention_mask=mask)
        return {"encoder_hidden_states": encoded[0], "encoder_attention_mask": mask + 0}


class _EncoderConfig(OnnxConfig):
    NORMALIZED_CONFIG_CLASS = NormalizedConfig

    @property
    def inputs(self) -> dict[str, dict[int, str]]:
        tokens, cells = {0: "tables", 1: "tokens"}, {0: "tables", 1: "cells"}
        table_ids = {0: "tables", 2: "cells"}
        return {
            "input_ids": tokens,
            "input_mask": tokens,
            "table_ids": table_ids,
            "table_mask": cells,
        }

    @property
    def outputs(self) -> dict[str, dict[int, str]]:
        source = {0: "tables", 1: "source"}
        return {"encoder_hidden_states": source, "encoder_attention_mask": source}

    def generate_dummy_inputs(self, *_: Any, **__: Any) -> dict[str, torch.Tensor]:
        # Of unequal lengths, so that the tracer sees padding.
        sources = [EncoderInput([3] * length, [[3] * (length - 2)] * 3) for length in (5, 7)]
        return {name: torch.from_numpy(ids) for name, ids in pad_sources(sources, 0).items()}


def export_plain(seq2seq: PreTrainedModel, folder: Path) -> None:
    """The stock encoder, decoder, and decoder with a key-value cache."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the tracer warns of every shape check in transformers
        onnx_export_from_model(
            seq2seq,
            folder,
            task="text2text-generation-with-past",
            no_post_process=True,
            do_validation=False,
        )


class Reference:
    def __init__(self, generator: Generator, folder: Path) -> None:
        generator = copy.deepcopy(generator)  # the exporter leaves patches on what it traces
        export_plain(generator.seq2seq, folder)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            config = _EncoderConfig(generator.seq2seq.config)
            export(_EncoderWithMpu(generator).eval(), config, folder / _ENCODER, opset=18)
        self._encoder = Session(folder / _ENCODER, providers=[CPU])
        self._decoder = Session(folder / _DECODER, providers=[CPU])

    def log_probs(self, source: EncoderInput, tokens: list[int]) -> np.ndarray:
        """[tokens, vocabulary]: the next token's log-probabilities after each of `tokens`."""
        given = pad_sources([source], 0)
        states, mask = self._encoder.run(
            None, {i.name: given[i.name] for i in self._encoder.get_inputs()}
        )
        feed = {
            "input_ids": np.array([tokens]),
            "encoder_hidden_states": states,
            "encoder_attention_mask": mask,
        }
        (logits,) = self._decoder.run(["logits"], feed)
        return torch.from_numpy(logits[0]).log_softmax(-1).numpy()
