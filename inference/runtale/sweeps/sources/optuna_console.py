"""The lines that Optuna logs as its trials end."""

import re
from typing import Any

from runtale.metrics import Direction
from runtale.sweeps.columns.cells import dictionary, is_dictionary
from runtale.sweeps.sources.console import Console, console_text
from runtale.sweeps.sources.source import Log, pick_study
from runtale.tables import parse_number, read_table

_SIGN = r"Trial \d+ finished with values?: "
_ENDED = re.compile(r"Trial (\d{1,9}) (finished|pruned|failed)\b(.*)")
_SCORES = re.compile(r" with values?: (.{1,2000}?) and parameters: ")
_SETTINGS = re.compile(r"(\{.*?\})(?:\. Best is|\.?\s*$| because of)")
_BEST = re.compile(r"Best is trial \d+ with value: (\S{1,40}?)\.?\s*$")
_STATES = {"finished": "COMPLETE", "pruned": "PRUNED", "failed": "FAIL"}


class OptunaConsole(Console):
    name = "Optuna"
    export = "`study.trials_dataframe().to_csv(...)`"

    def open(self, given: Any, study: str | None) -> Log | None:
        if not (studies := _studies(console_text(given, _SIGN))):
            return None
        name, choice = pick_study({name: len(own) for name, own in studies.items()}, study)
        trials = sorted(studies[name].items())
        table = read_table([_record(number, *said) for number, said in trials])
        scores = [title for title in table.header if title.startswith("value")]
        way = _direction([rest for _, (_, rest) in trials])
        return Log(table, {scores[0]: way} if way else {}, **choice)


def _studies(text: str) -> dict[str, dict[int, tuple[str, str]]]:
    """Each trial's state and the rest of its line. Where a number comes again, a study begins."""
    studies: list[dict[int, tuple[str, str]]] = []
    for number, state, rest in _ENDED.findall(text):
        if rest.startswith(" with value") and state == "failed":
            continue  # a failure's second line
        if studies and next(reversed(studies[-1].items())) == (int(number), (state, rest)):
            continue  # a second handler prints each line again
        if not studies or int(number) in studies[-1]:
            studies.append({})
        studies[-1][int(number)] = state, rest
    return {str(place): trials for place, trials in enumerate(studies, 1)}


def _record(number: int, state: str, rest: str) -> dict[str, object]:
    scores, settings = _SCORES.match(rest), _SETTINGS.match(rest.partition("parameters: ")[2])
    values = dictionary(settings[1], 0) if settings else {}
    return {
        "number": number,
        **(_values(scores[1]) if scores else {}),
        **{f"params_{name}": value for name, value in values.items()},
        "state": _STATES[state],
    }


def _values(text: str) -> dict[str, str]:
    if is_dictionary(text):
        return {f"value_{name}": value for name, value in dictionary(text, 0).items()}
    if text.startswith("["):
        return {f"values_{place}": value for place, value in enumerate(text[1:-1].split(", "))}
    return {"value": text}


def _direction(lines: list[str]) -> Direction | None:
    """The best so far is on each line, and lies on the better side of that trial's own value."""
    for line in lines:
        scores, best = _SCORES.match(line), _BEST.search(line)
        own = parse_number(next(iter(_values(scores[1]).values()))) if scores else None
        leading = parse_number(best[1]) if best else None
        if own is not None and leading is not None and own != leading:
            return "maximize" if leading > own else "minimize"
    return None
