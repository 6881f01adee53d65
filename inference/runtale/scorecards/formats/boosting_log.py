"""The evaluation log of XGBoost or LightGBM."""

import re
from collections.abc import Mapping
from typing import Any

from runtale.scorecards.reading.evaluation import Restatement

_ROUND = re.compile(r"(?m)^ *\[(\d+)\][ \t]+(?=[\w]+(?:-|'s )[\w@ ]+: ?\d)")
_SCORE = re.compile(r"(\w+)(?:-|'s )(\w+): ?(?=\d)")
_SET = re.compile(r"eval|valid(?:ation)?_\d+")
_NAMES = {"error": "error rate", "merror": "error rate"}


def restate_text(text: str) -> Restatement | None:
    if not (first := _ROUND.search(text)):
        return None
    sets = [name for name, _ in _SCORE.findall(text[first.end() :].partition("\n")[0])]

    def plain(score: re.Match[str]) -> str:
        # Early stopping watches the last set, and one before it is the training set by custom.
        split = "validation" if score[1] == sets[-1] else "training"
        return f"; {score[1] if score[1] == 'test' else split} {_metric(score[2])}: "

    lines = (
        _SCORE.sub(plain, _ROUND.sub(r"Step \1 ", line)) if _ROUND.match(line) else line
        for line in text.split("\n")
    )
    return Restatement("\n".join(lines), "the log of a boosted model") if sets else None


def restate_mapping(data: dict[str, Any]) -> Restatement | None:
    """`evals_result`: for each set, each metric's value in every round."""
    if not any(map(_SET.fullmatch, data)) or not all(isinstance(s, Mapping) for s in data.values()):
        return None
    *others, last = data
    splits = dict.fromkeys(others[:1], "training") | {last: "validation"}
    columns = {f"{splits[s]} {_metric(str(m))}": data[s][m] for s in splits for m in data[s]}
    rounds = {len(values) if isinstance(values, list) else 0 for values in columns.values()}
    if len(rounds) != 1 or min(rounds) < 2:
        return None
    return Restatement({"step": list(range(min(rounds))), **columns}, "the log of a boosted model")


def _metric(name: str) -> str:
    name = name.removeprefix("binary_").removeprefix("multi_")
    return _NAMES.get(name, name)
