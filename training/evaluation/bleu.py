"""Corpus BLEU, with every system's spellings made the same first."""

import re
from collections.abc import Sequence

import sacrebleu


def normalise(text: str) -> str:
    """Lower case, classes spelt #ca, and F-scores spelt f1score."""
    text = re.sub(r'"(#c[a-d])"', r"\1", text.lower())
    return re.sub(r"\bf([12])[- ]?score", r"f\1score", text)


def corpus_bleu(texts: Sequence[str], references: Sequence[str]) -> float:
    return sacrebleu.corpus_bleu(
        [normalise(text) for text in texts], [[normalise(text) for text in references]]
    ).score
