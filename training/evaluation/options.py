"""The options that choose the tables to narrate, and the way to decode them."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from training.command import data_option
from training.data.narrations import load_test, load_training
from training.data.own import read_narrations
from training.evaluation.outputs import PAPER_BEAM, Decoding

bleurt_option = click.option(
    "--bleurt", metavar="FOLDER_OR_HUB_ID", help="A BLEURT checkpoint. Without one it is skipped."
)


def narrating_options(function: Callable[..., None]) -> Callable[..., None]:
    """Passes the command `items` and `decoding`."""

    @data_option
    @click.option("--split", type=click.Choice(["test", "validation"]), default="test")
    @click.option("--test-file", type=Path, help="Your own tables and narrations, as JSON Lines.")
    @click.option("--guards/--no-guards", default=False, help="Decode as the product does.")
    @click.option("--beam", type=click.IntRange(1), default=PAPER_BEAM, help="With no guards.")
    @wraps(function)
    def with_options(
        data: Path | None,
        split: str,
        test_file: Path | None,
        guards: bool,
        beam: int,
        **others: Any,
    ) -> None:
        if test_file:
            items = read_narrations(test_file)
        else:
            items = load_test(data) if split == "test" else load_training(data)[1]
        function(items=items, decoding=Decoding(guards, beam), **others)

    return with_options
