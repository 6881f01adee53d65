"""A stock T5 or BART, with the MPU in front of its encoder."""

from typing import Any

import torch
from torch import Tensor, nn
from transformers import PreTrainedModel

from training.narrator.mpu import MetricsProcessingUnit


class Generator(nn.Module):
    def __init__(self, seq2seq: PreTrainedModel, mpu: bool) -> None:
        super().__init__()
        self.seq2seq = seq2seq
        scale = seq2seq.get_input_embeddings().weight.std().item()
        self.mpu = MetricsProcessingUnit(seq2seq.config.d_model, scale) if mpu else None

    def embed(
        self, input_ids: Tensor, input_mask: Tensor, table_ids: Tensor, table_mask: Tensor
    ) -> tuple[Tensor, Tensor]:
        """The encoder's input and its mask: h*, the linearised table, and then all padding.

        input_ids, input_mask: [batch, tokens]; table_ids: [batch, 3, cells]; table_mask:
        [batch, cells]. With no padding in the middle, positions do not depend on the batch.
        """
        embedding = self.seq2seq.get_encoder().embed_tokens
        if self.mpu is None:
            return embedding(input_ids), input_mask
        joined = torch.cat([self.mpu(embedding(table_ids), table_mask), embedding(input_ids)], 1)
        cells = table_mask.sum(1, keepdim=True)
        position = torch.arange(joined.shape[1], device=joined.device)[None]
        source = position + (position >= cells) * (table_mask.shape[1] - cells)
        source = source.clamp(max=joined.shape[1] - 1)[..., None].expand_as(joined)
        mask = position < cells + input_mask.sum(1, keepdim=True)
        return joined.gather(1, source), mask.long()

    def forward(
        self,
        input_ids: Tensor,
        input_mask: Tensor,
        table_ids: Tensor,
        table_mask: Tensor,
        labels: Tensor,
    ) -> dict[str, Any]:
        embedded, mask = self.embed(input_ids, input_mask, table_ids, table_mask)
        output = self.seq2seq(
            inputs_embeds=embedded, attention_mask=mask, labels=labels, use_cache=False
        )
        return {"loss": output.loss, "logits": output.logits}
