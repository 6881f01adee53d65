import codecs
import json
import math

import pandas as pd
import pytest

from runtale.errors import InputError
from runtale.scorecards.api import read_scorecard
from runtale.tables import (
    Document,
    open_document,
    parse_number,
    read_table,
    text_document,
)
from runtale.tables.json_text import parse_json

CLEAN = "model,rate,score\ncafé,0.5,12.25\nnaïve,0.125,7\nplain,1e-05,-3.5\n"
HEADER = ["model", "rate", "score"]
VALUES = [["café", "naïve", "plain"], [0.5, 0.125, 1e-05], [12.25, 7, -3.5]]
LINES = CLEAN.splitlines()
COMMAS = CLEAN.replace(",", ";").replace(".", ",")
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in zip(*VALUES, strict=True)]
FORMS = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "spaces": CLEAN.replace(",", " "),
    "aligned": CLEAN.replace(",", "    "),
    "stray spaces": CLEAN.replace(",", " , "),
    "decimal commas": COMMAS,
    "decimal commas and tabs": COMMAS.replace(";", "\t"),
    "decimal commas in quotes": '"' + COMMAS.replace(";", '","').replace("\n", '"\n"')[:-1],
    "decimal commas under a title": "Runs, May\nBy Ada, again\n" + COMMAS,
    "declared separator": "sep=^\n" + CLEAN.replace(",", "^"),
    "title": "My runs\n\n" + CLEAN,
    "padded title": "My runs,,\n,,\n" + CLEAN,
    "export details": "Exported,2024-05-01\nBy,Ada\n\n" + CLEAN,
    "comments": "# made by train.py, v2\n" + CLEAN,
    "groups": "settings,,results\n" + CLEAN,
    "empty rows": "\n\n" + CLEAN.replace("\n", "\n,,\n  \n"),
    "empty columns": "".join(f",,{line},\n" for line in LINES),
    "repeated header": "\n".join([*LINES[:2], LINES[0], *LINES[2:]]),
    "windows lines": CLEAN.replace("\n", "\r\n"),
    "mac lines": CLEAN.replace("\n", "\r"),
    "all quoted": "".join('"' + line.replace(",", '","') + '"\n' for line in LINES),
    "lines quoted": "".join('"""' + line.replace(",", '"",', 1) + '"\n' for line in LINES),
    "fenced": f"```csv\n{CLEAN}```\n",
    "markdown": "# Runs\n\n| model | rate | score |\n|:--|--:|---|\n| café | 0.5 | **12.25** |\n"
    "| `naïve` | 0.125 | 7 |\n| plain | 1e-05 | -3.5 |\n\nSee above.",
    "records": json.dumps(RECORDS),
    "wrapped records": json.dumps({"version": 1, "runs": RECORDS}),
    "json lines": "\n".join(map(json.dumps, RECORDS)),
    "json columns": json.dumps(dict(zip(HEADER, VALUES, strict=True))),
    "json rows": json.dumps([HEADER, *zip(*VALUES, strict=True)]),
}


def contents(table):
    first, *rest = table.columns
    numbers = [[parse_number(cell, table.decimal_comma) for cell in column] for column in rest]
    return table.header, [first, *numbers]


def table_of(text):
    return read_table(text_document(text))


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_every_form_reads_as_the_clean_file(text):
    assert contents(table_of(text)) == (HEADER, VALUES)


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings(encoding):
    assert contents(read_table(Document("a", CLEAN.encode(encoding)))) == (HEADER, VALUES)


def test_another_script_is_not_taken_for_windows_1252():
    text = "модель;скорость обучения;точность\nпервая сеть;0,1;0,9\nвторая сеть;0,2;0,8\n"
    assert Document("a", text.encode("cp1251")).text == text


def test_title_is_kept_apart():
    assert table_of("My runs\nMay 2024\n" + CLEAN).title == ("My runs", "May 2024")


def test_quoted_cells_keep_separators_and_line_breaks():
    table = table_of('name,score\n"a, b; c",1\n"two\n\nlines",2\n"say ""hi""",3\n')
    assert table.columns[0] == ["a, b; c", "two\n\nlines", 'say "hi"']


def test_an_unclosed_quote_is_refused_before_it_swallows_rows():
    with pytest.raises(InputError, match="row 3 is never closed"):
        table_of('name,score\na,1\n"b,2\nc,3\nd,4\n')


@pytest.mark.parametrize(
    "text", ["50,3\n4,43", "50 3\n4 43", "Counts\n50\t3\n4\t43", "[[50,3],[4,43]]"]
)
def test_bare_matrix(text):
    assert read_scorecard(text).confusion == ((50, 3), (4, 43))


@pytest.mark.parametrize(
    "text", [",a,b\nx,1,2\ny,3,4", '"a" "b"\n"x" 1 2\n"y" 3 4', "a,b\nx,1,2\ny,3,4"]
)
def test_row_names_have_an_empty_header(text):
    table = table_of(text)
    assert (table.header, table.columns[0]) == (["", "a", "b"], ["x", "y"])


def test_short_rows_are_padded():
    assert table_of("a,b,c\n1,2\n3,4,5\n6,7").columns[2] == ["", "5", ""]


