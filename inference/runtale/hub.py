"""Finds a narrator or a set of studies: in a folder, or on the Hugging Face Hub."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from runtale.errors import InputError

BUNDLED = Path(__file__).parent / "bundled"
_HUB_ID = re.compile(r"(?P<repo>\w[\w.-]*/\w[\w.-]*)(?:@(?P<revision>\S+))?")


def locate(source: str | os.PathLike[str], files: Sequence[str]) -> Path:
    """A folder, or the cached copy of `owner/name[@revision]`, of which only `files` are pulled.

    The first of `files` is the one that marks a repository as being of the right kind.
    """
    if Path(source).is_dir():
        return Path(source)
    hub_id = _HUB_ID.fullmatch(source) if isinstance(source, str) else None
    if hub_id is None:
        raise InputError(f"{source} is not a folder, nor a Hub id such as owner/name.")
    folder = _pull(hub_id["repo"], hub_id["revision"], files)
    if not (folder / files[0]).is_file():
        raise InputError(
            f"{source} on the Hub has no {files[0]}. Name a repository that was uploaded with "
            "python -m export.publish."
        )
    return folder


def _pull(repo: str, revision: str | None, files: Sequence[str]) -> Path:
    from huggingface_hub import errors, snapshot_download  # slow to import, and seldom needed

    try:
        # With no connection, this falls back on the cache by itself.
        return Path(snapshot_download(repo, revision=revision, allow_patterns=list(files)))
    except errors.RevisionNotFoundError:
        raise InputError(
            f"{repo} on the Hub has no revision {revision}. Name a branch, a tag or a commit."
        ) from None
    except errors.RepositoryNotFoundError:
        raise InputError(
            f"{repo} is not a folder, nor a Hub repository that you may read. Check the name; "
            "a private repository needs HF_TOKEN."
        ) from None
    except Exception as error:  # the client's other errors differ between its major versions
        raise InputError(
            f"{repo} is not a folder, is not in the cache, and could not be pulled from the Hub "
            f"({type(error).__name__}). Check the name and your connection."
        ) from error
