"""Collects the token n-grams of each voice's training pairs, for the decoder's grammar."""

from collections.abc import Iterable

import numpy as np
from tokenizers import Tokenizer

from runtale.narrator.grammar import Contexts
from runtale.narrator.linearise import VOICES
from runtale.narrator.vocabulary import full_stops
from training.data.example import Example
from training.data.plain import load_plain


def collect_ngrams(examples: Iterable[Example], tokenizer: Tokenizer) -> np.ndarray:
    vocabulary = tokenizer.get_vocab()
    by_voice = {voice: Contexts(voice, vocabulary, full_stops(vocabulary)) for voice in VOICES}
    ngrams: set[tuple[int, int]] = set()
    for voice, sentence in {(e.voice, s) for e in (*examples, *load_plain()) for s in e.sentences}:
        contexts, tokens = by_voice[voice], tokenizer.encode(sentence).ids[:-1]
        ngrams.update(
            (contexts.key(tokens[:position]), contexts.stand_ins.get(token, token))
            for position, token in enumerate(tokens)
        )
    return np.array(sorted(ngrams), np.int64)
