"""How much input is accepted, as docs/files.md lists it."""

from runtale.errors import InputError

MAX_BYTES = 100_000_000
MAX_LONG_BYTES = 300_000_000  # of predictions in a plain CSV, whose numbers are read as such
MAX_UNPACKED_BYTES = 300_000_000
MAX_DATABASE_BYTES = 500_000_000  # read from disk, where only the trials are loaded
MAX_FILES = 300_000  # in a tool's folder
MAX_ROWS = 2_000_000
MAX_COLUMNS = 5_000
MAX_CELLS = 26_000_000
MAX_DIFFERENT_CELLS = 6_000_000  # in Parquet, which packs far more of them into its bytes
MAX_JSON_DEPTH = 64
MAX_JSON_VALUES = 12_000_000
MAX_JSON_CONTAINERS = 2_500_000


def check_size(size: int, name: str, limit: int = MAX_BYTES) -> None:
    if size > limit:
        raise InputError(
            f"{name} is larger than the limit of {limit // 10**6} MB. Export fewer rows."
        )


def check_unpacked_size(size: int, name: str) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise InputError(
            f"{name} expands to more than the limit of {MAX_UNPACKED_BYTES // 10**6} MB. "
            "Keep only the rows and columns that you need, or save them as CSV."
        )


def check_shape(rows: int, columns: int) -> None:
    check_count(columns, MAX_COLUMNS, "columns")
    check_count(rows, MAX_ROWS, "rows")
    check_count(rows * columns, MAX_CELLS, "cells")


def check_count(count: int, limit: int, unit: str) -> None:
    if count > limit:
        raise InputError(
            f"The table has more than the limit of {limit:,} {unit}. "
            "Keep only the rows and columns that you need."
        )
