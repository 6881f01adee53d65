"""A loaded narrator. One may be called from several threads at once."""

import os
import threading
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from runtale.hub import BUNDLED, locate
from runtale.narrator.guards import rules
from runtale.narrator.guards.grammar import Contexts, Grammar
from runtale.narrator.linearise import VOICES, EncoderInput, Voice, encode
from runtale.narrator.runtime.forward import Batch, Node
from runtale.narrator.runtime.manifest import FILES, NGRAMS, TOKENIZER, read_manifest
from runtale.narrator.runtime.search import Asking, Beam, Result
from runtale.narrator.runtime.sessions import Device, open_sessions
from runtale.narrator.runtime.vocabulary import Vocabulary
from runtale.narrator.slots import Sentence
from runtale.narrator.table import ScoreTable
from runtale.narrator.writer import STYLES, WHOLE_TEXT, Style, Writer, keep_true, write_unguarded

BUNDLED_NARRATOR = BUNDLED / "narrator"
_BATCH_SIZE = 8
_LOADING = threading.Lock()


class Narrator:
    def __init__(self, folder: Path, device: Device = "auto") -> None:
        self.manifest = read_manifest(folder)
        self.sessions = open_sessions(folder, device)
        self.provider: str = self.sessions[1].get_providers()[0]
        tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        if hasattr(tokenizer, "compile"):  # from tokenizers 1.0, a loaded file is only a recipe
            tokenizer = tokenizer.compile()
        self.vocabulary = Vocabulary(tokenizer, self.manifest.architecture)
        self.grammars: dict[Voice, Grammar] = {}
        if self.manifest.targets == "slots":
            ngrams = np.load(folder / NGRAMS, allow_pickle=False)
            for voice in VOICES:
                contexts = Contexts(voice, self.vocabulary.slots, self.vocabulary.stops)
                self.grammars[voice] = Grammar(ngrams, contexts)

    def write(
        self, tables: Sequence[ScoreTable], voice: Voice, style: Style | None = None
    ) -> list[tuple[Sentence, ...]]:
        """True and complete narrations. A literal model has one voice, whichever is asked for."""
        scored = [table for table in tables if table.entries and not table.withheld]
        written: Iterator[list[Sentence]]
        if self.manifest.targets == "literal":
            written = map(keep_true, self.write_unguarded(scored, voice), scored)
        else:
            parts = voice, style or STYLES[voice], self.vocabulary, self.grammars[voice]
            written = self._run(scored, voice, lambda t, root: Writer(t, *parts, root).write())
        return [rules.instead_of_a_story(table) or tuple(next(written)) for table in tables]

    def write_unguarded(
        self, tables: Sequence[ScoreTable], voice: Voice, beam: Beam = WHOLE_TEXT
    ) -> list[str]:
        """What the model says by itself, for measuring it."""
        parts = beam, self.vocabulary
        return list(self._run(tables, voice, lambda t, root: write_unguarded(t, *parts, root)))

    def source(self, table: ScoreTable, voice: Voice) -> EncoderInput:
        manifest = self.manifest
        tokenizer, pad_id = self.vocabulary.tokenizer, manifest.architecture.pad_id
        return encode(table, voice, manifest.targets, tokenizer, pad_id)

    def _run(
        self, tables: Sequence[ScoreTable], voice: Voice, writer: Callable[..., Asking[Result]]
    ) -> Iterator[Result]:
        """Steps the writers of a batch together, one forward pass serving them all."""
        shape = self.manifest.architecture
        for first in range(0, len(tables), _BATCH_SIZE):
            part = tables[first : first + _BATCH_SIZE]
            batch = Batch(*self.sessions, shape, [self.source(table, voice) for table in part])
            writers = [writer(table, Node(shape.start_id)) for table in part]
            results: dict[int, Result] = {}
            while len(results) < len(part):
                requests = {}
                for index, running in enumerate(writers):
                    if index not in results:
                        try:
                            requests[index] = next(running)
                        except StopIteration as finished:
                            results[index] = finished.value
                if requests:
                    batch.compute(requests)
            yield from (results[index] for index in range(len(part)))


def load_narrator(model: str | os.PathLike[str] | None = None, device: Device = "auto") -> Narrator:
    """The bundled narrator, or the one in a folder or on the Hub, loaded once."""
    with _LOADING:
        return _load(model if isinstance(model, str) else Path(model or BUNDLED_NARRATOR), device)


@lru_cache(maxsize=4)
def _load(model: str | Path, device: Device) -> Narrator:
    return Narrator(locate(model, FILES), device)
