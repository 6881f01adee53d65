"""The story of the whole space: shares from the surrogate, and effects and pairs from the EBM."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from runtale.progress import Progress, portion
from runtale.sweeps.model import validation
from runtale.sweeps.model.boosting import fit_model
from runtale.sweeps.model.design import Design
from runtale.sweeps.model.shares import WIDENING, Sensitivity, drawn_cells, sensitivity
from runtale.sweeps.model.space import Settings
from runtale.sweeps.model.surrogate import Surrogate
from runtale.sweeps.model.target import Target
from runtale.sweeps.model.terms import Model
from runtale.sweeps.results import Explanation, Fit, Hyperparameter, Pair, Relevance
from runtale.sweeps.views import effects

MINOR_SHARE = 0.05
NOISE_FLOOR = 0.01  # a lower bound under this share needs other evidence
CLEAR = 3.5  # standard deviations by which a small effect must stand out


class Explainer:
    """A first look, or with `check`, the cross-validated fit with its uncertainty."""

    def __init__(self, design: Design, target: Target, settings: Settings) -> None:
        self.design, self.target, self.settings = design, target, settings
        self.surrogate = Surrogate.likeliest(design)
        self.held_out: np.ndarray | None = None
        self.checked = False

    def check(self, progress: Progress | None) -> "Explainer":
        for first_look in ("model", "sensitivity", "fit"):
            vars(self).pop(first_look, None)
        self.held_out = validation.held_out_predictions(self.design, portion(progress, 0, 0.5))
        if progress:
            progress(0.5, "Estimating intervals")
        self.checked = True
        if validation.is_hopeless(self.design):
            self.surrogate = Surrogate.of(self.design, self.surrogate.kernels, draws=8)
        else:
            self.surrogate = self.surrogate.with_doubt()
        return self

    @cached_property
    def model(self) -> Model:
        return fit_model(self.surrogate)

    @cached_property
    def sensitivity(self) -> Sensitivity:
        return sensitivity(self.surrogate)

    @cached_property
    def fit(self) -> Fit:
        design, r2, rank = self.design, None, None
        if self.held_out is not None:
            r2, rank = validation.held_out_scores(design, self.held_out)
        return Fit(
            trust=validation.trust_in(design, r2 or 0, rank or 0) if self.checked else "pending",
            cv_r2=r2,
            runs=len(design.target),
            configurations=design.configurations,
            transform=self.target.transform,
            units=self.target.units,
            cv_rank=rank,
        )

    def explanation(self) -> Explanation:
        singles = sorted(self._hyperparameters(), key=lambda item: -item.share)
        pairs = sorted(self._pairs(), key=lambda pair: -pair.importance)
        return Explanation(self.fit, tuple(singles), tuple(pairs))

    def _hyperparameters(self) -> Iterator[Hyperparameter]:
        design, space, shares = self.design, self.design.space, self.sensitivity.share
        # Without a pattern to stand on, nothing bounds a share.
        low, high = np.zeros(len(shares)), np.ones(len(shares))
        if self.fit.reliable:
            low, high = self.sensitivity.intervals()
        for index, leader in enumerate(space.axes):
            group, cells = (leader, *space.twins[index]), design.cells[:, index]
            effect = self.model.contribution((index,), design.cells)
            drawn = self.sensitivity.effects[index]
            spread = np.append(drawn.std(axis=1), 0)
            margins = 1.645 * WIDENING * design.span * spread[cells] if self.checked else None
            is_real = low[index] >= NOISE_FLOOR or _stands_out(drawn)
            for axis in group:
                own = axis.encode(self.settings[axis.column])
                own = np.where(cells < leader.active_cells, own, -1)
                points = effects.effect_points(axis, own, effect, margins)
                gains = {cell: design.sign * point.effect for cell, point in points.items()}
                # Any one of an inseparable group may be doing all of it, or none.
                least = float(low[index]) if is_real and len(group) == 1 else 0.0
                yield Hyperparameter(
                    name=axis.name,
                    column=axis.column,
                    importance=float(np.sort(abs(effect)).mean()) / len(group),
                    share=float(shares[index]) / len(group),
                    share_low=least if self.checked else None,
                    share_high=float(high[index]) if self.checked else None,
                    verdict=self._relevance(shares[index], is_real),
                    scale=axis.scale,
                    effect=tuple(points.values()),
                    best=effects.describe_cells(axis, effects.leading_cells(gains), list(gains)),
                    best_at_edge=None,
                    condition=space.condition(index),
                    inseparable_from=tuple(other.name for other in group if other is not axis),
                )

    def _pairs(self) -> Iterator[Pair]:
        design, axes, cells = self.design, self.design.space.axes, self.design.cells
        even = np.column_stack(design.space.switch_off(drawn_cells(design, 1024)))
        terms = {term: self.model.contribution(term, even) for term in self.model.tables}
        variances = {term: (values / design.span).var() for term, values in terms.items()}
        for term in (term for term in terms if len(term) == 2):
            share = variances[term] / (sum(variances.values()) or 1)
            if share < 1e-3:
                continue
            effect = self.model.contribution(term, cells)
            rows, columns = (effects.bands(axes[index], cells[:, index]) for index in term)
            grid = [[np.sort(effect[row & column]) for _, column in columns] for _, row in rows]
            is_real = self.fit.reliable and share >= NOISE_FLOOR and self._is_agreed(term, even)
            yield Pair(
                names=(axes[term[0]].name, axes[term[1]].name),
                importance=float(np.sort(abs(effect)).mean()),
                share=float(share),
                verdict=self._relevance(share, is_real),
                rows=tuple(label for label, _ in rows),
                columns=tuple(label for label, _ in columns),
                effect=tuple(tuple(float(c.mean()) if len(c) else None for c in r) for r in grid),
                runs=tuple(tuple(len(cell) for cell in row) for row in grid),
            )

    def _is_agreed(self, term: tuple[int, ...], even: np.ndarray) -> bool:
        """Whether the drawn functions all have this pair's pattern in them.

        Of two points, and the two that trade their first setting, only an interaction of that
        setting is left in the double difference.
        """
        first, other = even[:32], even[32:64]
        corners = np.tile(first, (4, 1, 1))
        corners[1::2, :, term[0]], corners[2:, :, term[1]] = other[:, term[0]], other[:, term[1]]
        space, signs = self.design.space, np.array([1, -1, -1, 1])
        columns = [
            np.minimum(column, axis.active_cells - 1)
            for axis, column in zip(space.axes, corners.reshape(128, -1).T, strict=True)
        ]
        pattern = signs @ self.model.contribution(term, corners) / self.design.span
        drawn = self.surrogate.draws(space.cell_places(columns)).reshape(4, 32, -1)
        lean = self.design.sign * pattern @ np.tensordot(signs, drawn, 1)
        return bool(lean.mean() > 1.645 * WIDENING * lean.std())

    def _relevance(self, share: float, is_real: bool) -> Relevance:
        if not self.fit.reliable:
            return "unreliable" if self.checked else "pending"
        if not is_real:
            return "noise"
        return "important" if share >= MINOR_SHARE else "minor"


def _stands_out(effect: np.ndarray) -> bool:
    """Whether the best value's average effect is clearly above the worst's, however little."""
    mean = effect.mean(axis=1)
    contrast = effect[mean.argmax()] - effect[mean.argmin()]
    return bool(contrast.mean() > max(CLEAR * contrast.std(), 1e-3))
