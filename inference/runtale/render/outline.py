"""What a result shows, in order, in no particular format. All its text is plain, unescaped."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

Tone = Literal["good", "note", "caution", "grave"]
Figure = dict[str, Any]  # Plotly's JSON form
Sheet = list[Sequence[str | float | None]]  # a header, then rows


@dataclass(frozen=True)
class Paragraph:
    text: str


@dataclass(frozen=True)
class Bullets:
    items: Sequence[str]


@dataclass(frozen=True)
class Alert:
    text: str
    tone: Tone


@dataclass(frozen=True)
class Phrase:
    """Text that may be a score's value: `metric` ties it to the same value elsewhere."""

    text: str
    metric: str | None = None
    hint: str = ""

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Story:
    phrases: Sequence[Phrase]
    footnote: str = ""

    @property
    def text(self) -> str:
        return "".join(phrase.text for phrase in self.phrases)


@dataclass(frozen=True)
class Tabular:
    header: Sequence[str]
    rows: Sequence[Sequence[str | Phrase]]
    numeric: Sequence[int] = ()  # the columns to set flush right


@dataclass(frozen=True)
class Code:
    text: str
    language: str


@dataclass(frozen=True)
class Plot:
    """Pages draw it, and text leaves it out."""

    title: str
    figure: Figure
    caption: str = ""


@dataclass(frozen=True)
class Slider:
    """Moves a threshold, and with it a confusion matrix. Only pages have it."""

    negative: str
    positive: str
    # A threshold; its hits, misses, false alarms and rejections; its precision, recall and F1.
    stops: Sequence[Sequence[float | str]]
    start: int  # the stop to begin at
    caption: str = ""


@dataclass(frozen=True)
class Grid:
    """Side by side, where there is room."""

    blocks: Sequence["Block"]


@dataclass(frozen=True)
class Folded:
    """Closed until the reader opens it. Its title is never the user's text."""

    title: str
    blocks: Sequence["Block"]
    in_terminal: bool = False


Block = Paragraph | Bullets | Alert | Story | Tabular | Code | Plot | Slider | Grid | Folded


@dataclass(frozen=True)
class Section:
    key: str
    title: str
    blocks: Sequence[Block]
    guide: str = ""  # how to read its plots
    slot: int = 0  # its position in the app, whether or not those before it are there yet


@dataclass(frozen=True)
class Outline:
    source: str  # the name of the file or example, if it has one
    headline: str
    badge: Alert | None
    facts: Sequence[str]
    answer: Sequence[Block]
    sections: Sequence[Section]
    sheets: dict[str, Sheet] = field(default_factory=dict)


def without_plots(blocks: Sequence[Block]) -> list[Block]:
    """The blocks as text shows them: one after another, and nothing left empty."""
    kept: list[Block] = []
    for block in blocks:
        if isinstance(block, Grid):
            kept += without_plots(block.blocks)
        elif isinstance(block, Folded):
            if inner := without_plots(block.blocks):
                kept.append(replace(block, blocks=inner))
        elif not isinstance(block, Plot | Slider):
            kept.append(block)
    return kept
