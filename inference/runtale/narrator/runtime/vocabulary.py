"""What each of a narrator's tokens is: a slot, a full stop, a digit or a word."""

import re
from collections.abc import Mapping, Sequence

import numpy as np
from tokenizers import Tokenizer

from runtale.narrator.plan.kinds import BLANK, PLAN_TOKENS
from runtale.narrator.runtime.manifest import Architecture
from runtale.narrator.slots import SLOT, SLOTS

# Slots swallow the space before them, so that each is one token wherever it stands.
_SLOT_WITHOUT_SPACE = re.compile(rf"(?<=[^\s(/])(?={SLOT.pattern}|{BLANK.pattern})")
_NO_WORD = re.compile(r"[\d<>%[]|\..")


def full_stops(tokens: Mapping[str, int]) -> frozenset[int]:
    return frozenset(index for token, index in tokens.items() if token.endswith("."))


class Vocabulary:
    def __init__(self, tokenizer: Tokenizer, shape: Architecture) -> None:
        self.tokenizer = tokenizer
        self.end = shape.end_id
        self._stop = tokenizer.token_to_id(".")
        tokens = tokenizer.get_vocab()
        self.slots = {slot: tokens[slot] for slot in SLOTS if slot in tokens}
        self.plan_tokens = {token: tokens[token] for token in PLAN_TOKENS if token in tokens}
        self.stops = full_stops(tokens)
        self.words = np.zeros(shape.vocabulary, bool)  # which tokens are no slot and no number
        words = [i for token, i in tokens.items() if token == "<s>" or not _NO_WORD.search(token)]
        self.words[words] = True

    def decode(self, tokens: Sequence[int]) -> str:
        # After a first token, since T5's decoder strips every space from that one, phrase or not.
        text = self.tokenizer.decode([self._stop, *tokens])[1:]
        return _SLOT_WITHOUT_SPACE.sub(" ", text).strip()

    def encode(self, sentence: str) -> list[int]:
        return self.tokenizer.encode(sentence, add_special_tokens=False).ids
