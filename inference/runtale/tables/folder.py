"""A folder of a tool's files, on disk or in a zip archive. Only the files asked for are read."""

import io
import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath
from typing import Any

from runtale.errors import InputError
from runtale.tables.document import WORKBOOK, Document, open_document
from runtale.tables.json_text import parse_json
from runtale.tables.limits import MAX_FILES, check_size, check_unpacked_size

# Weights and other bulk, hidden folders, and the copies that macOS adds to an archive.
_SKIPPED = re.compile(r"artifacts|checkpoint[_-].*|__MACOSX|__pycache__|node_modules|\..+")
_DEEPEST = 10


class Folder:
    def __init__(self, name: str, paths: list[str], read: Callable[[str], bytes]) -> None:
        self.name = name
        self.paths = dict.fromkeys(map(PurePosixPath, sorted(paths)))
        self._read, self._size = read, 0

    def named(self, name: str) -> list[PurePosixPath]:
        return [path for path in self.paths if path.name == name]

    def text(self, path: PurePosixPath) -> str:
        """Empty if there is no such file."""
        data = self._read(str(path)) if path in self.paths else b""
        self._size += len(data)
        check_unpacked_size(self._size, self.name)
        return Document(str(path), data).text

    def json(self, path: PurePosixPath) -> Any:
        try:
            return parse_json(self.text(path))
        except InputError as error:
            raise InputError(f"{path}: {error}") from None


def open_folder(path: Path) -> Folder:
    def read(name: str) -> bytes:
        check_size(size := (path / name).stat().st_size, name)
        return open_document(path / name).data if size else b""

    paths = []
    for count, file in enumerate(_files(path, _DEEPEST)):
        _check_count(count, str(path))
        paths.append(file.relative_to(path).as_posix())
    return Folder(path.resolve().name, paths, read)


def _files(folder: Path, depth: int) -> Iterator[Path]:
    """Links are not followed, and pipes are not opened."""
    try:
        entries = list(os.scandir(folder))
    except OSError as error:
        raise InputError(f"Cannot read {folder}: {error.strerror}. Check the path.") from None
    for entry in entries:
        if entry.is_file(follow_symlinks=False):
            yield Path(entry.path)
        elif depth and entry.is_dir(follow_symlinks=False) and not _SKIPPED.fullmatch(entry.name):
            yield from _files(Path(entry.path), depth - 1)


def open_archive(document: Document) -> Folder | None:
    """None for anything but a zip archive that is no workbook."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(document.data))
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        return None
    members = {
        str(PurePosixPath(m.filename.replace("\\", "/"))): m
        for m in archive.infolist()
        if not m.is_dir()
    }
    if not document.data.startswith(WORKBOOK) or members.keys() & {
        "[Content_Types].xml",
        "mimetype",
    }:
        return None
    _check_count(len(members), document.name)

    def read(name: str) -> bytes:
        check_size(members[name].file_size, name)
        try:
            with archive.open(members[name]) as stream:
                return stream.read(members[name].file_size)
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError):
            raise InputError(
                f"{document.name} is damaged or locked. Zip the folder again."
            ) from None

    kept = [name for name in members if not any(map(_SKIPPED.fullmatch, name.split("/")[:-1]))]
    return Folder(document.name, kept, read)


def _check_count(count: int, name: str) -> None:
    if count > MAX_FILES:
        raise InputError(
            f"{name} holds more than the limit of {MAX_FILES:,} files. Give one sweep's folder."
        )
