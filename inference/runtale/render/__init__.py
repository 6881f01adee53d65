"""Turns a result into a page, Markdown or CSV. Every form is drawn from one outline."""

from typing import TYPE_CHECKING

from runtale.errors import InputError
from runtale.render.markdown import markdown
from runtale.render.outline import Outline
from runtale.render.sheets import csv_files

if TYPE_CHECKING:
    from runtale.narrator.narration import Narration
    from runtale.sweeps.analysis import Analysis
    from runtale.sweeps.results import Transfer

    Result = Analysis | Narration | Transfer

__all__ = ["to_csv", "to_html", "to_markdown"]


def to_html(result: "Result") -> str:
    """One self-contained page, which opens offline."""
    from runtale.render.html import page

    return page([outline_of(result)])


def to_markdown(result: "Result") -> str:
    """For a model card or a pull request."""
    return markdown([outline_of(result)])


def to_csv(result: "Result") -> dict[str, str]:
    """The result's tables at full precision, by file name."""
    return csv_files([outline_of(result)])


def outline_of(result: "Result") -> Outline:
    from runtale.narrator.narration import Narration
    from runtale.render.narration import narration_outline

    if isinstance(result, Narration):
        return narration_outline(result)

    from runtale.render.sweep import sweep_outline, transfer_outline
    from runtale.sweeps.analysis import Analysis
    from runtale.sweeps.results import Transfer

    if isinstance(result, Analysis):
        return sweep_outline(result)
    if isinstance(result, Transfer):
        return transfer_outline(result)
    raise InputError(
        f"Cannot render a {type(result).__name__}. Pass what explain, narrate or transfer returned."
    )
