"""Seeded confusion matrices, with the awkward ones over-represented."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

_PAIRS = (("ok", "fraud"), ("benign", "malignant"), ("0", "1"), ("cat", "dog"), ("stayed", "left"))
_NAMES = ("billing", "login", "refund", "shipping", "other", "returns", "account", "2")
_CASES = (1, 2, 3, 5, 8, 15, 40, 120, 400, 2000, 50_000)
_SKILLS = (-0.8, 0, 0.2, 0.4, 0.55, 0.7, 0.8, 0.9, 0.96, 0.995, 1)


@dataclass(frozen=True)
class Matrix:
    classes: tuple[str, ...]  # of two, the second is the positive one
    counts: list[list[int]]  # [true class][predicted class]

    @property
    def positive(self) -> str | None:
        return self.classes[1] if len(self.classes) == 2 else None

    def to_csv(self) -> str:
        rows = zip(self.classes, self.counts, strict=True)
        lines = [("true \\ predicted", *self.classes), *((name, *row) for name, row in rows)]
        return "\n".join(",".join(map(str, line)) for line in lines)


def seeded_matrices(count: int, seed: int) -> Iterator[Matrix]:
    rng = np.random.default_rng(seed)
    for _ in range(count):
        size = int(rng.choice([2, 2, 2, 2, 3, 3, 4, 6, 8]))
        classes = _PAIRS[rng.integers(len(_PAIRS))] if size == 2 else _NAMES[:size]
        shares = rng.dirichlet(np.full(size, rng.choice([0.7, 2, 200])))
        guesses = rng.dirichlet(np.full(size, rng.choice([0.5, 5])))
        hits = np.clip(rng.choice(_SKILLS) + rng.normal(0, rng.choice([0, 0.05, 0.3]), size), -1, 1)
        rates = np.maximum(np.diag(hits) + (1 - hits)[:, None] * guesses, 1e-9)
        if rng.random() < 0.1:  # an empty row
            shares[rng.integers(size)] = 0
        if rng.random() < 0.15:  # an empty column
            rates[:, rng.integers(size)] = 0
        cells = shares[:, None] * rates / rates.sum(1, keepdims=True)
        counts = rng.multinomial(rng.choice(_CASES), cells.ravel() / cells.sum())
        yield Matrix(classes, counts.reshape(size, size).tolist())
