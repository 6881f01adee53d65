"""What the training, export and benchmark commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from runtale.errors import InputError
from training.data.download import DATA_VARIABLE

data_option = click.option(
    "--data", type=Path, help=f"A data folder, instead of the download. Or set {DATA_VARIABLE}."
)


class _Command(click.Command):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            click.echo(str(error), err=True)
            ctx.exit(2)


def command(function: Callable[..., None]) -> click.Command:
    """A click command that reports bad input as a message, not as a traceback."""
    return click.command(cls=_Command, context_settings={"show_default": True})(function)
