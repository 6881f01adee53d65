"""The evaluation log of XGBoost or LightGBM."""

import re

from runtale.scorecards.reading.evaluation import Restatement

_ROUND = re.compile(r"(?m)^ *\[(\d+)\][ \t]+(?=[\w]+(?:-|'s )[\w@ ]+: ?\d)")
_SCORE = re.compile(r"(\w+)(?:-|'s )(\w+): ?(?=\d)")
_NAMES = {"error": "error rate", "merror": "error rate"}


def restate_text(text: str) -> Restatement | None:
    if not (first := _ROUND.search(text)):
        return None
    sets = [name for name, _ in _SCORE.findall(text[first.end() :].partition("\n")[0])]

    def plain(score: re.Match[str]) -> str:
        # Early stopping watches the last set, and one before it is the training set by custom.
        split = "validation" if score[1] == sets[-1] else "training"
        name = score[2].removeprefix("binary_").removeprefix("multi_")
        return f"; {score[1] if score[1] == 'test' else split} {_NAMES.get(name, name)}: "

    lines = (
        _SCORE.sub(plain, _ROUND.sub(r"Step \1 ", line)) if _ROUND.match(line) else line
        for line in text.split("\n")
    )
    return Restatement("\n".join(lines), "the log of a boosted model") if sets else None
