"""All that the user has set up on the Board: what is undone, and kept for the next start."""

from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING

from magicknight.core.grid import Cell
from magicknight.core.knight.board.routes import Trip
from magicknight.core.knight.endless import EndlessTrip
from magicknight.core.knight.tours import TourQuestion

if TYPE_CHECKING:  # It brings all the readers of files.
    from magicknight.gui.knight.board.own_tour import OwnTour


class Task(Enum):
    """Recovery copies hold the values."""

    REACH = "reach"
    FIND_TOUR = "find tour"
    CHECK_TOUR = "check tour"


@dataclass(frozen=True)
class Scenario:
    """What the present task has no use for is kept, so that changing the task loses nothing."""

    trip: Trip
    task: Task = Task.REACH
    is_closed: bool = False  # Of the tour to be found.
    starts_anywhere: bool = False  # Likewise.
    endless_ends: tuple[Cell, Cell] | None = None  # The start and goal, with "No edges".
    own_tour: "OwnTour | None" = None

    @property
    def endless_trip(self) -> EndlessTrip | None:
        """The trip to be made, if the board has no edges now. A tour needs them."""
        if self.task is not Task.REACH or not self.endless_ends:
            return None
        return EndlessTrip(self.trip.a, self.trip.b, *self.endless_ends)

    @property
    def is_endless(self) -> bool:
        return self.endless_trip is not None

    @property
    def start(self) -> Cell | None:
        """The start, if the task has a given one."""
        if endless := self.endless_trip:
            return endless.start
        is_free = self.task is Task.FIND_TOUR and self.starts_anywhere
        return None if is_free or self.task is Task.CHECK_TOUR else self.trip.start

    @property
    def goal(self) -> Cell | None:
        return (self.endless_trip or self.trip).goal if self.task is Task.REACH else None

    @property
    def tour_question(self) -> TourQuestion:
        return TourQuestion(self.trip.board, self.trip.a, self.trip.b, self.is_closed, self.start)

    @property
    def has_work(self) -> bool:
        """Whether it holds more than a few choices, which are soon made again."""
        return self.trip.board.blocked_count > 0 or self.own_tour is not None
