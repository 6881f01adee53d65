"""The Metrics Processing Unit of Ampomah et al. (LREC 2022)."""

import torch
from torch import Tensor, nn

HEADS, HEAD_SIZE = 4, 32


class SelfAttention(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(width)
        self.qkv = nn.Linear(width, 3 * HEADS * HEAD_SIZE)
        self.out = nn.Linear(HEADS * HEAD_SIZE, width)

    def forward(self, cells: Tensor, mask: Tensor) -> Tensor:
        """cells: [batch, length, width]; mask: [batch, length]."""
        cells = self.norm(cells)
        batch, length = mask.shape
        query, key, value = (
            self.qkv(cells).reshape(batch, length, 3, HEADS, HEAD_SIZE).permute(2, 0, 3, 1, 4)
        )
        attended = nn.functional.scaled_dot_product_attention(
            query, key, value, mask[:, None, None, :].bool()
        )
        return cells + self.out(attended.transpose(1, 2).flatten(2))


class MetricsProcessingUnit(nn.Module):
    """Fuses each score's name, value and rating into `h*`, one vector for each position."""

    def __init__(self, width: int, embedding_scale: float = 1.0) -> None:
        super().__init__()
        self.names, self.values, self.ratings = (SelfAttention(width) for _ in range(3))
        self.name_rating, self.value_rating, self.joint = (
            nn.Linear(2 * width, width) for _ in range(3)
        )
        self.norm = nn.LayerNorm(width)
        # T5's embeddings are some twenty times unit size; a unit-size h* would be drowned.
        nn.init.constant_(self.norm.weight, embedding_scale)

    def forward(self, embedded: Tensor, mask: Tensor) -> Tensor:
        """embedded: [batch, 3, length, width] -> h*: [batch, length, width]."""
        names = self.names(embedded[:, 0], mask)
        values = self.values(embedded[:, 1], mask)
        ratings = self.ratings(embedded[:, 2], mask)
        rated_names = self.name_rating(torch.cat([names, ratings], -1)).relu()
        rated_values = self.value_rating(torch.cat([values, ratings], -1)).relu()
        joint = self.joint(torch.cat([rated_names, rated_values], -1))
        return self.norm(joint + names + values + ratings)
