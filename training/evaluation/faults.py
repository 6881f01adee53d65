"""Error rates: the share of narrations in which the verifier finds each kind of fault."""

from collections.abc import Sequence

from runtale.narrator.guards.verifier import verify
from runtale.narrator.table import ScoreTable

_GROUPS = {
    "wrong_number": {"invented", "swapped"},
    "omitted_score": {"omitted", "unpaired"},
    "absent_metric": {"absent_metric"},
    "wrong_rating": {"rating", "comparison"},
    "wrong_verdict": {"verdict"},
    "unsupported_claim": {
        "error_claim",
        "quantity",
        "balance",
        "class_count",
    },
    "malformed": {"slot", "repeat"},
}


def error_rates(texts: Sequence[str], tables: Sequence[ScoreTable]) -> dict[str, float]:
    found = [
        {fault.kind for fault in verify(text, table)}
        for text, table in zip(texts, tables, strict=True)
    ]
    rates = {name: sum(bool(kinds & group) for kinds in found) for name, group in _GROUPS.items()}
    rates["any_fault"] = sum(map(bool, found))
    return {name: count / len(found) for name, count in rates.items()}
