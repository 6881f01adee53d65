"""Collects the token n-grams of each voice's training pairs, for the decoder's grammar."""

from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

import numpy as np
from tokenizers import Tokenizer

from runtale.narrator.guards.grammar import Contexts, clause_key, join_key, pack
from runtale.narrator.plan.kinds import marker
from runtale.narrator.runtime.vocabulary import full_stops
from training.data.example import Example
from training.data.plain import Written, split_plain
from training.narrator.corpus import Pair

Ngram = tuple[int, int]


def collect_ngrams(examples: Iterable[Pair], tokenizer: Tokenizer, end: int) -> np.ndarray:
    """Of the plain voice's whole training part, which a short run may not have drawn."""
    paper = {s for one in examples if isinstance(one, Example) for s in one.sentences}
    plain = (_of_plain(one, tokenizer, end) for one in split_plain()[0])
    return pack({*_of_paper(paper, tokenizer), *chain.from_iterable(plain)})


def _of_paper(sentences: Iterable[str], tokenizer: Tokenizer) -> Iterator[Ngram]:
    vocabulary = tokenizer.get_vocab()
    contexts = Contexts("paper", vocabulary, full_stops(vocabulary))
    for sentence in sentences:
        tokens = tokenizer.encode(sentence).ids[:-1]
        for position, token in enumerate(tokens):
            yield contexts.key(tokens[:position]), contexts.stand_ins.get(token, token)


def _of_plain(written: Written, tokenizer: Tokenizer, end: int) -> Iterator[Ngram]:
    def token(word: str) -> int:
        return tokenizer.token_to_id(marker(word))

    for clause in written.clauses:
        # After its marker, as in the target: a tokenizer treats a text's first word otherwise.
        text = f"{marker(clause.kind)} {clause.words}"
        kind, *words = tokenizer.encode(text, add_special_tokens=False).ids
        yield from ((clause_key(kind, words[:at]), next_) for at, next_ in enumerate([*words, end]))
    for first, second in pairwise(written.clauses):
        yield join_key(token(first.kind), token(second.kind)), token(second.join)
