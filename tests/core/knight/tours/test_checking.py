import numpy as np
import pytest

from magicknight.core.errors import InputError
from magicknight.core.knight.board import Board
from magicknight.core.knight.tours.checking import EMPTY, FaultKind, check_numbers, check_route
from support.tours import published

RING = [(0, 0), (1, 2), (2, 0), (0, 1), (2, 2), (1, 0), (0, 2), (2, 1)]
HOLLOW = Board.open(3, 3).with_blocked([(1, 1)], True)


def fault_of(check):
    assert check.tour is None
    assert not check.is_closed
    return check.fault.kind, check.fault.index, list(map(tuple, check.fault.squares.tolist()))


def test_beverleys_tour_is_open():
    check = check_numbers(np.array(published("William Beverley, 1848")["rows"]))
    assert check.summary() == "This is an open tour of 8 × 8."


@pytest.mark.parametrize("route", [RING, [*RING, RING[0]]])
def test_a_closed_tour_may_name_its_start_again(route):
    check = check_route(np.array(route), HOLLOW)
    assert check.summary() == "This is a closed tour of 3 × 3."
    assert check.tour.places.tolist() == [[1, 4, 7], [6, 0, 2], [3, 8, 5]]


@pytest.mark.parametrize(
    ("route", "fault", "words"),
    [
        (
            [*RING[:2], (2, 2), (0, 0)],
            (FaultKind.ILLEGAL_MOVE, 2, [(1, 2), (2, 2)]),
            "knight can't jump from 2 at (1, 2) to 3 at (2, 2)",
        ),
        ([*RING[:3], (1, 2)], (FaultKind.REPEATED_SQUARE, 3, [(1, 2)]), "again, as number 4"),
        ([(1, 1), (0, 0)], (FaultKind.BLOCKED_SQUARE, 0, [(1, 1)]), "which is blocked"),
        ([*RING[:2], (-1, 1)], (FaultKind.OFF_THE_BOARD, 2, [(-1, 1)]), "off the board"),
        (RING[:6], (FaultKind.MISSED_SQUARE, 6, [(0, 2), (2, 1)]), "(0, 2) is never visited"),
    ],
)
def test_the_first_fault_of_a_list(route, fault, words):
    check = check_route(np.array(route), HOLLOW)
    assert fault_of(check) == fault
    assert words in check.summary()


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize(
    ("square", "place", "fault", "words"),
    [
        ((0, 2), 2, (FaultKind.REPEATED_NUMBER, 3, [(0, 2), (2, 0)]), "{2} is written twice"),
        ((0, 1), 50, (FaultKind.MISSING_NUMBER, 3, [(2, 0)]), "No square has the number {3}"),
    ],
)
def test_the_first_fault_of_a_grid_is_in_its_own_numbers(first, square, place, fault, words):
    grid = np.array([[0, 3, 6], [5, 0, 1], [2, 7, 4]]) + first
    grid[1, 1], grid[square] = EMPTY, place + first
    check = check_numbers(grid)
    assert fault_of(check) == fault
    assert words.format(*range(first, 9)) in check.summary()


def test_an_empty_square_is_missed_if_the_board_has_it_free():
    grid = np.array([[1, 4, 7], [6, EMPTY, 2], [3, 8, 5]])
    assert fault_of(check_numbers(grid, Board.open(3, 3))) == (FaultKind.MISSED_SQUARE, 8, [(1, 1)])
    with pytest.raises(InputError, match="3 × 3, but the board is 3 × 4"):
        check_numbers(grid, Board.open(3, 4))


def test_another_piece():
    grid = np.array([[1, 2], [4, 3]])
    assert check_numbers(grid, a=1, b=0).is_closed
    assert "This piece can't jump" in check_numbers(grid, a=1, b=1).summary()
