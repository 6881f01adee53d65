"""A user's file as bytes, and its text."""

import codecs
import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from runtale.errors import InputError
from runtale.tables.limits import MAX_BYTES, check_size

_SIGNATURES = {
    b"PK\x03\x04": "zip",
    b"PAR1\x15": "parquet",
    b"SQLite format 3\x00": "sqlite",
    b"\xd0\xcf\x11\xe0": "xls",
    b"\x1f\x8b": "gzip",
    b"%PDF-": "pdf",
    b"\x89PNG": "image",
    b"\xff\xd8\xff": "image",
    **{bytes([0x80, protocol]): "pickle" for protocol in range(2, 6)},
}
_REFUSALS = {
    "zip": "is a workbook or an archive, not text. Save its table as CSV.",
    "parquet": "is a Parquet file, not text. Save its table as CSV.",
    "sqlite": "is a SQLite database. Export the table that you need as CSV.",
    "xls": "is an old or password-protected Excel workbook. Save it as plain .xlsx or CSV.",
    "gzip": "is compressed. Unpack it first.",
    "pdf": "is a PDF. Copy its table into a text or CSV file.",
    "image": "is an image. Give the numbers as text or CSV.",
    "pickle": "is a pickle, which is never opened because it can run code. "
    "Load it yourself and save its table as CSV.",
    "binary": "is not text or a known kind of table. Save it as CSV, xlsx, JSON or Parquet.",
}
# UTF-32 comes first: its little-endian mark starts with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_CONTROL_BYTES = re.compile(rb"[\x00-\x07\x0e-\x19]")


@dataclass(frozen=True)
class Document:
    name: str
    data: bytes = field(repr=False)

    def __post_init__(self) -> None:
        check_size(len(self.data), self.name)


def open_document(path: str | os.PathLike[str]) -> Document:
    file = Path(path)
    try:
        file = file.expanduser()
        if file.is_dir():
            raise InputError(f"{file} is a folder. Give one file in it.")
        check_size(file.stat().st_size, file.name)
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)  # a pipe has no size to check beforehand
    except InputError:
        raise
    except FileNotFoundError:
        raise InputError(f"{file} does not exist. Check the path.") from None
    except (OSError, ValueError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"Cannot read {str(file)[:200]}: {cause}. Check the path.") from None
    if not data or data.isspace():
        raise InputError(f"{file.name} is empty. Check that it was saved.")
    return Document(file.name, data)


def text_document(text: str, name: str = "pasted text") -> Document:
    check_size(len(text), name)
    return Document(name, text.encode(errors="replace"))


def kind_of(document: Document) -> str:
    """Either "text" or the kind of binary file, judged by content: names often lie."""
    head = document.data[:4096]
    for signature, kind in _SIGNATURES.items():
        if head.startswith(signature):
            return kind
    if head.startswith(b"PAR1") and document.data.endswith(b"PAR1"):
        return "parquet"
    if _wide_encoding(head) or len(_CONTROL_BYTES.findall(head)) <= len(head) // 50:
        return "text"
    return "binary"


def is_text(document: Document) -> bool:
    return kind_of(document) == "text"


def decode(document: Document) -> str:
    """The document's text, without a byte-order mark and with "\\n" ending each line."""
    kind = kind_of(document)
    if kind != "text":
        raise InputError(f"{document.name} {_REFUSALS[kind]}")
    text = _decode_bytes(document.data)
    if text.startswith("version https://git-lfs"):
        raise InputError(f"{document.name} is only a Git LFS pointer. Run `git lfs pull` first.")
    for stray in ("\ufeff", "\x00", "\x1a"):
        text = text.replace(stray, "")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _wide_encoding(head: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if head.startswith(mark):
            return encoding
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 4 and min(even, odd) <= len(head) / 50:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _decode_bytes(data: bytes) -> str:
    if encoding := _wide_encoding(data[:4096]):
        return data.decode(encoding, errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode(_legacy_encoding(data), errors="replace")


def _legacy_encoding(data: bytes) -> str:
    if data.startswith(codecs.BOM_UTF8):
        return "utf-8"
    # Accents stand alone among plain letters, and detectors often misjudge so few of them.
    # Long runs of high bytes mean another script.
    sample = data[:100_000]
    if not re.search(rb"[\x80-\xff]{4}", sample):
        return "cp1252"
    from charset_normalizer import from_bytes

    scripts = ["utf_8", "cp1251", "gb18030", "cp932", "cp949", "big5", "cp1253", "cp1252"]
    match = from_bytes(sample.rpartition(b"\n")[0] or sample, cp_isolation=scripts).best()
    return match.encoding if match else "cp1252"
