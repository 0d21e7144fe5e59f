"""The route behind a knight number, between any two squares."""

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from magicknight.core.errors import InputError, require_within
from magicknight.core.grid import Axes, Cell, Integers, Region, as_slice
from magicknight.core.knight.board import Board
from magicknight.core.knight.board.route_kernel import RouteFinder
from magicknight.core.knight.table import UNREACHABLE, require_size
from magicknight.core.progress import Progress
from magicknight.core.text import N_, line_number, sentences, tr, trn

_FEW_SQUARES = 5000
_BLOCKED = -2  # In place of a distance, while the search runs.
_OFF_THE_BOARD = (
    N_("The start's row must be from {low:,} to {high:,}, not {value}."),
    N_("The start's column must be from {low:,} to {high:,}, not {value}."),
    N_("The goal's row must be from {low:,} to {high:,}, not {value}."),
    N_("The goal's column must be from {low:,} to {high:,}, not {value}."),
)
ROUTE_AXES = Axes(N_("move"), N_("square"), 0, (N_("row"), N_("column")))


def require_leaper(a: int, b: int) -> None:
    if min(a, b) < 0:
        raise InputError(tr("Neither a nor b can be negative."))
    if a == b == 0:
        raise InputError(tr("a and b can't both be 0: such a piece would never move."))


def moves_of(a: int, b: int) -> list[Cell]:
    """Return a piece's different moves: eight, or four if a = b or one of them is 0."""
    return sorted({(p * x, q * y) for x, y in ((a, b), (b, a)) for p in (1, -1) for q in (1, -1)})


@dataclass(frozen=True)
class Trip:
    """An (a, b) knight that is to go from `start` to `goal` on `board`.

    It jumps over blocked squares. It may be too long to move, and its ends may be blocked.
    Raises InputError if an end is off the board, if a or b is negative, or if both are 0.
    """

    board: Board
    a: int
    b: int
    start: Cell
    goal: Cell

    def __post_init__(self) -> None:
        require_leaper(self.a, self.b)
        sides = self.board.shape * 2
        ends = (*self.start, *self.goal)
        for index, side, complaint in zip(ends, sides, _OFF_THE_BOARD, strict=True):
            require_within(line_number(index), line_number(0), line_number(side - 1), complaint)

    @classmethod
    def across(cls, size: int, a: int, b: int) -> "Trip":
        """Return the trip behind a cell of the table: corner to corner of an open square."""
        require_size(size)
        return cls(Board.open(size, size), a, b, (0, 0), (size - 1, size - 1))

    @property
    def is_across(self) -> bool:
        """Whether it goes from the top left corner to the bottom right one."""
        return (self.start, self.goal) == ((0, 0), self.board.last_square)

    @property
    def moves(self) -> list[Cell]:
        return moves_of(self.a, self.b)

    @property
    def fitting_moves(self) -> list[Cell]:
        """The moves that are short enough for the board."""
        return [
            (down, right) for down, right in self.moves if (abs(down), abs(right)) in self.board
        ]

    def targets(self, square: Cell) -> list[Cell]:
        """Return the free squares that one move from `square` reaches.

        >>> Trip.across(5, 1, 2).targets((0, 0))
        [(1, 2), (2, 1)]
        """
        ends = ((square[0] + down, square[1] + right) for down, right in self.moves)
        return [end for end in ends if end in self.board and not self.board.is_blocked(end)]

    def number_of(self, square: Cell) -> int:
        """Return the place of `square` in reading order."""
        return square[0] * self.board.columns + square[1]


@dataclass(frozen=True, eq=False)
class Exploration:
    """The result of `explore`."""

    trip: Trip
    distances: NDArray[np.intc]  # From the start to every square. -1 if unreached or blocked.
    farthest: int
    reached: int
    route: NDArray[np.intc]  # A (row, column) per square, both ends included. Empty if none.
    route_count: int
    reached_squares: Integers  # With no route, the squares reached, if they are few.
    # With no route, the moves that it would take if no square were blocked, or -1.
    moves_if_open: int = UNREACHABLE

    @property
    def moves(self) -> int:
        return len(self.route) - 1

    def obstacle(self) -> str:
        """Say why there is no route."""
        trip = self.trip
        if trip.board.is_blocked(trip.start):
            return tr("The start is a blocked square.")
        if trip.board.is_blocked(trip.goal):
            return tr("The goal is a blocked square.")
        if not trip.fitting_moves:
            return tr("The piece jumps too far to make any move on this board.")
        confinement = trn(
            "The piece can reach only {count:,} square.",
            "The piece can reach only {count:,} squares.",
            self.reached,
        )
        if reason := _divisor_obstacle(trip.a, trip.b, trip.start, trip.goal):
            return reason
        if reason := _colour_obstacle(trip.a, trip.b, trip.start, trip.goal):
            return sentences(reason, confinement)
        if self.moves_if_open >= 0:
            reason = trn(
                "The blocked squares cut the way: without them it would take {count:,} move.",
                "The blocked squares cut the way: without them it would take {count:,} moves.",
                self.moves_if_open,
            )
            return sentences(reason, confinement)
        if trip.board.blocked_count:
            reason = tr("The edges would keep the piece from the goal even with no square blocked.")
            return sentences(reason, confinement)
        return trn(
            "The edges keep the piece to {count:,} square, and that is not the goal.",
            "The edges keep the piece to {count:,} squares, and the goal is not among them.",
            self.reached,
        )


