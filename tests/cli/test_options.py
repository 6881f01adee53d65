import pytest

from runtale.options import parse_counts, parse_names


@pytest.mark.parametrize("text", ["9750,250", "9750, 250", "9,750, 250", "9750 / 250", "9750 250 "])
def test_class_sizes_in_the_ways_people_type_them(text):
    assert parse_counts(text) == [9750, 250]


def test_shares_and_quoted_names():
    assert parse_counts("97.5%, 2.5%") == [97.5, 2.5]
    assert parse_names(' ok , "late, unpaid"') == ["ok", "late, unpaid"]
    assert parse_names(" ") is None and parse_counts("") is None
