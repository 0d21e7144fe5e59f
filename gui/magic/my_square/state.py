"""The My square mode: every way to start, edit and save a square, none of which loses work."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtWidgets import QWidget

from magicknight.core.errors import InputError
from magicknight.core.formats.copied_table import with_empty_edges
from magicknight.core.formats.pieces import read_piece, read_value
from magicknight.core.formats.reading import Reading, read_file, read_text
from magicknight.core.formats.writing import CsvOptions
from magicknight.core.grid import Cell, Grid, Region
from magicknight.core.magic.gallery import FamousSquare
from magicknight.core.magic.square import Square
from magicknight.core.numbers import Number
from magicknight.core.progress import Progress
from magicknight.core.solver.puzzles import LEVELS, Puzzle, make_puzzle
from magicknight.core.text import tr
from magicknight.gui.magic.my_square.draft import Document, Draft, Origin
from magicknight.gui.state.exporter import Exporter
from magicknight.gui.state.jobs import JobRunner
from magicknight.gui.widgets.dialogs import Button, ask, choose_open_path


class OwnMode(QObject):
    arrived = Signal(str)  # A new square should be shown, with this note.
    refused = Signal(str)

    def __init__(self, parent: QWidget, exporter: Exporter) -> None:
        super().__init__(parent)
        self._parent, self._exporter = parent, exporter
        self.document = Document(self)
        self.jobs = JobRunner(self)
        self.jobs.failed.connect(self.refused)

    def once_saved(self, action: Callable[[], object]) -> None:
        """Do `action`, unless there is unsaved work that the user wants to keep."""
        answer = Button.Discard
        if self.document.is_modified:
            question = tr("Your square has changes that aren't saved. Save them?")
            answer = ask(self._parent, question, Button.Save | Button.Discard | Button.Cancel)
        if answer == Button.Save:
            # Saving takes time, in which there may be more changes.
            self.save(then=lambda: self.once_saved(action))
        elif answer == Button.Discard:
            action()

    def start_blank(self, order: int) -> None:
        self._start(Draft(Square.blank(order)))

    def start_famous(self, famous: FamousSquare) -> None:
        self._start(Draft(famous.square, Origin(tr(famous.name))), tr(famous.history))

    def start_from(self, grid: Grid) -> None:
        self.jobs.start(
            lambda progress: Square.copy_of(grid, progress),
            lambda square: self._start(Draft(square)),
        )

    def start_puzzle(self, order: int, level: str, seed: int) -> None:
        def play(puzzle: Puzzle) -> None:
            cells = {(row, column) for row in range(order) for column in range(order)}
            locked = frozenset(cells - set(puzzle.clues.blanks()))
            title = tr("{level} puzzle {seed}", level=tr(LEVELS[level].title), seed=seed)
            self._start(Draft(puzzle.clues, Origin(title), locked=locked), puzzle.instructions)

        self.jobs.start(lambda progress: make_puzzle(order, level, seed, progress), play)

    def choose_file(self) -> None:
        if path := choose_open_path(self._parent, self._exporter.settings):
            self.open(path)

    def open(self, path: Path) -> None:
        def work(progress: Progress) -> Reading:
            try:
                return read_file(path, progress)
            except InputError as error:
                raise InputError(f"{path.name}: {error}") from error

        def show(reading: Reading) -> None:
            # Saving writes bare CSV, which must not overwrite a file that held more than that.
            is_bare = path.suffix.lower() == ".csv" and reading.is_bare_csv
            origin = Origin(path.name, path if is_bare else None)
            self._start(Draft(reading.square, origin), reading.note)

        self.jobs.start(work, show)

    def paste(self, data: QMimeData, cell: Cell | None = None) -> None:
        """Put some values at `cell`, or a whole square in place of this one. Both can be undone."""
        text = with_empty_edges(data.text(), data.html)
        if not cell or not (piece := read_piece(text)):
            self._take_text(text)
        elif max(cell[0] + len(piece), cell[1] + len(piece[0])) > self.document.draft.square.order:
            self.refused.emit(
                tr(
                    "{rows} × {columns} cells are not a square, and don't fit in at {cell}.",
                    rows=len(piece),
                    columns=len(piece[0]),
                    cell=cell,
                )
            )
        else:
            values = {
                (row, column): value
                for row, line in enumerate(piece, cell[0])
                for column, value in enumerate(line, cell[1])
            }
            self._enter(lambda: values, tr("paste"))

    def _take_text(self, text: str) -> None:
        def show(reading: Reading) -> None:
            self.document.change(Draft(reading.square), tr("paste"))
            self.arrived.emit(reading.note)

        self.jobs.start(lambda progress: read_text(text, progress), show)

    def type_in(self, cell: Cell, text: str) -> bool:
        return self._enter(lambda: {cell: read_value(text)}, tr("typing"))

    def clear(self, region: Region) -> None:
        self.document.change(self.document.draft.cleared(region), tr("clearing"))

    def save(self, *, elsewhere: bool = False, then: Callable[[], object] | None = None) -> None:
        draft = self.document.draft
        known = None if elsewhere else draft.origin.path
        path = known or self._exporter.choose("my-square", {".csv": tr("CSV file")})
        if not path:
            return

        def finish() -> None:
            self.document.mark_saved(draft, path)
            if then:
                then()

        self._exporter.write_grid(path, draft.square, CsvOptions(), then=finish)

    def _enter(self, values: Callable[[], Mapping[Cell, Number | None]], action: str) -> bool:
        try:
            self.document.change(self.document.draft.typed(values()), action)
        except InputError as error:
            self.refused.emit(str(error))
            return False
        return True

    def _start(self, draft: Draft, note: str = "") -> None:
        def begin() -> None:
            self.document.start(draft)
            self.arrived.emit(note)

        self.once_saved(begin)
