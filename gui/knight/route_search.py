"""The search for one trip's route, and what is said of its result."""

from decimal import Decimal

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from magicknight.core.knight.board.routes import Exploration, Trip, explore
from magicknight.core.numbers import number_text
from magicknight.core.text import Message, superscript, tr, trn
from magicknight.gui.knight.scene import Scene
from magicknight.gui.knight.wording import piece_heading, route_heading
from magicknight.gui.state.jobs import JobRunner
from magicknight.gui.state.mode import ModeState

_LONG_COUNT = 10**21  # From here on a count would not fit on a line of the side pane.


def rounded_count(count: int) -> str:
    """Return `count` to two digits.

    >>> rounded_count(532 * 10**20)
    '5.3 × 10²²'
    """
    digits, power = f"{Decimal(count):.1e}".split("e+")
    return f"{digits} × 10{superscript(int(power))}"


class RouteSearch(QObject):
    changed = Signal()

    def __init__(self, mode: ModeState) -> None:
        super().__init__(mode)
        self._failure = ""
        self.trip = Trip.across(8, 1, 2)
        self.found: Exploration | None = None  # None while the search runs.
        self.jobs = JobRunner(self)
        self.jobs.failed.connect(self._fail)
        mode.rewording.connect(self._reword)

    @property
    def heading(self) -> str:
        piece = piece_heading(self.trip.a, self.trip.b)
        return route_heading(piece, self.found.moves if self.found else None)

    @property
    def facts(self) -> Message:
        """How many shortest routes there are, or why there is none."""
        if self._failure:
            return Message.error(self._failure)
        if not self.found:
            return Message(tr("Searching…"))
        return Message(self._describe_routes(self.found))

    @property
    def is_count_rounded(self) -> bool:
        return self.found is not None and self.found.route_count >= _LONG_COUNT

    @property
    def scene(self) -> Scene:
        """The board with the whole route on it."""
        route = self.found.route if self.found and self.found.moves >= 0 else None
        return Scene(self.trip, self.found, route, step=self.found.moves if self.found else 0)

    def show_trip(self, trip: Trip) -> None:
        if trip == self.trip and (self.found or self.jobs.busy):
            return
        self.trip, self.found, self._failure = trip, None, ""
        rows, columns = trip.board.shape
        self.jobs.start(lambda progress: explore(trip, progress), self._take, cost=rows * columns)
        if self.jobs.busy:
            self.changed.emit()

    def copy_count(self) -> None:
        if self.found:
            QGuiApplication.clipboard().setText(number_text(self.found.route_count))

    def _reword(self) -> None:
        if self._failure:
            self.show_trip(self.trip)

    def _take(self, found: Exploration) -> None:
        self.found = found
        self.changed.emit()

    def _fail(self, message: str) -> None:
        self._failure = message
        self.changed.emit()

    def _describe_routes(self, found: Exploration) -> str:
        if found.moves < 0:
            return found.obstacle()
        if found.route_count == 1:
            return tr("This is the only shortest route.")
        if self.is_count_rounded:
            number = rounded_count(found.route_count)
            return tr("There are about {number} shortest routes.", number=number)
        return trn(
            "There is {count:,} shortest route.",
            "There are {count:,} shortest routes.",
            found.route_count,
        )
