"""`spacy evaluate`, printed or as JSON."""

import re
from collections.abc import Mapping
from typing import Any

from runtale.metrics import LETTERS
from runtale.scorecards.reading.evaluation import Restatement

_FORMAT = "the output of spaCy"
_SUMMARY = re.compile(r"(?m)^ *(?:(?:NER|SPAN) ([PRF])|TEXTCAT \((.+)\))\s+([\d.]+) *$")
_COMPONENT = re.compile(r"(?:ents|cats|spans_sc)_(.+)")


def restate_text(text: str) -> Restatement | None:
    if not _SUMMARY.search(text):
        return None
    text = _SUMMARY.sub(lambda line: f"{_spelt(line[1] or line[2])}: {line[3]}%", text)
    return Restatement(re.sub(r"(?m)^ *TOK\s.*$", "", text), _FORMAT)


def restate_mapping(data: dict[str, Any]) -> Restatement | None:
    if not data.keys() & {"ents_f", "cats_score", "spans_sc_f"}:
        return None
    restated: dict[str, Any] = {}
    for key, value in data.items():
        if key.startswith(("token_", "cats_score")) or value is None:
            continue  # the tokeniser's scores, and a copy of one of the others
        name = own[1] if (own := _COMPONENT.fullmatch(key)) else key
        if name == "auc_per_type" and isinstance(value, Mapping):
            restated |= {f"AUC class {label}": auc for label, auc in value.items()}
        elif name.endswith("per_type") and isinstance(value, Mapping):
            rows = {label: row for label, row in value.items() if isinstance(row, Mapping)}
            for label, row in rows.items():
                restated |= {f"{_spelt(str(k))} class {label}": cell for k, cell in row.items()}
        else:
            restated[_spelt(name)] = value
    return Restatement(restated, _FORMAT)


def _spelt(name: str) -> str:
    return re.sub(r"(?i)(?<![a-z])[prf](?![a-z])", lambda one: LETTERS[one[0].lower()], name)
