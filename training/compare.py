"""python -m training.compare RUN_WITHOUT_MPU/outputs.json RUN_WITH_MPU/outputs.json"""

import shutil
import textwrap
from collections.abc import Iterator, Sequence
from itertools import zip_longest

import click

from runtale.errors import InputError
from runtale.narrator.guards.verifier import split_sentences, verify
from runtale.narrator.table import ScoreTable
from runtale.redaction import printable
from training.command import command
from training.data.narrations import Narrated
from training.evaluation.options import narrating_options
from training.evaluation.outputs import Decoding, Outputs, outputs_of

_MOST_COLUMNS, _NARROWEST = 4, 24
_RULE = " | "
Paragraph = tuple[str, str, str | None]  # a mark that shows without colour, the text, its colour


def side_by_side(columns: Sequence[Outputs], index: int, table: ScoreTable, width: int) -> str:
    each = max(_NARROWEST, (width + len(_RULE)) // len(columns) - len(_RULE))
    cells = [
        [
            click.style(line.ljust(each), fg=colour)
            for mark, text, colour in [("", outputs.title, "cyan"), *_marked(outputs, index, table)]
            for line in textwrap.wrap(
                printable(text), each, initial_indent=mark, subsequent_indent=" " * len(mark)
            )
        ]
        for outputs in columns
    ]
    scores = ", ".join(f"{entry.term} {entry.shown} ({entry.rating})" for entry in table.entries)
    heading = textwrap.fill(f"Table {index + 1}: {printable(scores)}; {table.balance}", width)
    rows = (_RULE.join(row) for row in zip_longest(*cells, fillvalue=" " * each))
    return "\n".join([click.style(heading, bold=True), *rows, ""])


def _marked(outputs: Outputs, index: int, table: ScoreTable) -> Iterator[Paragraph]:
    text = outputs.texts[index]
    faults = verify(text, table)
    # A fault with no sentence is an omission.
    for sentence in [*split_sentences(text, table), ""]:
        reasons = dict.fromkeys(fault.detail for fault in faults if fault.sentence == sentence)
        yield ("x ", sentence, "red") if reasons else ("  ", sentence, None)
        yield from (("  ^ " if sentence else "x ", reason, "yellow") for reason in reasons)


@command
@click.argument("sources", nargs=-1, required=True)
@narrating_options
@click.option("--recipe", help="Of a file with many systems, the one to show.")
@click.option("--seed", type=int, help="Of a file with many seeds.  [default: its first]")
@click.option("--tables", "count", type=click.IntRange(1), default=10, help="How many to show.")
def main(
    sources: tuple[str, ...],
    items: list[Narrated],
    decoding: Decoding,
    recipe: str | None,
    seed: int | None,
    count: int,
) -> None:
    """Shows the narrations of SOURCES side by side, with the verifier's faults highlighted.

    Each is a training run, an exported narrator, or a file of outputs.
    """
    tables = [item.table for item in items]
    columns: list[Outputs] = []
    for source in sources:
        systems = outputs_of(source, tables, decoding)
        systems = [each for each in systems if recipe in (None, each.recipe)]
        wanted = systems[0].seed if systems and seed is None else seed
        if not (chosen := [each for each in systems if each.seed == wanted]):
            raise InputError(f"{source} has no such system. Check --recipe and --seed.")
        columns += chosen
    if len(columns) > _MOST_COLUMNS:
        raise InputError(f"{len(columns)} systems do not fit side by side. Choose with --recipe.")
    width = shutil.get_terminal_size((120, 0)).columns
    for index, table in enumerate(tables[:count]):
        click.echo(side_by_side(columns, index, table, width))


if __name__ == "__main__":
    main()
