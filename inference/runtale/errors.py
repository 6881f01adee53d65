"""The one error that callers are expected to catch."""

from runtale.redaction import clean


class InputError(ValueError):
    """The input cannot be used. The message names the cause and says what to do."""

    def __init__(self, message: str) -> None:
        super().__init__(clean(message))  # it may quote the input
