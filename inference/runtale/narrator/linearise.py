"""Flattens a table, or a plan, into the generator's input. Training and serving both use this."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np
from tokenizers import Tokenizer

from runtale.narrator.plan.kinds import PLAN_TOKENS, marker
from runtale.narrator.slots import CLASS_SLOTS, NAME_SLOTS, SLOTS
from runtale.narrator.table import Entry, ScoreTable
from runtale.scorecards.ratings import Verdict

Voice = Literal["plain", "paper"]
Targets = Literal["slots", "literal"]
VOICES: tuple[Voice, ...] = get_args(Voice)

# A slot model never writes a number, so it is told only which words are true of one: the edges
# are where "hardly any", "few", "most" and "nearly all" begin and end.
BAND_EDGES = (0.1, 0.26, 0.41, 0.5, 0.59, 0.74, 0.9, 0.98)
_BANDS = tuple(f"<band{index}>" for index in range(len(BAND_EDGES) + 1))
_COUNTS = {None: "unknown", 2: "two", 3: "three", 4: "four"}
_BASELINE = {True: "above", False: "below", None: "unknown"}
_SETTINGS = tuple(f"<{word}>" for word in (*VOICES, *get_args(Verdict)))
SPECIAL_TOKENS = tuple(dict.fromkeys((*SLOTS, *_BANDS, *_SETTINGS, *PLAN_TOKENS)))
TEMPLATE_WORDS = " ".join(
    [*_COUNTS.values(), *_BASELINE.values(), "many average class balanced imbalanced"]
)

# What a literal model calls each metric and class, in its input and its output.
LITERAL_TERMS = {metric: metric for metric in NAME_SLOTS}
LITERAL_TERMS |= {"f1": "F1score", "f2": "F2score", "auc": "AUC"}
LITERAL_LABELS = ("#CA", "#CB", "#CC", "#CD")


@dataclass(frozen=True)
class EncoderInput:
    """The encoder's input for one table."""

    input_ids: list[int]
    table_ids: list[list[int]]  # the MPU's names, values and ratings: three rows of one length


def band(value: float) -> int:
    return bisect_right(BAND_EDGES, value)


def linearise(table: ScoreTable, voice: Voice, targets: Targets) -> str:
    cells = [_cells(entry, targets) for entry in table.entries]
    if targets == "literal":
        scores = " && ".join(" | ".join(row) for row in cells)
        labels = " and ".join(LITERAL_LABELS[: len(table.labels)])
        return f"{scores} && classes | {labels} && distribution | {table.balance}"
    words = [f"<{voice}> <{table.verdict}>", *(" ".join(row) for row in cells)]
    words += ["average" if table.averaged else "class", _COUNTS.get(table.class_count, "many")]
    words += [*CLASS_SLOTS[: len(table.labels)], table.balance, _BASELINE[table.beats_baseline]]
    return " ".join(words)


def linearise_plan(kinds: Iterable[str]) -> str:
    """The scores reach the model through the MPU alone."""
    return " ".join(["<plain>", *map(marker, kinds)])


def encode(
    text: str, entries: Sequence[Entry], targets: Targets, tokenizer: Tokenizer, pad_id: int
) -> EncoderInput:
    rows: list[list[int]] = [[], [], []]
    for entry in entries:
        cells = [
            tokenizer.encode(cell, add_special_tokens=False).ids for cell in _cells(entry, targets)
        ]
        width = max(map(len, cells))
        for row, ids in zip(rows, cells, strict=True):
            row += ids + [pad_id] * (width - len(ids))
    return EncoderInput(tokenizer.encode(text).ids, [row or [pad_id] for row in rows])


def pad_sources(sources: Sequence[EncoderInput], pad_id: int) -> dict[str, np.ndarray]:
    """The encoder's four inputs for a batch, padded on the right."""
    tokens = max(len(source.input_ids) for source in sources)
    cells = max(len(source.table_ids[0]) for source in sources)
    input_ids = np.full((len(sources), tokens), pad_id, np.int64)
    table_ids = np.full((len(sources), 3, cells), pad_id, np.int64)
    input_mask, table_mask = np.zeros_like(input_ids), np.zeros_like(table_ids[:, 0])
    for row, source in enumerate(sources):
        tokens, cells = len(source.input_ids), len(source.table_ids[0])
        input_ids[row, :tokens], input_mask[row, :tokens] = source.input_ids, 1
        table_ids[row, :, :cells], table_mask[row, :cells] = source.table_ids, 1
    text = {"input_ids": input_ids, "input_mask": input_mask}
    return text | {"table_ids": table_ids, "table_mask": table_mask}


def _cells(entry: Entry, targets: Targets) -> tuple[str, str, str]:
    if targets == "literal":
        term = entry.term if entry.term == "sensitivity" else LITERAL_TERMS[entry.metric]
        return term, entry.shown, entry.rating
    return NAME_SLOTS[entry.metric], _BANDS[band(entry.value)], entry.rating
