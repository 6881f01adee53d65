"""What H2O prints for a model or its performance, in Python and in R."""

import re

from runtale.scorecards.reading.evaluation import Restatement

_MARK = re.compile(
    r"H2O\w+Metrics|ModelMetrics\w+:|Cross-Validation Metrics Summary|Maximum Metrics"
)
# Each "maximum metric" is at a threshold of its own, so together they describe no one model.
_OTHER_TABLES = "Maximum Metrics|Gains/Lift|Hit Ratio|Top-\\d+ Hit|Scoring History|Model Summary"
_FROM_THE_MATRIX = re.compile(
    r"(?im)^ *(?:\w+[ _]per[-_]class[ _]\w+|err(?:_count)?|f0point5)\b.*\n?"
)
_HINT = re.compile(r"\(?Extract with `[^`\n]*`\)?")
_BARE_MATRIX = re.compile(r"(?m)^ *(\S.*?) +Error +Rate *\n(?:[- ]+\n)?((?: *\d.*(?:\n|\Z))+)")


def restate_text(text: str) -> Restatement | None:
    if not _MARK.search(text):
        return None
    # Beside the cross-validated metrics themselves, their summary by fold adds nothing.
    repeated = "|Cross-Validation Metrics Summary" * ("Reported on cross-validation" in text)
    text = re.sub(rf"(?m)^ *(?:{_OTHER_TABLES}{repeated}).*(?:\n(?!H2O).*\S.*)*", "", text)
    text = _BARE_MATRIX.sub(_labelled, _HINT.sub("", _FROM_THE_MATRIX.sub("", text)))
    tuned = "H2O gives the matrix at the threshold with the best F1 score, which need not be 0.5."
    notes = (tuned,) * bool(re.search("max f1 @|F1-optimal", text))
    return Restatement(re.sub(r"(?m)^.*: +NaN *$", "", text), "the output of H2O", notes)


def _labelled(matrix: re.Match[str]) -> str:
    """With more than two classes, Python's rows have no labels."""
    classes, rows = re.split(r"\s{2,}", matrix[1]), matrix[2].splitlines()
    cells = len(re.sub(r" ?/ ?", "/", rows[0]).split())
    if not len(rows) - 1 == len(classes) == cells - 2:
        return matrix[0]
    labelled = map("  ".join, zip([*classes, "Total"], rows, strict=True))
    return "\n".join([f"{matrix[1]}  Error  Rate", *labelled, ""])
