"""python -m training.evaluate runs/compact"""

from pathlib import Path

import click

from runtale.errors import InputError
from runtale.files import check_output, write_atomically
from training.command import command
from training.data.narrations import Narrated
from training.evaluation.markdown import results_table
from training.evaluation.options import bleurt_option, narrating_options
from training.evaluation.outputs import Decoding, holds_one_run, outputs_of
from training.evaluation.results import as_lines, result
from training.evaluation.scorer import Scorer


@command
@click.argument("source")
@narrating_options
@bleurt_option
@click.option("--save", type=Path, help="Write a model's narrations to this .json file.")
@click.option("--force", is_flag=True, help="Let --save replace a file of another kind.")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON line for each system and seed.")
def main(
    source: str,
    items: list[Narrated],
    decoding: Decoding,
    bleurt: str | None,
    save: Path | None,
    force: bool,
    as_json: bool,
) -> None:
    """Scores SOURCE: a training run, an exported narrator, or a file of outputs."""
    if save and (Path(source).is_file() or save.suffix != ".json"):
        raise InputError("--save writes what a model decodes, to a file whose name ends in .json.")
    if save:
        named = click.get_current_context().params.values()
        inputs = [path for path in named if isinstance(path, Path) and path is not save]
        check_output(save, inputs, force, holds_one_run)
    scorer = Scorer(items, bleurt)
    systems = outputs_of(source, scorer.tables, decoding)
    results = [result(outputs, scorer(outputs.texts)) for outputs in systems]
    click.echo(as_lines(results) if as_json else results_table(results), nl=not as_json)
    if save:
        write_atomically(save, systems[0].to_json())


if __name__ == "__main__":
    main()
