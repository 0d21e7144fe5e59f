"""Squares that come from a file or the clipboard: several at once, or in several readings."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import ClassVar, TypeAlias

from PySide6.QtCore import QObject, Signal

from magicknight.core.errors import InputError
from magicknight.core.formats.reading.finding import pointed_square
from magicknight.core.formats.reading.read import read_file, read_text, sheet_names
from magicknight.core.formats.reading.results import (
    AS_FOUND,
    Alternative,
    AmbiguousInput,
    Choice,
    Reading,
    ReadOptions,
    ShapeError,
)
from magicknight.core.formats.reading.sheets import Sheet, cells_name, parse_cells
from magicknight.core.grid import Region
from magicknight.core.magic.properties import which_are_magic
from magicknight.core.progress import Progress
from magicknight.core.text import N_, Message, tr, trn
from magicknight.gui.magic.editing import PASTING
from magicknight.gui.magic.my_square.draft import Draft
from magicknight.gui.state.changes import one_change
from magicknight.gui.state.commands import Callback
from magicknight.gui.state.document import Document
from magicknight.gui.state.document_kind import Edit
from magicknight.gui.state.history import KnownFile, Origin
from magicknight.gui.state.jobs import JobRunner
from magicknight.gui.state.prompts import Prompts

_BROWSING = Edit(N_("&Undo browsing"), N_("&Redo browsing"))


ReadAgain: TypeAlias = Callable[[ReadOptions], None]
# A reading, or a refusal that the user can settle.
_Outcome: TypeAlias = Reading | AmbiguousInput | ShapeError


@dataclass
class CellChoices:
    """Which cells of which sheet to read."""

    dialog: ClassVar[str] = "magic.my_square.cells_dialog:CellsDialog"
    sheets: Sequence[Sheet]
    sheet: int
    cells: str  # Such as B2:D4, or whatever is being typed.
    reason: str = ""  # Why the reader couldn't tell.

    @property
    def region(self) -> Region | None:
        with suppress(InputError):
            return parse_cells(self.cells)
        return None

    def outcome(self) -> Message:
        """Say what the cells would be read as, or why they can't be."""
        if not self.cells.strip():
            return Message()
        try:
            block = pointed_square(self.sheets[self.sheet], parse_cells(self.cells))
        except InputError as error:
            return Message.error(str(error))
        if block.is_square:
            return Message(tr("A square of order {order:,}.", order=block.order))
        return Message(tr("A square of order {order:,}, row by row.", order=block.order))


@dataclass
class Input:
    """A file or a paste, as it was last read."""

    options: ReadOptions
    read_again: ReadAgain
    choice: Choice | None


@dataclass
class Source:
    """One file or paste."""

    title: str
    reading: Reading
    input: Input
    is_file: bool
    are_magic: list[bool] = field(default_factory=list)  # Of several squares, once it is known.


@dataclass(kw_only=True)
class _ReadOrigin(Origin):
    source: Source
    number: int = 1  # Which of the source's squares, from 1.


