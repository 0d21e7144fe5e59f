"""Franklin squares, tours, multiplication squares, the standard form, and unfinished squares."""

import json
import random
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

from magicknight.core.cli.main import main
from magicknight.core.grid import ArrayGrid
from magicknight.core.magic.constructed import ConstructedSquare, magic_sum
from magicknight.core.magic.gallery import famous_squares
from magicknight.core.magic.properties import check
from magicknight.core.magic.report import PROPERTIES
from magicknight.core.magic.square import Square
from magicknight.core.symmetry import SYMMETRIES
from support.reference import cells

KNOWN = Path(__file__).parents[4] / "shared/data/public/known_squares.json"
GALLERY = {famous.name: famous.square.rows() for famous in famous_squares()}
PRODUCTS = [[2, 9, 12], [36, 6, 1], [3, 4, 18]]
CLOSED = [
    [1, 16, 19, 26, 7, 4],
    [20, 25, 2, 5, 18, 27],
    [15, 36, 17, 8, 3, 6],
    [24, 21, 32, 11, 28, 9],
    [35, 14, 23, 30, 33, 12],
    [22, 31, 34, 13, 10, 29],
]


def is_franklin(square):
    order, total = len(square), square[0].sum()
    places = np.arange(order)
    bend = np.minimum(places, order - 1 - places)
    tall = square + np.roll(square, 1, 0)
    return len(set((tall + np.roll(tall, 1, 1)).flat)) == 1 and all(
        (2 * side.reshape(-1, order // 2).sum(axis=1) == total).all()
        and all(
            side[(k + bend * way) % order, places].sum() == total for k in places for way in (1, -1)
        )
        for side in (square, square.T)
    )


@pytest.mark.parametrize("order", [8, 16, 24, 40])
def test_the_franklin_method_and_its_variations(order):
    for seed in (None, *range(8)):
        square = ConstructedSquare(order, "franklin", seed=seed, turns=seed or 0)
        assert is_franklin(cells(square))
        assert all(map(check(square).holds, ("franklin", "normal", "magic", "pandiagonal")))
    assert check(ConstructedSquare(order, "franklin", step=Fraction(1, 3))).holds("franklin")


def test_half_lines_of_the_largest_franklin_square():
    square, half = ConstructedSquare(10**6, "franklin", seed=2), range(500_000)
    for region in ((range(7, 8), half), (half, range(999_998, 999_999))):
        assert 2 * int(square.block(*region).sum()) == magic_sum(10**6)


def test_franklin_agrees_with_the_definition():
    chance, outcomes = random.Random(1), set()
    for _ in range(300):
        square = chance.choice(
            [np.array(GALLERY["Franklin"]), cells(ConstructedSquare(8, "franklin"))]
        )
        for _ in range(chance.randrange(3)):  # Each of these keeps the sums of rows and columns.
            i, j = chance.sample(range(8), 2)
            square[[i, j]] = square[[j, i]]
            square = square.T
        if chance.random() < 0.2:
            square[5:7, 5:7] += [[1, -1], [-1, 1]]
        outcomes.add(found := check(ArrayGrid(square)).holds("franklin"))
        assert found == is_franklin(square)
    assert outcomes == {True, False}


@pytest.mark.skipif(not KNOWN.exists(), reason="the published squares are not part of the project")
def test_of_the_published_squares_only_franklins_are_recognised():
    known = json.loads(KNOWN.read_text(encoding="utf-8"))
    found = {each["name"]: list(check(Square.of(each["rows"])).kinds) for each in known}
    assert {name: kinds for name, kinds in found.items() if kinds} == {
        "Franklin 8": ["franklin"],
        "Franklin 16": ["franklin"],
    }


def test_blocks_count_where_two_bands_of_rows_meet():
    """Python objects are read about a thousand at a time, so this square takes several bands."""
    franklin = cells(ConstructedSquare(48, "franklin")).astype(object)
    assert check(ArrayGrid(franklin)).holds("franklin")
    for top in range(26, 48, 2):
        square = franklin.copy()  # Only the blocks that span the rows top - 1 and top go wrong.
        square[top::2, [30, 40]] += [1, -1]
        square[top + 1 :: 2, [30, 40]] -= [1, -1]
        report = check(ArrayGrid(square))
        assert report.holds("semimagic")
        assert not report.holds("franklin")


def warnsdorff_tour(order):
    """Always go where fewest moves are left, and among those farthest from the centre."""
    tour, square = np.zeros((order, order), object), (0, 0)
    moves = [(i, j) for i in (-2, -1, 1, 2) for j in (-2, -1, 1, 2) if abs(i) != abs(j)]

    def free_from(row, column):
        ends = [(row + i, column + j) for i, j in moves]
        return [end for end in ends if min(end) >= 0 and max(end) < order and not tour[end]]

    def urgency(end):
        return len(free_from(*end)), -sum((2 * index - order + 1) ** 2 for index in end)

    for number in range(1, order**2 + 1):
        tour[square] = number
        square = min(free_from(*square), key=urgency, default=None)
    return tour


def test_a_tour_is_followed_from_one_band_of_rows_to_the_next():
    tour = warnsdorff_tour(48)
    assert check(ArrayGrid(tour)).holds("knight_tour")
    tour[47, 5], tour[47, 9] = tour[47, 9], tour[47, 5]
    assert not check(ArrayGrid(tour)).holds("knight_tour")


def test_tours_open_closed_and_broken():
    beverley = check(Square.of(GALLERY["Beverley's tour"]))
    assert beverley.magic_sum == 260
    assert beverley.verdict.endswith("It is an open knight's tour.")
    assert beverley.kinds["knight_tour"].cells == ((0, 0), (7, 2))
    tour = np.array(CLOSED)
    for same in (tour, tour - 1, tour.T, 37 - tour):
        assert check(ArrayGrid(same)).verdict.startswith("It is a closed knight's tour.")
    tour[5, 5], tour[5, 1] = tour[5, 1], tour[5, 5]
    assert not check(ArrayGrid(tour)).holds("knight_tour")


@pytest.mark.parametrize("scale", [1, -1, Fraction(1, 7), 2**61 - 1])
def test_multiplication_squares(scale):
    rows = [[value * scale for value in row] for row in PRODUCTS]
    report = check(Square.of(rows))
    assert report.kinds["multiplicative"].product == 216 * scale**3
    assert report.verdict.startswith("It is a multiplication square")
    for wrong in ([rows[1], rows[0], rows[2]], [rows[0], rows[1][::-1], rows[2]], [[0] * 3] * 3):
        assert not check(Square.of(wrong)).holds("multiplicative")


@pytest.mark.parametrize("name", GALLERY)
def test_all_eight_copies_have_one_standard_form(name):
    copies = [symmetry.apply(np.array(GALLERY[name])) for symmetry in SYMMETRIES]
    for copy in copies:
        assert check(ArrayGrid(copy)).standard_form == min(each.tolist() for each in copies)


def test_blanks_never_rule_out_what_the_whole_square_has():
    chance = random.Random(1)
    for rows in GALLERY.values():
        whole = check(Square.of(rows))
        for share in (0.05, 0.2, 0.6):
            part = [[None if chance.random() < share else v for v in row] for row in rows]
            assert not any(map(whole.holds, check(Square.of(part)).obstacles))


@pytest.mark.parametrize(
    ("rows", "still_open"),
    [
        ([[None] * 4] * 4, set(PROPERTIES)),
        (
            [[4, 9, 2], [3, 5, 7], [8, 1, None]],
            {"normal", "distinct", "semimagic", "magic", "associative"},
        ),
        ([[1, 2, 3], [4, 5, 60], [None] * 3], {"distinct"}),
        (
            [[1, 1, None], [None] * 3, [None, 3, 4]],
            {"semimagic", "magic", "pandiagonal", "bimagic"},
        ),
    ],
)
def test_what_the_blanks_leave_open(rows, still_open):
    assert set(filter(check(Square.of(rows)).is_open, PROPERTIES)) == still_open


def test_the_command_mentions_only_what_holds(tmp_path, capfd):
    def printed(text, *options):
        (tmp_path / "square.csv").write_text(text)
        main(["check", str(tmp_path / "square.csv"), *options])
        return capfd.readouterr().out

    assert len(printed("4,9,2\n3,5,7\n8,1,6").splitlines()) == 1 + len(PROPERTIES)
    assert "Change 7 at (2, 2) to 6" in printed("4,9,2\n3,5,7\n8,1,7")
    assert "multiplies to 216" in printed("2,9,12\n36,6,1\n3,4,18")
    report = json.loads(printed("12,9,2\n1,6,36\n18,4,3", "--json"))
    kinds = [report[key] for key in ("franklin", "knight_tour", "multiplicative", "repair")]
    assert kinds == [False, False, True, None]
    assert report["standard_form"] == [["2", "9", "12"], ["36", "6", "1"], ["3", "4", "18"]]
    assert json.loads(printed("1,?\n3,4", "--json"))["standard_form"] is None
    assert check(ConstructedSquare(13)).as_json()["standard_form"] is None


def test_one_number_all_over_is_no_news_for_the_verdict():
    assert check(Square.of([[5] * 4] * 4)).verdict.endswith("5 appears more than once.")
