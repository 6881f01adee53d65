"""Parquet files, whose size says little about what they expand to."""

from itertools import product

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from runtale.errors import InputError
from runtale.tables.document import Document
from runtale.tables.limits import MAX_DIFFERENT_CELLS, check_count, check_shape, check_unpacked_size
from runtale.tables.table import Table
from runtale.tables.tidy import from_frame

_OBJECT_BYTES = 50  # what an item of a list costs once it is a Python object


def read_parquet(document: Document) -> Table:
    return from_frame(parquet_frame(document))


def parquet_frame(document: Document, keep_floats: bool = False) -> pd.DataFrame:
    """With `keep_floats`, no float will become an object, so they do not count as different."""
    try:
        metadata = pq.read_metadata(pa.BufferReader(document.data))
        check_unpacked_size(_declared_size(metadata), document.name)
        # Text stays in its dictionary, where a long cell repeated a million times is stored once.
        texts = [leaf.path for leaf in metadata.schema if leaf.physical_type == "BYTE_ARRAY"]
        file = pq.ParquetFile(
            pa.BufferReader(document.data), read_dictionary=texts, pre_buffer=False
        )
        table = _checked_table(file, document.name, keep_floats)
        frame = table.to_pandas(ignore_metadata=True, use_threads=False, types_mapper=_kept_type)
    except (InputError, MemoryError):
        raise
    except (pa.ArrowException, OSError, ValueError, ArithmeticError, LookupError) as error:
        raise InputError(
            f"{document.name} is not a readable Parquet file. Write it again."
        ) from error
    return frame.rename(columns=lambda name: name * ("__index_level_" not in name))


def _checked_table(file: pq.ParquetFile, name: str, keep_floats: bool) -> pa.Table:
    """A column at a time, so that a file which expands hugely is stopped early."""
    parts: list[tuple[str, pa.ChunkedArray]] = []
    size = different = 0
    for index, field in enumerate(file.schema_arrow):
        part = pa.table([file.reader.read_column(index)], [field.name])
        while any(pa.types.is_struct(kind) for kind in part.schema.types):
            part = part.flatten()
        for chunk in (chunk for column in part.columns for chunk in column.chunks):
            size += _text_size(chunk)
            if keep_floats and pa.types.is_floating(chunk.type):
                continue
            different += len(
                chunk if chunk.type.num_fields else getattr(chunk, "storage", chunk).unique()
            )
        check_unpacked_size(size, name)
        check_count(different, MAX_DIFFERENT_CELLS, "different cells")
        parts += zip(part.column_names, part.columns, strict=True)
    return pa.table([column for _, column in parts], [title for title, _ in parts])


def _kept_type(kind: pa.DataType) -> pd.ArrowDtype | None:
    """pandas' own types would turn lists into arrays, and whole numbers with gaps into floats."""
    return pd.ArrowDtype(kind) if kind.num_fields or pa.types.is_integer(kind) else None


def _declared_size(metadata: pq.FileMetaData) -> int:
    groups = [metadata.row_group(index) for index in range(metadata.num_row_groups)]
    check_shape(sum(group.num_rows for group in groups), metadata.num_columns)
    size = 0
    for group, (index, leaf) in product(groups, enumerate(metadata.schema)):
        chunk = group.column(index)
        size += max(chunk.total_uncompressed_size, leaf.length * chunk.num_values)
        size += max(chunk.num_values - group.num_rows, 0) * _OBJECT_BYTES
    return size


def _text_size(array: pa.Array) -> int:
    """With every repeat written out."""
    if pa.types.is_dictionary(array.type):
        lengths = pc.binary_length(array.dictionary).take(array.indices)
        return pc.sum(lengths).as_py() or 0
    if pa.types.is_struct(array.type):
        return sum(map(_text_size, array.flatten()))
    return _text_size(array.values) if array.type.num_fields else 0
