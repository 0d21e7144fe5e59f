"""The route behind a knight number, between any two squares."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from magicknight.core.errors import require_within
from magicknight.core.grid import ArrayGrid, Axes, Cell, Integers
from magicknight.core.knight.route_kernel import RouteFinder
from magicknight.core.knight.table import UNREACHABLE, require_piece
from magicknight.core.progress import Progress
from magicknight.core.text import N_, line_number, sentences, tr, trn

_FEW_SQUARES = 5000
_OFF_THE_BOARD = (
    N_("The start's row must be from {low:,} to {high:,}, not {value}."),
    N_("The start's column must be from {low:,} to {high:,}, not {value}."),
    N_("The goal's row must be from {low:,} to {high:,}, not {value}."),
    N_("The goal's column must be from {low:,} to {high:,}, not {value}."),
)
_ROUTE_AXES = Axes(N_("move"), N_("square"), 0, (N_("row"), N_("column")))


@dataclass(frozen=True)
class Trip:
    """An (a, b) knight that is to go from `start` to `goal` on a size × size board.

    Raises InputError if the size is out of range, or the piece or an end doesn't fit the board.
    """

    size: int
    a: int
    b: int
    start: Cell
    goal: Cell

    def __post_init__(self) -> None:
        require_piece(self.size, self.a, self.b)
        first, last = line_number(0), line_number(self.size - 1)
        for index, complaint in zip((*self.start, *self.goal), _OFF_THE_BOARD, strict=True):
            require_within(line_number(index), first, last, complaint)

    @classmethod
    def across(cls, size: int, a: int, b: int) -> "Trip":
        return cls(size, a, b, (0, 0), (size - 1, size - 1))

    @property
    def is_across(self) -> bool:
        return self == Trip.across(self.size, self.a, self.b)

    @property
    def moves(self) -> list[Cell]:
        """The piece's different moves: eight, or four if a = b."""
        steps = ((self.a, self.b), (self.b, self.a))
        return sorted({(p * x, q * y) for x, y in steps for p in (1, -1) for q in (1, -1)})

    def targets(self, square: Cell) -> list[Cell]:
        """Return the squares that one move from `square` reaches.

        >>> Trip.across(5, 1, 2).targets((0, 0))
        [(1, 2), (2, 1)]
        """
        ends = ((square[0] + down, square[1] + right) for down, right in self.moves)
        return [end for end in ends if min(end) >= 0 and max(end) < self.size]


@dataclass(frozen=True, eq=False)
class Exploration:
    """The result of `explore`."""

    trip: Trip
    distances: NDArray[np.intc]  # From the start to every square, or -1.
    farthest: int
    reached: int
    route: NDArray[np.intc]  # A (row, column) per square, both ends included. Empty if none.
    route_count: int
    reached_squares: Integers  # With no route, the squares reached, if they are few.

    @property
    def moves(self) -> int:
        return len(self.route) - 1

    def route_grid(self) -> ArrayGrid:
        return ArrayGrid(self.route, _ROUTE_AXES)

    def obstacle(self) -> str:
        """Say why there is no route."""
        trip = self.trip
        divisor = math.gcd(trip.a, trip.b)
        gaps = [abs(end - begin) for begin, end in zip(trip.start, trip.goal, strict=True)]
        if indivisible := [gap for gap in gaps if gap % divisor]:
            return tr(
                "Every move changes the row and the column by multiples of {divisor}, and "
                "{divisor} doesn't divide {gap}, the distance to cover.",
                divisor=divisor,
                gap=indivisible[0],
            )
        if (trip.a + trip.b) // divisor % 2 == 0 and sum(gaps) // divisor % 2:
            return sentences(
                tr(
                    "Every move changes row + column by a multiple of {step}, but the goal needs "
                    "a change that isn't one.",
                    step=2 * divisor,
                ),
                trn(
                    "The piece is confined to {count:,} square.",
                    "The piece is confined to {count:,} squares.",
                    self.reached,
                ),
            )
        return trn(
            "The edges confine the piece to {count:,} square, and that is not the goal.",
            "The edges confine the piece to {count:,} squares, and the goal is not among them.",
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
    size = trip.size
    distances = np.empty((size, size), dtype=np.intc)
    for row in distances:  # By rows, since first touching 100 MB can take too long to wait for.
        progress.check()
        row.fill(UNREACHABLE)
    finder = RouteFinder(distances.reshape(-1).data, size, trip.moves, progress.stop)
    reached = finder.flood(trip.start[0] * size + trip.start[1])
    progress.check()
    squares = np.empty(distances[trip.goal] + 1, dtype=np.intc)
    count = 0
    if squares.size:
        goal = trip.goal[0] * size + trip.goal[1]
        finder.trace(goal, squares.data)
        count = finder.count_routes(goal)
        progress.check()
    route = np.column_stack(np.divmod(squares, size))
    few_are_reached = not count and reached <= _FEW_SQUARES
    reached_squares = np.argwhere(distances >= 0) if few_are_reached else np.empty((0, 2), np.int64)
    return Exploration(
        trip, distances, int(distances.max()), reached, route, count, reached_squares
    )
