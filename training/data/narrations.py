"""Metric tables with narrations by Ampomah et al. (LREC 2022) and their annotators."""

import json
import re
import tempfile
import zlib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from runtale.files import write_atomically
from runtale.narrator.linearise import LITERAL_LABELS, LITERAL_TERMS
from runtale.narrator.table import ScoreTable, tabulate
from runtale.scorecards.scorecard import Rating, Score, Scorecard
from training.data.download import DataSet

TRAIN_FILE, TEST_FILE = "train_data_original.json", "test set.json"
NARRATIONS = DataSet(
    folder="narrations",
    base_url="https://raw.githubusercontent.com/Durham-University-VIVID-Noura-s-Lab/"
    "ClassificationPerformanceExplanations/1f65938d0ddcb0848f44d3cbc754450040c9b51c/dataset/",
    hashes={
        TRAIN_FILE: "cea4983cdec64c7d5a533d3fc8997084b0433b9a2273f3fbbb86bedcb9f56ecf",
        TEST_FILE: "808eb31b8ace5381162d73782f1c713cc18780fc72861790ad965f33a892aeb3",
    },
)
# The upstream test file also holds its annotators' IP addresses and payment codes.
_TEST_FIELDS = (
    "narration",
    "metrics_values",
    "imetric_score_rate",
    "dataset_info",
    "is_dataset_balanced",
)
_TEST_RATINGS: dict[int, Rating] = {1: "low", 2: "low", 3: "moderate", 4: "high", 5: "high"}
_TEST_BALANCED = 2
_VALIDATION_ONE_IN = 10


@dataclass(frozen=True)
class Narrated:
    card: Scorecard
    narration: str

    @property
    def table(self) -> ScoreTable:
        """The table with its classes spelt as the data set spells them, without quotes."""
        table = tabulate(self.card)
        return replace(table, labels=tuple(label[1:-1] for label in table.labels))


def load_training(
    data_dir: Path | None = None, source: DataSet = NARRATIONS
) -> tuple[list[Narrated], list[Narrated]]:
    """The training file, split into a training and a validation part."""
    rows = json.loads(source.fetch(TRAIN_FILE, data_dir).read_text(encoding="utf-8"))
    return split_by_table([_training_row(row) for row in rows])


def load_test(data_dir: Path | None = None, source: DataSet = NARRATIONS) -> list[Narrated]:
    path = source.local(TEST_FILE, data_dir) or _download_without_personal_fields(source)
    return [_test_row(row) for row in json.loads(path.read_text(encoding="utf-8"))]


def split_by_table(items: list[Narrated]) -> tuple[list[Narrated], list[Narrated]]:
    """Holds out a tenth of the tables, with all their narrations, the same ones on every run."""

    def held_out(item: Narrated) -> bool:
        values = sorted(round(score.value, 4) for score in item.card.scores.values())
        return zlib.crc32(repr(values).encode()) % _VALIDATION_ONE_IN == 0

    return [item for item in items if not held_out(item)], list(filter(held_out, items))


def _download_without_personal_fields(source: DataSet) -> Path:
    path = source.cache() / "test.json"
    if not path.is_file():
        with tempfile.TemporaryDirectory() as scratch:
            rows = json.loads(source.download(TEST_FILE, Path(scratch)).read_text(encoding="utf-8"))
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, json.dumps([{f: row[f] for f in _TEST_FIELDS} for row in rows]))
    return path


def _training_row(row: dict[str, Any]) -> Narrated:
    scores = [
        (name, float(value.rstrip("%")), rating.lower())
        for name, value, rating in zip(row["metrics"], row["values"], row["rates"], strict=True)
    ]
    balanced = row["dataset_attribute"] == ["is_balanced"]
    return Narrated(_card(scores, len(row["classes"]), balanced), row["narration"].strip())


def _test_row(row: dict[str, Any]) -> Narrated:
    values = json.loads(json.loads(row["metrics_values"]))
    ratings = {name.strip(): rate for name, rate in json.loads(row["imetric_score_rate"]).items()}
    scores = [
        (name, float(next(iter(by_model.values()))), _TEST_RATINGS[int(ratings[name.strip()])])
        for name, by_model in values.items()
    ]
    classes = len(set(re.findall(r"\bC\d\b", row["dataset_info"])))
    narration = re.sub(r"\bC([1-4])\b", lambda m: LITERAL_LABELS[int(m[1]) - 1], row["narration"])
    card = _card(scores, classes, row["is_dataset_balanced"] == _TEST_BALANCED)
    return Narrated(card, narration.strip())


def _card(rows: list[tuple[str, float, Rating]], class_count: int, balanced: bool) -> Scorecard:
    scores, ratings = {}, {}
    for name, percent, rating in rows:
        word = re.sub(r"[- ]|score", "", name.lower())
        metric = "recall" if word.startswith("sensi") else word
        term = "sensitivity" if word.startswith("sensi") else LITERAL_TERMS[metric]
        decimals = 2 + len(repr(percent).partition(".")[2])
        scores[metric], ratings[metric] = Score(round(percent / 100, 6), term, decimals), rating
    classes = LITERAL_LABELS[:class_count]
    positive = classes[1] if class_count == 2 else None
    return Scorecard(scores, classes, positive, balanced=balanced, ratings=ratings)
