"""Finds a narrator or a set of studies: in a folder, or on the Hugging Face Hub."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from runtale.errors import InputError

BUNDLED = Path(__file__).parent / "bundled"
_HUB_ID = re.compile(r"(?P<repo>\w[\w.-]*/\w[\w.-]*)(?:@(?P<revision>\S+))?")


def locate(source: str | os.PathLike[str], files: Sequence[str]) -> Path:
    """A folder, or the cached copy of `owner/name[@revision]`, of which only `files` are pulled."""
    if Path(source).is_dir():
        return Path(source)
    hub_id = _HUB_ID.fullmatch(source) if isinstance(source, str) else None
    if hub_id is None:
        raise InputError(f"{source} is not a folder, nor a Hub id such as owner/name.")

    from huggingface_hub import snapshot_download  # slow to import, and seldom needed

    try:
        # With no connection, this falls back on the cache by itself.
        folder = snapshot_download(
            hub_id["repo"], revision=hub_id["revision"], allow_patterns=list(files)
        )
    except Exception as error:  # the client's error types differ between its major versions
        raise InputError(
            f"{source} is not a folder, and could not be pulled from the Hub "
            f"({type(error).__name__}). Check the name, the revision and your connection."
        ) from error
    return Path(folder)
