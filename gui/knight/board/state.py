"""One piece on a board of its own: what is set up, what was found, and what is shown of it."""

from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from magicknight.core.grid import Cell
from magicknight.core.knight.board.routes import Trip
from magicknight.core.knight.chess_names import is_chess_name, parse_position, parse_square
from magicknight.core.knight.endless import EndlessTrip
from magicknight.core.text import N_, Message, line_number, tr
from magicknight.gui.knight.board.answer import TaskAnswer
from magicknight.gui.knight.board.document import BOARD_DOCUMENT
from magicknight.gui.knight.board.editor import CHESS_NAMES, ScenarioEditor
from magicknight.gui.knight.board.replay import MAX_LISTED_SQUARES, Replay, Subject
from magicknight.gui.knight.board.route_answer import EndlessAnswer, RouteAnswer
from magicknight.gui.knight.board.scenario import Scenario, Task
from magicknight.gui.knight.scene import Scene, SquareNames
from magicknight.gui.state.changes import one_change
from magicknight.gui.state.commands import Command, Commands, CommandSpec, CommandTitles, Group
from magicknight.gui.state.document import Document
from magicknight.gui.state.handovers import ShowTour, ShowTrip
from magicknight.gui.state.mode import ModeState
from magicknight.gui.state.session import Session

if TYPE_CHECKING:
    from magicknight.gui.knight.board.exports import BoardExports
    from magicknight.gui.knight.board.importer import BoardImporter
    from magicknight.gui.knight.board.tour_answer import CheckedTour, FoundTour

START_HERE = CommandSpec(Group.POINTED_AT, N_("Start here"))
GOAL_HERE = CommandSpec(Group.POINTED_AT, N_("Goal here"))
BLOCK_HERE = CommandSpec(Group.POINTED_AT, N_("Block"))
EXPORT_ROUTE = CommandSpec(Group.OTHER_EXPORTS, N_("Route…"))
EXPORT_DISTANCES = CommandSpec(Group.OTHER_EXPORTS, N_("Distances…"))
EXPORT_MOVES = CommandSpec(Group.OTHER_EXPORTS, N_("Move list…"))
EXPORT_NUMBERS = CommandSpec(Group.OTHER_EXPORTS, N_("Numbered grid…"))
EXPORT_OWN_TOUR = CommandSpec(Group.OTHER_EXPORTS, N_("My tour, as I wrote it…"))
EXPORT_MAP = CommandSpec(Group.OTHER_EXPORTS, N_("Map…"))


