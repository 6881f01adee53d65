"""Draws the views of a scorecard. Each has a file, with its section and its CSV sheet."""

from collections.abc import Callable
from typing import Any

from runtale.render.cards import calibration, comparison, groups, history, slices, thresholds
from runtale.render.outline import Section, Sheet

# By the scorecard's field, in the order of the page.
VIEWS: dict[str, tuple[Callable[[Any], Section], Callable[[Any], Sheet]]] = {
    view.__name__.rpartition(".")[2]: (view.section, view.sheet)
    for view in (comparison, history, thresholds, groups, slices, calibration)
}
