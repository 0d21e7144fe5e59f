import io
from contextlib import suppress
from fractions import Fraction
from functools import partial

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from magicknight.core.errors import InputError
from magicknight.core.formats.reading.read import read_file, read_stream, read_text
from magicknight.core.formats.reading.syntaxes.web import with_empty_edges
from magicknight.core.formats.writing.csv_writing import csv_text
from magicknight.core.formats.writing.markup import latex, markdown
from magicknight.core.formats.writing.options import WriteOptions
from magicknight.core.grid import Region
from magicknight.core.knight.table import KnightTable
from magicknight.core.magic.constructed import ConstructedSquare
from magicknight.core.magic.square import Square
from magicknight.core.progress import Progress
from support import DATA
from support.reference import cells, load

LO_SHU = [[8, 1, 6], [3, 5, 7], [4, 9, 2]]
_ = None


def read_bytes(data):
    return read_stream(io.BufferedReader(io.BytesIO(data)))


@pytest.mark.parametrize(("name", "expected"), load("inputs/expected.json").items())
def test_files_people_have(name, expected):
    if "error" in expected:
        with pytest.raises(InputError) as caught:
            read_file(DATA / "inputs" / name)
        assert str(caught.value) == expected["error"]
    else:
        rows = [[text and Fraction(text) for text in row] for row in expected["rows"]]
        assert read_file(DATA / "inputs" / name).square.rows() == rows


