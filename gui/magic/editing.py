"""What My square and Play share: typing and pasting into a square that a document holds."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from magicknight.core.errors import InputError
from magicknight.core.formats.reading.pieces import read_piece, read_value, style_of_piece
from magicknight.core.grid import Cell, Region
from magicknight.core.numbers import Number, NumberStyle, style_shown
from magicknight.core.text import N_, position_text, tr, translate
from magicknight.gui.state.changes import one_change
from magicknight.gui.state.clipboard import clipboard_text
from magicknight.gui.state.commands import Command, Commands
from magicknight.gui.state.document import Document
from magicknight.gui.state.document_kind import Edit
from magicknight.gui.state.grid import ShownGrid, Viewpoint
from magicknight.gui.state.handovers import PasteSquare

T = TypeVar("T")
Values = Mapping[Cell, Number | None]

TYPING = Edit(N_("&Undo typing"), N_("&Redo typing"))
PASTING = Edit(N_("&Undo paste"), N_("&Redo paste"))
CLEARING = Edit(N_("&Undo clearing"), N_("&Redo clearing"))
SOLVING = Edit(N_("&Undo solving"), N_("&Redo solving"))
RESTYLING = Edit(N_("&Undo number style"), N_("&Redo number style"))
HINTING = Edit(N_("&Undo hint"), N_("&Redo hint"))
CLUE_STAYS = N_("That number is a clue, so it stays. Choose an empty cell.")


class SquareEditing(Generic[T]):
    def __init__(
        self,
        shown: ShownGrid,
        document: Document[T],
        with_values: Callable[[Values, NumberStyle | None], T],
        without: Callable[[Region], T],
        on_block_pasted: Callable[[str], None] = lambda _text: None,
    ) -> None:
        """`with_values` and `without` return the document's content, changed.

        `with_values` is told how the values were written, and may raise InputError.
        `on_block_pasted` is given a paste of several rows and columns that is no square.
        """
        self._mode, self._shown, self._document = shown.mode, shown, document
        self._with_values, self._without = with_values, without
        self._on_block_pasted = on_block_pasted
        shown.editing = self

    def commands(self) -> Commands:
        return self._document.commands() | {
            Command.PASTE: lambda: self.paste(clipboard_text()),
            Command.CLEAR: self.clear_selection,
        }

    def type_in(self, cell: Cell, text: str) -> bool:
        try:
            value = read_value(text)
        except InputError as error:
            self._mode.show_error(str(error))
            return False
        return self.enter_values({cell: value}, TYPING, style_shown([text]))

    def refuse_clue(self) -> None:
        self._mode.show_notice(translate(CLUE_STAYS))

    def clear_selection(self) -> None:
        if self._shown.selection:
            self._document.change(self._without(self._shown.selection), CLEARING)

    @one_change()
    def paste(self, text: str) -> None:
        """Put some values in at the current cell, or hand over a whole square."""
        grid, current = self._shown.grid, self._shown.current
        try:
            piece = read_piece(text) if current else None
        except InputError as error:
            self._mode.show_error(str(error))
            return
        if not (grid and current and piece):
            self._mode.session.hand_over(PasteSquare(text))
            return
        (top, left), rows, columns = current, len(piece), len(piece[0])
        values = {
            (row, column): value
            for row, line in enumerate(piece, top)
            for column, value in enumerate(line, left)
        }
        is_block = min(rows, columns) > 1
        if max(top + rows, left + columns) > grid.shape[0]:
            self._mode.show_error(self._misfit_text(rows, columns, current))
        elif self.enter_values(values, PASTING, style_of_piece(text)) and is_block:
            self._mode.show_notice(
                tr(
                    "{rows} × {columns} cells are not a square, so they were pasted into this one.",
                    rows=rows,
                    columns=columns,
                )
            )
        if is_block:
            self._on_block_pasted(text)

    @one_change()
    def enter_values(self, values: Values, edit: Edit, written: NumberStyle | None = None) -> bool:
        try:
            content = self._with_values(values, written)
        except InputError as error:
            self._mode.show_error(str(error))
            return False
        self._mode.show_notice()
        self._document.change(content, edit)
        return True

    @one_change()
    def present(self, first: Cell, note: str = "", *, takes_focus: bool = True) -> None:
        """Come to the front with a square that has just arrived, ready to type in `first`.

        One that was asked for with a control leaves the focus there, to step on.
        """
        self._mode.come_to_front()
        self._mode.show_notice(note)
        self._shown.viewpoint = Viewpoint()
        self._shown.select(first, None)
        self._shown.reveal(first)
        if takes_focus:
            self._mode.request_focus()

    def _misfit_text(self, rows: int, columns: int, cell: Cell) -> str:
        if self._shown.look.is_plain:  # It has no coordinates.
            return tr("Those numbers don't fit in here.")
        return tr(
            "{rows} × {columns} cells are not a square, and don't fit in at {cell}.",
            rows=rows,
            columns=columns,
            cell=position_text(cell),
        )