def explore(trip: Trip, progress: Progress | None = None) -> Exploration:
    """Search the whole board, with none of the table's corner-to-corner shortcuts.

    With no route, the result's `moves` is -1. Raises Cancelled if `progress` is cancelled.

    >>> found = explore(Trip.across(8, 1, 2))
    >>> found.moves, found.route_count
    (6, 108)
    """
    progress = progress or Progress()
    distances = np.empty(trip.board.shape, dtype=np.intc)
    reached = _flood(trip, distances, progress)
    squares = np.empty(distances[trip.goal] + 1, dtype=np.intc)
    count, moves_if_open = 0, UNREACHABLE
    if squares.size:
        finder = route_finder(trip, distances, progress)
        finder.trace(trip.number_of(trip.goal), squares.data)
        count = finder.count_routes(trip.number_of(trip.start), trip.number_of(trip.goal))
        progress.check()
    elif _may_be_cut_off(trip):
        open_trip = replace(trip, board=Board.open(*trip.board.shape))
        moves_if_open = int(distances_from_start(open_trip, progress)[trip.goal])
    route = np.column_stack(np.divmod(squares, trip.board.columns))
    few_are_reached = not count and reached <= _FEW_SQUARES
    reached_squares = np.argwhere(distances >= 0) if few_are_reached else np.empty((0, 2), np.int64)
    farthest = int(distances.max(initial=0))
    return Exploration(
        trip, distances, farthest, reached, route, count, reached_squares, moves_if_open
    )


def distances_from_start(trip: Trip, progress: Progress) -> NDArray[np.intc]:
    """Return just the `distances` of `explore`, which spares it counting the routes.

    >>> int(distances_from_start(Trip.across(8, 1, 2), Progress())[7, 7])
    6
    """
    distances = np.empty(trip.board.shape, dtype=np.intc)
    _flood(trip, distances, progress)
    return distances


def route_finder(trip: Trip, distances: NDArray[np.intc], progress: Progress) -> RouteFinder:
    """Return the kernel that works on `distances`, and stops when `progress` is cancelled."""
    squares = distances.reshape(-1).data
    return RouteFinder(squares, trip.board.shape, trip.fitting_moves, progress.stop)


def _flood(trip: Trip, distances: NDArray[np.intc], progress: Progress) -> int:
    """Fill in `distances`, and return how many squares were reached."""
    board = trip.board
    # By bands, since first touching 100 MB can take too long to wait for.
    bands = list(Region(range(board.rows), range(board.columns)).bands())
    for band in bands:
        progress.check()
        part = distances[as_slice(band.rows)]
        part.fill(UNREACHABLE)
        part[board.blocked_in(band)] = _BLOCKED
    reached = 0
    if not board.is_blocked(trip.start):
        reached = route_finder(trip, distances, progress).flood(trip.number_of(trip.start))
    progress.check()
    if board.blocked_count:
        np.maximum(distances, UNREACHABLE, out=distances)
    return reached


def _may_be_cut_off(trip: Trip) -> bool:
    """Return whether only a second search can tell if the blocked squares are to blame."""
    board = trip.board
    if not board.blocked_count or board.is_blocked(trip.start) or board.is_blocked(trip.goal):
        return False
    return not lattice_obstacle(trip.a, trip.b, trip.start, trip.goal)


def lattice_obstacle(a: int, b: int, start: Cell, goal: Cell) -> str | None:
    """Say why the piece can't make this trip on any board, if it can't."""
    return _divisor_obstacle(a, b, start, goal) or _colour_obstacle(a, b, start, goal)


def _gaps(start: Cell, goal: Cell) -> list[int]:
    return [abs(end - begin) for begin, end in zip(start, goal, strict=True)]


def _divisor_obstacle(a: int, b: int, start: Cell, goal: Cell) -> str | None:
    divisor = math.gcd(a, b)
    if indivisible := [gap for gap in _gaps(start, goal) if gap % divisor]:
        return tr(
            "Every move changes the row and the column by multiples of {divisor}, and "
            "{divisor} doesn't divide {gap}, the distance to cover.",
            divisor=divisor,
            gap=indivisible[0],
        )
    return None


def _colour_obstacle(a: int, b: int, start: Cell, goal: Cell) -> str | None:
    divisor = math.gcd(a, b)
    if (a + b) // divisor % 2 == 0 and sum(_gaps(start, goal)) // divisor % 2:
        return tr(
            "Every move changes row + column by a multiple of {step}, but the goal needs "
            "a change that isn't one.",
            step=2 * divisor,
        )
    return None
