"""Tables in other syntaxes, lists, lettered blanks, and files of several squares."""

import io
import json
import sys
from fractions import Fraction

import pytest

from magicknight.core.cli.main import main
from magicknight.core.errors import InputError
from magicknight.core.formats.reading.pieces import read_piece
from magicknight.core.formats.reading.read import read_file, read_stream, read_text
from magicknight.core.formats.reading.results import ReadOptions
from magicknight.core.formats.reading.syntaxes.web import with_empty_edges
from support import DATA
from support.reference import load

_ = None
LO_SHU = [[8, 1, 6], [3, 5, 7], [4, 9, 2]]
TURNED = [[2, 7, 6], [9, 5, 1], [4, 3, 8]]
REPORTED = DATA / "reported"
TEXTS = {
    name: expected
    for name, expected in load("reported/expected.json").items()
    if not name.endswith((".xlsx", ".ods"))
}


def html(rows):
    body = "".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) for row in rows)
    return f"<table>{body}</table>"


def squares_in(text):
    return [square.rows() for square in read_text(text).squares]


@pytest.mark.parametrize(("name", "expected"), TEXTS.items())
def test_reported_files(name, expected):
    assert [square.rows() for square in read_file(REPORTED / name).squares] == [
        [[text and Fraction(text) for text in row] for row in rows]
        for rows in expected.get("squares") or [expected["rows"]]
    ]


@pytest.mark.parametrize(
    "text",
    [
        html(LO_SHU),
        f"<html><style>td {{}}</style><!-- <table> -->{html([['Home']])}{html(LO_SHU)}",
        html([[html(LO_SHU)]]),
        "<TR><TH colspan=3>Lo Shu<TR><TD><p><b>8</b></p><TD>&#49;<TD>6&nbsp;<TR><TD>3<TD>5<TD>7"
        "<TR><TD>4<TD>9<TD>2",
        "{|\n|+ Order 3\n|-\n| style=\"a:1\" | '''8'''\n| 1\n| 6\n|-\n|3||5||7\n|-\n!4!!9!!2\n|}",
        "┏━┯━┯━┓\n┃8│1│6┃\n┠─┼─┼─┨\n┃3│5│7┃\n┃4│9│2┃\n┗━┷━┷━┛",
        "╭───────╮\n│ 8 1 6 │\n│ 3 5 7 │\n│ 4 9 2 │\n╰───────╯",
        "+-+-+-+\n|8|1|6|\n+-+-+-+\n|3|5|7|\n|4|9|2|\n+-+-+-+",
        "-- -- --\n8 1 6\n3 5 7\n4 9 2\n-- -- --",
        "-- -- -- --\n0 8 1 6\n1 3 5 7\n2 4 9 2",
        "\\begin{tabular}{|p{1cm}|c|c|} % 3 rows\n\\toprule\n\\textbf{8} & $1$ & \\phantom{0}6"
        " \\\\[2pt] \\cline{1-3}\n3&5&7\\\\4&9&\\frac42\\end{tabular}",
        "8,1,6,3,5,7,4,9,2,",
        "8\n1\n6\n3\n5\n7\n4\n9\n2",
        "3\n8 1 6 3 5 7 4 9 2",
        "np.array([8, 1, 6, 3, 5, 7, 4, 9, 2]).reshape(3, 3)",
        "int a[9] = {\n8, 1, 6, 3, 5,\n7, 4, 9, 2\n};",
        '{"square": [[8,1,6],[3,5,7],[4,9,2]], "name": "Lo Shu, 650", "sum": 15}',
        "3 x 3\n8 1 6\n3 5 7\n4 9 2",
        "3 by 3\n8 1 6\n3 5 7\n4 9 2\n15 each way",
        "Sums & fractions\n8,1,6\n3,5,7\n4,9,2",
        "a,b,c\n8,1,6\n3,5,7\n4,9,2",
        ",a,b,c\nd,8,1,6\ne,3,5,7\nf,4,9,2",
    ],
)
def test_one_square(text):
    assert squares_in(text) == [LO_SHU]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("a b c\nd 5 7\ne 9 2", [[_, _, _], [_, 5, 7], [_, 9, 2]]),
        ("Find them\n8,x,6\ny,5,7\n4,9,z", [[8, _, 6], [_, 5, 7], [4, 9, _]]),
        ("| 8 | 1 | 6 |\n| -- | -- | -- |\n| 4 | 9 | 2 |", [[8, 1, 6], [_, _, _], [4, 9, 2]]),
        ("| a | b | c |\n| -- | -- | -- |\n| 1 | 2 |\n| 3 | 4 | |", [[1, 2], [3, 4]]),
        ("A | B | C\n--|--|--\n8 | 1 | 6\n3 | 5 | 7\n | | ", [[8, 1, 6], [3, 5, 7], [_, _, _]]),
        ("A,B,C,\n8,1,6,\n3,5,7,\n4,9,2,", [[8, 1, 6], [3, 5, 7], [4, 9, 2]]),
        (",A,B,C\n0,8,1,6\n1,3,5,7\n2,4,9,2", [[8, 1, 6], [3, 5, 7], [4, 9, 2]]),
        (",c1,c2,c3\np,8,1,6\nq,3,5,7\nr,4,9,2\n,,,", [[8, 1, 6], [3, 5, 7], [4, 9, 2]]),
        ("a,b,\n3,5,7\n4,9,2", [[_, _, _], [3, 5, 7], [4, 9, 2]]),
        ("a,b,c\n8,1,6\n3,5,7\n,,", [[8, 1, 6], [3, 5, 7], [_, _, _]]),
        (html([["2<sup>3</sup>", 1], [1, 1]]), [[8, 1], [1, 1]]),
        (html([[8, "", ""], ["", 5, ""], ["", "", ""]]), [[8, _, _], [_, 5, _], [_, _, _]]),
        (r"-1\tfrac{1}{2} & 2\,\frac12 \\ 1\,000 & -\frac{1}{2}", [[-1.5, 2.5], [1000, -0.5]]),
        ("{|\n|{{frac|1|1|2}}||{{sfrac|1|2}}\n|-\n| ||2\n|}", [[1.5, 0.5], [_, 2]]),
    ],
)
def test_blanks_and_fractions(text, rows):
    assert squares_in(text) == [rows]