@pytest.mark.parametrize(
    "text",
    [
        "8,1,6 / 3,5,7 / 4,9,2",
        "8 1 6; 3 5 7; 4 9 2",
        "8, 1, 6,\r3, 5, 7,\r4, 9, 2,\r",
        "8,1,6\r\r\n3,5,7\r\r\n4,9,2\r\r\n",
        "8,1,6\n,,\n3,5,7\n4,9,2",
        "\t8 1 6\n\t3 5 7\n\t4 9 2",
        "Week 3; page 2, exercise [b]\n8,1,6\n3,5,7\n4,9,2\nSum,15",
        "Magic square (3, 3)\n8\t1\t6\n3\t5\t7\n4\t9\t2",
        "2026-03-01\n\n8;1;6\n3;5;7\n4;9;2",
        "A,B,C\n8,1,6\n3,5,7\n4,9,2",
        "8,1,6\n3,5,7\n4,9,2\nTotal,15,15,15",
        "0,1,2\n8,1,6\n3,5,7\n4,9,2",
        "Row 1,8,1,6\nRow 2,3,5,7\nRow 3,4,9,2",
        "Title\n\n,,A,B,C\n,a,8,1,6\n,b,3,5,7\n,c,4,9,2",
        "   0  1  2\n0  8  1  6\n1  3  5  7\n2  4  9  2",
        "     [,1] [,2] [,3]\n[1,]    8    1    6\n[2,]    3    5    7\n[3,]    4    9    2",
        ">> magic(3)\n\nans =\n\n   8   1   6\n   3   5   7\n   4   9   2\n",
        "array([[8., 1., 6.],\n       [3., 5., 7.],\n       [4., 9., 2.]], dtype=float32)",
        "[[8 1 6]\n [3 5 7]\n [4 9 2]]",
        "[8, 1, 6]\n[3, 5, 7]\n[4, 9, 2]",
        "A = [8 1 6\n3 5 7\n4 9 2];",
        "{{8,1,6},{3,5,7},{4,9,2}}",
        "((8, 1, 6), (3, 5, 7), (4, 9, 2))",
        "[\n [\n 8,\n 1,\n 6\n ],\n [3,5,7],\n [4,9,2]\n]",
        "+---+---+---+\n| 8 | 1 | 6 |\n+---+---+---+\n| 3 | 5 | 7 |\n| 4 | 9 | 2 |\n+---+---+---+",
        "| | | |\n|-|-|-|\n|8|1|6|\n|3|5|7|\n|4|9|2|",
        '"8","1","6"\n"3","5","7"\n"4","9","2"',
        "８，１，６\n３，５，７\n４，９，２",
        "8,0 1,0 6,0\n3,0 5,0 7,0\n4,0 9,0 2,0",
        "8 1 6;\n3 5 7;\n4 9 2",
        "8, 1, 6;\n3, 5, 7;\n4, 9, 2;",
        "{8,1,6},\n{3,5,7},\n{4,9,2}",
        "(8, 1, 6)\n(3, 5, 7)\n(4, 9, 2)",
        "[[8, 1, 6,], [3, 5, 7,], [4, 9, 2,],]",
        "int a[3][3] = {{8, 1, 6},\n{3, 5, 7},\n{4, 9, 2}};",
        "int[][] a = new int[][]{{8, 1, 6}, {3, 5, 7}, {4, 9, 2}};",
        "[[np.int64(8), np.float64(1.0), Fraction(12, 2)], [3, 5, 7], [4, 9, 2]]",
        "Row 1: 8 1 6\nRow 2: 3 5 7\nRow 3: 4 9 2",
        "row 0: 8, 1, 6\nrow 1: 3, 5, 7\nrow 2: 4, 9, 2",
        "3\n8 1 6\n3 5 7\n4 9 2",
    ],
)
def test_other_ways_to_write_a_square(text):
    assert read_text(text).square.rows() == LO_SHU


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_encodings(encoding):
    reading = read_bytes("Carré magique\n8,1,6\n3,5,7\n4,9,2".encode(encoding))
    assert reading.note == "Only cells A2:C4 were read."
    assert reading.square.rows() == LO_SHU


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (",,\n,4,\n,,", [[_, _, _], [_, 4, _], [_, _, _]]),
        (",,6 / ,5, / ,,8", [[_, _, 6], [_, 5, _], [_, _, 8]]),
        ("Homework,,\n,,\n,4,\n,,", [[_, _, _], [_, 4, _], [_, _, _]]),
        ("8,,6\n\n4,,", [[8, _, 6], [_, _, _], [4, _, _]]),
        (",7,8\n3,,\n4,,", [[_, 7, 8], [3, _, _], [4, _, _]]),
        ("x 1 x\n. 5 .\n? ? ?", [[_, 1, _], [_, 5, _], [_, _, _]]),
        ("[[,1,6],[,5,],[4,,2]]", [[_, 1, 6], [_, 5, _], [4, _, 2]]),
        ("8 -- 6\n-- 5 --\n4 -- 2", [[8, _, 6], [_, 5, _], [4, _, 2]]),
        ("[[1, None], [null, 2]]", [[1, _], [_, 2]]),
        ("½;1¼\n-1 1/2;1 000", [[Fraction(1, 2), Fraction(5, 4)], [Fraction(-3, 2), 1000]]),
        ("1.234;2,5\n1.000.000;0", [[1234, Fraction(5, 2)], [10**6, 0]]),
        ('"1,234",2.5\n1,1', [[1234, Fraction(5, 2)], [1, 1]]),
        ("29² -2^2\n(-3)^2 2⁻¹", [[841, -4], [9, Fraction(1, 2)]]),
        (r"2^{10} & 1 \\ 3^2 & 1", [[1024, 1], [9, 1]]),
        ("(8)(1)( )\n(3)(1 1/2)(?)\n()()(2)", [[8, 1, _], [3, Fraction(3, 2), _], [_, _, 2]]),
        ("8,ก,6\n3,ค,7\n4,9,2", [[8, _, 6], [3, _, 7], [4, 9, 2]]),
        (str(2**64), [[2**64]]),
    ],
)
def test_puzzles_and_notations(text, rows):
    assert read_text(text).square.rows() == rows


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "no numbers"),
        ("hello\nworld", "no numbers"),
        ("$8,$1\n$3,$5", r"'\$8' on line 1 is not a number"),
        ("1 2\n3 9^999", "more than 400 digits"),
        ("1 2\n3 0^-1", "divides by zero"),
        ("4\n8 1 6\n3 5 7\n4 9 2", "A2:C4 may be a square, but A1 has other numbers"),
        ("S,1,6\n3,5,7\n4,9,2", "'S' is not a number. See line 1, value 1"),
        ("8,1,6\n3,5,7\nSix,,2", "'Six' is not a number. See line 3, value 1"),
        ("1,2\n3,1/0", "divides by zero"),
        ("1,2\n3,3/10/2026", "looks like a date"),
        ("1,234;2\n3;4", "'1,234' can be read in two ways.* line 1, value 1"),
        ("1;2\n3;4.000", "'4.000' can be read in two ways.* line 2, value 2"),
        ("Title\n,,,,\n,8,,6,\n,,5,,\n,4,,2,\n,,,,", "isn't clear which of the empty cells"),
        ("[[1, 2], [3, 4]] 5", "outside the brackets"),
        ("[[1, 2], 5, [3, 4]]", "outside the brackets"),
        ("[[8, 1, 6], [3, 5, 7], [4, 9, 2", "never closed"),
        ("[8, 1, 6, 3, 5, 7, 4, 9, 2", "never closed"),
        ("1e999999999", "more than 400 digits"),
        pytest.param("9" * 10**6, "more than 400 digits", id="a million digits"),
        pytest.param("1," * 6000, "up to order 5,000", id="wide"),
        pytest.param("1\n" * 6000, "up to order 5,000", id="tall"),
        pytest.param("7" * 10**7, "longer than", id="endless line"),
        pytest.param(f"1/{3**800},1/{7**400}\n1,1", "common denominator", id="denominators"),
        ("1,2\n\0", "is not text"),
        ("PK\x03\x04", "workbook"),
    ],
)
def test_errors_name_the_cause(text, words):
    with pytest.raises(InputError, match=words):
        read_bytes(text.encode())


