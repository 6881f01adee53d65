"""What the readers of a console's output share."""

import re
from typing import Any

from runtale.sweeps.sources.source import Source
from runtale.tables import Document

_MARKS = re.compile(r"(?m)^[ \t]*(?:#>|#+)|\x1b\[[\d;]*m")


class Console(Source):
    """Its tables are known by the names that it gives their columns, as its tool's are."""

    def wrote(self, keys: set[str]) -> bool:
        return False


def console_text(given: Any, sign: str) -> str:
    """A document without comment marks and colours, if the pattern `sign` is near its start."""
    # Without its zeros, UTF-16 can be searched too, and no other file need be decoded.
    start = given.data[:1_000_000].replace(b"\0", b"") if isinstance(given, Document) else b""
    return (
        _MARKS.sub("", given.text).replace("\xa0", " ") if re.search(sign.encode(), start) else ""
    )


def first_only(searches: int) -> tuple[str, ...]:
    warning = f"The file holds {searches:,} searches, and only the first was read."
    return (warning,) * (searches > 1)
