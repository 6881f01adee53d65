"""One thing that an expert would point out."""

from dataclasses import dataclass
from typing import Literal

Severity = Literal["grave", "caution", "note"]


@dataclass(frozen=True)
class Finding:
    kind: str
    text: str
    severity: Severity = "note"
