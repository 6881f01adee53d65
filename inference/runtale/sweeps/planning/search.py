"""Finds where the surrogate's drawn functions peak, and the runs that cover those peaks best.

A candidate is a row of indices, one into each domain.
"""

from collections.abc import Callable, Sequence

import numpy as np

from runtale.sweeps.model.surrogate import Surrogate
from runtale.sweeps.planning.domain import Domain

POOL = 256
SCALES = (0.5, 0.3, 0.2, 0.1)  # of the nudges in each round, as fractions of a range
# Drawn functions peak wherever nothing is known. Damped, they weigh what is known more.
DAMPING = 0.85
TAIL = 0.18  # of the peaks, left outside the space on each side


class Scout:
    """A growing pool of candidates, with each one's gain under every drawn function."""

    def __init__(
        self,
        surrogate: Surrogate,
        domains: Sequence[Domain],
        allowed: list[np.ndarray],
        is_safe: Callable[[np.ndarray], np.ndarray],
    ) -> None:
        """`allowed` masks each domain. `is_safe` judges places."""
        self.surrogate, self.domains, self.allowed, self.is_safe = (
            surrogate,
            domains,
            allowed,
            is_safe,
        )
        self.rng = np.random.default_rng(0)
        self.best = np.array([domain.best for domain in domains])
        self.pool = self.best[None]
        self.gains = surrogate.overall(self.places(self.pool))

    def active(self, candidates: np.ndarray) -> np.ndarray:
        cells = [d.cells[column] for d, column in zip(self.domains, candidates.T, strict=True)]
        switched = np.column_stack(self.surrogate.design.space.switch_off(cells))
        return switched < [domain.axis.active_cells for domain in self.domains]

    def places(self, candidates: np.ndarray) -> np.ndarray:
        own = [d.places[column] for d, column in zip(self.domains, candidates.T, strict=True)]
        off = [domain.axis.cell_places[-1] for domain in self.domains]
        return np.where(self.active(candidates), np.column_stack(own), off)

    def add(self, candidates: np.ndarray) -> None:
        candidates = np.where(self.active(candidates), candidates, self.best)
        whole = np.vstack([self.pool, candidates])
        first = np.unique(whole, axis=0, return_index=True)[1]
        fresh = whole[first[first >= len(self.pool)]]
        if len(fresh) and len(fresh := fresh[self.is_safe(self.places(fresh))]):
            self.pool = np.vstack([self.pool, fresh])
            self.gains = np.vstack([self.gains, self.surrogate.overall(self.places(fresh))])

    def drawn(self, count: int, allowed: list[np.ndarray]) -> np.ndarray:
        pairs = zip(self.domains, allowed, strict=True)
        return np.column_stack([domain.drawn(self.rng, count, own) for domain, own in pairs])

    def near(self, parents: np.ndarray, scale: float, allowed: list[np.ndarray]) -> np.ndarray:
        """Each setting is nudged, kept or drawn anew."""
        parents = parents[np.arange(POOL) % len(parents)]
        children, dice = self.drawn(POOL, allowed), self.rng.random(parents.shape)
        for index, (domain, own) in enumerate(zip(self.domains, allowed, strict=True)):
            moved = domain.nudged(self.rng, parents[:, index], scale)
            moved = np.where((dice[:, index] < 0.6) & own[moved], moved, parents[:, index])
            keeps = (dice[:, index] < 1 - scale / 2) & own[moved]
            children[keeps, index] = moved[keeps]
        return children

    def damped(self) -> np.ndarray:
        mean = self.gains.mean(axis=1, keepdims=True)
        return mean + DAMPING * (self.gains - mean)

    def peaks(self) -> np.ndarray:
        return self.pool[self.damped().argmax(axis=0)]

    def climb(self, leaders: np.ndarray) -> None:
        self.add(np.vstack([self.drawn(POOL, self.allowed), self.near(leaders, 0.1, self.allowed)]))
        for scale in SCALES:
            self.add(self.near(self.peaks(), scale, self.allowed))

    def box(self, peaks: np.ndarray) -> list[np.ndarray]:
        """A mask of each domain that holds most of the peaks, and the best run."""
        masks = []
        columns = zip(self.domains, self.allowed, peaks.T, self.active(peaks).T, strict=True)
        for domain, allowed, column, active in columns:
            column = column[active] if active.any() else np.array([domain.best])
            shares = np.bincount(column, minlength=len(allowed)) / len(column)
            mask = shares > TAIL * min(1, 3 / max(len(allowed) - domain.numbers, 1))
            mask[: domain.numbers], mask[domain.best] = False, True
            if shares[: domain.numbers].sum() > TAIL or domain.best < domain.numbers:
                mask[: domain.numbers] = _stretch(domain, column[column < domain.numbers])
            masks.append(mask & allowed)
        return masks

    def grown(self, box: list[np.ndarray], every_level: bool) -> list[np.ndarray]:
        masks = []
        for domain, allowed, mask in zip(self.domains, self.allowed, box, strict=True):
            wider = (np.arange(len(mask)) >= domain.numbers) & every_level
            if len(inside := np.flatnonzero(mask[: domain.numbers])):
                step = max(1, domain.numbers // 20)
                wider[max(inside[0] - step, 0) : inside[-1] + step + 1] = True
            masks.append(mask | (wider & allowed))
        return masks

    def untried(self, box: list[np.ndarray]) -> np.ndarray:
        """Rows of the pool."""
        design = self.surrogate.design
        tried = set(map(tuple, design.places[design.at_reference].round(6).tolist()))
        is_new = [tuple(row) not in tried for row in self.places(self.pool).round(6).tolist()]
        inside = np.column_stack([own[c] for own, c in zip(box, self.pool.T, strict=True)])
        return np.flatnonzero((inside | ~self.active(self.pool)).all(axis=1) & is_new)

    def cover(self, rows: np.ndarray, count: int, apart: float) -> list[int]:
        """Greedily, the rows whose best is highest on average over the drawn functions.

        One within `apart` of a chosen one, on every axis, comes last.
        """
        places, crowded = self.places(self.pool[rows]), np.zeros(len(rows))
        gains, chosen = self.damped()[rows], list[int]()
        reached, means = self.damped()[0], gains.mean(axis=1)
        for _ in range(min(count, len(rows))):
            worth = np.maximum(gains, reached).mean(axis=1) + 1e-3 * means - crowded
            worth[chosen] = -np.inf
            chosen.append(int(worth.argmax()))
            reached = np.maximum(reached, gains[chosen[-1]])
            crowded += abs(places - places[chosen[-1]]).max(axis=1) < apart
        return rows[chosen].tolist()


def _stretch(domain: Domain, peaks: np.ndarray) -> np.ndarray:
    own = [domain.best] if domain.best < domain.numbers else []
    ends = np.quantile(peaks, [TAIL, 1 - TAIL], method="nearest").tolist() if len(peaks) else []
    places = domain.places[: domain.numbers]
    # Peaks gather where little is known, so the range always reaches the best run too.
    low, high = places[min(own + ends)], places[max(own + ends)]
    if domain.axis.edges:
        slack = max(0.02, 0.1 - (high - low)) / 2
        # Trimming a sliver off an end would claim more than is known.
        low = low - slack if low - places[0] > 0.08 else places[0]
        high = high + slack if places[-1] - high > 0.08 else places[-1]
    if domain.is_refined:
        low, high = (
            end + side * 0.51 / (len(domain.axis.points) - 1)
            for end, side in ((low, -1), (high, 1))
        )
    low = places[0] if domain.edge == "lowest" else low
    high = places[-1] if domain.edge == "highest" else high
    return (places >= low) & (places <= high)
