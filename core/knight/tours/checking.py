"""Check a tour that somebody made, and find where it first goes wrong.

>>> check_numbers(np.array([[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, 11, 8]])).summary()
'This is an open tour of 3 × 4.'
"""

from dataclasses import dataclass
from enum import Enum

import numpy as np
from numpy.typing import NDArray

from magicknight.core.errors import InputError
from magicknight.core.grid import Mask
from magicknight.core.knight.board import Board
from magicknight.core.knight.tours import (
    SquareNamer,
    Squares,
    Tour,
    TourQuestion,
    are_moves,
    board_with_blocks,
    cell_of,
    is_closed_route,
)
from magicknight.core.text import N_, position_text, sentences, tr, translate

EMPTY = -1  # In a numbered grid, a square that has no number.


class FaultKind(Enum):
    """Each has its sentence. {square} and {other} are the first and last of a fault's squares."""

    ILLEGAL_MOVE = N_("This piece can't jump from {before} at {square} to {number} at {other}.")
    REPEATED_SQUARE = N_("{square} is visited again, as number {number}.")
    BLOCKED_SQUARE = N_("Number {number} is on {square}, which is blocked.")
    OFF_THE_BOARD = N_("Number {number} is on {square}, which is off the board.")
    REPEATED_NUMBER = N_("{before} is written twice: at {square} and at {other}.")
    MISSING_NUMBER = N_("No square has the number {number}.")
    MISSED_SQUARE = N_("{square} is never visited.")


_NOT_A_KNIGHTS_MOVE = N_("A knight can't jump from {before} at {square} to {number} at {other}.")


@dataclass(frozen=True, eq=False)
class Fault:
    kind: FaultKind
    index: int  # The route is sound up to this place in it, which is its length if it ends early.
    # To be marked: both ends of an illegal move, both squares of a repeated number, the square
    # before a missing number, all the missed squares, or else the one square.
    squares: Squares


@dataclass(frozen=True, eq=False)
class TourCheck:
    """What was checked, and its first `fault`. Without one it is a tour."""

    board: Board
    a: int
    b: int
    route: Squares  # All the squares given, in order, those after the fault too.
    numbers: NDArray[np.integer]  # The number that each of them was given.
    fault: Fault | None

    @property
    def is_closed(self) -> bool:
        return self.fault is None and is_closed_route(self.route, self.a, self.b)

    @property
    def tour(self) -> Tour | None:
        question = TourQuestion(self.board, self.a, self.b)
        return None if self.fault else Tour.along(self.route, question)

    def summary(self, name: SquareNamer = position_text) -> str:
        size = {"rows": self.board.rows, "columns": self.board.columns}
        if self.is_closed:
            return tr("This is a closed tour of {rows:,} × {columns:,}.", **size)
        if self.fault is None:
            return tr("This is an open tour of {rows:,} × {columns:,}.", **size)
        kind, squares = self.fault.kind, self.fault.squares
        is_knights = kind is FaultKind.ILLEGAL_MOVE and {self.a, self.b} == {1, 2}
        number = _first_number(self.numbers) + self.fault.index
        detail = translate(
            _NOT_A_KNIGHTS_MOVE if is_knights else kind.value,
            before=number - 1,
            number=number,
            square=name(cell_of(squares[0])),
            other=name(cell_of(squares[-1])),
        )
        return sentences(tr("This is not a tour."), detail)


def check_route(route: Squares, board: Board, a: int = 1, b: int = 2) -> TourCheck:
    """Check a list of squares, which may name its start again at the end if it is closed."""
    question = TourQuestion(board, a, b)
    is_return = len(route) == question.square_count + 1 and (route[0] == route[-1]).all()
    if is_return and is_closed_route(route[:-1], a, b):
        route = route[:-1]
    return _check(question, route, np.arange(1, len(route) + 1))


def check_numbers(
    grid: NDArray[np.integer], board: Board | None = None, a: int = 1, b: int = 2
) -> TourCheck:
    """Check a grid that is numbered from 0 or 1. Without a `board`, its EMPTY squares are blocked.

    Raises InputError if it has no number, or another shape than `board`.
    """
    rows, columns = grid.shape
    is_numbered = grid != EMPTY
    if not is_numbered.any():
        raise InputError(tr("No square has a number."))
    board = board or board_with_blocks(~is_numbered)
    if board.shape != grid.shape:
        raise InputError(
            tr(
                "The grid is {rows:,} × {columns:,}, but the board is {height:,} × {width:,}.",
                rows=rows,
                columns=columns,
                height=board.rows,
                width=board.columns,
            )
        )
    numbers = grid[is_numbered]
    order = np.argsort(numbers, kind="stable")
    route = np.argwhere(is_numbered).astype(np.intc)[order]
    return _check(TourQuestion(board, a, b), route, numbers[order])


def _check(question: TourQuestion, route: Squares, numbers: NDArray[np.integer]) -> TourCheck:
    fault = _first_fault(question, route, numbers)
    return TourCheck(question.board, question.a, question.b, route, numbers, fault)


def _first_number(numbers: NDArray[np.integer]) -> int:
    return int(numbers[:1].min(initial=1))


def _first_fault(
    question: TourQuestion, route: Squares, numbers: NDArray[np.integer]
) -> Fault | None:
    is_free = question.free_squares()
    is_outside = (route < 0) | (route >= is_free.shape)
    flat = np.ravel_multi_index(tuple(route.T), is_free.shape, mode="clip")
    is_first_visit = np.zeros(len(route), np.bool_)
    is_first_visit[np.unique(flat, return_index=True)[1]] = True
    expected = _first_number(numbers) + np.arange(len(route))
    is_illegal = np.zeros(len(route), np.bool_)
    is_illegal[1:] = ~are_moves(np.diff(route, axis=0), question.a, question.b)
    # Of two squares with one number either may be the right one, so neither move is judged.
    is_illegal[:-1] &= numbers[:-1] != numbers[1:]
    # For each kind: the places that have it, and which squares to mark, counting from there.
    tests: list[tuple[FaultKind, Mask, list[int]]] = [
        (FaultKind.REPEATED_NUMBER, numbers < expected, [-1, 0]),
        (FaultKind.MISSING_NUMBER, numbers > expected, [-1]),
        (FaultKind.OFF_THE_BOARD, is_outside[:, 0] | is_outside[:, 1], [0]),
        (FaultKind.BLOCKED_SQUARE, ~is_free.ravel()[flat], [0]),
        (FaultKind.ILLEGAL_MOVE, is_illegal, [-1, 0]),
        (FaultKind.REPEATED_SQUARE, ~is_first_visit, [0]),
    ]
    found = [(int(has.argmax()), kind, marked) for kind, has, marked in tests if has.any()]
    if found:
        index, kind, marked = min(found, key=lambda fault: fault[0])
        return Fault(kind, index, route[np.add(index, marked).clip(0)])
    is_free[route[:, 0], route[:, 1]] = False
    missed = np.argwhere(is_free).astype(np.intc)
    return Fault(FaultKind.MISSED_SQUARE, len(route), missed) if len(missed) else None
