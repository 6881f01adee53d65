"""A scikit-learn search as it prints its fits, or as scripts list its `cv_results_`."""

import re
from collections.abc import Mapping
from typing import Any

from runtale.errors import InputError
from runtale.metrics import Direction
from runtale.sweeps.columns.cells import dictionary
from runtale.sweeps.sources.console import Console, console_text, first_only
from runtale.sweeps.sources.source import Log
from runtale.tables import read_table

_END = r"\[CV(?: (\d+)/\d+[^]\n]{0,20})?\] END \.*"
_NUMBER = r"(?:-?\d{1,30}(?:\.\d{1,30})?(?:e[-+]?\d{1,3})?|nan)"
_LISTED = rf"(?<![\w.-])({_NUMBER}) \((?:\+/-)? ?{_NUMBER}\) (?:with:|for) (?=\{{)"
_SEARCH = re.compile(r"Fitting \d+ folds for each of")
_BEST = re.compile(rf"Best: ({_NUMBER}) using")
_FIT = re.compile(rf"{_END}(.*)")
_NAME = re.compile(r"(?:^|, )(\w+)=")
_SCORE = re.compile(rf"(\w{{1,80}})(?:=|: )(?:\((?:train=({_NUMBER}), )?test=)?({_NUMBER})")


class ScikitLearnConsole(Console):
    name = "scikit-learn"
    export = "`pandas.DataFrame(search.cv_results_).to_csv(...)`"

    def open(self, given: Any, study: str | None) -> Log | None:
        text = console_text(given, _END) or console_text(given, _LISTED)
        if listed := re.findall(rf"{_LISTED}(.*)", text):
            return _listed(listed, _BEST.findall(text))
        searches = [fits for part in _SEARCH.split(text) if (fits := _FIT.findall(part))]
        if not searches:
            return None
        rows = [_fit(*fit) for fit in searches[0]]
        if not any(name.startswith("test_") for row in rows for name in row):
            raise InputError(
                "scikit-learn printed these fits without their scores. Search with verbose=3, or "
                f"export a table: {self.export}."
            )
        return _log(rows, first_only(len(searches)))


def _listed(lines: list[tuple[str, ...]], bests: list[str]) -> Log:
    """Lines such as "0.91 (0.02) with: {'C': 1}"."""
    rows = [
        _prefixed(dictionary(settings.strip(), 0)) | {"mean_test_score": mean}
        for mean, settings in lines
    ]
    table = read_table(rows)
    repeats = table.frame.drop(columns="mean_test_score").duplicated().any()
    warning = "Some settings are listed twice. If the file holds several searches, keep only one."
    # A script may have turned the negated losses back.
    means = {float(mean) for mean, _ in lines if mean != "nan"}
    is_least = len(means) > 1 and [min(means)] == list(map(float, bests))
    ways: dict[str, Direction] = {"mean_test_score": "minimize"} if is_least else {}
    return Log(table, ways, warnings=(warning,) * bool(repeats))


def _log(rows: list[dict[str, object]], warnings: tuple[str, ...]) -> Log:
    table = read_table(rows)
    scores = [title for title in table.header if title.startswith("test_")]
    return Log(table, dict.fromkeys(scores, "maximize"), warnings=warnings)


def _fit(fold: str, line: str) -> dict[str, object]:
    settings, _, rest = line.rpartition(";")
    scores: dict[str, object] = {}
    for name, training, test in _SCORE.findall(rest.partition("total time")[0]):
        scores |= {f"test_{name}": test} | ({f"train_{name}": training} if training else {})
    return _prefixed(_settings(settings)) | {"fold": fold} | scores


def _settings(text: str) -> dict[str, str]:
    """A value may be an estimator, with arguments of its own in brackets."""
    outer, depth, seen = [], 0, 0
    for name in _NAME.finditer(text):
        passed, seen = text[seen : name.start()], name.start()
        depth += sum(map(passed.count, "([{")) - sum(map(passed.count, ")]}"))
        outer += [name] * (depth == 0)
    ends = [name.start() for name in outer[1:]] + [len(text)]
    return {name[1]: text[name.end() : end] for name, end in zip(outer, ends, strict=False)}


def _prefixed(settings: Mapping[str, object]) -> dict[str, object]:
    return {f"param_{name}": value for name, value in settings.items()}
