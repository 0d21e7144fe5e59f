"""Qt's file dialog puts file names into message boxes, which would take <b> in one for HTML."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QApplication, QMessageBox


class _PlainText(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Polish and isinstance(watched, QMessageBox):
            watched.setTextFormat(Qt.TextFormat.PlainText)
        return False


@contextmanager
def plain_questions() -> Iterator[None]:
    """Make every message box that opens within the block show its text as it is."""
    application, plain_text = QApplication.instance(), _PlainText()
    assert application
    application.installEventFilter(plain_text)
    try:
        yield
    finally:
        application.removeEventFilter(plain_text)
