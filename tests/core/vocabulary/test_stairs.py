import pytest

import pasyans as p


@pytest.mark.parametrize(
    ("first", "last", "rows"),
    [
        ("t1..t3", "t3", "t1 t2 t3 t2 t3 t3"),
        ("t1..t3", "t1..t2", "t1 t2 t3 t1 t2"),
        ("<t10..t8>", "t10", "<t10 t9 t8 t10 t9 t10>"),
        ("<row3..row1>", "<row1>", "<row3 row2 row1 row2 row1 row1>"),
        ("t1..t2", "t1..t2", "t1 t2"),
    ],
)
def test_each_row_is_a_card_shorter(first, last, rows):
    assert p.stairs(first, last) == rows


@pytest.mark.parametrize(
    ("first", "last", "why"),
    [
        ("t", "t7", "is a range"),
        ("t1..r3", "t1", "is a range"),
        ("t1..t7", "t4", "must be one end"),
        ("t1..t7", "r7", "must be one end"),
        ("t7", "t1..t7", "must be one end"),
    ],
)
def test_rows_that_make_no_stairs_are_refused(first, last, why):
    with pytest.raises(p.PluginError, match=why):
        p.stairs(first, last)
