"""A loaded narrator. One may be called from several threads at once."""

import os
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

import numpy as np
from tokenizers import Tokenizer

from runtale.hub import BUNDLED, locate
from runtale.narrator.guards import rules
from runtale.narrator.guards.grammar import Contexts, Grammar, Ngrams
from runtale.narrator.linearise import (
    VOICES,
    EncoderInput,
    Voice,
    encode,
    linearise,
    linearise_plan,
)
from runtale.narrator.plain_writer import PlainWriter
from runtale.narrator.plan.fact import StoryPlan
from runtale.narrator.plan.kinds import PLAN_TOKENS
from runtale.narrator.prose import Told
from runtale.narrator.runtime.forward import Decoding
from runtale.narrator.runtime.manifest import FILES, NGRAMS, TOKENIZER, read_manifest
from runtale.narrator.runtime.search import Beam
from runtale.narrator.runtime.sessions import Device, open_graphs
from runtale.narrator.runtime.threads import thread_count
from runtale.narrator.runtime.vocabulary import Vocabulary
from runtale.narrator.slots import Sentence
from runtale.narrator.table import Entry, ScoreTable
from runtale.narrator.writer import (
    PAPER_STYLE,
    WHOLE_TEXT,
    Style,
    Writer,
    keep_true,
    write_unguarded,
)

BUNDLED_NARRATOR = BUNDLED / "narrator"
_LOADING = threading.Lock()
Result = TypeVar("Result")
Topic = TypeVar("Topic", StoryPlan, ScoreTable)


class Narrator:
    def __init__(self, folder: Path, device: Device = "auto") -> None:
        self.manifest = read_manifest(folder)
        self.graphs = open_graphs(folder, self.manifest.architecture, device)
        self.provider: str = self.graphs.decoder.get_providers()[0]
        tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        if hasattr(tokenizer, "compile"):  # from tokenizers 1.0, a loaded file is only a recipe
            tokenizer = tokenizer.compile()
        self.vocabulary = Vocabulary(tokenizer, self.manifest.architecture)
        self.ngrams = Ngrams(np.load(folder / NGRAMS, allow_pickle=False))
        self.grammars: dict[Voice, Grammar] = {}
        for voice in VOICES if self.manifest.targets == "slots" else ():
            contexts = Contexts(voice, self.vocabulary.slots, self.vocabulary.stops)
            self.grammars[voice] = Grammar(self.ngrams, contexts)

    @property
    def tells_plans(self) -> bool:
        """A literal narrator does not, nor one of format 1: they speak of the table alone."""
        return len(self.vocabulary.plan_tokens) == len(PLAN_TOKENS)

    def tell(self, plans: Sequence[StoryPlan], tables: Sequence[ScoreTable]) -> list[list[Told]]:
        """The plain voice."""
        texts = (linearise_plan(fact.kind for fact in plan.facts) for plan in plans)
        sources = list(map(self.encoded, texts, (table.entries for table in tables)))
        parts = self.vocabulary, self.ngrams
        return self._run(plans, sources, lambda plan, at: PlainWriter(plan, *parts, at).write())

    def write(
        self, tables: Sequence[ScoreTable], voice: Voice = "paper", style: Style = PAPER_STYLE
    ) -> list[tuple[Sentence, ...]]:
        """States every score. A literal model has one voice, whichever is asked for."""
        scored = [table for table in tables if table.entries and not table.withheld]
        written: Iterator[list[Sentence]]
        if self.manifest.targets == "literal":
            written = map(keep_true, self.write_unguarded(scored), scored)
        else:
            # Only the paper voice has remarks to fill a length with.
            style = style if voice == "paper" else replace(style, fewest_tokens=0)
            parts = style, self.vocabulary, self.grammars[voice]
            sources = [self.source(table, voice) for table in scored]
            written = iter(self._run(scored, sources, lambda t, at: Writer(t, *parts, at).write()))
        return [rules.instead_of_a_story(table) or tuple(next(written)) for table in tables]

    def write_unguarded(self, tables: Sequence[ScoreTable], beam: Beam = WHOLE_TEXT) -> list[str]:
        """What the model says by itself in the paper voice, for measuring it."""
        parts, sources = (beam, self.vocabulary), list(map(self.source, tables))
        return self._run(tables, sources, lambda t, at: write_unguarded(t, *parts, at))

    def source(self, table: ScoreTable, voice: Voice = "paper") -> EncoderInput:
        return self.encoded(linearise(table, voice, self.manifest.targets), table.entries)

    def encoded(self, text: str, entries: Sequence[Entry]) -> EncoderInput:
        tokenizer, pad_id = self.vocabulary.tokenizer, self.manifest.architecture.pad_id
        return encode(text, entries, self.manifest.targets, tokenizer, pad_id)

    def _run(
        self,
        topics: Sequence[Topic],
        sources: Sequence[EncoderInput],
        writer: Callable[[Topic, Decoding], Result],
    ) -> list[Result]:
        """Each table has passes of its own, or its rounding would depend on its neighbours."""

        def write(topic: Topic, source: EncoderInput) -> Result:
            return writer(topic, Decoding(self.graphs, source))

        if len(topics) <= 1 or (at_once := thread_count() // self.graphs.threads) <= 1:
            return list(map(write, topics, sources))
        with ThreadPoolExecutor(at_once) as pool:
            return list(pool.map(write, topics, sources))


def load_narrator(model: str | os.PathLike[str] | None = None, device: Device = "auto") -> Narrator:
    """The bundled narrator, or the one in a folder or on the Hub, loaded once."""
    with _LOADING:
        return _load(model if isinstance(model, str) else Path(model or BUNDLED_NARRATOR), device)


@lru_cache(maxsize=4)
def _load(model: str | Path, device: Device) -> Narrator:
    return Narrator(locate(model, FILES), device)
