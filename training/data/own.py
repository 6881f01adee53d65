"""Users' own tables and narrations, as JSON Lines. docs/training.md describes the format."""

import json
import re
from dataclasses import replace
from pathlib import Path

import click

from runtale.errors import InputError
from runtale.narrator.guards.verifier import verify
from runtale.narrator.guards.verifier.parse import find_mentions
from runtale.narrator.linearise import LITERAL_LABELS, LITERAL_TERMS, Targets
from runtale.narrator.table import ScoreTable, tabulate
from runtale.scorecards.api import read_scorecard
from training.data.narrations import Narrated, load_training, split_by_table
from training.data.paper_voice import true_part

FORMAT_VERSION = 1
_SETTING = ("classes", "positive", "balanced", "class_counts", "ratings")
_KEYS = ("scores", "narration", *_SETTING, "format_version")
_MOST_WORDS = 300  # more would not fit the decoder
# Unquoted, a class such as "no" or "1" cannot be told from an ordinary word or a score.
_PLAINLY_A_NAME = re.compile(r"[^\W\d_]{4}")

train_file_option = click.option(
    "--train-file", type=Path, help="Your own tables and narrations, as JSON Lines."
)


class _OwnNarrated(Narrated):
    @property
    def table(self) -> ScoreTable:
        table = tabulate(self.card)
        return replace(table, labels=LITERAL_LABELS[: len(table.labels)])


def load_splits(
    train_file: Path | None, data_dir: Path | None, targets: Targets
) -> tuple[list[Narrated], list[Narrated]]:
    """The training and the validation part of the user's file, or else of the public data."""
    if train_file is None:
        return load_training(data_dir)
    items = read_narrations(train_file)
    if faulty := sum(bool(verify(item.narration, item.table)) for item in items):
        fate = "those sentences are left out" if targets == "slots" else "they are used as they are"
        click.echo(f"{faulty} of {len(items)} narrations have a fault; {fate}.", err=True)
    if targets == "slots":
        items = [item for item in items if true_part(item).sentences]
    if not items:
        raise InputError(
            f"No sentence in {train_file} passes the verifier, which a slot model needs. Write "
            "scores as percentages, or use a recipe with literal targets."
        )
    training, validation = split_by_table(items)
    return (training, validation) if training else (validation, [])


def read_narrations(path: Path) -> list[Narrated]:
    """Classes and unusual names of metrics are respelt as in the public data."""
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    except UnicodeError:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8 JSON Lines.") from None
    items = []
    for number, line in enumerate(lines, 1):
        try:
            items += [_read_line(line)] if line.strip() else []
        except InputError as error:
            raise InputError(f"{path}, line {number}: {error}") from None
    if not items:
        raise InputError(f"{path} is empty. Give a table and its narration on each line.")
    return items


def _read_line(line: str) -> Narrated:
    try:
        row = json.loads(line)
    except (ValueError, RecursionError):
        row = None
    if not isinstance(row, dict):
        raise InputError("This is not a JSON object. Put one whole object on each line.")
    if row.get("format_version", FORMAT_VERSION) != FORMAT_VERSION:
        raise InputError(f"This Runtale reads format {FORMAT_VERSION} only. Upgrade Runtale.")
    if unknown := [key for key in row if key not in _KEYS and not key.startswith("_")]:
        raise InputError(f"There is no key {unknown[0]!r}. The keys are {', '.join(_KEYS)}.")
    scores, narration = row.get("scores"), row.get("narration")
    if not (isinstance(scores, dict) and isinstance(narration, str) and narration.strip()):
        raise InputError('Give "scores", such as {"accuracy": 0.93}, and a "narration" as text.')
    if len(narration.split()) > _MOST_WORDS:
        raise InputError(f"The narration has more than {_MOST_WORDS} words. Shorten it.")
    card = read_scorecard(scores, **{key: row[key] for key in _SETTING if key in row})
    table = tabulate(card)
    if not table.entries:
        raise InputError(
            f"The narrator knows none of these scores. Use {', '.join(LITERAL_TERMS)}."
        )
    return _OwnNarrated(card, _respelt(" ".join(narration.split()), table))


def _respelt(text: str, table: ScoreTable) -> str:
    quoted = [label[1:-1] for label in table.labels if label.startswith('"')]
    for name in sorted(quoted, key=len, reverse=True):
        spellings = [rf"[\"“‘']{re.escape(name)}[\"”’']"]
        if _PLAINLY_A_NAME.search(name):
            spellings.append(rf"(?<!false[ -])(?<!true[ -])\b{re.escape(name)}\b")
        label = LITERAL_LABELS[quoted.index(name)]
        text = re.sub("|".join(spellings), label, text, flags=re.IGNORECASE)
    in_common_terms = replace(table, entries=(), labels=())
    common = {(m.start, m.end) for m in find_mentions(text, in_common_terms)}
    for mention in reversed(find_mentions(text, table)):
        if mention.kind == "CLASS":
            text = text[: mention.start] + LITERAL_LABELS[int(mention.key)] + text[mention.end :]
        elif mention.kind == "NAME" and (mention.start, mention.end) not in common:
            text = text[: mention.start] + LITERAL_TERMS[mention.key] + text[mention.end :]
    return text
