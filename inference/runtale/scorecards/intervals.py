"""95% intervals of a classifier's scores, from its counts."""

from collections.abc import Collection

import numpy as np

from runtale.scorecards.cells import Cells, Flags, label_scores
from runtale.scorecards.counts import wilson_interval
from runtale.scorecards.scorecard import Scorecard
from runtale.scorecards.views import Interval

_DRAWS = 1000


def counted_intervals(
    cells: Cells, classes: int, positive: int | None, keys: Collection[str]
) -> dict[str, Interval]:
    """Wilson's for the scores that are shares, and the bootstrap's for averages over classes."""
    truth, answer = cells.keys
    right = truth == answer

    def wilson(among: Flags) -> Interval:
        share = cells.sizes[among & right].sum() / cells.sizes[among].sum()
        return wilson_interval(float(share), cells.worth(among))

    found = {"accuracy": wilson(np.ones_like(right))}
    if positive is not None:
        real, flagged = truth == positive, answer == positive
        sides = {"recall": real, "specificity": ~real, "precision": flagged, "npv": ~flagged}
        found |= {key: wilson(among) for key, among in sides.items() if among.any()}
        if (real | flagged).any():  # F1 rises with the share of hits among hits and errors
            low, high = wilson(real | flagged)
            found["f1"] = 2 * low / (1 + low), 2 * high / (1 + high)
    if (rest := [key for key in keys if key not in found]) and not right.all():
        batches = [label_scores(d, truth, answer, classes, positive) for d in cells.redrawn(_DRAWS)]
        for key in (key for key in rest if key in batches[0]):
            if np.ptp(drawn := np.concatenate([batch[key] for batch in batches])):
                found[key] = tuple(np.quantile(drawn, [0.025, 0.975]).tolist())
    return {key: found[key] for key in keys if key in found}


def stated_intervals(card: Scorecard) -> dict[str, Interval]:
    """Where the source gives no matrix, but says how many cases a share is of."""
    sizes = {"accuracy": card.cases}
    if card.positive and len(card.per_class) == 2:
        other, positive = sorted(card.per_class, key=lambda row: row.name == card.positive)
        sizes |= {"recall": positive.support, "specificity": other.support}
    return {
        key: wilson_interval(card.scores[key].value, size)
        for key, size in sizes.items()
        if size and key in card.scores
    }
