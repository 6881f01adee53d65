"""NLTK's METEOR, with synonyms from a WordNet that is already on the machine."""

import io
import os
import warnings
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import Any

import nltk
from nltk.corpus.reader import WordNetCorpusReader
from nltk.stem import PorterStemmer
from nltk.translate.meteor_score import single_meteor_score

from runtale.errors import InputError
from training.evaluation.words import words

WORDNET_VARIABLE = "WNSEARCHDIR"  # WordNet's own
_DEBIAN_FOLDER = "/usr/share/wordnet"
_LEXICOGRAPHER_FILES = 45


class _WordNet(WordNetCorpusReader):
    """Does without two things that Debian's package lacks and that synonyms do not need."""

    def open(self, file: str) -> Any:
        if file == "lexnames":
            return io.StringIO("".join(f"{n} file{n} 0\n" for n in range(_LEXICOGRAPHER_FILES)))
        return super().open(file)

    def map_wn(self, version: str = "wordnet") -> None:
        """The map to the multilingual WordNet, which NLTK builds from a download."""


class Meteor:
    def __init__(self) -> None:
        folder = Path(os.environ.get(WORDNET_VARIABLE) or _DEBIAN_FOLDER).resolve()
        if not (folder / "data.noun").is_file():
            raise InputError(
                f"METEOR needs WordNet 3.0, and {folder} does not hold it. Run apt install "
                f"wordnet-base, or set {WORDNET_VARIABLE} to the folder that holds data.noun."
            )
        self._wordnet = _read_wordnet(str(folder))
        self._stemmer = PorterStemmer()
        self._stemmer.stem = cache(self._stemmer.stem)  # narrations use few words, very often

    def __call__(self, texts: Sequence[str], references: Sequence[str]) -> float:
        """The mean over the texts, from 0 to 100."""
        return 100 * fmean(
            single_meteor_score(
                words(reference), words(text), stemmer=self._stemmer, wordnet=self._wordnet
            )
            for text, reference in zip(texts, references, strict=True)
        )


@cache
def _read_wordnet(folder: str) -> _WordNet:
    nltk.data.path.append(folder)  # NLTK reads corpora only from its data path
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The multilingual functions")
        return _WordNet(folder, None)
