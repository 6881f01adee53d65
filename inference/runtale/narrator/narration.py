"""The result of narrating a classifier's scores: what every output is made from."""

from dataclasses import dataclass
from typing import Any

from runtale.narrator.linearise import Voice
from runtale.narrator.slots import Sentence
from runtale.narrator.table import ScoreTable
from runtale.scorecards.findings import Finding
from runtale.scorecards.scorecard import Scorecard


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
        from runtale.render import to_notebook

        return to_notebook(self)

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
            "unread": list(self.card.unread),
            "guesses": list(self.card.guesses),
            "warnings": list(self.card.warnings),
            "provider": self.provider,
        }
