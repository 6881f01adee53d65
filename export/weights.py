"""The weights file: safetensors that the graphs point into, and that torch can load back.

A tensor has its torch parameter's name. Matrices that are multiplied as one are stored as one,
[inputs, outputs], under their names joined by "+"; in int8, NAME:scale has a scale for each output.
"""

import json
import struct
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import save_file
from torch import nn

from training.narrator.exported import SCALE

# Seven bits: a CPU without VNNI adds pairs of products in 16 bits, which eight would overflow.
_INT8_LIMIT = 63
HEAD = ":head"  # the output projection, a second form of the embedding


class Weights:
    """Collects tensors as the graphs ask for them."""

    def __init__(self, model: nn.Module, quantised: bool) -> None:
        self.quantised = quantised
        self.tensors: dict[str, np.ndarray] = {}
        self._parameters = dict(model.named_parameters())
        self._names = {id(parameter): name for name, parameter in self._parameters.items()}

    def name(self, parameters: Sequence[torch.Tensor]) -> str:
        return "+".join(self._names[id(parameter)] for parameter in parameters)

    def plain(self, *parameters: torch.Tensor, half: bool = False) -> str:
        name = self.name(parameters)
        joined = torch.cat(parameters).detach().numpy()
        self.tensors[name] = joined.astype(np.float16) if half and self.quantised else joined
        return name

    def matrix(self, parameters: Sequence[torch.Tensor], suffix: str = "") -> str:
        name = self.name(parameters) + suffix
        if name not in self.tensors:
            matrix = np.ascontiguousarray(torch.cat(list(parameters)).detach().numpy().T)
            if self.quantised:
                scale = np.maximum(np.abs(matrix).max(0), 1e-12) / _INT8_LIMIT
                matrix, self.tensors[name + SCALE] = np.rint(matrix / scale).astype(np.int8), scale
            self.tensors[name] = matrix
        return name

    def save(self, path: Path) -> dict[str, tuple[int, int]]:
        """Also stores what no graph read directly. Returns each tensor's offset and length."""
        stored = {part for name in self.tensors for part in name.split("+")}
        for name, parameter in self._parameters.items():
            if name not in stored:
                self.plain(parameter)
        save_file(self.tensors, path)
        path.chmod(0o644)
        with path.open("rb") as file:
            (size,) = struct.unpack("<Q", file.read(8))
            header = json.loads(file.read(size))
        spans = {name: header[name]["data_offsets"] for name in self.tensors}
        return {name: (8 + size + start, end - start) for name, (start, end) in spans.items()}
