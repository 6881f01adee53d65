"""Files of scores, a line for each run, and what the MPU gained over them."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from statistics import fmean, stdev
from typing import Any, NamedTuple

from scipy import stats

from runtale.errors import InputError
from runtale.files import write_atomically
from training.evaluation.outputs import Outputs

FORMAT_VERSION = 1
RESULTS = Path(__file__).resolve().parent.parent / "results.jsonl"
PUBLISHED = RESULTS.with_name("published.jsonl")

Result = dict[str, Any]


class Gain(NamedTuple):
    mean: float
    margin: float | None  # half the 95% interval; None with one seed
    seeds: int


def result(outputs: Outputs, scores: Mapping[str, Any]) -> Result:
    names = {"recipe": outputs.recipe, "mpu": outputs.mpu, "seed": outputs.seed}
    return {"format_version": FORMAT_VERSION, **names, **scores}


def read_results(path: Path) -> list[Result]:
    lines = path.read_text(encoding="utf-8").splitlines() if path.is_file() else []
    try:
        results = [json.loads(line) for line in lines if line.strip()]
        readable = all(line["format_version"] <= FORMAT_VERSION for line in results)
    except (ValueError, KeyError, TypeError):
        readable = False
    if not readable:
        raise InputError(f"{path} is damaged, or from a newer Runtale. Mend it, or name another.")
    return results


def add_result(path: Path, new: Result) -> None:
    write_atomically(path, as_lines([*read_results(path), new]))


def as_lines(results: Iterable[Result]) -> str:
    return "".join(json.dumps(line) + "\n" for line in results)


def mpu_gain(runs: Sequence[Result], measure: str) -> Gain | None:
    """With the MPU minus without it, over the seeds that have both, with Student's interval."""
    scores = {(run["seed"], run["mpu"]): run[measure] for run in runs if run[measure] is not None}
    gains = [
        score - scores[seed, False]
        for (seed, mpu), score in scores.items()
        if mpu and (seed, False) in scores
    ]
    count = len(gains)
    if count < 2:
        return Gain(gains[0], None, 1) if gains else None
    margin = float(stats.t.ppf(0.975, count - 1)) * stdev(gains) / count**0.5
    return Gain(fmean(gains), margin, count)
