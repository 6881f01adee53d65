"""Versioned JSON for the result types. Nothing is ever unpickled."""

import json
import os
import re
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from runtale.errors import InputError
from runtale.files import write_atomically
from runtale.redaction import Masks, is_secret, printable
from runtale.sweeps.axes import NOT_SET, OTHER

VERSION = 1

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
        document = json.loads(Path(path).read_bytes())
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    except (ValueError, RecursionError):
        document = None
    if not isinstance(document, dict) or document.get("format") != f"runtale-{name}":
        raise InputError(f"{path} is not a saved Runtale {name}. Pass a file that Runtale saved.")
    if document.get("version") != VERSION:
        raise InputError(
            f"{path} has format version {document.get('version')}, and this Runtale reads "
            f"version {VERSION}. Upgrade Runtale."
        )
    try:
        return _adapter(kind).validate_python(_redacted(document.get(name)))
    except ValidationError as error:
        place = ".".join(str(part) for part in (name, *error.errors()[0]["loc"]))
        raise InputError(f"{path} is damaged at {place}. Save it again.") from None


def _redacted(stored: Any) -> Any:
    """The first release saved credentials, and quoted them in its sentences."""
    masks = Masks()
    secrets = sorted(set(_named_secrets(stored)), key=len, reverse=True)
    known = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, secrets)) or '(?!)'})(?!\w)")

    def redact(value: Any) -> Any:
        if isinstance(value, dict):
            return {redact(key): redact(item) for key, item in value.items()}
        if isinstance(value, str):
            return printable(masks.hide(known.sub(lambda secret: masks[secret[0]], value)))
        return list(map(redact, value)) if isinstance(value, list) else value

    return redact(stored)


def _named_secrets(value: Any, name: str = "") -> Iterator[str]:
    """A hyperparameter's values are its effect's labels, and its axis's levels."""
    if isinstance(value, dict):
        name = value.get("column", name)
        for key, item in value.items():
            yield from _named_secrets(item, name if key in ("effect", "label", "levels") else "")
    elif isinstance(value, list):
        yield from (secret for item in value for secret in _named_secrets(item, name))
    elif isinstance(value, str) and value not in (NOT_SET, OTHER) and is_secret(str(name), value):
        yield value
