"""Finds the phrases that recur so often in the targets that each deserves one token."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice, pairwise

# Slots and punctuation stay tokens of their own, because the constraints watch them.
_RUN_OF_WORDS = re.compile(r"(?<![^ ])[A-Za-z]+(?: [A-Za-z]+)*(?![\w'-])")
_SAMPLE = 1000
_MOST_WORDS = 4
_LEAST_DISTINCT_USES = 6


def common_phrases(sentences: Iterable[str], count: int) -> list[str]:
    """Joins the commonest neighbouring words again and again, as BPE does with letters."""
    sample = islice(sentences, _SAMPLE)
    runs = Counter(tuple(run.split()) for text in sample for run in _RUN_OF_WORDS.findall(text))
    phrases: list[str] = []
    while len(phrases) < count:
        uses, distinct = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
        for run, times in runs.items():
            for pair in pairwise(run):
                uses[pair] += times
                distinct[pair] += 1
        fit = (
            pair
            for pair, _ in uses.most_common()
            if " ".join(pair).count(" ") < _MOST_WORDS and distinct[pair] >= _LEAST_DISTINCT_USES
        )
        best = next(fit, None)
        if best is None:
            break
        phrases.append(" ".join(best))
        runs = Counter({_join(run, best): times for run, times in runs.items()})
    return phrases


def _join(run: tuple[str, ...], pair: tuple[str, str]) -> tuple[str, ...]:
    if pair[0] not in run:
        return run
    joined: list[str] = []
    for word in run:
        if joined and (joined[-1], word) == pair:
            joined[-1] += f" {word}"
        else:
            joined.append(word)
    return tuple(joined)
