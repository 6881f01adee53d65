"""Writes outputs without destroying anything: only what Runtale itself wrote is replaced."""

import os
import re
import stat
import uuid
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from runtale.errors import InputError

LEDGER = ".runtale"  # in a folder of CSV files, which have no room for a seal of their own
_SEAL = "<!-- Made with Runtale: "
_LARGEST_OUTPUT = 2**30
_OWN = re.compile(
    rb'\s*\{\s*"format": ?"runtale-'
    rb'|<!doctype html>.*<footer>Made with Runtale.</footer>\s*<script id="rt-plotly"',
    re.DOTALL,
)


def user_path(source: str | os.PathLike[str]) -> Path:
    """The file that a user means, who may write ~, or a database's URL as Optuna takes it."""
    return Path(os.path.expanduser(os.fspath(source).removeprefix("sqlite:///")))  # noqa: PTH111


def seal(content: bytes) -> str:
    """A line that vouches for this content, and so for no edited or extended copy of it."""
    checksum = zlib.crc32(content.replace(b"\r\n", b"\n"))
    return f"{_SEAL}{checksum:08x} -->\n"


def is_own(path: Path) -> bool:
    """Whether Runtale wrote a file: a sealed one as it is, an analysis, or an unsealed page."""
    content = path.read_bytes().replace(b"\r\n", b"\n")
    if _SEAL.encode() in content:
        sealed = content[: -len(seal(b""))]
        return content == sealed + seal(sealed).encode()
    if _OWN.match(content):
        return True
    ledger = path.with_name(LEDGER)
    return ledger.is_file() and f"{path.name} {seal(content)}".encode() in ledger.read_bytes()


def check_output(
    path: Path,
    inputs: Iterable[Path] = (),
    force: bool = False,
    replaceable: Callable[[Path], bool] = is_own,
) -> None:
    """Refuses a path at which writing would destroy something."""
    try:
        if not path.is_file() or _descriptor(path) is not None:
            return
        if any(source.exists() and source.samefile(path) for source in inputs):
            raise InputError(f"{path} is an input, which is never replaced. Choose another path.")
        size = path.stat().st_size
        if size and not force and not (size < _LARGEST_OUTPUT and replaceable(path)):
            raise InputError(
                f"{path} exists, and is not an unchanged output of Runtale's. Choose another "
                "path, or replace it with --force (force=True in Python)."
            )
    except OSError as error:
        raise _unwritable(path, error) from None


def write_atomically(path: str | os.PathLike[str], content: str | bytes) -> None:
    """A reader sees the old file or the new one. Links and pipes are written through."""
    path, data = Path(path), content.encode() if isinstance(content, str) else content
    try:
        old = path.stat() if path.exists() else None
        if (descriptor := _descriptor(path)) is not None:  # opened anew, it would lose its place
            with open(descriptor, "wb", closefd=False) as stream:
                stream.write(data)
        elif old and (not path.is_file() or old.st_nlink > 1):  # a rename would part them
            path.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data, old)
    except OSError as error:
        raise _unwritable(path, error) from None


def _replace(target: Path, data: bytes, old: os.stat_result | None) -> None:
    draft = target.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        draft.touch(0o600 if old else 0o666)
        draft.write_bytes(data)
        if old:
            with suppress(PermissionError, AttributeError):  # only root may, and not on Windows
                os.chown(draft, old.st_uid, old.st_gid)
            draft.chmod(stat.S_IMODE(old.st_mode))
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _descriptor(path: Path) -> int | None:
    """/dev/stdout is a stream even where the shell has pointed it at a file."""
    name = {"/dev/stdout": "/dev/fd/1", "/dev/stderr": "/dev/fd/2"}.get(str(path), str(path))
    return int(match[1]) if (match := re.fullmatch(r"/dev/fd/(\d{1,9})", name)) else None


def _unwritable(path: Path, error: OSError) -> InputError:
    return InputError(f"Cannot write {path}: {error.strerror}. Choose another path.")
