"""Changing the board, the piece, its ends and its task."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QObject, Signal

from magicknight.core.errors import InputError
from magicknight.core.grid import Cell
from magicknight.core.knight.board import Board
from magicknight.core.knight.board.routes import Trip
from magicknight.core.knight.endless import EndlessTrip
from magicknight.core.text import N_, trn
from magicknight.gui.knight.board.document import BOARD_DOCUMENT
from magicknight.gui.knight.board.scenario import Scenario, Task
from magicknight.gui.state.document import Document
from magicknight.gui.state.document_kind import Edit
from magicknight.gui.state.history import Origin
from magicknight.gui.state.settings import Setting, Settings

CHESS_NAMES = Setting("chess_names", False)
BLOCKING = Edit(N_("&Undo blocking"), N_("&Redo blocking"))
UNBLOCKING = Edit(N_("&Undo unblocking"), N_("&Redo unblocking"))
RESIZING = Edit(N_("&Undo resizing the board"), N_("&Redo resizing the board"), keeps_copy=True)
CHOOSING_PIECE = Edit(N_("&Undo choosing the piece"), N_("&Redo choosing the piece"))
CHOOSING_TASK = Edit(N_("&Undo choosing the task"), N_("&Redo choosing the task"))
CHANGING_EDGES = Edit(N_("&Undo changing the edges"), N_("&Redo changing the edges"))
MOVING_ENDS = Edit(N_("&Undo moving the start or goal"), N_("&Redo moving the start or goal"))
LOADING = Edit(N_("&Undo loading the board"), N_("&Redo loading the board"), keeps_copy=True)
REMOVING_TOUR = Edit(N_("&Undo removing the tour"), N_("&Redo removing the tour"))


class ScenarioEditor(QObject):
    refused = Signal(str)
    remarked = Signal(str)  # On a side effect of a change.

    def __init__(self, document: Document[Scenario], settings: Settings) -> None:
        super().__init__(document)
        self._document, self._settings = document, settings
        self._has_drag_changed = False
        self._stroke_end: Cell | None = None
        self._stroke_blocks = True

    @property
    def scenario(self) -> Scenario:
        return self._document.content

    @property
    def trip(self) -> Trip:
        return self.scenario.trip

    # The task.

    def set_task(self, task: Task) -> None:
        self._change(replace(self.scenario, task=task), CHOOSING_TASK)

    def set_closed(self, is_closed: bool) -> None:
        self._change(replace(self.scenario, is_closed=is_closed), CHOOSING_TASK)

    def set_endless(self, is_endless: bool) -> None:
        """The ends stay where they are, as far as the board holds them."""
        trip, ends = self.trip, self.scenario.endless_ends
        if is_endless:
            ends = ends or (trip.start, trip.goal)
        elif ends:
            start, goal = ends
            start = start if start in trip.board else trip.start
            trip = replace(trip, start=start, goal=goal if goal in trip.board else trip.goal)
            ends = None
        self._change(replace(self.scenario, trip=trip, endless_ends=ends), CHANGING_EDGES)

    def remove_own_tour(self) -> None:
        self._change(replace(self.scenario, own_tour=None), REMOVING_TOUR)

    # The piece and the board.

    def set_piece(self, a: int, b: int) -> None:
        try:
            self._change_trip(replace(self.trip, a=a, b=b), CHOOSING_PIECE)
        except InputError as error:
            self.refused.emit(str(error))

    def resize(self, rows: int, columns: int) -> None:
        """Every square keeps its name, so with chess names rows come and go at the top."""
        before = self.trip.board
        shift = rows - before.rows if self._settings[CHESS_NAMES] else 0
        blocked = (0,) * shift + before.blocked[max(0, -shift) :]
        board = Board(len(blocked), before.columns, blocked).resized(rows, columns)
        self._change_trip(self.trip_on(board, shift), RESIZING)
        if lost := before.blocked_count - board.blocked_count:
            self.remarked.emit(
                trn(
                    "{count:,} blocked square is now off the board. Undo brings it back.",
                    "{count:,} blocked squares are now off the board. Undo brings them back.",
                    lost,
                )
            )

    def trip_on(self, board: Board, shift: int = 0) -> Trip:
        """Return the trip on another board, `shift` rows further down.

        A goal in the far corner goes to the new one.
        """
        trip, (last_row, last_column) = self.trip, board.last_square

        def moved(end: Cell) -> Cell:
            return min(max(0, end[0] + shift), last_row), min(end[1], last_column)

        goal = board.last_square if trip.goal == trip.board.last_square else moved(trip.goal)
        return replace(trip, board=board, start=moved(trip.start), goal=goal)

    def load(self, scenario: Scenario) -> None:
        """Put `scenario` in place of this one, which Undo brings back.

        Another board has no file yet, and its blocked squares came from elsewhere.
        """
        if scenario == self.scenario:
            return
        # With a tour in it, only a copy counts as saved, so that a crash brings it to the front.
        saved = replace(scenario) if scenario.own_tour else scenario
        is_new = scenario.trip.board != self.trip.board
        origin = Origin(BOARD_DOCUMENT.title, saved=saved) if is_new else None
        self._document.change(scenario, LOADING, origin=origin)

    def toggle_block(self, square: Cell) -> None:
        if self.scenario.is_endless:
            return
        blocks = not self.trip.board.is_blocked(square)
        board = self.trip.board.with_blocked([square], blocks)
        self._change_trip(replace(self.trip, board=board), BLOCKING if blocks else UNBLOCKING)

    def unblock_all(self) -> None:
        self._change_trip(replace(self.trip, board=Board.open(*self.trip.board.shape)), UNBLOCKING)

    # The ends. Each does nothing if the task has no such end.

    def move_start(self, square: Cell) -> None:
        self._change(self._with_ends(start=square), MOVING_ENDS)

    def move_goal(self, square: Cell) -> None:
        self._change(self._with_ends(goal=square), MOVING_ENDS)

    def start_anywhere(self) -> None:
        self._change(replace(self.scenario, starts_anywhere=True), MOVING_ENDS)

    def go_across(self) -> None:
        self._change(self._with_ends((0, 0), self.trip.board.last_square), MOVING_ENDS)

    # Dragging.

    def begin_drag(self) -> None:
        """Make what is dragged from now on one step to undo."""
        self._has_drag_changed, self._stroke_end = False, None

    def drag_start(self, square: Cell) -> None:
        if self._is_free(square):
            self._drag(self._with_ends(start=square), MOVING_ENDS)

    def drag_goal(self, square: Cell) -> None:
        if self._is_free(square):
            self._drag(self._with_ends(goal=square), MOVING_ENDS)

    def drag_block(self, square: Cell) -> None:
        """Draw on to `square`. A stroke blocks if it began on a free square, and else frees."""
        scenario, trip = self.scenario, self.trip
        if self._stroke_end is None:
            self._stroke_blocks = not trip.board.is_blocked(square)
        line = _squares_between(self._stroke_end or square, square)
        self._stroke_end = square
        if self._stroke_blocks:
            line -= {scenario.start, scenario.goal}
        trip = replace(trip, board=trip.board.with_blocked(line, self._stroke_blocks))
        self._drag(replace(scenario, trip=trip), BLOCKING if self._stroke_blocks else UNBLOCKING)

    def _is_free(self, square: Cell) -> bool:
        board = self.trip.board
        return self.scenario.is_endless or (square in board and not board.is_blocked(square))

    def _with_ends(self, start: Cell | None = None, goal: Cell | None = None) -> Scenario:
        scenario = self.scenario
        if endless := scenario.endless_trip:
            try:
                moved = EndlessTrip(
                    endless.a, endless.b, start or endless.start, goal or endless.goal
                )
            except InputError as error:
                self.refused.emit(str(error))
                return scenario
            return replace(scenario, endless_ends=(moved.start, moved.goal))
        if start and scenario.task is not Task.CHECK_TOUR:
            trip = replace(scenario.trip, start=start)
            scenario = replace(scenario, trip=trip, starts_anywhere=False)
        if goal and scenario.goal:
            scenario = replace(scenario, trip=replace(scenario.trip, goal=goal))
        return scenario

    def _drag(self, scenario: Scenario, edit: Edit) -> None:
        if scenario != self.scenario:
            self._change(scenario, edit, continues=self._has_drag_changed)
            self._has_drag_changed = True

    def _change_trip(self, trip: Trip, edit: Edit) -> None:
        self._change(replace(self.scenario, trip=trip), edit)

    def _change(self, scenario: Scenario, edit: Edit, continues: bool = False) -> None:
        if scenario != self.scenario:
            self._document.change(scenario, edit, continues=continues)


def _squares_between(first: Cell, last: Cell) -> set[Cell]:
    """Return a line with no gaps, since a quick mouse skips squares."""
    count = max(abs(last[0] - first[0]), abs(last[1] - first[1])) + 1
    line = np.linspace(first, last, count).round().astype(int)
    return {(row, column) for row, column in line.tolist()}