class BoardState(ModeState):
    help_page = "search"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.document = Document(self, BOARD_DOCUMENT, Scenario(Trip.across(8, 1, 2)))
        self.editor = ScenarioEditor(self.document, session.settings)
        self.replay = Replay(self)
        self.playback = self.replay.playback
        self.shortest = RouteAnswer(self, self.replay)
        self.endless = EndlessAnswer(self, self.replay)
        self.answer: TaskAnswer = self.shortest  # The one that is on show.
        self.pointer: Cell | None = None  # Counted from the top left of what is drawn.
        self._last_pointed_at: Cell | None = None  # The pointer leaves as a context menu opens.
        self._wants_blocking = False
        self.colours_distances = False
        self.writes_distances = True
        self.document.changed.connect(self._follow_document)
        for part in (self.replay, self.shortest, self.endless):
            part.changed.connect(self._follow_answer)
        self.replay.jobs.failed.connect(self.show_error)
        self.editor.refused.connect(self.show_error)
        self.editor.remarked.connect(self.show_notice)
        self.rewording.connect(self._reword)

    # Parts that the first showing can do without, and so doesn't import.

    @cached_property
    def importer(self) -> "BoardImporter":
        from magicknight.gui.knight.board.importer import BoardImporter

        return BoardImporter(self, self.document, self.editor, self._load)

    @cached_property
    def found_tour(self) -> "FoundTour":
        from magicknight.gui.knight.board.tour_answer import FoundTour

        answer = FoundTour(self, self.replay)
        answer.changed.connect(self._follow_answer)
        return answer

    @cached_property
    def checked_tour(self) -> "CheckedTour":
        from magicknight.gui.knight.board.tour_answer import CheckedTour

        answer = CheckedTour(self, self.replay)
        answer.changed.connect(self._follow_answer)
        return answer

    @property
    def exports(self) -> "BoardExports":
        from magicknight.gui.knight.board.exports import BoardExports

        return BoardExports(self.session, self.scenario, self.answer, self.scene, self.names)

    # What is on show.

    @property
    def scenario(self) -> Scenario:
        return self.editor.scenario

    @property
    def trip(self) -> Trip:
        return self.editor.trip

    @property
    def names(self) -> SquareNames:
        are_chess = self.session.settings[CHESS_NAMES] and not self.scenario.is_endless
        return SquareNames(self.trip.board.rows, are_chess, line_number(0))

    @property
    def has_search(self) -> bool:
        """Whether the answer comes from a breadth-first search, which can be watched."""
        return self.answer is self.shortest

    @property
    def has_move_list(self) -> bool:
        route = self.replay.route
        if route is None:
            return self.answer.has_moves and self.replay.subject is Subject.ROUTE
        return len(route) <= MAX_LISTED_SQUARES

    @property
    def has_square_tour(self) -> bool:
        grid = None if self.scenario.task is Task.REACH else self.answer.grid
        return grid is not None and grid.shape[0] == grid.shape[1]

    @property
    def is_blocking(self) -> bool:
        """Whether a drag blocks squares, or pans."""
        return self._wants_blocking and not self.scenario.is_endless

    @property
    def caption(self) -> str:
        if self.is_blocking:
            return tr("Click or drag to block squares, or to free them. The piece jumps over them.")
        if self.scenario.task is Task.FIND_TOUR:
            return tr("A tour visits every free square once. Drag S to start elsewhere.")
        if self.scenario.task is Task.CHECK_TOUR:
            return tr("Your own tour, checked move by move. Paste it, or drop a file here.")
        return tr(
            "Drag the start S or the goal G to another square. Point at a square to see its moves."
        )

    @property
    def status(self) -> str:
        if not self.pointer:
            return ""
        square = self.square_drawn_at(self.pointer)
        name = self.names.square(square)
        if self.trip.board.is_blocked(square) and not self.scenario.is_endless:
            return tr("{square} is blocked.", square=name)
        return self.answer.describe(square, name)

    @property
    def scene(self) -> Scene:
        return replace(
            self.answer.scene,
            colours_distances=self.colours_distances and self.has_search,
            writes_distances=self.writes_distances and self.has_search,
            has_chess_names=self.names.are_chess,
            first_number=line_number(0),
        )

    @property
    def facts(self) -> Message:
        return self.answer.facts(self.names)

    @property
    def step_sentence(self) -> str:
        if step := self.replay.search_step:
            return step.sentence(self.names.square)
        square = self.replay.current_square
        return self.step_text(self.replay.step, self.names.square(square)) if square else ""

    def step_text(self, step: int, square: str) -> str:
        """A route counts its moves, and a tour its squares."""
        if self.scenario.task is Task.REACH:
            return tr("Move {step:,}: {square}", step=step, square=square)
        return tr("Number {number:,}: {square}", number=self.playback.first + step, square=square)

    @property
    def big_caption(self) -> str:
        is_over = self.playback.position == self.playback.last and not self.has_search
        if self.step_sentence and not is_over:
            return self.step_sentence
        return f"{self.answer.heading}\n{self.facts.text}"

    @property
    def has_steps(self) -> bool:
        return True

    def square_drawn_at(self, place: Cell) -> Cell:
        """They differ only with no edges, when the picture may begin anywhere."""
        top, left = self.answer.scene.names.corner
        return place[0] + top, place[1] + left

    # Commands.

    def take_steps(self, steps: int) -> None:
        is_over = steps > 0 and self.playback.position == self.playback.last
        if is_over and not self.has_search:
            self.playback.seek(self.playback.first)
        elif is_over and self.replay.subject is Subject.ROUTE:
            self.replay.watch_search(True)
        else:
            self.playback.step(steps)

    def commands(self) -> Commands:
        offered = self.document.commands() | self._pointer_commands() | self._export_commands()
        offered[Command.PASTE] = lambda: self.importer.paste()
        if self.trip.board.blocked_count and not self.scenario.is_endless:
            offered[Command.CLEAR] = self.editor.unblock_all
        return offered

    def command_titles(self) -> CommandTitles:
        square = self._last_pointed_at
        is_blocked = square is not None and self.trip.board.is_blocked(square)
        titles = self.document.command_titles() | {
            BLOCK_HERE: tr("Unblock") if is_blocked else tr("Block"),
            Command.SAVE: tr("&Save the map"),
            Command.EXPORT: tr("&Export the distances…"),
            Command.COPY: tr("&Copy the route"),
            Command.CLEAR: tr("Unblock &every square"),
        }
        if self.scenario.task is not Task.REACH:
            titles[Command.EXPORT] = tr("&Export the numbered grid…")
            titles[Command.COPY] = tr("&Copy the numbered grid")
        elif self.scenario.is_endless:
            titles[Command.EXPORT] = tr("&Export the route…")
        return titles

    def enter(self) -> None:
        self._answer_scenario()

    def leave(self) -> None:
        self.pointer = None
        self.playback.pause()

    def take(self, handover: object) -> None:
        match handover:
            case ShowTrip(trip):
                self._take_trip(trip)
            case ShowTour(numbers):
                self.importer.take_knights_tour(numbers)

    def take_file(self, path: Path, *, is_dropped: bool) -> bool:
        return self.importer.take_file(path)

    def take_dropped_text(self, text: str) -> bool:
        self.importer.take_text(text)
        return True

    def point_at(self, place: Cell | None) -> None:
        self.pointer, self._last_pointed_at = place, place or self._last_pointed_at
        self.changed.emit()

    def set_blocking(self, is_blocking: bool) -> None:
        self._wants_blocking = is_blocking
        self.show_notice()

    def colour_distances(self, are_coloured: bool) -> None:
        self.colours_distances = are_coloured
        self.changed.emit()

    def write_distances(self, are_written: bool) -> None:
        self.writes_distances = are_written
        self.changed.emit()

    def use_chess_names(self, are_used: bool) -> None:
        self.session.settings[CHESS_NAMES] = are_used
        self.changed.emit()

    @one_change()
    def type_start(self, text: str) -> None:
        """Raises InputError if `text` names no square of the board, as does `type_goal`."""
        if not text and self.scenario.task is Task.FIND_TOUR:
            self.editor.start_anywhere()
        else:
            self.editor.move_start(self._typed_square(text))

    @one_change()
    def type_goal(self, text: str) -> None:
        self.editor.move_goal(self._typed_square(text))

    def _take_trip(self, trip: Trip) -> None:
        had_blocked = self.trip.board.blocked_count
        note = tr("Undo brings back the board with your blocked squares.") if had_blocked else ""
        scenario = replace(self.scenario, trip=trip, task=Task.REACH, endless_ends=None)
        self._load(scenario, note)

    def _load(self, scenario: Scenario, note: str) -> None:
        def load() -> None:
            own = scenario.own_tour
            if own and own != self.scenario.own_tour and own.has_chess_names:
                self.session.settings[CHESS_NAMES] = True
            self.editor.load(scenario)
            self.come_to_front()
            self.show_notice(note)

        def loses_blocks(old: Scenario) -> bool:
            # Undo ends with the window, and the recovery copy will hold the new work.
            board, saved = old.trip.board, self.document.origin.saved
            is_saved = isinstance(saved, Scenario) and saved.trip.board == board
            is_kept = is_saved or board == scenario.trip.board or not scenario.has_work
            return board.blocked_count > 0 and not is_kept

        self.document.confirm_discard(load, loses_blocks)

    def _typed_square(self, text: str) -> Cell:
        """Whoever types a chess name wants to read them too."""
        if self.scenario.is_endless:
            return EndlessTrip(1, 2, (0, 0), parse_position(text)).goal  # It knows the limits.
        square = parse_square(text, self.trip.board.shape)
        if is_chess_name(text):
            self.use_chess_names(True)
        return square

    def _pointer_commands(self) -> Commands:
        if not self._last_pointed_at:
            return {}
        square, scenario = self.square_drawn_at(self._last_pointed_at), self.scenario
        offered: Commands = {}
        if scenario.task is not Task.CHECK_TOUR:
            offered[START_HERE] = partial(self.editor.move_start, square)
        if scenario.goal:
            offered[GOAL_HERE] = partial(self.editor.move_goal, square)
        if not scenario.is_endless:
            offered[BLOCK_HERE] = partial(self.editor.toggle_block, square)
        return offered

    def _export_commands(self) -> Commands:
        def export_grid() -> None:
            self.exports.export_grid()

        def export_moves() -> None:
            self.exports.export_moves()

        scenario, has_route = self.scenario, self.replay.route is not None
        offered: Commands = {}
        if scenario.task is Task.REACH:
            if has_route:
                offered[Command.COPY] = lambda: self.exports.copy_moves()
                offered[Command.EXPORT] = offered[EXPORT_ROUTE] = export_moves
            if self.answer.grid:
                offered[Command.EXPORT] = offered[EXPORT_DISTANCES] = export_grid
        elif self.answer.grid:
            offered[Command.COPY] = lambda: self.exports.copy_grid()
            offered[Command.EXPORT] = offered[EXPORT_NUMBERS] = export_grid
            offered[EXPORT_MOVES] = export_moves
        if scenario.task is Task.CHECK_TOUR and scenario.own_tour:
            offered[EXPORT_OWN_TOUR] = self.importer.save_own_tour
            offered.setdefault(Command.EXPORT, self.importer.save_own_tour)
        if not scenario.is_endless:
            offered[EXPORT_MAP] = self.document.save_as
        offered[Command.EXPORT_PICTURE] = lambda: self.exports.export_picture()
        offered[Command.COPY_PICTURE] = lambda: self.exports.copy_picture()
        return offered

    # Following changes.

    def _follow_document(self) -> None:
        self.notice = Message()
        if self.is_current:
            self._answer_scenario()
        self.changed.emit()

    @one_change()
    def _answer_scenario(self) -> None:
        answer: TaskAnswer = self.endless if self.scenario.is_endless else self.shortest
        if self.scenario.task is Task.FIND_TOUR:
            answer = self.found_tour
        elif self.scenario.task is Task.CHECK_TOUR:
            answer = self.checked_tour
        if answer is not self.answer:
            self.answer.stop()
            self.answer = answer
            self.help_page = "search" if self.has_search else ""
        answer.follow(self.scenario)
        self._follow_answer()

    def _follow_answer(self) -> None:
        if self._last_pointed_at and self._last_pointed_at not in self.answer.scene.trip.board:
            self.pointer = self._last_pointed_at = None
        self.changed.emit()

    def _reword(self) -> None:
        """A failure is kept as text, so it has to happen again."""
        if self.answer.has_failed:
            self.answer.stop()
        if self.is_current:
            self._answer_scenario()
