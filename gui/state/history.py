"""Undo and redo, over values that never change."""

from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from magicknight.core.text import translate
from magicknight.gui.state.commands import Command, Commands

T = TypeVar("T")


class Edit(NamedTuple):
    """A kind of change, by its two titles in the Edit menu. Both are marked with N_."""

    undo: str
    redo: str


class History(QObject, Generic[T]):
    changed = Signal()

    def __init__(self, parent: QObject, value: T) -> None:
        super().__init__(parent)
        self.value = value
        self._stack = QUndoStack(self)

    def start(self, value: T) -> None:
        """Begin again from `value`, with nothing to undo."""
        self._stack.clear()
        self.value = value
        self.changed.emit()

    def push(self, value: T, edit: Edit, *, continues: bool = False) -> None:
        """Move on to `value`. A step that `continues` one of its kind is undone along with it."""
        self._stack.push(_Step(self, value, edit, continues))
        self.changed.emit()

    def undo(self) -> None:
        self._stack.undo()
        self.changed.emit()

    def redo(self) -> None:
        self._stack.redo()
        self.changed.emit()

    def commands(self) -> Commands:
        offered: Commands = {Command.UNDO: self.undo} if self._stack.canUndo() else {}
        return offered | ({Command.REDO: self.redo} if self._stack.canRedo() else {})

    def command_titles(self) -> dict[Command, str]:
        # Each step keeps its two titles as the two lines that QUndoCommand has room for.
        index, titles = self._stack.index(), {}
        if self._stack.canUndo():
            titles[Command.UNDO] = translate(self._stack.text(index - 1))
        if self._stack.canRedo():
            titles[Command.REDO] = translate(self._stack.redoText())
        return titles


class _Step(QUndoCommand, Generic[T]):
    def __init__(self, history: History[T], value: T, edit: Edit, continues: bool) -> None:
        super().__init__(f"{edit.undo}\n{edit.redo}")
        self._history, self._before, self._after = history, history.value, value
        self._edit, self._continues = edit, continues

    def redo(self) -> None:
        self._history.value = self._after

    def undo(self) -> None:
        self._history.value = self._before

    def id(self) -> int:
        return 0  # Any but -1, so that Qt asks mergeWith.

    def mergeWith(self, later: QUndoCommand) -> bool:
        if not (isinstance(later, _Step) and later._continues and later._edit == self._edit):
            return False
        self._after = later._after
        return True
