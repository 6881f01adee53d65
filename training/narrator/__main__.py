"""python -m training.narrator --recipe compact"""

from dataclasses import replace
from pathlib import Path

import click

from training.command import command, data_option
from training.data.narrations import load_training
from training.narrator.recipes import RECIPES
from training.narrator.train import train


@command
@click.option("--recipe", "name", type=click.Choice(list(RECIPES)), default="compact")
@click.option("--out", type=Path, help="The run's folder.  [default: runs/RECIPE]")
@data_option
@click.option("--mpu/--no-mpu", default=True)
@click.option("--seed", default=0)
@click.option("--steps", type=click.IntRange(1), help="Instead of the recipe's own.")
def main(
    name: str, out: Path | None, data: Path | None, mpu: bool, seed: int, steps: int | None
) -> None:
    """Fine-tunes a narrator. Run it again to resume."""
    recipe = replace(RECIPES[name], mpu=mpu, seed=seed, steps=steps or RECIPES[name].steps)
    train(recipe, *load_training(data), out or Path("runs") / name)


if __name__ == "__main__":
    main()
