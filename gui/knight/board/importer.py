"""Taking in maps and tours, without losing the work that they replace."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PySide6.QtGui import QGuiApplication

from magicknight.core.errors import InputError
from magicknight.core.formats.board_map import BoardMap, read_map, read_map_file
from magicknight.core.formats.written_tour import (
    MAX_LISTED,
    NumberedGrid,
    SquareList,
    WrittenTour,
    read_tour,
    read_tour_file,
)
from magicknight.core.grid import Grid, Region
from magicknight.core.knight.board import Board
from magicknight.core.knight.board.routes import Trip
from magicknight.core.knight.chess_names import chess_name
from magicknight.core.knight.tours.checking import EMPTY
from magicknight.core.progress import Progress
from magicknight.core.safe_file import replacing
from magicknight.core.text import sentences, tr, trn
from magicknight.gui.knight.board.editor import ScenarioEditor
from magicknight.gui.knight.board.own_tour import OwnTour
from magicknight.gui.knight.board.scenario import Scenario, Task
from magicknight.gui.state.commands import Callback
from magicknight.gui.state.document import Document
from magicknight.gui.state.jobs import PYTHON_CELL_COST
from magicknight.gui.state.mode import ModeState
from magicknight.gui.state.prompts import Answer

_MAP_SUFFIXES = (".txt", ".map", "")


class _ReadTour(NamedTuple):
    own: OwnTour
    board: Board  # The one that it is meant for.


class BoardImporter:
    def __init__(
        self,
        mode: ModeState,
        document: Document[Scenario],
        editor: ScenarioEditor,
        load: Callable[[Scenario, str], None],
    ) -> None:
        """`load` puts a scenario on show, with a note."""
        self._mode, self._session = mode, mode.session
        self._document, self._editor, self._load = document, editor, load

    def paste(self, *, wants_tour: bool | None = None) -> None:
        self.take_text(QGuiApplication.clipboard().text(), wants_tour=wants_tour)

    def choose_file(self, *, wants_tour: bool) -> None:
        if path := self._session.prompts.choose_file_to_open():
            self._open(path, wants_tour)

    def take_text(self, text: str, *, wants_tour: bool | None = None) -> None:
        """Without `wants_tour`, it may be a map or a tour."""
        self._read(
            lambda _: read_map(text),
            lambda progress: OwnTour(read_tour(text, progress), is_pasted=True),
            wants_tour,
            cost=len(text) * PYTHON_CELL_COST,
        )

    def take_file(self, path: Path) -> bool:
        """Return False for a table that is more likely a magic square, unless tours are on show."""
        is_ours = (
            self._editor.scenario.task is not Task.REACH or path.suffix.lower() in _MAP_SUFFIXES
        )
        if is_ours:
            self._open(path, None)
        return is_ours

    def take_knights_tour(self, numbers: Grid) -> None:
        """Check a whole grid of the ordinary knight, from another mode."""

        def work(_: Progress) -> _ReadTour:
            _require_checkable(numbers.shape[0] * numbers.shape[1])
            written = NumberedGrid(numbers.block(*Region.whole(numbers)).astype(np.int64))
            return _ReadTour(OwnTour(written), Board.open(*numbers.shape))

        self._document.loading.start(work, partial(self._load_tour, piece=(1, 2)))

    def save_own_tour(self, then: Callback | None = None) -> None:
        own, exporter = self._editor.scenario.own_tour, self._session.exporter
        if not own or not (path := exporter.choose("my-tour", {".csv": tr("Tour")})):
            return

        def write(_: Progress) -> None:
            with replacing(path) as stream:
                stream.write(_tour_text(own.written).encode())

        def finish(_: None) -> None:
            self._session.reported.emit(tr("Saved {name}", name=path.name))
            if then and self._editor.scenario.own_tour == own:
                then()

        exporter.start(write, finish)

    def _open(self, path: Path, wants_tour: bool | None) -> None:
        self._read(
            partial(read_map_file, path),
            lambda progress: OwnTour(read_tour_file(path, progress)),
            wants_tour,
        )

    def _read(
        self,
        as_map: Callable[[Progress], BoardMap],
        as_tour: Callable[[Progress], OwnTour],
        wants_tour: bool | None,
        cost: int | None = None,
    ) -> None:
        trip, is_checking = self._editor.trip, self._editor.scenario.task is Task.CHECK_TOUR

        def work(progress: Progress) -> BoardMap | _ReadTour:
            if wants_tour:
                return _with_board(as_tour(progress), trip)
            try:
                return as_map(progress)
            except InputError:
                if wants_tour is False:
                    raise
                if is_checking:
                    return _with_board(as_tour(progress), trip)
                with suppress(InputError):  # The complaint about the map is then the better one.
                    if _resembles_tour((own := as_tour(progress)).written):
                        return _with_board(own, trip)
                raise

        def take(read: BoardMap | _ReadTour) -> None:
            self._load_map(read) if isinstance(read, BoardMap) else self._load_tour(read)

        self._document.loading.start(work, take, cost=cost)

    def _load_map(self, drawn: BoardMap) -> None:
        board, scenario = drawn.board, self._editor.scenario
        trip = self._editor.trip_on(board)
        scenario = replace(
            scenario,
            trip=replace(trip, start=drawn.start or trip.start, goal=drawn.goal or trip.goal),
            starts_anywhere=scenario.starts_anywhere and not drawn.start,
            endless_ends=None,
        )
        news = trn(
            "Loaded a {rows:,} × {columns:,} board with {count:,} blocked square.",
            "Loaded a {rows:,} × {columns:,} board with {count:,} blocked squares.",
            board.blocked_count,
            rows=board.rows,
            columns=board.columns,
        )
        self._load(scenario, sentences(news, drawn.note))

    def _load_tour(self, read: _ReadTour, piece: tuple[int, int] | None = None) -> None:
        own, board = read

        def load() -> None:
            trip = self._editor.trip_on(board)
            has_new_blocks = board.blocked_count and board != self._editor.trip.board
            note = (
                tr("Squares with no number are now blocked. Unblock any that you meant to visit.")
                if has_new_blocks
                else ""
            )
            if piece:
                trip = replace(trip, a=piece[0], b=piece[1])
            scenario = replace(self._editor.scenario, trip=trip, task=Task.CHECK_TOUR, own_tour=own)
            self._load(scenario, sentences(own.written.note, note))

        replaced, answer = self._editor.scenario.own_tour, Answer.DISCARD
        if replaced and replaced.is_pasted and not np.array_equal(replaced.table, own.table):
            self._mode.come_to_front()
            question = tr("The tour that you pasted before isn't saved. Save it first?")
            answer = self._session.prompts.ask(question, Answer.SAVE, Answer.DISCARD)
        if answer is Answer.SAVE:
            self.save_own_tour(then=load)
        elif answer is Answer.DISCARD:
            load()


def _require_checkable(squares: int) -> None:
    if squares > MAX_LISTED + 1:  # A closed tour may name its start twice.
        raise InputError(tr("The Board checks tours of up to {limit:,} squares.", limit=MAX_LISTED))


def _resembles_tour(written: WrittenTour) -> bool:
    """Tell a tour from a map with a slip in it, whose few numbers repeat."""
    if isinstance(written, SquareList):
        return len(written.squares) > 2
    numbers = written.numbers[written.numbers != EMPTY][:1000]  # Enough to tell.
    return 2 * len(np.unique(numbers)) > len(numbers) > 3


def _with_board(own: OwnTour, trip: Trip) -> _ReadTour:
    """Take the board on show if the tour has its size, or is a tour of it. Else take its own."""
    _require_checkable(own.size)
    written, board = own.written, own.written.check(None, trip.a, trip.b).board
    is_list_of_it = (
        isinstance(written, SquareList)
        and trip.board.blocked_count > 0
        and written.check(trip.board, trip.a, trip.b).fault is None
    )
    return _ReadTour(own, trip.board if is_list_of_it or board.shape == trip.board.shape else board)


def _tour_text(written: WrittenTour) -> str:
    if isinstance(written, NumberedGrid):
        rows = written.numbers.tolist()
        lines = [",".join("#" if n == EMPTY else str(n) for n in row) for row in rows]
    elif written.has_chess_names:  # Its rows count from the bottom.
        lines = [chess_name((0, column), row + 1) for row, column in written.squares.tolist()]
    else:
        lines = [f"{row},{column}" for row, column in written.squares.tolist()]
    return "".join(f"{line}\n" for line in lines)
