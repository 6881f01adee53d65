"""The `model-index` at the top of a Hugging Face model card."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from runtale.metrics import identify, split_of
from runtale.scorecards.reading.choice import choose
from runtale.scorecards.reading.evaluation import Claim, Evaluation
from runtale.scorecards.reading.scores import read_entries
from runtale.scorecards.reading.structured import flat, parse_structure, records_in
from runtale.wording import quoted

_FENCE = re.compile(r"\s*---\s*")


def read_lines(lines: Sequence[str], start: int) -> Claim | None:
    if start > 2 or not _FENCE.fullmatch(lines[start]):
        return None
    end = next((i for i in range(start + 1, len(lines)) if _FENCE.fullmatch(lines[i])), len(lines))
    front = "\n".join(lines[start + 1 : end])
    data = parse_structure(front) if "model-index:" in front else None
    found = _read_index(data.get("model-index")) if isinstance(data, Mapping) else None
    return (found, end + 1) if found else None


def _read_index(models: object) -> Evaluation | None:
    """The first data set is the model's own. Results on others are never set against it."""
    results = [
        result for model in records_in(models) for result in records_in(model.get("results"))
    ]
    evaluations = list(filter(None, map(_read_result, results)))
    if not evaluations:
        return None
    own = evaluations[0].name
    found = choose(one for one in evaluations if one.name == own)
    found = found.leaving(one.set_aside() for one in evaluations if one.name != own)
    notes = [f"The scores are those on the data set {quoted(own)}."] * bool(own)
    return found.noting(*notes, format="a Hugging Face model card")


def _read_result(result: Mapping[Any, Any]) -> Evaluation:
    dataset = flat(result["dataset"]) if isinstance(result.get("dataset"), Mapping) else {}
    entries = []
    for metric in map(flat, records_in(result.get("metrics"))):
        # The name may say "F1 Macro" where the type says only "f1".
        name = str(metric.get("name", ""))
        entries.append(
            (name if identify(name) else str(metric.get("type", name)), metric.get("value", ""))
        )
    # The Trainer writes the split that it cut its evaluation set from, which is often "train".
    split = "test" if split_of(str(dataset.get("split"))) == "test" else "validation"
    return replace(choose(read_entries(entries)), split=split, name=str(dataset.get("name", "")))
