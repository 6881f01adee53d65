"""`CrossTable` of R's gmodels, which prints shares under each count."""

import re

from runtale.scorecards.reading.evaluation import Restatement

_LEGEND = re.compile(r"^ *Cell Contents *\n(?: *\|.*\n)+", re.MULTILINE)
_SHARES = re.compile(r"^ *\|(?: *+(?:\d+\.\d+%?)? *+\|)++ *(?:\n|\Z)", re.MULTILINE)


def restate_text(text: str) -> Restatement | None:
    if "Total Observations in Table" not in text:
        return None
    return Restatement(_SHARES.sub("", _LEGEND.sub("", text)), "the output of R's CrossTable")
