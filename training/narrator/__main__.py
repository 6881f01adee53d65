"""python -m training.narrator --recipe compact"""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from runtale.errors import InputError
from training.command import command, data_option
from training.data.own import load_splits, train_file_option
from training.narrator.recipes import RECIPES

_FURTHER_STEPS = 200


@command
@click.option("--recipe", "name", type=click.Choice(list(RECIPES)), help="[default: compact]")
@click.option("--start", type=Path, help="A run or an exported narrator to fine-tune further.")
@click.option("--out", type=Path, help="The run's folder.  [default: runs/RECIPE]")
@data_option
@train_file_option
@click.option("--mpu/--no-mpu", default=None, help="[default: mpu]")
@click.option("--pretrained", metavar="FOLDER_OR_HUB_ID", help="Instead of the recipe's own.")
@click.option("--seed", type=click.IntRange(0), default=0)
@click.option("--steps", type=click.IntRange(1), help=f"With --start, {_FURTHER_STEPS} by default.")
@click.option("--learning-rate", type=click.FloatRange(0, min_open=True))
@click.option("--batch-size", type=click.IntRange(1), help="Of all processes together.")
@click.option(
    "--typical", is_flag=True, default=None, help="Teach only the paper voice's typical sentences."
)
def main(
    name: str | None,
    start: Path | None,
    out: Path | None,
    data: Path | None,
    train_file: Path | None,
    **settings: Any,
) -> None:
    """Fine-tunes a narrator. Run it again to resume."""
    given = {key: value for key, value in settings.items() if value is not None}
    if start and (name or given.keys() & {"mpu", "pretrained"}):
        raise InputError("--start fixes the model. Leave out --recipe, --pretrained and --mpu.")

    # After the checks, since torch is slow to import.
    from training.narrator.train import train

    if start:
        from training.narrator.exported import load_any

        begun = load_any(start)
        recipe = replace(begun.recipe, name=f"{begun.recipe.name}-tuned", steps=_FURTHER_STEPS)
    else:
        begun, recipe = None, RECIPES[name or "compact"]
    recipe = replace(recipe, **given)
    folder = out or Path("runs") / recipe.name
    train(recipe, *load_splits(train_file, data, recipe.targets), folder, begun)
    click.echo(f"The finished run is in {folder}.")


if __name__ == "__main__":
    main()
