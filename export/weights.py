"""The weights file: safetensors that the graphs point into, and that torch can load back.

A tensor has its torch parameter's name. Matrices that are multiplied as one are stored as one,
[inputs, outputs], under their names joined by "+". `rounding.py` has their parts in int8.
"""

import json
import struct
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import save_file
from torch import nn

from export.calibration import Calibration
from export.rounding import rounded

HEAD = ":head"  # the output projection, a second form of the embedding
ANSWERS = ":answers"  # of the decoder's first product, for every token


class Weights:
    """Collects tensors as the graphs ask for them: in int8 if there is a calibration."""

    def __init__(self, model: nn.Module, calibration: Calibration | None) -> None:
        self.quantised, self._calibration = bool(calibration), calibration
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
            parts = {"": matrix}
            if self._calibration:
                if suffix == HEAD:  # what all tokens share cannot change a softmax
                    matrix = matrix - matrix.mean(1, keepdims=True)
                parts = rounded(matrix, self._calibration[id(parameters[0])])
            self.tensors |= {name + part: array for part, array in parts.items()}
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
