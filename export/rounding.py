"""A matrix, [inputs, outputs], in eight bits."""

import numpy as np

from export.calibration import Channels
from training.narrator.exported import BALANCE, SCALE, ZERO, widened

SHIFT = ":shift"
# Unsigned: a CPU without VNNI sums the products of signed weights in 16 bits, and overflows.
_STEPS = 255
_LEAST_LEVEL = 0.1  # of the mean: a channel that was quiet on a few texts may not be on others


def rounded(matrix: np.ndarray, inputs: Channels) -> dict[str, np.ndarray]:
    """Its tensors, by the suffix of their names.

    x @ matrix is about (x * balance) @ ((steps - zero) * scale) + shift.
    """
    parts, balanced = {}, matrix
    if inputs.follow_a_norm:
        parts[BALANCE] = _balance(inputs.levels, matrix)
        balanced = matrix / parts[BALANCE][:, None]
    low, high = balanced.min(0, initial=0), balanced.max(0, initial=0)
    scale = parts[SCALE] = np.maximum(high - low, 1e-12) / _STEPS
    zero = np.rint(-low / scale)
    parts[ZERO] = zero.astype(np.uint8)
    parts[""] = (np.rint(balanced / scale) + zero).clip(0, _STEPS).astype(np.uint8)
    parts[SHIFT] = inputs.means @ (matrix - widened(parts, ""))  # the error on an average input
    return parts


def _balance(levels: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    """Factors that make each input channel as large as its row of weights, once that is divided.

    A few channels are many times the rest, and would leave them hardly any of the steps. This is
    the smoothing of Xiao et al. (SmoothQuant, ICML 2023), on root mean squares.
    """
    inputs, rows = (
        np.maximum(sizes, _LEAST_LEVEL * sizes.mean() + 1e-12)
        for sizes in (levels, np.sqrt(np.square(matrix).mean(1)))
    )
    return np.sqrt(rows / inputs)
