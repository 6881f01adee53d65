"""Folds and seeds that every configuration shares, and that shift all their scores alike."""

from collections.abc import Iterable, Sequence

import numpy as np
import pandas as pd
from scipy import stats

from runtale.sweeps.model.axes import Setting
from runtale.sweeps.model.design import within


def block_offsets(
    scores: np.ndarray, replicates: np.ndarray, columns: Iterable[Sequence[Setting]]
) -> np.ndarray:
    """What each run owes to its fold or seed. An easy fold would otherwise count as noise."""
    scale = abs(scores).max() or 1
    offsets, repeated = np.zeros(len(scores)), np.bincount(replicates)[replicates] > 1
    for column in columns:
        blocks = pd.factorize(np.array(list(map(str, column))))[0]
        residuals = within(replicates, scores / scale - offsets)
        counts = np.bincount(blocks, repeated)
        means = np.bincount(blocks, residuals) / np.maximum(counts, 1) * (counts >= 3)
        between, rest = (counts >= 3).sum() - 1, len(scores) - replicates.max() - 1
        explained = (means[blocks][repeated] ** 2).sum()
        if 0 < between < rest and explained > 0:
            error = max((residuals**2).sum() - explained, 1e-30) / (rest - between)
            offsets += means[blocks] * (
                stats.f.sf(explained / between / error, between, rest - between) < 0.01
            )
    return scale * offsets