def test_empty_cells_that_were_left_out_are_noted():
    assert read_text("16,3,2,\n5,10,11,\n9,6,7,\n,,,").note == "Only cells A1:C3 were read."


def test_one_mark_keeps_a_puzzle_whole():
    assert read_text("16,3,2,\n5,10,11,?\n9,6,7,\n,,,").square.order == 4


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge").open("wb") as stream:
        stream.truncate(10**9)
    with pytest.raises(InputError, match="too much to read"):
        read_file(tmp_path / "huge")


numbers = st.integers(0, 3) | st.integers() | st.fractions(max_denominator=1000)
squares = st.tuples(
    st.integers(1, 6),
    st.sampled_from([numbers, numbers | st.none(), st.none() | st.integers(0, 2)]),
).flatmap(
    lambda kind: st.lists(
        st.lists(kind[1], min_size=kind[0], max_size=kind[0]), min_size=kind[0], max_size=kind[0]
    )
)


@given(squares, st.sampled_from(",;\t"), st.booleans())
@example([[_] * 5, *([_, *row, _] for row in LO_SHU), [_] * 5], ",", False)
@example([[*row, _] for row in LO_SHU] + [[_] * 4], ",", False)
@example([[_, 0, 1], [0, 5, 6], [1, 7, 8]], ",", False)
@example([[Fraction(9, 8), 1], [1, 1]], ";", False)
@example([[_]], "\t", False)
@example([[_, _], [_, 0]], "\t", False)
def test_every_export_reads_back(rows, delimiter, headers):
    square = Square.of(rows)
    text = csv_text(square, Region.whole(square), WriteOptions(delimiter, headers), Progress())
    assert read_text(text).square.rows() == rows


@given(
    squares,
    st.sampled_from(
        [latex, markdown, partial(latex, headers=True), partial(markdown, headers=False)]
    ),
)
def test_markup_reads_back(rows, write):
    square = Square.of(rows)
    assert read_text(write(square, Region.whole(square))).square.rows() == rows


@pytest.mark.parametrize("grid", [KnightTable(90), ConstructedSquare(89)])
def test_selections_with_headers_read_back(grid):
    region = Region(range(5, 85), range(7, 87))
    text = csv_text(grid, region, WriteOptions(headers=True), Progress())
    assert (cells(read_text(text).square) == grid.block(*region)).all()


FRAGMENTS = [
    *'019,;\t \n\n|[]{}()"./-e?A&½٣²',
    "sep=",
    "\\begin{a}",
    "\\\\",
    "row\\column",
    " / ",
    "--",
]


@given(
    st.binary()
    | st.lists(st.sampled_from(FRAGMENTS), max_size=40).map(lambda f: "".join(f).encode())
)
def test_any_bytes_give_a_square_or_a_clear_error(data):
    with suppress(InputError):
        square = read_bytes(data).square
        assert [len(row) for row in square.rows()] == [square.order] * square.order


@pytest.mark.parametrize(
    "html",
    [
        "",
        "<p>1 2</p>",
        "<![nonsense[",
        "<td>1<td>2",
        "<tr><td><td>1<td>3",
        "<tr><td>1<td><td>2",
        "<tr><td>1<td>2<tr><td colspan=2>",
    ],
)
def test_copied_html_that_does_more_than_add_edges_is_ignored(html):
    assert with_empty_edges("1\t2", lambda: html) == "1\t2"
