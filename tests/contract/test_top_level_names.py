"""The names of `import magicknight`, with the arguments and results that docs/python.md gives."""

import json
import math
from fractions import Fraction
from itertools import pairwise

import numpy as np
import pytest

import magicknight as mk
from contract.program import numbers

LO_SHU = [[2, 7, 6], [9, 5, 1], [4, 3, 8]]


def printed_rows(cli, command):
    return numbers(line.split(",") for line in cli(*command.split())[1].splitlines())


def test_a_square_is_an_array_of_int64_or_of_exact_objects():
    square, thirds = mk.magic_square(n=3, method=None), mk.magic_square(3, step=Fraction(1, 3))
    assert (square.dtype, square.tolist(), mk.magic_sum(n=3)) == (np.int64, LO_SHU, 15)
    assert (thirds.dtype, thirds[0, 0]) == (object, Fraction(4, 3))


@pytest.mark.parametrize(
    ("keywords", "options"),
    [
        ({"seed": 5, "mirror": True, "turns": 3}, "--seed 5 --mirror --rotate 270"),
        ({"complement": True}, "--complement"),
        ({"first": 0.1, "step": "1/3"}, "--first 0.1 --step 1/3"),
        ({"magic_sum": 700}, "--sum 700"),
    ],
)
def test_a_keyword_does_what_its_option_does(cli, keywords, options):
    expected = printed_rows(cli, f"magic 7 --method bordered {options}")
    assert mk.magic_square(7, "bordered", **keywords).tolist() == expected


def test_a_constructed_square_is_taken_whole_or_in_part():
    assert np.array(mk.ConstructedSquare(3, method=None)).tolist() == LO_SHU
    assert mk.ConstructedSquare(3).block(rows=range(1, 2), columns=range(2)).tolist() == [[9, 5]]


def test_a_report_has_the_keys_of_the_json_and_prints_as_check_does(cli):
    report, text = mk.check(square=LO_SHU), "2,7,6\n9,5,1\n4,3,8\n"
    keys = json.loads(cli("check", "-", "--json", stdin=text)[1])
    assert isinstance(report, mk.SquareReport)
    assert [key for key in keys if not hasattr(report, key)] == []
    assert (report.magic_sum, report.associative, report.pandiagonal) == (15, True, False)
    assert str(report).strip() == cli("check", "-", stdin=text)[1].strip()
    assert (bool(report), bool(mk.check([[1, 2], [3, 4]]))) == (True, False)


@pytest.mark.parametrize(
    "puzzle",
    [
        [[None, None, 6], [None, 5, None], [None, None, 8]],
        np.array([[np.nan, np.nan, 6], [np.nan, 5, np.nan], [np.nan, np.nan, 8]]),
        np.ma.masked_equal([[0, 0, 6], [0, 5, 0], [0, 0, 8]], 0),
    ],
    ids=["None", "NaN", "masked"],
)
def test_each_kind_of_blank(puzzle):
    assert mk.solve(puzzle).tolist() == LO_SHU


def test_solving_and_counting():
    listed = mk.solve(square=3, numbers=[*range(2, 20, 2)], magic_sum=30, time_limit=None)
    assert (sorted(listed.flat), bool(mk.check(listed))) == ([*range(2, 20, 2)], True)
    assert mk.solve(3, "normal", require="pandiagonal") is None
    assert mk.count_solutions(4, require="pandiagonal", up_to_symmetry=True) == 48
    assert (mk.count_solutions(3), mk.count_solutions(3, "any")) == (8, math.inf)


def test_the_knight_table(cli):
    assert mk.knight_table(n=8).tolist() == printed_rows(cli, "knight 8")
    assert (mk.fewest_moves(n=8, a=1, b=2), mk.fewest_moves(8, 2, 2)) == (6, -1)


def test_routes_and_distances():
    assert mk.knight_route(board=4, a=1, b=2, blocked=[(1, 2)]) == [(0, 0), (2, 1), (3, 3)]
    assert mk.knight_route((8, 8), 1, 2, start="e2", goal="f4") == [(6, 4), (4, 5)]
    assert mk.knight_route(8, 2, 2) is None
    blocked = np.array([[False, False, True, False], [False] * 4])
    distances = mk.knight_distances(board=(2, 4), a=0, b=1, start=(0, 0), blocked=blocked)
    assert distances.tolist() == [[0, 1, -1, 5], [1, 2, 3, 4]]


def test_tours():
    ring = mk.knight_tour(
        board=3, a=1, b=2, closed=True, start="a3", blocked=["b2"], seed=1, time_limit=None
    )
    assert (ring[0, 0], ring[1, 1]) == (1, None)
    squares = [np.argwhere(ring == place)[0] for place in [*range(1, 9), 1]]
    assert all(sorted(abs(to - at)) == [1, 2] for at, to in pairwise(squares))
    assert mk.knight_tour(4) is None


def test_the_errors():
    with pytest.raises(mk.InputError) as refused:
        mk.magic_square(2)
    with pytest.raises(mk.Undecided) as undecided:
        mk.count_solutions(6, time_limit=0.01)
    assert isinstance(refused.value, ValueError)
    assert isinstance(undecided.value, TimeoutError)
