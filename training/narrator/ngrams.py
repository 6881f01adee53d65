"""Collects the token n-grams of each voice's training pairs, for the decoder's grammar."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from tokenizers import Tokenizer

from runtale.narrator.guards.grammar import Contexts, pack
from runtale.narrator.guards.situation import ANY_SITUATION
from runtale.narrator.linearise import VOICES, Voice
from runtale.narrator.runtime.vocabulary import full_stops
from runtale.narrator.table import ScoreTable
from training.data.example import Example
from training.data.plain import load_plain
from training.narrator.situations import true_situations

_TABLES_VARIED = 3  # for each sentence


def collect_ngrams(examples: Sequence[Example], tokenizer: Tokenizer) -> np.ndarray:
    vocabulary = tokenizer.get_vocab()
    by_voice = {voice: Contexts(voice, vocabulary, full_stops(vocabulary)) for voice in VOICES}
    ngrams: dict[tuple[int, int], int] = defaultdict(int)
    for (voice, sentence), tables in _tables_by_sentence(examples).items():
        contexts, tokens = by_voice[voice], tokenizer.encode(sentence).ids[:-1]
        # In the paper voice one metric stands in for all, so no table's features can be told.
        situations = true_situations(sentence, tables) if voice == "plain" else ANY_SITUATION
        for position, token in enumerate(tokens):
            key = contexts.key(tokens[:position])
            ngrams[key, contexts.stand_ins.get(token, token)] |= situations
    return pack(ngrams)


def _tables_by_sentence(examples: Sequence[Example]) -> dict[tuple[Voice, str], list[ScoreTable]]:
    """A written sentence that the run never drew has no table: only the last search may use it."""
    tables: dict[tuple[Voice, str], list[ScoreTable]] = {
        (example.voice, sentence): []
        for example in (*examples, *load_plain())
        for sentence in example.sentences
    }
    for example in examples:
        for sentence in example.sentences:
            if len(known := tables[example.voice, sentence]) < _TABLES_VARIED:
                known.append(example.table)
    return tables
