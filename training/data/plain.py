"""The plain voice's model-written narrations, each kept with the table that it was written for.

Check them with `python -m training.data.plain [FILE...]`.
"""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import yaml

from runtale.narrator.table import MOST_NAMED_CLASSES, Entry, ScoreTable
from training.data.example import Example

FOLDER = Path(__file__).parent / "plain_voice"


def load_plain(files: Iterable[Path] = ()) -> Iterator[Example]:
    for path in files or sorted(FOLDER.glob("*.yaml")):
        for record in yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
            yield Example(_table(record), "plain", tuple(record["text"]))


def _table(record: dict[str, Any]) -> ScoreTable:
    entries = []
    for score in record["scores"].split(", "):
        metric, percent, rating = score.split()
        entries.append(Entry(metric, metric, metric, float(percent) / 100, f"{percent}%", rating))
    setting = record["setting"]
    count, averaged = setting.get("classes"), setting.get("averaged", False)
    named = 0 if (count or 0) > MOST_NAMED_CLASSES else count or (0 if averaged else 2)
    return ScoreTable(
        entries=tuple(entries),
        labels=('"ok"', '"fraud"', '"third"', '"fourth"')[:named],
        class_count=count,
        averaged=averaged,
        balance=setting["balance"],
        beats_baseline=setting.get("beats_baseline"),
        verdict=setting["verdict"],
    )


def main() -> None:
    examples = list(load_plain(map(Path, sys.argv[1:]) if sys.argv[1:] else ()))
    faults = [(example, fault) for example in examples for fault in example.faults()]
    for example, fault in faults:
        print(f"{fault.kind}: {fault.detail}\n    {fault.sentence or example.sentences[0]}")
    print(f"{len(examples)} narrations, {len(faults)} faults")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
