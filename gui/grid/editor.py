"""Typing in a cell."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from magicknight.gui.grid.model import Index
from magicknight.gui.grid.painting import fitted_font


class CellEditor(QStyledItemDelegate):
    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = QLineEdit(parent, alignment=Qt.AlignmentFlag.AlignCenter)
        editor.setFont(fitted_font(parent.font(), option.rect.width(), 3) or parent.font())
        return editor

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        """Enter goes on to the next cell, so a square can be typed straight through."""
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        ):
            self.commitData.emit(editor)
            self.closeEditor.emit(editor, QStyledItemDelegate.EndEditHint.EditNextItem)
            return True
        return super().eventFilter(editor, event)
