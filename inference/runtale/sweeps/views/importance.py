"""Turns a fit, its cross-validation and its refits into an Explanation."""

from collections.abc import Iterator

import numpy as np

from runtale.sweeps.model.space import Settings
from runtale.sweeps.model.target import Target
from runtale.sweeps.model.terms import Model, Term
from runtale.sweeps.model.validation import (
    Design,
    held_out_predictions,
    r_squared,
    refit_on_halves,
    share_intervals,
    trust_in,
)
from runtale.sweeps.progress import Progress, portion
from runtale.sweeps.results import Explanation, Fit, Hyperparameter, Pair, Relevance
from runtale.sweeps.views import effects

MINOR_SHARE = 0.05
WINNERS = 3


class Explainer:
    """Fits at once. `check` adds the slower cross-validation and intervals."""

    def __init__(self, design: Design, target: Target, settings: Settings, sign: int) -> None:
        self.design, self.target, self.settings, self.sign = design, target, settings, sign
        self.model = design.fit()
        self.shares = design.shares(self.model)
        self.held_out: np.ndarray | None = None
        self.refits: list[Model] = []
        self.checked = False

    def check(self, progress: Progress | None) -> "Explainer":
        self.held_out = held_out_predictions(self.design, portion(progress, 0, 0.5))
        if self.held_out is not None:
            self.refits = refit_on_halves(self.design, portion(progress, 0.5, 1))
        self.checked = True
        return self

    def explanation(self) -> Explanation:
        design = self.design
        fit = Fit(
            trust=trust_in(design, self.held_out) if self.checked else "pending",
            cv_r2=None if self.held_out is None else r_squared(design.target, self.held_out),
            runs=len(design.target),
            configurations=design.configurations,
            transform=self.target.transform,
            units=self.target.units,
        )
        singles = sorted(self._hyperparameters(fit), key=lambda item: -item.share)
        pairs = sorted(self._pairs(fit), key=lambda pair: -pair.importance)
        return Explanation(fit, tuple(singles), tuple(pairs))

    def _hyperparameters(self, fit: Fit) -> Iterator[Hyperparameter]:
        space, cells = self.design.space, self.design.cells
        # Without a pattern to stand on, nothing bounds a share.
        low, high = np.zeros(len(self.shares)), np.ones(len(self.shares))
        if fit.reliable:
            refitted = np.array([self.design.shares(model) for model in self.refits])
            low, high = share_intervals(self.shares, refitted)
        winners = np.argsort(-self.sign * self.design.target, kind="stable")[:WINNERS]
        for index, leader in enumerate(space.axes):
            group = (leader, *space.twins[index])
            effect = self.model.contribution((index,), cells)
            others = np.array([model.contribution((index,), cells) for model in self.refits])
            active = cells[:, index] < leader.active_cells
            for axis in group:
                own = np.where(active, axis.encode(self.settings[axis.column]), -1)
                points = effects.effect_points(axis, own, effect, others if self.refits else None)
                gains = {cell: self.sign * point.effect for cell, point in points.items()}
                verdict = _relevance(fit, self.shares[index], low[index])
                edge = effects.best_edge(axis, gains, own[winners])
                yield Hyperparameter(
                    name=axis.name,
                    column=axis.column,
                    importance=float(abs(effect).mean()) / len(group),
                    share=float(self.shares[index]) / len(group),
                    # Any one of an inseparable group may be doing all of it, or none.
                    share_low=float(low[index] * (len(group) == 1)) if self.checked else None,
                    share_high=float(high[index]) if self.checked else None,
                    verdict=verdict,
                    scale=axis.scale,
                    effect=tuple(points.values()),
                    best=effects.describe_cells(axis, effects.leading_cells(gains), list(gains)),
                    best_at_edge=edge if verdict == "important" else None,
                    condition=space.condition(index),
                    inseparable_from=tuple(other.name for other in group if other is not axis),
                )

    def _pairs(self, fit: Fit) -> Iterator[Pair]:
        axes, cells = self.design.space.axes, self.design.cells
        terms: list[Term] = [term for term in self.model.tables if len(term) == 2]
        shares = self._pair_shares(self.model, terms)
        low = np.zeros(len(terms))
        if self.refits:
            refitted = np.array([self._pair_shares(model, terms) for model in self.refits])
            low, _ = share_intervals(shares, refitted)
        for term, share, bound in zip(terms, shares, low, strict=True):
            if share < 1e-6:
                continue
            effect = self.model.contribution(term, cells)
            rows, columns = (effects.bands(axes[index], cells[:, index]) for index in term)
            grid = [[effect[row & column] for _, column in columns] for _, row in rows]
            yield Pair(
                names=(axes[term[0]].name, axes[term[1]].name),
                importance=float(abs(effect).mean()),
                share=float(share),
                verdict=_relevance(fit, share, bound),
                rows=tuple(label for label, _ in rows),
                columns=tuple(label for label, _ in columns),
                effect=tuple(tuple(float(c.mean()) if len(c) else None for c in r) for r in grid),
                runs=tuple(tuple(len(cell) for cell in row) for row in grid),
            )

    def _pair_shares(self, model: Model, terms: list[Term]) -> np.ndarray:
        variances = {t: model.contribution(t, self.design.cells).var() for t in model.tables}
        return np.array([variances.get(t, 0) for t in terms]) / (sum(variances.values()) or 1)


def _relevance(fit: Fit, share: float, low: float) -> Relevance:
    if not fit.reliable:
        return "pending" if fit.trust == "pending" else "unreliable"
    if not low:
        return "noise"
    return "important" if share >= MINOR_SHARE else "minor"
