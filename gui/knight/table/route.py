"""One piece's trip on its board: the search, its result, and the step on show."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from magicknight.core.grid import Cell, Grid, Region
from magicknight.core.knight.routes import Exploration, Trip, explore
from magicknight.core.numbers import number_text, readable
from magicknight.core.text import position_text, sentences, shorten, tr, trn
from magicknight.gui.knight.board_painting import Scene, board_picture
from magicknight.gui.state.exporter import Exporter
from magicknight.gui.state.jobs import JobRunner
from magicknight.gui.state.message import Message
from magicknight.gui.state.playback import Playback


class RouteState(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, exporter: Exporter) -> None:
        super().__init__(parent)
        self._exporter = exporter
        self._failure = ""
        self.trip = Trip.across(2, 1, 1)
        self.found: Exploration | None = None  # None while the search runs.
        self.squares: Grid | None = None  # The route as a list, if there is one.
        self.shows_distances = False
        self.playback = Playback(self)
        self.jobs = JobRunner(self)
        self.playback.changed.connect(self.changed)
        self.jobs.failed.connect(self._fail)

    @property
    def scene(self) -> Scene:
        return Scene(self.trip, self.found, self.playback.position, self.shows_distances)

    @property
    def heading(self) -> str:
        piece = {"a": self.trip.a, "b": self.trip.b}
        if not self.found:
            return tr("({a}, {b}) knight: …", **piece)
        if self.found.moves < 0:
            return tr("({a}, {b}) knight: no route", **piece)
        return trn(
            "({a}, {b}) knight: {count:,} move",
            "({a}, {b}) knight: {count:,} moves",
            self.found.moves,
            **piece,
        )

    @property
    def facts(self) -> Message:
        if self._failure:
            return Message.error(self._failure)
        if not self.found:
            return Message(tr("Searching…"))
        caveat = "" if self.trip.is_across else tr("The table still shows corner to corner.")
        return Message(sentences(self._describe_routes(self.found), caveat))

    @property
    def is_count_shortened(self) -> bool:
        return self.found is not None and "…" in readable(self.found.route_count)

    @property
    def current_square(self) -> Cell | None:
        """Where the piece stands at the step on show."""
        if not (self.found and self.squares):
            return None
        row, column = self.found.route[self.playback.position].tolist()
        return row, column

    @property
    def step_text(self) -> str:
        if not (square := self.current_square):
            return ""
        step = self.playback.position
        return tr("Move {step:,}: {square}", step=step, square=position_text(square))

    def describe_square(self, square: Cell | None) -> str:
        if not (square and self.found):
            return tr("Point at a square to see its moves. Drag S or G to move it.")
        place, distance = position_text(square), int(self.found.distances[square])
        if distance < 0:
            reach = tr("{square} can't be reached.", square=place)
        else:
            reach = trn(
                "{square} is {count:,} move from the start.",
                "{square} is {count:,} moves from the start.",
                distance,
                square=place,
            )
        moves = len(self.trip.targets(square))
        return sentences(
            reach, trn("It has {count} legal move.", "It has {count} legal moves.", moves)
        )

    def show_piece(self, size: int, a: int, b: int) -> None:
        """Keep the start and goal that were chosen, while the board stays the same."""
        is_same_board = self.trip.size == size
        self.show_trip(replace(self.trip, a=a, b=b) if is_same_board else Trip.across(size, a, b))

    def move_start(self, square: Cell) -> None:
        self.show_trip(replace(self.trip, start=square))

    def move_goal(self, square: Cell) -> None:
        self.show_trip(replace(self.trip, goal=square))

    def show_trip(self, trip: Trip) -> None:
        if trip == self.trip and (self.found or self.jobs.busy):
            return
        self.trip, self.found, self._failure = trip, None, ""
        self.jobs.start(lambda progress: explore(trip, progress), self._take, cells=trip.size**2)
        self.jobs.hurry()
        if self.jobs.busy:
            self._take(None)

    def show_distances(self, are_shown: bool) -> None:
        self.shows_distances = are_shown
        self.changed.emit()

    def copy_count(self) -> None:
        if self.found:
            QGuiApplication.clipboard().setText(number_text(self.found.route_count))

    def copy_route(self) -> None:
        if self.squares:
            self._exporter.copy(self._file_name("route"), self.squares, Region.whole(self.squares))

    def export_route(self) -> None:
        if self.squares:
            self._exporter.export_grid(self._file_name("route"), self.squares)

    def export_picture(self) -> None:
        self._exporter.export_picture(board_picture(self._file_name("board"), self.scene))

    def _take(self, found: Exploration | None) -> None:
        moves = found.moves if found else -1
        self.found = found
        self.squares = found.route_grid() if found and moves >= 0 else None
        self.playback.load(0, moves, moves)
        self.changed.emit()

    def _fail(self, message: str) -> None:
        self._failure = message
        self._take(None)

    def _file_name(self, kind: str) -> str:
        return f"knight-{kind}-{self.trip.size}-{self.trip.a}-{self.trip.b}"

    def _describe_routes(self, found: Exploration) -> str:
        count = readable(found.route_count)
        if found.moves < 0:
            return sentences(found.obstacle(), tr("The squares it can reach are coloured."))
        if found.route_count == 1:
            return tr("This is the only shortest route.")
        if self.is_count_shortened:
            return trn(
                "The number of shortest routes has {count:,} digit: {number}",
                "The number of shortest routes has {count:,} digits: {number}",
                len(number_text(found.route_count)),
                number=shorten(count),
            )
        return trn(
            "This is one of {count:,} shortest route.",
            "This is one of {count:,} shortest routes.",
            found.route_count,
        )
