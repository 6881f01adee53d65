import datetime
import io
import zipfile

import numpy as np
import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from runtale.errors import InputError
from runtale.tables import Document, limits, open_document, read_table, text_document


def saved(book):
    stream = io.BytesIO()
    book.save(stream)
    return Document("book.xlsx", stream.getvalue())


def parquet(**columns):
    stream = io.BytesIO()
    pq.write_table(pa.table(columns), stream, compression="zstd", store_schema=False)
    return Document("a.parquet", stream.getvalue())


def test_workbook_with_a_title_a_cover_sheet_and_a_stray_format():
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Runs")
    for row in (
        ["May"],
        [],
        ["lr", None, "day"],
        [0.1, None, datetime.date(2024, 5, 1)],
        [2, None, "=1+1"],
    ):
        sheet.append(row)
    sheet["A1048576"].number_format = "0.00"
    table = read_table(saved(book))
    assert (table.title, table.header) == (("May",), ["lr", "day"])
    assert table.columns == [[0.1, 2], ["2024-05-01 00:00:00", ""]]
    assert '"Runs" was read' in table.notes[0]


def test_an_archive_that_is_no_workbook():
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr("runs.csv", "a,b\n1,2")
    with pytest.raises(InputError, match=r"not a readable \.xlsx"):
        read_table(Document("runs.zip", stream.getvalue()))


def test_parquet_types():
    table = read_table(
        parquet(
            rate=np.array([0.1, 2], np.float32),
            name=[" a ", None],
            config=[{"net": {"depth": 1}}, {"net": {"depth": 2}}],
            sizes=[["x", "y"], []],
        )
    )
    assert table.header == ["rate", "name", "config.net.depth", "sizes"]
    assert table.columns == [[0.1, 2], ["a", ""], [1, 2], ["['x', 'y']", "[]"]]


def test_files_that_expand_hugely(monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", 100_000)
    book = openpyxl.Workbook()
    for _ in range(3000):
        book.active.append([1, 2])
    long = "x" * 1000
    for document in (
        saved(book),
        parquet(a=[long] * 1000),
        parquet(a=[[long] * 1000]),
        parquet(a=[[0] * 10_000]),
    ):
        with pytest.raises(InputError, match="expands"):
            read_table(document)


@pytest.mark.parametrize("limit", ["MAX_ROWS", "MAX_COLUMNS", "MAX_CELLS"])
def test_shape_limits_hold_in_every_form(limit, monkeypatch):
    documents = [
        text_document("a,b,c\n" + "1,2,3\n" * 3),
        text_document('{"a": 1, "b": 2, "c": 3}\n' * 3),
        parquet(a=[1] * 3, b=[2] * 3, c=[3] * 3),
    ]
    exact = 9 if limit == "MAX_CELLS" else 3
    for document in documents:
        monkeypatch.setattr(limits, limit, exact)
        assert len(read_table(document).columns) == 3
        monkeypatch.setattr(limits, limit, exact - 1)
        with pytest.raises(InputError, match="more than the limit"):
            read_table(document)


def test_a_workbook_with_one_endless_row():
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b"<row>" + b"<c/>" * 2_000_000)
    with pytest.raises(InputError, match="limit for one row"):
        read_table(Document("book.xlsx", stream.getvalue()))


@pytest.mark.parametrize("limit", [limits.MAX_BYTES, limits.MAX_LONG_BYTES])
def test_a_large_file_is_refused_unread(tmp_path, limit):
    with (tmp_path / "large.csv").open("wb") as stream:
        stream.truncate(limit + 1)
    with pytest.raises(InputError, match=f"{limit // 10**6} MB"):
        read_table(open_document(tmp_path / "large.csv"))


def test_only_different_cells_count_towards_parquets_own_limit(monkeypatch):
    monkeypatch.setattr("runtale.tables.parquet.MAX_DIFFERENT_CELLS", 50)
    table = read_table(parquet(a=["x", "y"] * 50, b=[0.5, None] * 50, c=[512, None] * 50))
    assert [column[-2:] for column in table.columns] == [["x", "y"], [0.5, ""], [512, ""]]
    assert all(column[0] is column[2] for column in table.columns)  # or memory would run out
    for cells in (range(100), map(str, range(100))):
        with pytest.raises(InputError, match="limit of 50 different cells"):
            read_table(parquet(a=list(cells)))
