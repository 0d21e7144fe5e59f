"""The user's own square, with its undo history."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import product
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from magicknight.core.errors import InputError
from magicknight.core.grid import Cell, Region
from magicknight.core.magic.square import Square
from magicknight.core.numbers import Number
from magicknight.core.text import tr

_FEW_CELLS = 400


@dataclass
class Origin:
    """Shared by a square and its edits. A pasted square gets its own, and so no file."""

    title: str = field(default_factory=lambda: tr("My square"))
    path: Path | None = None
    saved: "Draft | None" = None


@dataclass(frozen=True, eq=False)
class Draft:
    square: Square
    origin: Origin = field(default_factory=Origin)
    added: frozenset[Cell] = frozenset()  # Filled by the solver, a hint or a puzzle's player.
    locked: frozenset[Cell] = frozenset()  # The clues of a puzzle in play.

    def filled(self, values: Mapping[Cell, Number | None]) -> "Draft":
        return replace(self, square=self.square.with_cells(values), added=self.added | set(values))

    def typed(self, values: Mapping[Cell, Number | None]) -> "Draft":
        changes = {c: value for c, value in values.items() if value != self.square.value(c)}
        if clues := self.locked.intersection(changes):
            raise InputError(tr("{cell} is one of the puzzle's clues.", cell=min(clues)))
        played = {cell for cell, value in changes.items() if self.locked and value is not None}
        added = self.added.difference(changes) | played
        return (
            replace(self, square=self.square.with_cells(changes), added=added) if changes else self
        )

    def as_set(self) -> "Draft":
        """Return a puzzle in play without the player's entries, and anything else as it is."""
        return self.cleared(Region.whole(self.square)) if self.locked else self

    def cleared(self, region: Region) -> "Draft":
        if region.size <= _FEW_CELLS:  # Which covers any puzzle.
            return self.typed(
                dict.fromkeys(set(product(region.rows, region.columns)) - self.locked)
            )
        kept = (
            cell
            for cell in self.added
            if cell[0] not in region.rows or cell[1] not in region.columns
        )
        return replace(self, square=self.square.cleared(region), added=frozenset(kept))


class Document(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.draft = Draft(Square.blank(3))
        self.draft.origin.saved = self.draft
        self.is_untouched = True
        self.history = QUndoStack(self)

    @property
    def is_modified(self) -> bool:
        return self.draft is not self.draft.origin.saved

    def start(self, draft: Draft) -> None:
        """Replace the document, history and all."""
        self.history.clear()
        draft.origin.saved = draft
        self.show(draft)

    def change(self, draft: Draft, action: str) -> None:
        if draft is not self.draft:
            self.history.push(_Change(self, draft, action))

    def mark_step(self, action: str) -> None:
        """Add a step to the history, for `amend` to fill in."""
        self.history.push(_Change(self, self.draft, action))

    def amend(self, draft: Draft) -> None:
        """Put `draft` in place of the latest change."""
        latest = self.history.command(self.history.index() - 1)
        assert isinstance(latest, _Change)
        latest.after = draft
        latest.redo()

    def mark_saved(self, draft: Draft, path: Path) -> None:
        draft.origin.saved, draft.origin.title, draft.origin.path = draft, path.name, path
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
