"""Tours as people write them."""

import json
from itertools import pairwise

import pytest
import xlsxwriter

from magicknight.core.errors import InputError
from magicknight.core.formats.written_tour import read_tour, read_tour_file
from magicknight.core.knight.board import Board
from magicknight.core.knight.chess_names import chess_name
from magicknight.core.knight.tours.finding import find_tour
from support.tours import TOURS, question_of

GRID = [[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, 11, 8]]
PLACES = {number: (r, c) for r, row in enumerate(GRID) for c, number in enumerate(row)}
ROUTE = [PLACES[number] for number in range(1, 13)]
NAMES = [chess_name(square, 3) for square in ROUTE]


def lines(rows, separator=" "):
    return "\n".join(separator.join(map(str, row)) for row in rows)


def route_of(written):
    return list(map(tuple, written.check().tour.route.tolist()))


def test_the_samples():
    def summary(name):
        return read_tour_file(TOURS / f"tour-{name}.txt").check().summary()

    assert summary("with-ranks") == "This is an open tour of 5 × 5."
    assert summary("on-a-rectangle") == "This is an open tour of 4 × 5."
    assert "knight can't jump from 11 at (3, 1) to 12 at (2, 0)" in summary("with-a-slip")
    ranks, moves = (TOURS / f"tour-{name}.txt" for name in ("with-ranks", "as-moves"))
    assert route_of(read_tour_file(ranks)) == route_of(read_tour_file(moves))


@pytest.mark.parametrize(
    "text",
    [
        *(lines(GRID, separator) for separator in " ,;\t|"),
        lines([[number - 1 for number in row] for row in GRID]),
        lines([[f"{number:02}" for number in row] for row in GRID]),
        lines([[f"{number}.0" for number in row] for row in GRID], ","),
        json.dumps(GRID),
        "My tour of 3x4\n\n" + lines(GRID),
        lines([["Homework", "", "", "", ""], [""] * 5, *(["", *row] for row in GRID)], ","),
        lines([["row\\column", 0, 1, 2, 3], *([r, *row] for r, row in enumerate(GRID))], ","),
        lines([[" ", 0, 1, 2, 3], *([r, *row] for r, row in enumerate(GRID))]),
        lines([*([3 - r, *row] for r, row in enumerate(GRID)), " abcd"]),
        lines([[letter, *row] for letter, row in zip("ABC", GRID, strict=True)]),
        lines([*([*row, sum(row)] for row in GRID), map(sum, zip(*GRID, strict=True))]),
        "<table>" + "".join(f"<tr><td>{lines([row], '<td>')}" for row in GRID) + "</table>",
        *(separator.join(NAMES) for separator in (" ", ", ", "-", " → ", "\n")),
        " ".join(NAMES).upper(),
        " ".join(f"{number}. N{name}" for number, name in enumerate(NAMES, 1)),
        " ".join(f"{one}-{other}" for one, other in pairwise(NAMES)),
        json.dumps(NAMES),
        str(ROUTE),
        json.dumps(ROUTE),
        " -> ".join(map(str, ROUTE)),
        *(lines(ROUTE, separator) for separator in " ,\t"),
        lines(ROUTE, ",").replace("\n", " "),
        "row,column\n" + lines(ROUTE, ","),
        lines([(row + 1, column + 1) for row, column in ROUTE]),
        "move\\square,row,column\n" + lines([(n, *square) for n, square in enumerate(ROUTE)], ","),
    ],
)
def test_one_tour_in_many_hands(text):
    assert route_of(read_tour(text)) == ROUTE


@pytest.mark.parametrize("cells", [GRID, [[name] for name in NAMES], ROUTE])
def test_a_workbook(tmp_path, cells):
    with xlsxwriter.Workbook(tmp_path / "tour.xlsx") as book:
        book.add_worksheet("Empty")
        sheet = book.add_worksheet()
        sheet.write(0, 0, "My tour")
        for index, row in enumerate(cells):
            sheet.write_row(2 + index, 1, row)
    assert route_of(read_tour_file(tmp_path / "tour.xlsx")) == ROUTE


@pytest.mark.parametrize("blank", ["", "#", "X", "*", ".", "-1"])
def test_a_square_without_a_number_is_blocked(blank):
    found = read_tour(f"1,4,7\n6,{blank},2\n3,8,5").check()
    assert found.is_closed
    assert found.board == Board.open(3, 3).with_blocked([(1, 1)], True)


def test_zeros_are_empty_if_there_are_several():
    written = read_tour("1 0 0\n0 0 2")
    assert (route_of(written), written.note) == (
        [(0, 0), (1, 2)],
        "Squares with 0 were taken as empty.",
    )


@pytest.mark.parametrize("text", ["1 2\n4 3\n5 6", "1 2 3\n6 5 4", "1 2 3 4", "1\n2\n3"])
def test_a_wazirs_grid_is_neither_labels_nor_a_list(text):
    found = read_tour(text).check(a=0, b=1)
    assert (found.fault, len(found.route)) == (None, len(text.split()))


@pytest.mark.parametrize("write", [lambda s: f"{s[0]},{s[1]}", lambda s: chess_name(s, 80)])
def test_a_list_longer_than_any_sheet(write):
    route = find_tour(question_of(80, 90, closed=True)).tour.route.tolist()
    assert read_tour("\n".join(map(write, route))).check().is_closed


def test_chess_names_count_from_the_bottom_of_the_board_that_is_given():
    assert read_tour("a1 b3").check(Board.open(8, 8)).route.tolist() == [[7, 0], [5, 1]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "numbered grid, or a list"),
        ("Dear diary", "numbered grid, or a list"),
        ("1 4 7\n6 2\n3 8 5", "Line 2 has 2 squares"),
        ("1 4 7\n6 2.5 2\n3 8 5", "'2.5' on line 2 is not a place"),
        ("1 4 7\n6 oops 2\n3 8 5", "'oops' on line 2 is not a place"),
        ("a1 b99999", "from 1 to 5,000"),
    ],
)
def test_what_is_wrong_is_named(text, message):
    with pytest.raises(InputError, match=message):
        read_tour(text).check()
