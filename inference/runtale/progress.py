"""How slow work reports on itself."""

from collections.abc import Callable

# Takes the fraction done and what is under way. Whatever it raises cancels the work.
Progress = Callable[[float, str], object]


def portion(progress: Progress | None, start: float, end: float) -> Progress | None:
    """The callback for a step that fills only part of the whole job."""
    if progress is None:
        return None
    return lambda done, message: progress(start + done * (end - start), message)
