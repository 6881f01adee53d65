"""The result of narrating a classifier's scores: what every output is made from."""

from dataclasses import dataclass
from typing import Any

from runtale.display import Displayed
from runtale.narrator.linearise import Voice
from runtale.narrator.plan.fact import StoryPlan
from runtale.narrator.slots import Sentence
from runtale.narrator.table import ScoreTable
from runtale.scorecards.findings import Finding
from runtale.scorecards.plain import card_to_dict
from runtale.scorecards.requirements import Check, parse_requirement, run_checks
from runtale.scorecards.scorecard import Scorecard


@dataclass(frozen=True, repr=False)
class Narration(Displayed):
    sentences: tuple[Sentence, ...]
    findings: tuple[Finding, ...]  # gravest first
    card: Scorecard
    table: ScoreTable
    plan: StoryPlan
    voice: Voice
    provider: str  # the ONNX Runtime provider that decoded it

    @property
    def text(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)

    @property
    def headline(self) -> str:
        return self.plan.headline

    def tells(self, finding: Finding) -> bool:
        """Whether the text already makes a finding's point."""
        facts = (fact for sentence in self.sentences for fact in sentence.facts)
        where = finding.figures.get("slice")
        return any(finding.kind in f.tells and f.slots.get("slice") == where for f in facts)

    def __repr__(self) -> str:
        return f"<Narration: {self.text}>"

    def __str__(self) -> str:
        return self.text

    def check(self, *requirements: str, fail_on: str | None = None) -> list[Check]:
        """One for each requirement, such as "recall>=0.6", and one for the findings' severity."""
        return run_checks(self.card, self.findings, map(parse_requirement, requirements), fail_on)

    def to_dict(self) -> dict[str, Any]:
        """Plain data, fit for JSON. Scores are fractions."""
        return {
            "headline": self.headline,
            "verdict": self.table.verdict,
            "text": self.text,
            "sentences": [
                {"text": s.text, "source": s.source, "facts": [fact.kind for fact in s.facts]}
                for s in self.sentences
            ],
            "findings": [
                {"kind": f.kind, "text": f.text, "severity": f.severity} for f in self.findings
            ],
            "ratings": {entry.key: entry.rating for entry in self.table.entries},
            **card_to_dict(self.card),
            "provider": self.provider,
        }
