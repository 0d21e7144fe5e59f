"""What is played back: a route or a tour, or the search for a shortest route."""

import re
from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QObject, Signal

from magicknight.core.errors import InputError
from magicknight.core.grid import Cell
from magicknight.core.knight.board.routes import Exploration
from magicknight.core.knight.board.search_steps import (
    MAX_TRACED_SQUARES,
    QueueSteps,
    SearchStep,
    SearchSteps,
    Waves,
)
from magicknight.core.knight.board.shortest_routes import ShortestRoutes
from magicknight.core.progress import Progress
from magicknight.core.text import shorten, tr
from magicknight.gui.state.jobs import PYTHON_CELL_COST
from magicknight.gui.state.mode import ModeState
from magicknight.gui.state.playback import Playback

MAX_LISTED_SQUARES = 1_000_001  # In the move list, and by name on the clipboard.
_GROUPED_DIGITS = re.compile(r"\d+|\d{1,3}([,. ]\d{3})+")


class Subject(Enum):
    ROUTE = auto()
    WAVES = auto()
    QUEUE = auto()


class _Film(NamedTuple):
    route: NDArray[np.integer] | None = None
    first: int = 0  # The number of its first square.
    search: SearchSteps | None = None


class Replay(QObject):
    changed = Signal()

    def __init__(self, mode: ModeState) -> None:
        super().__init__(mode)
        self.found: Exploration | None = None
        self.rank = 0  # Of the route on show, from 0.
        self.marks_all_routes = False
        self.route: NDArray[np.integer] | None = None
        self.search: SearchSteps | None = None
        self.playback = Playback(self)
        self.jobs = mode.session.long_job_runner(self)
        self._is_watching, self._prefers_queue = False, False
        self.can_show_queue = True
        self._routes: ShortestRoutes | None = None  # Made when first needed.
        self.playback.changed.connect(self.changed)
        self.jobs.cancelled.connect(self._show_first_route)
        self.jobs.failed.connect(self._show_first_route)

    @property
    def subject(self) -> Subject:
        if not self._is_watching:
            return Subject.ROUTE
        return Subject.QUEUE if self._prefers_queue and self.can_show_queue else Subject.WAVES

    @property
    def route_count(self) -> int:
        return self.found.route_count if self.found else 0

    @property
    def marked_routes(self) -> ShortestRoutes | None:
        return self._routes if self.marks_all_routes and not self._is_watching else None

    @property
    def step(self) -> int:
        """The place in the route or search, from 0, whatever the player counts from."""
        return self.playback.position - self.playback.first

    @property
    def search_step(self) -> SearchStep | None:
        return self.search.step(self.playback.position) if self.search else None

    @property
    def current_square(self) -> Cell | None:
        """Where the piece stands at the step on show."""
        if self.route is None:
            return step.taken if (step := self.search_step) else None
        row, column = self.route[self.step].tolist()
        return row, column

    def show_result(self, found: Exploration | None) -> None:
        """Begin again with `found`, which is None while the search runs."""
        self.found, self.rank, self._routes = found, 0, None
        if found:
            self.can_show_queue = found.distances.size <= MAX_TRACED_SQUARES
        self._prepare()

    def show_route(self, route: NDArray[np.integer] | None, first: int = 0) -> None:
        """Play a route that comes with no search, and whose squares are numbered from `first`."""
        self.found, self.rank, self._routes, self._is_watching = None, 0, None, False
        self.jobs.drop()
        self._take(_Film(route, first), None)

    def watch_search(self, is_watching: bool) -> None:
        if is_watching != self._is_watching:
            self._is_watching = is_watching
            self._prepare()

    def show_queue(self, is_shown: bool) -> None:
        """Watch the search square by square, where the board is small enough, or by waves."""
        self._prefers_queue = is_shown
        self._prepare()

    def mark_all_routes(self, are_marked: bool) -> None:
        self.marks_all_routes = are_marked
        self._prepare()

    def step_rank(self, steps: int) -> None:
        """Go to a later or earlier route. After the last comes the first."""
        if self.route_count:
            self.rank = (self.rank + steps) % self.route_count
            self._prepare()

    def go_to_route(self, text: str) -> None:
        """Show the route whose number, from 1, is `text`. Raises InputError if there is none."""
        is_number = _GROUPED_DIGITS.fullmatch(text.strip())
        # Through Decimal, since a rank can have more digits than int() takes.
        number = int(Decimal(re.sub(r"\D", "", text))) if is_number else 0
        if not 1 <= number <= self.route_count:
            raise InputError(
                tr(
                    "There is no route '{text}'. Type a whole number from 1 to the number of "
                    "shortest routes.",
                    text=shorten(text),
                )
            )
        self.step_rank(number - 1 - self.rank)

    def _show_first_route(self) -> None:
        """Go back to what takes no work."""
        self.rank, self.marks_all_routes, self._is_watching = 0, False, False
        self._prepare()

    def _prepare(self) -> None:
        found, subject, rank, routes = self.found, self.subject, self.rank, self._routes
        needs_routes = bool(rank or self.marks_all_routes)

        def work(found: Exploration, progress: Progress) -> tuple[_Film, ShortestRoutes | None]:
            progress.begin(tr("Preparing the steps"))
            if subject is not Subject.ROUTE:
                steps = QueueSteps(found) if subject is Subject.QUEUE else Waves(found, progress)
                return _Film(search=steps), routes
            if found.moves < 0 or not needs_routes:
                return _Film(found.route if found.moves >= 0 else None), routes
            all_routes = routes or ShortestRoutes(found, progress)
            return _Film(all_routes.route(rank, progress)), all_routes

        self.jobs.drop()
        if found:
            is_ready = subject is Subject.ROUTE and not needs_routes
            self.jobs.start(
                lambda progress: work(found, progress),
                lambda result: self._take(*result),
                cost=0 if is_ready else found.distances.size * PYTHON_CELL_COST,
            )
        if not found or self.jobs.busy:
            self._take(_Film(), routes)

    def _take(self, film: _Film, routes: ShortestRoutes | None) -> None:
        self.route, first, self.search = film
        self._routes = routes
        if self.search:
            self.playback.load(0, self.search.length - 1, 0)
        else:
            last = first + (0 if self.route is None else len(self.route) - 1)
            self.playback.load(first, last, last)
        self.changed.emit()
