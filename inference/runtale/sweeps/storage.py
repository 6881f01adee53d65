"""Versioned JSON for the result types. Nothing is ever unpickled."""

import json
import os
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from runtale.errors import InputError
from runtale.files import user_path, write_atomically
from runtale.sweeps.migrations import MIGRATIONS

VERSION = 2

Stored = TypeVar("Stored")

_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def to_plain(value: object) -> Any:
    """A result type as dicts, lists, numbers and text."""
    return _adapter(type(value)).dump_python(value, mode="json")


def write(path: str | os.PathLike[str], name: str, value: object) -> None:
    document = {"format": f"runtale-{name}", "version": VERSION, name: to_plain(value)}
    write_atomically(path, json.dumps(document, allow_nan=False, separators=(",", ":")) + "\n")


def read(path: str | os.PathLike[str], name: str, kind: type[Stored]) -> Stored:
    try:
        document = json.loads(user_path(path).read_bytes())
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    except (ValueError, RecursionError):
        document = None
    if not isinstance(document, dict) or document.get("format") != f"runtale-{name}":
        raise InputError(f"{path} is not a saved Runtale {name}. Pass a file that Runtale saved.")
    version, stored = document.get("version", 0), document.get(name)
    if version not in range(1, VERSION + 1):
        reads = f"this Runtale reads up to version {VERSION}"
        raise InputError(f"{path} has format version {version}, and {reads}. Upgrade Runtale.")
    try:
        for older in range(int(version), VERSION):
            stored = MIGRATIONS[older](stored)
        return _adapter(kind).validate_python(stored)
    except (KeyError, TypeError):
        raise InputError(f"{path} is damaged. Save it again.") from None
    except ValidationError as error:
        place = ".".join(str(part) for part in (name, *error.errors()[0]["loc"]))
        raise InputError(f"{path} is damaged at {place}. Save it again.") from None
