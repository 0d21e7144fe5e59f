"""Cells, fields and options read numbers alike."""

from fractions import Fraction as F

import pytest

from magicknight.core.cli.values import whole
from magicknight.core.errors import InputError
from magicknight.core.formats.reading.pieces import read_piece, read_value
from magicknight.core.solver.pools import Progression, parse_choice
from magicknight.core.typed_numbers import typed_count, typed_number, typed_whole

HALVES = [F(n, 2) for n in range(1, 10)]
NINE = list(range(1, 10))


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("0,5", F(1, 2)),
        ("1 1/2", F(3, 2)),
        ("-1 1/2", F(-3, 2)),
        ("1 ½", F(3, 2)),
        ("1.125", F(9, 8)),
        ("1,1250", F(9, 8)),
    ],
)
def test_one_number_is_the_same_everywhere(text, value):
    assert read_value(text) == typed_number(text) == value
    assert parse_choice(text) == [value]
    assert parse_choice(f"{text}:{text}") == Progression(value, value)
    assert read_piece(text) == [[value]]


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("1,2,3,4,5,6,7,8,9", NINE),
        ("1, 2 3", [1, 2, 3]),
        ("1,2,3 4,5,6;7,8,9", NINE),
        ("1,2 3,4 5,6 7,8 9", NINE),
        ("0.5,1,1.5,2,2.5,3,3.5,4,4.5", HALVES),
        ("0,5 1 1,5 2 2,5 3 3,5 4 4,5", HALVES),
        ("0,5, 1, 1,5, 2, 2,5, 3, 3,5, 4, 4,5", HALVES),
        ("0,5;1;1,5;2;2,5;3;3,5;4;4,5", HALVES),
        ("1/2 1 3/2 2 5/2 3 7/2 4 9/2", HALVES),
        ("1/2,1,1 1/2,2,2 1/2,3,3 1/2,4,4 1/2", HALVES),
        ("1/2 1 1 1/2 2 2 1/2 3 3 1/2 4 4 1/2", HALVES),
        ("0,25 0,5 0,75 1 1,25 1,5 1,75 2 2,25", [F(n, 4) for n in NINE]),
        ("1 1/2 1/3 1/4", [1, F(1, 2), F(1, 3), F(1, 4)]),
        ("100 200 300 400", [100, 200, 300, 400]),
    ],
)
def test_lists(text, numbers):
    assert parse_choice(text) == numbers


@pytest.mark.parametrize(
    ("read", "text", "advice"),
    [
        (read_value, "120 150 180", "Write 120150180"),
        (read_value, "120,150,180", "Write 120150180"),
        (read_value, "120\u00a0150\u00a0180", "Write 120150180"),
        (read_value, "1,600", "Write 1600"),
        (read_piece, "1,234,567", "Write 1234567"),
        (read_piece, "1,234\t5", "Write 1234"),
        (typed_whole, "1.000", "Write 1000"),
        (parse_choice, "1,600; 2", "Write 1600"),
        (parse_choice, "0,5 1 1,5 2 2,5 3", "semicolon"),
    ],
)
def test_what_has_two_readings_says_how_to_write_it(read, text, advice):
    with pytest.raises(InputError, match=advice):
        read(text)


@pytest.mark.parametrize("text", ["1 000", "1\u202f000", "1,000", "1.000"])
def test_a_count_may_be_grouped(text):
    assert typed_count(text) == 1000


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("120 150 180", [[120, 150, 180]]),
        ("120,150,180", [[120, 150, 180]]),
        ("8 1 6\n", [[8, 1, 6]]),
        ("8, 1, 6", [[8, 1, 6]]),
        ("8,,6", [[8, None, 6]]),
        ("0,5;1 1/2;?", [[F(1, 2), F(3, 2), None]]),
        ("0,5 ? 1,5", [[F(1, 2), None, F(3, 2)]]),
        ("1 1/2 2 2 1/2", [[F(3, 2), 2, F(5, 2)]]),
        ("8 1 6\n3 5 7", [[8, 1, 6], [3, 5, 7]]),
        ("8,1,6\n3,5,7", [[8, 1, 6], [3, 5, 7]]),
        ("8\n3\n4", [[8], [3], [4]]),
        ("16 2 3 13", [[16, 2, 3, 13]]),
        ("16 2 3 13\n5 11 10 8", [[16, 2, 3, 13], [5, 11, 10, 8]]),
        ("1.600\t200\t1.200", [[1600, 200, 1200]]),
        ("1 000 000", [[10**6]]),
        ("1\u00a0600", [[1600]]),
        ("1 2\n3 4", None),
        ("1,2\n3,4", None),
        ("8 1 6; 3 5 7; 4 9 2", None),
        ("two words", None),
    ],
)
def test_pasted_pieces(text, rows):
    assert read_piece(text) == rows


def test_a_whole_option_may_have_three_decimal_zeros():
    assert whole("3.000") == 3
