import pytest
from click import unstyle

from runtale.render.outline import Outline, Tabular
from runtale.render.terminal import terminal


def table_lines(rows, width):
    outline = Outline("", "Title", None, [], [Tabular(["name", "share"], rows, [1])], [])
    return unstyle(terminal([outline], width)).splitlines()[2:]


def test_wide_characters_line_up():
    lines = table_lines([["学习率", "5%"], ["lr", "95%"]], 80)
    assert lines == ["  name    share", "  学习率     5%", "  lr        95%"]


@pytest.mark.parametrize(("letter", "cells"), [("x", 1), ("率", 2)])
def test_a_long_cell_is_wrapped_whole(letter, cells):
    lines = table_lines([[letter * 50, "5%"]], 30)
    assert "".join(lines).count(letter) == 50
    assert max(len(line) + (cells - 1) * line.count(letter) for line in lines) == 30
