"""The axes of plots that have a hyperparameter along the bottom."""

import math
from collections.abc import Sequence
from itertools import pairwise

from runtale.render.figures import Part, axis, named_axis
from runtale.sweeps.results import CurvePoint, EffectPoint, Hyperparameter
from runtale.wording import number


def padded(values: Sequence[float]) -> list[float]:
    slack = 0.06 * (max(values, default=0) - min(values, default=0)) or 1
    return [min(values, default=0) - slack, max(values, default=0) + slack]


def setting_axis(
    item: Hyperparameter, points: Sequence[EffectPoint | CurvePoint], note: str = ""
) -> tuple[list[float], Part, bool]:
    """Each point's place, the axis, and whether a line may join the points."""
    values = [point.value for point in points if point.value is not None]
    if item.scale != "category" and len(values) == len(points) > 2:
        return values, _value_axis(item, values), True
    x = named_axis([point.label for point in points], item.name + note, width=14)
    return list(range(len(points))), x | {"range": [-0.5, len(points) - 0.5]}, False


def _value_axis(item: Hyperparameter, values: list[float]) -> Part:
    is_log = item.scale == "log" and values[0] > 0
    title = item.name + " (log scale)" * is_log
    x = axis(title, type="log" if is_log else "linear", showgrid=False, zeroline=False, nticks=6)
    places = [math.log10(value) for value in values] if is_log else values
    span = places[-1] - places[0]
    if min(b - a for a, b in pairwise(places)) > span / 7:
        return x | {"tickvals": values, "ticktext": [number(value, 3) for value in values]}
    if is_log and span > 1:
        return x | {"dtick": math.ceil(span / 5) if span > 2 else "D2", "tickformat": "~g"}
    return x
