"""The one error that callers are expected to catch."""

from collections.abc import Iterator
from contextlib import contextmanager

from runtale.redaction import clean


class InputError(ValueError):
    """The input cannot be used. The message names the cause and says what to do.

    `option` is the argument at fault, if it is one. Each front end has its own name for it.
    """

    def __init__(self, message: str, option: str = "") -> None:
        super().__init__(clean(message))  # it may quote the input
        self.option = option

    def __str__(self) -> str:
        return self.worded(self.option)

    def worded(self, option: str) -> str:
        return f"{option}: {self.args[0]}" if option else self.args[0]


@contextmanager
def naming(name: str, among_several: bool = True) -> Iterator[None]:
    """Says which of several inputs an error is about."""
    try:
        yield
    except InputError as error:
        if not among_several or error.args[0].startswith(name):
            raise
        raise InputError(f"{name}: {error.args[0]}", error.option) from None
