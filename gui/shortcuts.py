"""Keeps text fields from swallowing the window's shortcuts."""

import re

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QWidget

_Key = QKeySequence.StandardKey


class ShortcutGuard(QObject):
    """Watches only the field in focus: a filter on the application would slow every event."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._watch)

    def _watch(self, _: QWidget | None, field: QWidget | None) -> None:
        if isinstance(field, QLineEdit | QAbstractSpinBox) and field.window() is self._window:
            field.installEventFilter(self)

    def eventFilter(self, field: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.ShortcutOverride:
            return False
        if event.key() == Qt.Key.Key_E and event.modifiers() == Qt.KeyboardModifier.ControlModifier:
            return True  # On X11 a text field takes this for "end of line".
        if event.matches(_Key.Paste):
            text = QGuiApplication.clipboard().text().strip()
            is_list = isinstance(field, QAbstractSpinBox) and len(re.findall(r"\d+", text)) > 3
            return "\n" in text or "\t" in text or is_list  # Cells belong in the grid.
        is_history = event.matches(_Key.Undo) or event.matches(_Key.Redo)
        return is_history and isinstance(field, QAbstractSpinBox)
