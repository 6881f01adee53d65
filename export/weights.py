"""The weights file: safetensors that the graphs point into, and that torch can load back.

A tensor has its torch parameter's name. Matrices that are multiplied as one are stored as one,
[inputs, outputs], under their names joined by "+"; in int8, NAME:scale has a scale for each output,
and NAME:balance, if there is one, a factor for each input.
"""

import json
import struct
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import save_file
from torch import nn

from export.calibration import Levels
from training.narrator.exported import BALANCE, SCALE, ZERO

_INT8_LIMIT = 127
_LEAST_LEVEL = 0.1  # of the mean: a channel that was quiet on a few texts may not be on others
HEAD = ":head"  # the output projection, a second form of the embedding


class Weights:
    """Collects tensors as the graphs ask for them: in int8 if `levels` are given."""

    def __init__(self, model: nn.Module, levels: Levels | None) -> None:
        self.quantised, self._levels = levels is not None, levels or {}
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
                if suffix == HEAD:  # what all tokens share cannot change a softmax
                    matrix = matrix - matrix.mean(1, keepdims=True)
                if (levels := self._levels.get(id(parameters[0]))) is not None:
                    self.tensors[name + BALANCE] = balance = _balance(levels.numpy(), matrix)
                    matrix = matrix / balance[:, None]
                matrix, self.tensors[name + SCALE] = _rounded(matrix)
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


def _balance(levels: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    """Factors that make each input channel as large as its row of weights, once that is divided.

    A few channels are many times the rest, and would leave them hardly any of int8's steps. This
    is the smoothing of Xiao et al. (SmoothQuant, ICML 2023), on root mean squares.
    """
    inputs, rows = (
        np.maximum(sizes, _LEAST_LEVEL * sizes.mean() + 1e-12)
        for sizes in (levels, np.sqrt(np.square(matrix).mean(1)))
    )
    return np.sqrt(rows / inputs)


def _rounded(matrix: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Unsigned: a CPU without VNNI sums signed weights' products in 16 bits, and overflows."""
    scale = np.maximum(np.abs(matrix).max(0), 1e-12) / _INT8_LIMIT
    return (np.rint(matrix / scale) + ZERO).astype(np.uint8), scale
