"""RapidMiner's performance vector, which repeats its matrix under every score."""

import re

from runtale.scorecards.reading.evaluation import Restatement

_POOLED = re.compile(r"\((?:micro average|mikro): [^()]*\)")  # the same score, over all folds
_POSITIVE = re.compile(r"\(positive class: ([^()]*)\)")
_MATRIX = re.compile(
    r"ConfusionMatrix:\s*\nTrue:(.*)\n((?:[^\n:]+:(?:[ \t]+\d+){2,}[ \t]*(?:\n|\Z))+)"
)
_BOUNDS = re.compile(r"(?m)^-*AUC \((?:optimistic|pessimistic)\).*$")


def restate_text(text: str) -> Restatement | None:
    if not ("PerformanceVector" in text or _POOLED.search(text) or _MATRIX.search(text)):
        return None
    last = [f"Positive class: {name}" for name in _POSITIVE.findall(text)[:1]]
    for header, rows in dict.fromkeys((h, r.strip()) for h, r in _MATRIX.findall(text)):
        last += ["", f"Predicted {header}", rows.replace(":", " ")]
    for known in (_POOLED, _POSITIVE, _MATRIX, _BOUNDS):
        text = known.sub("", text)
    return Restatement("\n".join([text, *last]), "the output of RapidMiner")
