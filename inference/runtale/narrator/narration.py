"""The result of narrating a classifier's scores: what every output is made from."""

from dataclasses import dataclass
from typing import Any, Literal

from runtale.narrator.linearise import Voice
from runtale.narrator.table import Entry, ScoreTable
from runtale.narrator.verifier.reading import read
from runtale.reports.findings import Finding
from runtale.reports.scorecard import Scorecard


@dataclass(frozen=True)
class Sentence:
    text: str
    source: Literal["model", "rule"]


@dataclass(frozen=True)
class Narration:
    sentences: tuple[Sentence, ...]
    findings: tuple[Finding, ...]  # gravest first
    card: Scorecard
    table: ScoreTable
    voice: Voice
    provider: str  # the ONNX Runtime provider that decoded it

    @property
    def text(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        from runtale.render import to_html
        from runtale.render.html import notebook_view

        return notebook_view(to_html(self))

    def to_dict(self) -> dict[str, Any]:
        """Plain data, fit for JSON. Scores are fractions."""
        return {
            "text": self.text,
            "sentences": [{"text": s.text, "source": s.source} for s in self.sentences],
            "findings": [{"kind": f.kind, "text": f.text} for f in self.findings],
            "scores": {key: score.value for key, score in self.card.scores.items()},
            "ratings": {entry.key: entry.rating for entry in self.table.entries},
            "classes": list(self.card.classes),
            "positive": self.card.positive,
            "baseline": self.card.baseline,
            "guesses": list(self.card.guesses),
            "warnings": list(self.card.warnings),
            "provider": self.provider,
        }


def value_spans(sentence: Sentence, table: ScoreTable) -> list[tuple[int, int, Entry]]:
    """Where each score's value stands in a sentence: start, end, and the score."""
    reading = read(sentence.text, table)
    values = [mention for mention in reading.mentions if mention.kind == "VALUE"]
    return [
        (values[index].start, values[index].end, entry)
        for metric, index in reading.pairs
        if (entry := table.get(metric or ""))
    ]