@pytest.mark.parametrize(
    "text",
    [
        "8,1,6\n3,5,7\n4,9,2\n\n2,7,6\n9,5,1\n4,3,8",
        "8,1,6\n3,5,7\n4,9,2\n,,\n2,7,6\n9,5,1\n4,3,8",
        "8 1 6\n3 5 7\n4 9 2\n2 7 6\n9 5 1\n4 3 8",
        "8 1 6\n3 5 7\n4 9 2\n-----\n2 7 6\n9 5 1\n4 3 8",
        "2\n3\n8 1 6\n3 5 7\n4 9 2\n3\n2 7 6\n9 5 1\n4 3 8",
        "Square 1:\n8 1 6\n3 5 7\n4 9 2\nSquare 2:\n2 7 6\n9 5 1\n4 3 8",
        "8 1 6 3 5 7 4 9 2\n2 7 6 9 5 1 4 3 8",
        "a,b,c,d,e,f,g,h,i,id\n8,1,6,3,5,7,4,9,2,1\n,,,,,,,,,\n2,7,6,9,5,1,4,3,8,2",
        "1: 8 1 6 3 5 7 4 9 2\n2: 2 7 6 9 5 1 4 3 8",
        "8,1,6 / 3,5,7 / 4,9,2\n2,7,6 / 9,5,1 / 4,3,8",
        json.dumps([LO_SHU, TURNED]),
        f"a1 = {LO_SHU}\na2 = {TURNED}",
        "[8 1 6; 3 5 7; 4 9 2]\n[2 7 6; 9 5 1; 4 3 8]",
        html(LO_SHU) + html(TURNED),
    ],
)
def test_several_squares(text):
    assert squares_in(text) == [LO_SHU, TURNED]
    assert not read_text(text).is_bare_csv


