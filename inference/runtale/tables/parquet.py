"""Parquet files."""

import pyarrow as pa
import pyarrow.parquet as pq

from runtale.errors import InputError
from runtale.tables.document import Document
from runtale.tables.limits import check_shape, check_unpacked_size
from runtale.tables.table import Table, cell_text, make_table


def read_parquet(document: Document) -> Table:
    try:
        file = pq.ParquetFile(pa.BufferReader(document.data))
        check_shape(file.metadata.num_rows, file.metadata.num_columns)
        groups = map(file.metadata.row_group, range(file.metadata.num_row_groups))
        check_unpacked_size(sum(group.total_byte_size for group in groups), document.name)
        table = file.read(use_threads=False).flatten()
        names = ["" if n.startswith("__index_level_") else n.strip() for n in table.column_names]
        return make_table(names, [list(map(cell_text, c.to_pylist())) for c in table.columns])
    except InputError:
        raise
    except (pa.ArrowException, OSError, ValueError, OverflowError) as error:
        raise InputError(
            f"{document.name} is not a readable Parquet file. Write it again, or save it as CSV."
        ) from error
