"""A user's file as bytes, and its text."""

import os
import re
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from runtale.errors import InputError
from runtale.files import user_path
from runtale.tables.limits import MAX_BYTES, MAX_LONG_BYTES, check_size

WORKBOOK, PARQUET, SQLITE = b"PK\x03\x04", b"PAR1\x15", b"SQLite format 3\x00"
_REFUSALS: dict[bytes | tuple[bytes, ...], str] = {
    SQLITE: "is a SQLite database. Export the table that you need as CSV.",
    b"\xd0\xcf\x11\xe0": "is an old or locked Excel workbook. Save it as plain .xlsx or CSV.",
    b"\x1f\x8b": "is compressed. Unpack it first.",
    b"%PDF-": "is a PDF. Copy its table into a text or CSV file.",
    (b"\x89PNG", b"\xff\xd8\xff"): "is an image. Give the numbers as text or CSV.",
    (b"\x80\x02", b"\x80\x03", b"\x80\x04", b"\x80\x05"): "is a pickle, which is never opened "
    "because it can run code. Load it yourself and save its table as CSV.",
    b"version https://git-lfs": "is only a Git LFS pointer. Run `git lfs pull` first.",
}
# Unrestricted, the detector takes a few accents for some rarer code page.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
_ENCODINGS += ["cp1252", "cp1251", "cp1253", "gb18030", "big5", "cp932", "cp949"]
_FOREIGN_WORD = re.compile(rb"[@-~]{0,20}[\x80-\xff][@-~\x80-\xff]*")


@dataclass(frozen=True)
class Document:
    name: str
    data: bytes = field(repr=False)

    def __post_init__(self) -> None:
        is_binary = self.data.startswith((WORKBOOK, PARQUET, SQLITE))
        check_size(len(self.data), self.name, MAX_BYTES if is_binary else MAX_LONG_BYTES)

    @cached_property
    def encoding(self) -> str:
        for signature, refusal in _REFUSALS.items():
            if self.data.startswith(signature):
                raise InputError(f"{self.name} {refusal}")
        # Numbers would drown a lone accent, so the detector sees only the words that need it.
        # UTF-16 has no such words, nor has a binary file; both have zeros.
        sample = self.data[:4096]
        if b"\0" not in sample:
            words = _FOREIGN_WORD.finditer(b"" if self.data.isascii() else self.data)
            sample = b" ".join(word[0] for word in islice(words, 10_000))
        if not sample:
            return "utf-8"
        import chardet  # its models take a while to load

        found = chardet.detect(sample, include_encodings=_ENCODINGS)["encoding"]
        if found is None:
            raise InputError(f"{self.name} is not text or a known kind of table. Save it as CSV.")
        return found

    @property
    def text(self) -> str:
        """Without byte-order marks and padding, and with "\\n" ending each line."""
        check_size(len(self.data), self.name)
        text = self.data.decode(self.encoding, errors="replace")
        for stray in ("\ufeff", "\x00", "\x1a"):
            text = text.replace(stray, "")
        return text.replace("\r\n", "\n").replace("\r", "\n")

    @property
    def notes(self) -> tuple[str, ...]:
        if self.encoding.lower().startswith("utf-8"):
            return ()
        return (f"The text was read as {self.encoding}. If names look wrong, save it as UTF-8.",)


def open_document(path: str | os.PathLike[str]) -> Document:
    file = user_path(path)
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_LONG_BYTES + 1)
    except IsADirectoryError:
        raise InputError(f"{path} is a folder. Give one file in it.") from None
    except FileNotFoundError:
        raise InputError(f"{path} does not exist. Check the path.") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"Cannot read {path}: {cause}. Check the path.") from None
    if not data or data.isspace():
        raise InputError(f"{file.name} is empty. Check that it was saved.")
    return Document(file.name, data)


def text_document(text: str, name: str = "pasted text") -> Document:
    return Document(name, text.encode(errors="replace"))