class Importer(QObject):
    changed = Signal()
    arrived = Signal(str)  # With the reader's note.
    refused = Signal(str)  # With the problem.

    def __init__(self, parent: QObject, document: Document[Draft], prompts: Prompts) -> None:
        super().__init__(parent)
        self._document, self._prompts = document, prompts
        self.jobs = JobRunner(self)
        self._refused: Input | None = None  # Kept until the square changes.
        document.changed.connect(self._forget_refusal)
        document.changed.connect(self._sort_squares)

    @property
    def source(self) -> Source | None:
        origin = self._document.origin
        return origin.source if isinstance(origin, _ReadOrigin) else None

    @property
    def number(self) -> int:
        origin = self._document.origin
        return origin.number if isinstance(origin, _ReadOrigin) else 1

    @property
    def count(self) -> int:
        return len(self.source.reading.squares) if self.source else 1

    @property
    def alternatives(self) -> Sequence[Alternative]:
        return self.source.reading.alternatives if self.source else ()

    @property
    def summary(self) -> str:
        """How many of several squares are magic."""
        if not self.source or self.count == 1:
            return ""
        if not self.source.are_magic:
            return trn("There is {count:,} square.", "There are {count:,} squares.", self.count)
        return trn(
            "{count:,} of the {all:,} squares is magic.",
            "{count:,} of the {all:,} squares are magic.",
            sum(self.source.are_magic),
            all=self.count,
        )

    @property
    def next_not_magic(self) -> int | None:
        """The number of the next square that isn't magic, going round from the last."""
        are_magic = self.source.are_magic if self.source else []
        later = ((self.number + step) % len(are_magic) for step in range(len(are_magic) - 1))
        return next((index + 1 for index in later if not are_magic[index]), None)

    @property
    def can_choose_cells(self) -> bool:
        return bool(self._refused or (self.source and self.source.input.choice))

    @property
    def cells_text(self) -> str:
        """Why there are cells to choose."""
        if self._refused:
            return tr("No square was found. You can choose its cells yourself.")
        choice = self.source.input.choice if self.source else None
        return choice.note() if choice else ""

    def open(self, path: Path, options: ReadOptions = AS_FOUND) -> None:
        read_again = partial(self.open, path)

        def begin(reading: _Outcome, file: KnownFile) -> None:
            assert isinstance(reading, Reading)
            # Saving writes bare CSV, which must not overwrite a file that held more than that.
            is_bare = path.suffix.lower() == ".csv" and reading.is_bare_csv and options == AS_FOUND
            may_overwrite = is_bare and len(reading.squares) == 1
            source = Source(
                path.name, reading, Input(options, read_again, reading.choice), is_file=True
            )
            origin = _ReadOrigin(path.name, file if may_overwrite else None, source=source)
            self._document.start(Draft(reading.square, style=reading.style), origin)
            self.arrived.emit(reading.note)

        self._document.open(
            path,
            lambda path, progress: _try_reading(lambda: read_file(path, progress, options)),
            begin,
            is_usable=lambda reading: self._is_settled(reading, options, read_again, path.name),
        )

    def paste(self, text: str, options: ReadOptions = AS_FOUND) -> None:
        """Put the square in `text` in place of this one, which Undo brings back."""
        read_again = partial(self.paste, text)

        def work(progress: Progress) -> _Outcome:
            return _try_reading(lambda: read_text(text, progress, options))

        def begin(reading: Reading) -> None:
            pasted = Input(options, read_again, reading.choice)
            source = Source(N_("My square"), reading, pasted, is_file=False)
            origin = _ReadOrigin(source.title, source=source)
            self._document.change(
                Draft(reading.square, style=reading.style), PASTING, origin=origin
            )
            self.arrived.emit(reading.note)

        def take(reading: _Outcome) -> None:
            if self._is_settled(reading, options, read_again) and isinstance(reading, Reading):
                self._once_typing_is_saved(lambda: begin(reading))

        self._document.loading.start(work, take)

    def offer_cells_of(self, text: str) -> None:
        """Let the user point at a square in a few pasted cells that are none as a whole."""
        with suppress(InputError):
            if isinstance(refusal := _try_reading(lambda: read_text(text)), ShapeError):
                self._refused = Input(AS_FOUND, partial(self.paste, text), refusal.choice)
                self.changed.emit()

    def read_as(self, alternative: Alternative) -> None:
        if self.source:
            self.source.input.read_again(alternative.options)

    def choose_cells(self) -> None:
        if given := self._refused or (self.source and self.source.input):
            self._ask_for_cells(given)

    @one_change()
    def show_square(self, number: int) -> None:
        if not (source := self.source) or number == self.number:
            return

        def show() -> None:
            draft = Draft(source.reading.squares[number - 1], style=source.reading.style)
            saved = draft if source.is_file else None
            origin = _ReadOrigin(source.title, saved=saved, source=source, number=number)
            self._document.change(draft, _BROWSING, origin=origin, continues=True)

        self._once_typing_is_saved(show)
        self.changed.emit()  # The user may have refused.

    def show_next_not_magic(self) -> None:
        if number := self.next_not_magic:
            self.show_square(number)

    def _once_typing_is_saved(self, action: Callback) -> None:
        # Undo would bring the square back, but ends with the window.
        document = self._document
        document.confirm_discard(action, lambda draft: draft.is_typed and document.has_unsaved_work)

    def _is_settled(
        self, outcome: _Outcome, options: ReadOptions, read_again: ReadAgain, name: str = ""
    ) -> bool:
        """Return whether there is one reading. If not, ask which is meant and read again."""
        if isinstance(outcome, AmbiguousInput):
            titles = [alternative.title for alternative in outcome.alternatives]
            if (index := self._prompts.choose(str(outcome), titles)) is not None:
                read_again(outcome.alternatives[index].options)
        elif isinstance(outcome, ShapeError):
            self._refused = Input(options, read_again, outcome.choice)
            problem = str(outcome)
            if not (outcome.guess and self._ask_for_cells(self._refused, problem)):
                named = tr("{name}: {problem}", name=name, problem=problem)
                self.refused.emit(named if name else problem)
        return isinstance(outcome, Reading)

    def _ask_for_cells(self, given: Input, reason: str = "") -> bool:
        """Read the cells that the user chooses, and return whether any were chosen."""
        assert given.choice
        sheets, sheet, cells, _ = given.choice
        choices = CellChoices(sheets, sheet, cells_name(cells) if cells else "", reason)
        if is_chosen := self._prompts.fill_in(choices):
            name = sheet_names(sheets)[choices.sheet]
            given.read_again(given.options._replace(sheet=name, cells=choices.region))
        return is_chosen

    def _forget_refusal(self) -> None:
        self._refused = None

    def _sort_squares(self) -> None:
        source = self.source
        if not source or self.count == 1 or source.are_magic or self.jobs.busy:
            return

        def take(answers: list[bool]) -> None:
            source.are_magic = answers
            self.changed.emit()
            self._sort_squares()  # Another source may have come meanwhile.

        self.jobs.start(lambda progress: which_are_magic(source.reading.squares, progress), take)


def _try_reading(read: Callable[[], Reading]) -> _Outcome:
    try:
        return read()
    except (AmbiguousInput, ShapeError) as refusal:
        return refusal