@pytest.mark.parametrize(("lines", "count", "order"), [(8, 8, 3), (9, 1, 9), (18, 18, 3)])
def test_what_is_one_square_stays_one(lines, count, order):
    reading = read_text("8,1,6,3,5,7,4,9,2\n" * lines)
    assert (len(reading.squares), reading.square.order) == (count, order)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("8,1,6\n3,a,7\n4,9,2", "'a' is not a number"),
        ("8,1,6,2\n3,5?7,1\n4,9,2,3", "Line 2 has 3 values"),
        ("8,\n6\n\n4,,", "Line 1 has 2 values"),
        (
            "\n".join(",".join(str(9 * i + j) for j in range(9)) for i in range(9)).replace(
                "36,37,38,39,40,41,42,43,44", "smudged"
            ),
            "Line 5 has 1 value",
        ),
        ("8 1 6\n3 5 7\n4 9 2\n\n2 7 6\n9 5 1", "line 5 can't be read. A grid of 2 × 3"),
        ("8 1 6\n3 5 7\n4 9 2\n\n2 7 6\n9 5 1\n4 3 B", "line 7, value 3"),
        ("\n".join(" ".join(str(9 * i + j) for j in range(9)) for i in range(8)), "8 × 9"),
        (html([[1, 1], [1, "2<br>300"]]), "'2 ; 300'"),
        ("<tr><td>1<td>2<tr><td colspan=2>3", "Line 1 has 1 value"),
        (r"1 & \frac{1}{2}3 \\ 1 & 1", "'1/2 3'"),
        pytest.param(html([[f"&#{'1' * 5000};"]]), "character reference", id="reference"),
    ],
)
def test_what_is_in_doubt_is_refused(text, words):
    with pytest.raises(InputError, match=words):
        read_text(text)


def test_a_damaged_copy_of_the_table_leaves_the_text():
    assert with_empty_edges("1\t2", lambda: html([[f"&#{'1' * 5000};", 2]])) == "1\t2"


def test_cells_pasted_at_a_cell_keep_their_shape():
    assert read_piece("16 2 3 13") == [[16, 2, 3, 13]]
    assert read_piece("5\n" * 9) == [[5]] * 9
    assert read_piece("1\t2\t3\n" * 6) == [[1, 2, 3]] * 6
    assert read_piece("8 1 6 3 5 7 4 9 2") is None


def test_a_skipped_table_is_named():
    assert "2 was skipped. A grid of 2 × 3" in read_text(html(LO_SHU) + html(TURNED[:2])).note


def test_zeros_may_be_blanks():
    text = "8 0 6\n0 5 0\n4 0 0"
    [other] = read_text(text).alternatives
    assert (other.flag, other.options) == ("--blank 0", ReadOptions(blank=0))
    reading = read_text(text, options=other.options)
    assert reading.square.rows() == [[8, _, 6], [_, 5, _], [4, _, _]]
    assert not reading.alternatives
    assert not read_text("7 0 5\n2 4 6\n3 8 1").alternatives


def test_a_stream_need_not_seek():
    class Pipe(io.BytesIO):
        def seekable(self):
            return False

    assert read_stream(Pipe("8,1,6\n3,5,7\n4,9,2".encode("utf-16-le"))).square.rows() == LO_SHU


def test_check_reports_each_square(capsys, tmp_path):
    assert main(["check", str(REPORTED / "several.txt"), "--json"]) == 0
    assert [json.loads(line)["order"] for line in capsys.readouterr().out.splitlines()] == [3, 4, 5]
    (tmp_path / "two").write_text("1 2\n3 4\n\n8 1 6\n3 5 7\n4 9 2")
    assert main(["check", str(tmp_path / "two")]) == 1
    assert "Square 2 of 2. Order 3." in capsys.readouterr().out


def test_solve_names_the_option_for_zeros(capsys):
    command = ["solve", str(REPORTED / "zeros-as-blanks.txt")]
    assert main(command) == 1
    assert "may be blanks.\nTo read the zeros as blanks, add --blank 0." in capsys.readouterr().err
    assert main([*command, "--blank", "0"]) == 0
    assert capsys.readouterr().out == "8,1,6\n3,5,7\n4,9,2\n"


def test_the_decimal_option_is_named_and_settles_the_input(capsys, tmp_path):
    (tmp_path / "one").write_text("1,234;2\n3;4")
    command = ["check", str(tmp_path / "one")]
    assert main(command) == 2
    message = capsys.readouterr().err
    assert ("--decimal point" in message, "--decimal comma" in message) == (True, True)
    assert main([*command, "--decimal", "comma"]) == 1


def test_closed_standard_input(capsys, monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    assert main(["check", "-"]) == 2
    assert "Can't read standard input: it is closed." in capsys.readouterr().err
