"""A user's SQLite file, as a copy that a tool's reader may write to."""

import re
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from runtale.errors import InputError
from runtale.tables import Document
from runtale.tables.limits import MAX_DATABASE_BYTES, check_size

_CODE = re.compile(r"(?i)\b(AS|USING|TRIGGER)\b")  # views and the like would run the file's own SQL
_WRITE_AHEAD = b"\x02\x02"  # at bytes 18 and 19


@dataclass(frozen=True)
class Database:
    name: str
    path: Path
    schema: dict[str, str]  # the SQL that made each table, index, view and trigger
    warnings: tuple[str, ...]

    def is_plain(self, names: Iterable[str]) -> bool:
        """Whether these are all there, and hold data only."""
        return all(name in self.schema and not _CODE.search(self.schema[name]) for name in names)


def copy_database(given: Path | Document, start: bytes, folder: Path) -> Database:
    """`start` is the file's first 20 bytes."""
    copy = folder / "database"
    has_log = isinstance(given, Path) and Path(f"{given}-wal").exists()
    lacks_log = start[18:20] == _WRITE_AHEAD and not has_log
    try:
        with closing(sqlite3.connect(copy)) as database:
            if isinstance(given, Document):
                copy.write_bytes(given.data)
            else:
                check_size(given.stat().st_size, given.name, MAX_DATABASE_BYTES)
                # Even a reader would leave two files beside an idle write-ahead database.
                address = f"{given.resolve().as_uri()}?mode=ro&immutable={lacks_log:d}"
                with closing(sqlite3.connect(address, uri=True)) as original:
                    original.execute("BEGIN").execute("SELECT 1 FROM sqlite_master")  # or locked
                    original.backup(database)  # one snapshot, though a sweep may still be writing
            rows = database.execute("SELECT name, sql FROM sqlite_master WHERE sql NOT NULL")
            schema = {str(name): str(sql) for name, sql in rows}
    except (sqlite3.Error, UnicodeError) as error:
        advice = "."
        if lacks_log:
            advice = f', or came without "{given.name}-wal".'
        raise InputError(
            f"{given.name} cannot be read as a database: it is damaged, locked or incomplete"
            f"{advice} Save its runs as CSV instead: for Optuna, `study.trials_dataframe()`."
        ) from error
    warning = (
        f'This database keeps its latest runs in a second file, "{given.name}-wal", which is not '
        "with it. If it was copied while in use, those runs are missing: copy it again once the "
        "sweep has ended."
    )
    return Database(given.name, copy, schema, (warning,) * lacks_log)
