"""The shortest route to a square, on a board with edges and on one without."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from magicknight.core.grid import ArrayGrid, Cell, Grid
from magicknight.core.knight.board import MAX_SIDE, Board
from magicknight.core.knight.board.routes import Trip, moves_of
from magicknight.core.knight.endless import MAX_COORDINATE, EndlessTrip
from magicknight.core.text import Message, sentences, tr, trn
from magicknight.gui.knight.board.answer import TaskAnswer, with_legal_moves
from magicknight.gui.knight.board.replay import Replay, Subject
from magicknight.gui.knight.board.scenario import Scenario
from magicknight.gui.knight.route_search import RouteSearch
from magicknight.gui.knight.scene import Scene, SquareNames
from magicknight.gui.knight.wording import piece_heading, route_heading
from magicknight.gui.state.jobs import JobRunner
from magicknight.gui.state.mode import ModeState

_MARGIN = 2  # Squares around the route on an endless board.
_NEAR = 4  # Squares around its start, if the goal is too far away to draw.


class RouteAnswer(TaskAnswer):
    def __init__(self, mode: ModeState, replay: Replay) -> None:
        super().__init__(mode, replay)
        self.search = RouteSearch(mode)
        self._is_followed = False
        self.search.changed.connect(self._follow_search)

    def follow(self, scenario: Scenario) -> None:
        self._is_followed = True
        self.search.show_trip(scenario.trip)
        self._follow_search()

    def stop(self) -> None:
        self._is_followed = False
        self.search.jobs.drop()

    @property
    def has_moves(self) -> bool:
        found = self.search.found
        return not found or found.moves >= 0 or self.replay.subject is not Subject.ROUTE

    @property
    def heading(self) -> str:
        return self.search.heading

    def facts(self, names: SquareNames) -> Message:
        """Which of the shortest routes is on show, or else what the search has to say."""
        replay = self.replay
        if replay.route is None or replay.route_count == 1 or self.search.is_count_rounded:
            return self.search.facts
        return Message(
            trn(
                "This is route {number:,} of {count:,} shortest route.",
                "This is route {number:,} of {count:,} shortest routes.",
                replay.route_count,
                number=replay.rank + 1,
            )
        )

    @property
    def scene(self) -> Scene:
        replay = self.replay
        return Scene(
            self.search.trip,
            replay.found,
            replay.route,
            replay.step,
            replay.search,
            replay.marked_routes,
        )

    @property
    def grid(self) -> Grid | None:
        return ArrayGrid(self.replay.found.distances) if self.replay.found else None

    def describe(self, square: Cell, name: str) -> str:
        if not (found := self.replay.found):
            return name
        reach = _distance_sentence(name, int(found.distances[square]))
        return with_legal_moves(reach, len(found.trip.targets(square)))

    def _follow_search(self) -> None:
        if self.search.found and self.search.found is self.replay.found:
            self.changed.emit()
        elif self._is_followed:
            self.replay.show_result(self.search.found)


@dataclass(frozen=True)
class _Patch:
    """The part of an endless board that is drawn."""

    corner: Cell  # Its top left square.
    board: Board

    @classmethod
    def around(cls, squares: NDArray[np.integer], margin: int) -> "_Patch | None":
        """Return None if they are too far apart."""
        top, left = (squares.min(axis=0) - margin).tolist()
        bottom, right = (squares.max(axis=0) + margin).tolist()
        shape = bottom - top + 1, right - left + 1
        if max(shape) > MAX_SIDE:
            return None
        # A thin strip would look like a board with edges.
        rows, columns = (max(side, max(shape) * 2 // 3) for side in shape)
        corner = top - (rows - shape[0]) // 2, left - (columns - shape[1]) // 2
        return cls(corner, Board.open(rows, columns))

    def place_of(self, square: Cell) -> Cell:
        return square[0] - self.corner[0], square[1] - self.corner[1]


class EndlessAnswer(TaskAnswer):
    """The number comes from a formula, at once. Only listing a long route takes a worker."""

    def __init__(self, mode: ModeState, replay: Replay) -> None:
        super().__init__(mode, replay)
        self.jobs = JobRunner(self)
        self._trip = EndlessTrip(1, 2, (0, 0), (0, 0))
        self._is_followed = self._is_held = False
        self._patch = _Patch((0, 0), Board.open(1, 1))
        self._scene = Scene(Trip.across(2, 1, 2))
        self._uses: dict[Cell, int] = {}

    def follow(self, scenario: Scenario) -> None:
        trip = scenario.endless_trip
        if not trip or (trip == self._trip and self._is_followed):
            return
        self._trip, self._is_followed = trip, True
        self._uses = trip.move_uses() if trip.fewest_moves > 0 else {}
        self.jobs.drop()
        if trip.can_list_route:
            self.jobs.start(lambda _: trip.route(), self._take, cost=trip.fewest_moves)
        if self.jobs.busy or not trip.can_list_route:
            self._take(None)

    def stop(self) -> None:
        self._is_followed = self._is_held = False
        self.jobs.drop()

    def hold_patch(self, is_held: bool) -> None:
        """Keep the same squares in sight during a drag, or they would slide under the mouse."""
        was_held, self._is_held = self._is_held, is_held and self._is_followed
        if was_held and not is_held:
            self._take(self.replay.route)

    @property
    def has_moves(self) -> bool:
        return self._trip.can_list_route

    @property
    def heading(self) -> str:
        return route_heading(piece_heading(self._trip.a, self._trip.b), self._trip.fewest_moves)

    def facts(self, names: SquareNames) -> Message:
        if self._trip.fewest_moves <= 0:
            return Message(self._trip.obstacle() or tr("The start is the goal."))
        terms = (f"{count:,} × {move}" for move, count in self._uses.items())
        uses = ", ".join(term.replace(" ", "\N{NO-BREAK SPACE}") for term in terms)
        is_left_out = self._scene.route is None and not self.jobs.busy
        return Message(
            sentences(
                tr("The route is too long to draw.") if is_left_out else "",
                tr("Make these jumps (down, right) in any order: {moves}.", moves=uses),
            )
        )

    @property
    def scene(self) -> Scene:
        step = 0 if self._scene.route is None else self.replay.step
        return replace(self._scene, step=step)

    def describe(self, square: Cell, name: str) -> str:
        if max(map(abs, square)) > MAX_COORDINATE:
            return name
        reach = _distance_sentence(name, replace(self._trip, goal=square).fewest_moves)
        return with_legal_moves(reach, len(moves_of(self._trip.a, self._trip.b)))

    def _take(self, route: NDArray[np.integer] | None) -> None:
        trip = self._trip
        ends = np.array([trip.start, trip.goal])
        fitting = _Patch.around(ends if route is None else route, _MARGIN)
        if not self._is_held or self._patch.place_of(trip.start) not in self._patch.board:
            nearby = fitting or _Patch.around(ends, _MARGIN) or _Patch.around(ends[:1], _NEAR)
            self._patch = nearby or self._patch
        patch = self._patch
        start, goal = patch.place_of(trip.start), patch.place_of(trip.goal)
        has_goal = goal in patch.board
        drawn = route - patch.corner if route is not None and fitting and has_goal else None
        self._scene = Scene(
            Trip(patch.board, trip.a, trip.b, start, goal if has_goal else start),
            route=drawn,
            shows_goal=has_goal,
            endless_corner=patch.corner,
        )
        self.replay.show_route(route)


def _distance_sentence(name: str, distance: int) -> str:
    if distance < 0:
        return tr("{square} can't be reached.", square=name)
    return trn(
        "{square} is {count:,} move from the start.",
        "{square} is {count:,} moves from the start.",
        distance,
        square=name,
    )
