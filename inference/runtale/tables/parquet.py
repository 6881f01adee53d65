"""Parquet files, read in batches so that one which expands hugely is stopped early."""

from collections.abc import Iterator

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from runtale.errors import InputError
from runtale.tables.document import Document
from runtale.tables.limits import MAX_DISTINCT_CELLS, check_shape, check_unpacked_size
from runtale.tables.table import Table, cell_text, make_table

_BATCH_CELLS = 200_000
_LIST_ITEM_BYTES = 50  # what one item of a list costs once it is a Python object


def read_parquet(document: Document) -> Table:
    try:
        names, columns = _read_columns(document)
    except (InputError, MemoryError):
        raise
    except (pa.ArrowException, OSError, ValueError, ArithmeticError, LookupError) as error:
        raise InputError(
            f"{document.name} is not a readable Parquet file. Write it again, or save it as CSV."
        ) from error
    return make_table(["" if n.startswith("__index_level_") else n.strip() for n in names], columns)


def _read_columns(document: Document) -> tuple[list[str], list[list[str]]]:
    metadata = pq.read_metadata(pa.BufferReader(document.data))
    _check_declared_size(metadata, document.name)
    # Text stays in its dictionary, where a long cell repeated a million times is stored once.
    leaves = [metadata.schema.column(index) for index in range(metadata.num_columns)]
    file = pq.ParquetFile(
        pa.BufferReader(document.data),
        metadata=metadata,
        read_dictionary=[leaf.path for leaf in leaves if leaf.physical_type == "BYTE_ARRAY"],
        pre_buffer=False,
    )
    names = _flat(file.schema_arrow.empty_table()).column_names
    columns: list[list[str]] = [[] for _ in names]
    size = made = 0
    rows = max(_BATCH_CELLS // max(len(names), 1), 1)
    for index in range(metadata.num_row_groups):
        for batch in file.iter_batches(rows, row_groups=[index], use_threads=False):
            parts = _flat(pa.Table.from_batches([batch])).columns
            for column, part in zip(columns, parts, strict=True):
                for chunk in part.chunks:
                    size += _expanded_size(chunk)
                    check_unpacked_size(size, document.name)
                    cells = list(_cells(chunk))
                    shared = {cell: cell for cell in cells}
                    column += map(shared.__getitem__, cells)
                    made += len(shared)
            if made > MAX_DISTINCT_CELLS:
                raise InputError(
                    f"{document.name} has more than the limit of {MAX_DISTINCT_CELLS:,} different "
                    "values. Keep only the rows and columns that you need."
                )
    return names, columns


def _check_declared_size(metadata: pq.FileMetaData, name: str) -> None:
    groups = [metadata.row_group(index) for index in range(metadata.num_row_groups)]
    check_shape(sum(group.num_rows for group in groups), metadata.num_columns)
    size = 0
    for group in groups:
        for index in range(group.num_columns):
            chunk = group.column(index)
            width = max(metadata.schema.column(index).length, 0)  # of fixed-length bytes
            items = max(chunk.num_values - group.num_rows, 0)
            size += max(chunk.total_uncompressed_size, width * chunk.num_values)
            size += items * _LIST_ITEM_BYTES
    check_unpacked_size(size, name)


def _flat(table: pa.Table) -> pa.Table:
    """Structures become columns named "outer.inner"."""
    while any(pa.types.is_struct(field.type) for field in table.schema):
        table = table.flatten()
    return table


def _expanded_size(array: pa.Array) -> int:
    """The bytes of text in the array, with every repeat written out."""
    if pa.types.is_dictionary(array.type):
        lengths = pc.binary_length(array.dictionary) if _is_text(array.type.value_type) else None
        return 0 if lengths is None else pc.sum(lengths.take(array.indices)).as_py() or 0
    if pa.types.is_struct(array.type):
        return sum(map(_expanded_size, array.flatten()))
    return _expanded_size(array.values) if array.type.num_fields else 0


def _is_text(kind: pa.DataType) -> bool:
    return kind in (pa.string(), pa.binary(), pa.large_string(), pa.large_binary())


def _cells(array: pa.Array) -> Iterator[str]:
    if pa.types.is_dictionary(array.type):
        array = array.dictionary_decode()
    if pa.types.is_float32(array.type):
        array = array.cast(pa.string())  # 0.1, where a wider float would say 0.10000000149
    return map(cell_text, array.to_pylist())
