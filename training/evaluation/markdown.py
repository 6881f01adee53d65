"""Scores as a table: means over seeds, and the MPU's gain beneath each pair of rows."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from training.evaluation.results import Result, mpu_gain

_METRICS = ("bleu", "meteor", "parent", "bleurt")
_RATES = (
    "wrong_number",
    "omitted_score",
    "absent_metric",
    "wrong_rating",
    "wrong_verdict",
    "unsupported_claim",
    "malformed",
    "any_fault",
)


def results_table(results: Sequence[Result], rates: Sequence[str] = _RATES) -> str:
    """Runs of different lengths are never averaged or paired."""
    groups: dict[str, list[Result]] = defaultdict(list)
    for run in results:
        groups[system_name(run)].append(run)
    measured = [name for name in _METRICS if any(run[name] is not None for run in results)]
    scales = dict.fromkeys(measured, 1) | dict.fromkeys(rates, 100)
    header = [*map(str.upper, measured), *(f"{name.replace('_', ' ')} %" for name in rates)]
    rows = [["system", "MPU", "seeds", *header], ["---"] * 2 + ["---:"] * (len(header) + 1)]
    for system, runs in groups.items():
        for mpu, word in ((None, ""), (False, "without"), (True, "with")):
            if part := [run for run in runs if run["mpu"] is mpu]:
                means = (_mean(part, name, scale) for name, scale in scales.items())
                rows.append([system, word, str(len(part)), *means])
        if paired := mpu_gain(runs, "bleu"):
            gains = (_gain(runs, name, scale) for name, scale in scales.items())
            rows.append(["", "*gain*", str(paired.seeds), *gains])
    table = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    return table if "bleurt" in measured else f"{table}\n\nBLEURT was not measured."


def system_name(run: Result) -> str:
    name = run["recipe"].replace("|", r"\|")
    if "steps" in run:
        name += f", {run['steps']:,} steps{' (shortened)' if run['shortened'] else ''}"
    return name


def _mean(runs: Sequence[Result], name: str, scale: int) -> str:
    values = [run[name] for run in runs]
    return "not measured" if None in values else f"{scale * fmean(values):.{_places(scale)}f}"


def _gain(runs: Sequence[Result], name: str, scale: int) -> str:
    if (gain := mpu_gain(runs, name)) is None:
        return ""
    margin = "" if gain.margin is None else f" ± {scale * gain.margin:.{_places(scale)}f}"
    return f"{scale * gain.mean:+z.{_places(scale)}f}{margin}"


def _places(scale: int) -> int:
    return 2 if scale == 1 else 1
