"""Typing in a cell, with a spreadsheet's keys."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QAbstractItemModel, QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from magicknight.gui.grid.model import Index
from magicknight.gui.grid.painting import fitted_font

if TYPE_CHECKING:
    from magicknight.gui.grid.view import GridView

_ONWARD = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab)


class CellEditor(QStyledItemDelegate):
    cancelled = Signal()

    def __init__(self, view: "GridView") -> None:
        super().__init__(view)
        self._view = view
        self._was_taken = True

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = QLineEdit(parent, alignment=Qt.AlignmentFlag.AlignCenter)
        editor.setFont(fitted_font(parent.font(), option.rect.width(), 3) or parent.font())
        return editor

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        assert isinstance(editor, QLineEdit)
        self._was_taken = model.setData(index, editor.text())

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        if isinstance(editor, QLineEdit) and isinstance(event, QKeyEvent):
            if event.type() == QEvent.Type.ShortcutOverride and _is_mnemonic(event):
                self._view.finish_editing()  # A mnemonic presses a button without moving the focus.
            elif event.type() == QEvent.Type.KeyPress and _leaves(editor, event):
                self._leave(editor, event)
                return True
            elif event.type() == QEvent.Type.KeyPress and event.matches(
                QKeySequence.StandardKey.Cancel
            ):
                self.closeEditor.emit(editor, QStyledItemDelegate.EndEditHint.RevertModelCache)
                self.cancelled.emit()
                return True
        return super().eventFilter(editor, event)

    def _leave(self, editor: QLineEdit, event: QKeyEvent) -> None:
        self.commitData.emit(editor)
        if not self._was_taken and self._view.current_cell() not in self._view.grid_model.locked:
            editor.selectAll()  # Stay, so that the slip can be put right.
            return
        self.closeEditor.emit(editor, QStyledItemDelegate.EndEditHint.NoHint)
        if event.key() in _ONWARD:
            self._view.go_onward()
        else:
            self._view.keyPressEvent(event)


def _is_mnemonic(event: QKeyEvent) -> bool:
    is_letter = Qt.Key.Key_A <= event.key() <= Qt.Key.Key_Z
    return is_letter and event.modifiers() == Qt.KeyboardModifier.AltModifier


def _leaves(editor: QLineEdit, event: QKeyEvent) -> bool:
    ends: dict[int, int] = {Qt.Key.Key_Left: 0, Qt.Key.Key_Right: len(editor.text())}
    at_end = editor.cursorPosition() == ends.get(event.key()) and not editor.hasSelectedText()
    return at_end or event.key() in (*_ONWARD, Qt.Key.Key_Up, Qt.Key.Key_Down)
