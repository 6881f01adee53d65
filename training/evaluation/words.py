"""The words that METEOR and PARENT compare."""

import re

from training.evaluation.bleu import normalise

# The per cent sign is left out, or it alone would pass for half of every value.
_WORD = re.compile(r"\d+\.\d+|#?\w+|[^\w\s%]")


def words(text: str) -> list[str]:
    """Lower-case words and punctuation; 62.50% and 62.5 are the same word."""
    found = _WORD.findall(normalise(text))
    return [word.rstrip("0").rstrip(".") if "." in word[1:] else word for word in found]
