"""caret's `confusionMatrix`."""

import re

from runtale.scorecards.reading.evaluation import Restatement

# The statistics by class follow from the matrix, and R wraps them where there are many classes.
_BY_CLASS = re.compile(
    r"(?m)^ *Class: .*\n(?:(?:Sensitivity|Specificity|Pos|Neg|Precision|Recall|F1|Prevalence|"
    r"Detection|Balanced) [^:\n]*(?:\n|\Z))+"
)


def restate_text(text: str) -> Restatement | None:
    if "No Information Rate" not in text:
        return None
    text = _BY_CLASS.sub("", text) if "Reference" in text else text
    return Restatement(text, "the output of caret's confusionMatrix")
