"""What one visitor may ask of a public app."""

from pathlib import Path

from runtale.errors import InputError
from runtale.tables import Document, text_document

UPLOAD_BYTES = 50 * 2**20
UPLOADS_AT_ONCE = 8
UPLOAD_CHECK_SECONDS = 60
PASTED_CHARACTERS = 1_000_000
FIELD_CHARACTERS = 20_000
REQUEST_BYTES = 8 * 2**20  # of anything but an upload

JOB_SECONDS = 300
SWEEP_WORKERS = 2
SWEEP_REQUESTS = 16  # through /explain: running, or waiting for a worker
NARRATIONS = 2  # more at once only share the same cores
PAGE_EVENTS = 8  # being handled at once, on the narration page
QUEUE = 200

SESSIONS = 500
SESSION_SECONDS = 60 * 60  # since its last use; its uploads are kept as long


def pasted(text: object) -> Document:
    """As a Document, which no reader takes for a path."""
    if not isinstance(text, str) or not text.strip():
        raise InputError("There is no text. Paste your results, or upload a file.")
    if len(text) > PASTED_CHARACTERS:
        raise InputError(
            f"The text is longer than the limit of {PASTED_CHARACTERS:,} characters. "
            "Upload it as a file."
        )
    return text_document(text)


def uploaded(paths: list[str] | str | None) -> tuple[Path, ...]:
    """From the value of a box for one file, or for several."""
    listed = [paths] if isinstance(paths, str) else paths or []
    if len(listed) > UPLOADS_AT_ONCE:
        raise InputError(f"Give at most {UPLOADS_AT_ONCE} files at a time. Remove some.")
    return tuple(map(Path, listed))
