"""The one error that callers are expected to catch."""

from collections.abc import Iterator
from contextlib import contextmanager

from runtale.redaction import clean


class InputError(ValueError):
    """The input cannot be used. The message names the cause and says what to do."""

    def __init__(self, message: str) -> None:
        super().__init__(clean(message))  # it may quote the input


@contextmanager
def naming(name: str, among_several: bool = True) -> Iterator[None]:
    """Says which of several inputs an error is about."""
    try:
        yield
    except InputError as error:
        if not among_several or str(error).startswith(name):
            raise
        raise InputError(f"{name}: {error}") from None