def test_a_header_that_lacks_later_columns_is_still_the_header():
    table = table_of("lr,acc\n0.1,0.9\n0.2,0.8,a,1,2\n0.3,0.7,b,3,4\n0.4,0.6,c,5,6")
    assert table.header == ["lr", "acc", "", "", ""]


def test_repeated_names_are_told_apart():
    assert table_of("a,a,a\n1,2,3").header == ["a", "a (2)", "a (3)"]
    for groups in ("model,train,,test,", "model,train,train,test,test"):
        table = table_of(f"{groups}\n,loss,acc,loss,acc\nx,1,2,3,4\ny,5,6,7,8")
        assert table.header == ["model", "train loss", "train acc", "test loss", "test acc"]


def test_one_column_of_decimal_commas():
    table = table_of("score\n0,5\n0,25\n")
    assert (table.columns, table.decimal_comma) == ([["0,5", "0,25"]], True)


def test_an_ambiguous_comma_is_stated():
    table = table_of('runs,count\na,"1,234"\nb,"5,678"')
    assert not table.decimal_comma
    assert "thousands separator" in table.notes[0]


@pytest.mark.parametrize(
    ("cell", "decimal_comma", "number"),
    [
        ("1,234.5", False, 1234.5),
        ("1.234,5", True, 1234.5),
        ("1 234,5", True, 1234.5),
        ("1,234", True, 1.234),
        ("0.125", True, 0.125),
        ("1,5E-05", True, 1.5e-5),
        ("−0.5", False, -0.5),
        ("０．５", False, 0.5),
        ("-inf", False, -math.inf),
        ("0,5", False, None),
        ("93%", False, None),
        ("1_000", False, None),
        ("10²", False, None),
        ("", False, None),
    ],
)
def test_numbers(cell, decimal_comma, number):
    assert parse_number(cell, decimal_comma) == number


def test_nested_json_becomes_dotted_columns():
    table = table_of('{"a": {"b": 1}, "c": null}\n{"a": {"b": 2, "d": [1, 2]}, "c": true}')
    assert dict(zip(table.header, table.columns, strict=True)) == {
        "a.b": [1, 2],
        "c": ["", True],
        "a.d": ["", "[1, 2]"],
    }


def test_json_allows_nan():
    assert math.isnan(parse_json('{"a": NaN}')["a"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"a": 1,\n"b": }', "line 2"),
        ("[" * 100_000, "nested"),
        ('{"a":' * 100_000, "nested"),
        ('{"a":' * 65 + "1" + "}" * 65, "nested"),
        ("[" + "9" * 5000 + "]", "too long"),
    ],
    ids=lambda value: value[:12],
)
def test_bad_json(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_json(text)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\x80\x04\x95cos\nsystem\n", "pickle"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "Excel"),
        (b"\x1f\x8b\x08\x00", "Unpack"),
        (b"SQLite format 3\x00", "SQLite"),
        (bytes(range(256)), "not text"),
    ],
)
def test_binary_files_are_named(data, cause):
    with pytest.raises(InputError, match=cause):
        read_table(Document("a", data))


def test_paths_that_hold_no_table(tmp_path):
    (tmp_path / "blank").write_text(" \n")
    (tmp_path / "mark").write_bytes(codecs.BOM_UTF8)
    (tmp_path / "pointer").write_text("version https://git-lfs.github.com/spec/v1\nsize 9\n")
    causes = {
        "": "folder",
        "absent": "not exist",
        "blank": "empty",
        "mark": "empty",
        "pointer": "LFS",
    }
    for name, cause in {**causes, "a\0b": "Cannot read", "a" * 5000: "Cannot read"}.items():
        with pytest.raises(InputError, match=cause):
            read_table(open_document(tmp_path / name))


def test_an_encoding_other_than_utf_8_is_named():
    assert read_table(Document("a", CLEAN.encode())).notes == ()
    assert "1252" in read_table(Document("a", CLEAN.encode("cp1252"))).notes[0]
    assert "UTF-16" in read_scorecard(Document("a", "recall: 0.8".encode("utf-16"))).guesses[-1]


def test_a_log_with_colours_and_backspaces_is_text():
    log = "\x1b[1m━━━\x1b[0m\b\b\b\b\r\x1b[32maccuracy: 0.93\x1b[0m"
    assert read_scorecard(Document("a", log.encode())).value("accuracy") == 0.93


def test_values_keep_their_types():
    frame = pd.DataFrame({"rate": [0.1, None], "flag": [True, False], "name": ["1.50", " a "]})
    frame = frame.assign(narrow=frame["rate"].astype("float32"), took=pd.Timedelta(minutes=2))
    columns = read_table(frame).columns
    assert columns == [[0.1, ""], [True, False], ["1.50", "a"], [0.1, ""], [120.0, 120.0]]
    assert type(columns[1][0]) is bool


@pytest.mark.parametrize(
    ("word", "encoding"),
    [("größe", "cp1252"), ("R²", "cp1252"), ("модель", "cp1251"), ("准确率", "gb18030")],
)
def test_one_foreign_word_among_many_numbers(word, encoding):
    text = "lr,acc\n" + "0.001,0.93\n" * 30_000 + f"{word},0.5\n"
    assert Document("a", text.encode(encoding)).text == text
