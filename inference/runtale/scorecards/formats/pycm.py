"""A printed PyCM matrix. Its many statistics all follow from the counts."""

import re

from runtale.scorecards.reading.evaluation import Restatement

_MATRIX = re.compile(r"(?m)^ *Predict +\S.*\n *Actual *\n(?: *\n|.*\d +[\d.]+ *(?:\n|\Z))+")
_STATISTICS = re.compile(
    r"(?m)^ *(?:Overall|Class) Statistics : *\n(?: *\n| *[^\s:][^\n:]*?[^\s:]  +\S.*(?:\n|\Z))+"
)
# "ACC Macro" averages each class against the rest, and is far above the accuracy.
_OVERALL = re.compile(r"(?m)^ *(Overall[ _]ACC|Kappa|(?:F1|PPV|TPR)[ _]Macro) +(-?[\d.]+) *$")


def restate_text(text: str) -> Restatement | None:
    if not re.search(r"Overall[ _]ACC  |ACC\(Accuracy\)  ", text) and not _MATRIX.search(text):
        return None
    restated = _MATRIX.sub(lambda matrix: re.sub(r"\n\s*\n", "\n", matrix[0]) + "\n", text)
    # Without the matrix, only the statistics by class would show a class that is missed.
    if _MATRIX.search(text):
        restated = _STATISTICS.sub(_overall_scores, restated)
    else:
        restated = _STATISTICS.sub(lambda b: _overall_scores(b) + _class_scores(b[0]), restated)
    return Restatement(restated, "the output of PyCM") if restated != text else None


def _overall_scores(block: re.Match[str]) -> str:
    return "".join(f"{name}: {value}\n" for name, value in _OVERALL.findall(block[0])) + "\n"


def _class_scores(block: str) -> str:
    names = {"Classes": "class", "PPV": "precision", "TPR": "recall", "F1": "f1", "P": "support"}
    rows = (re.split(r"  +", line.strip()) for line in block.split("\n"))
    found = {label.partition("(")[0]: cells for label, *cells in rows}
    columns = [[name, *found[short]] for short, name in names.items() if short in found]
    return "".join(f"| {' | '.join(row)} |\n" for row in zip(*columns, strict=False)) + "\n"
