"""python -m training.grid compact-literal --seeds 5"""

import os
from dataclasses import replace
from itertools import product
from pathlib import Path

import click
import joblib
import torch

from runtale.errors import InputError
from runtale.files import write_atomically
from training.command import command, data_option
from training.data.narrations import load_test, load_training
from training.evaluation.options import bleurt_option
from training.evaluation.outputs import Decoding, decode
from training.evaluation.results import RESULTS, Result, add_result, read_results, result
from training.evaluation.scorer import Scorer
from training.narrator.recipes import RECIPES, Recipe
from training.narrator.resuming import remove_checkpoints
from training.narrator.train import train

OUTPUTS_FILE = "outputs.json"
_ARMS = {"both": (False, True), "with": (True,), "without": (False,)}


def run_folder(out: Path, recipe: Recipe) -> Path:
    arm = "mpu" if recipe.mpu else "no-mpu"
    return out / f"{recipe.name}-{recipe.steps}-{arm}-seed{recipe.seed}"


def train_and_score(
    recipe: Recipe, folder: Path, data: Path | None, bleurt: str | None
) -> Result | None:
    """None in all but the first of torchrun's processes, which only help to train."""
    scorer = Scorer(load_test(data), bleurt)
    record = train(recipe, *load_training(data), folder).record
    if os.environ.get("RANK", "0") != "0":
        return None
    remove_checkpoints(folder)
    decoding = Decoding()
    outputs = decode(str(folder), scorer.tables, decoding)
    write_atomically(folder / OUTPUTS_FILE, outputs.to_json())
    settings = {"guards": decoding.guards, "beam": decoding.beam, "bleurt_checkpoint": bleurt}
    return result(outputs, scorer(outputs.texts) | record | settings)


@command
@click.argument("names", nargs=-1, required=True, type=click.Choice(list(RECIPES)))
@click.option("--seeds", type=click.IntRange(1), default=5, help="How many, counting from 0.")
@click.option("--mpu", "arms", type=click.Choice(list(_ARMS)), default="both")
@click.option("--steps", type=click.IntRange(1), help="Instead of each recipe's own.")
@click.option("--jobs", type=click.IntRange(1), help="Runs at once.  [default: one for each core]")
@click.option("--out", type=Path, default="runs/grid", help="Where the runs' folders go.")
@click.option("--results", type=Path, default=RESULTS, show_default="training/results.jsonl")
@click.option("--dry-run", is_flag=True, help="List the runs that are left.")
@data_option
@bleurt_option
def main(
    names: tuple[str, ...],
    seeds: int,
    arms: str,
    steps: int | None,
    jobs: int | None,
    out: Path,
    results: Path,
    dry_run: bool,
    data: Path | None,
    bleurt: str | None,
) -> None:
    """Trains and scores each recipe, with and without the MPU, on each seed.

    Run it again to resume: it skips the runs that the results file holds.
    """
    finished = {(r["recipe"], r["steps"], r["seed"], r["mpu"]) for r in read_results(results)}
    # A seed's two arms are neighbours, so that a grid that is cut short leaves whole pairs.
    grid = [
        replace(RECIPES[name], steps=steps or RECIPES[name].steps, seed=seed, mpu=mpu)
        for name, seed, mpu in product(dict.fromkeys(names), range(seeds), _ARMS[arms])
    ]
    left = [r for r in grid if (r.name, r.steps, r.seed, r.mpu) not in finished]
    click.echo(f"{len(left)} of {len(grid)} runs are left.")
    for recipe in left:
        click.echo(f"  {run_folder(out, recipe)}")
    if dry_run or not left:
        return

    jobs = _job_count(jobs, len(left))
    if jobs > 1:  # joblib shares the cores out for torch, but not for ONNX Runtime
        os.environ.setdefault("RUNTALE_THREADS", str(max(1, joblib.cpu_count() // jobs)))
    tasks = (joblib.delayed(train_and_score)(r, run_folder(out, r), data, bleurt) for r in left)
    parallel = joblib.Parallel(jobs, batch_size=1, return_as="generator_unordered")
    for line in filter(None, parallel(tasks)):
        add_result(results, line | {"shortened": line["steps"] < RECIPES[line["recipe"]].steps})
        click.echo("Finished {recipe}, MPU {mpu}, seed {seed}: BLEU {bleu:.2f}".format(**line))


def _job_count(asked: int | None, runs: int) -> int:
    distributed = int(os.environ.get("WORLD_SIZE", 1)) > 1
    if distributed and asked not in (None, 1):
        raise InputError("Under torchrun, all processes share one run at a time. Leave out --jobs.")
    usual = 1 if distributed or torch.cuda.is_available() else joblib.cpu_count()
    return min(asked or usual, runs)


if __name__ == "__main__":
    main()
