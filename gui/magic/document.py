"""The user's own square, with its undo history."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from magicknight.core.errors import InputError
from magicknight.core.grid import Cell, Region
from magicknight.core.magic.square import Square
from magicknight.core.numbers import Number
from magicknight.core.text import tr


@dataclass(frozen=True, eq=False)
class Draft:
    square: Square
    added: frozenset[Cell] = frozenset()  # Filled by the solver, a hint or a puzzle's player.
    locked: frozenset[Cell] = frozenset()  # The clues of a puzzle in play.

    def filled(self, values: Mapping[Cell, Number | None]) -> "Draft":
        return replace(self, square=self.square.with_cells(values), added=self.added | set(values))

    def typed(self, cell: Cell, value: Number | None) -> "Draft":
        if cell in self.locked:
            raise InputError(tr("{cell} is one of the puzzle's clues.", cell=cell))
        added = self.added | {cell} if self.locked and value is not None else self.added - {cell}
        return replace(self, square=self.square.with_cells({cell: value}), added=added)

    def cleared(self, region: Region) -> "Draft":
        clues = {cell: self.square.value(cell) for cell in self.locked}
        kept = (
            cell
            for cell in self.added
            if cell[0] not in region.rows or cell[1] not in region.columns
        )
        return replace(
            self, square=self.square.cleared(region).with_cells(clues), added=frozenset(kept)
        )


class Document(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.draft = self.beginning = self._saved = Draft(Square.blank(3))
        self.is_untouched = True
        self.path: Path | None = None
        self.title = tr("My square")
        self.history = QUndoStack(self)

    @property
    def is_modified(self) -> bool:
        return self.draft is not self._saved

    def start(self, draft: Draft, title: str, path: Path | None = None) -> None:
        """Replace the document, history and all."""
        self.history.clear()
        self.beginning, self._saved, self.title, self.path = draft, draft, title, path
        self.show(draft)

    def change(self, draft: Draft, action: str) -> None:
        self.history.push(_Change(self, draft, action))

    def amend(self, draft: Draft) -> None:
        """Put `draft` in place of the latest change."""
        latest = self.history.command(self.history.index() - 1)
        assert isinstance(latest, _Change)
        latest.after = draft
        latest.redo()

    def mark_saved(self, draft: Draft, path: Path) -> None:
        self._saved, self.title, self.path = draft, path.name, path
        self.changed.emit()

    def show(self, draft: Draft) -> None:
        self.draft, self.is_untouched = draft, False
        self.changed.emit()


class _Change(QUndoCommand):
    def __init__(self, document: Document, draft: Draft, action: str) -> None:
        super().__init__(action)
        self._document, self._before, self.after = document, document.draft, draft

    def redo(self) -> None:
        self._document.show(self.after)

    def undo(self) -> None:
        self._document.show(self._before)
