"""The one error that callers are expected to catch."""


class InputError(ValueError):
    """The input cannot be used. The message names the cause and says what to do."""
