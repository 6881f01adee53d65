"""Atomic writes: a reader sees the old file or the new one, never half of either."""

import os
import uuid
from pathlib import Path

from runtale.errors import InputError


def write_atomically(path: str | os.PathLike[str], content: str | bytes) -> None:
    target = Path(path)
    draft = target.parent / f".{uuid.uuid4().hex}.tmp"
    try:
        try:
            draft.write_bytes(content.encode() if isinstance(content, str) else content)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write {target}: {error.strerror}. Choose another path.") from None
