"""What all dialogs share."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt
from PySide6.QtWidgets import QApplication, QDialog, QDialogButtonBox, QMessageBox, QWidget

from magicknight.gui.widgets.style import apply_style_sheet


def button_box(button: QDialogButtonBox.StandardButton, parent: QWidget) -> QDialogButtonBox:
    box = QDialogButtonBox(parent)
    box.addButton(button)
    return box


def message_box(parent: QWidget | None, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    box = QMessageBox(icon, "Magic Knight", text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    if not parent:
        apply_style_sheet(box)
    return box


def run_once(dialog: QDialog) -> int:
    """Wait for a dialog's answer. It stays readable until the event loop runs again."""
    loop = QEventLoop()  # After `exec`, PySide may keep the dialog's Python half for ever.
    dialog.finished.connect(loop.quit)
    dialog.setModal(True)
    dialog.show()
    loop.exec()
    dialog.hide()  # The loop also ends when the program does.
    dialog.deleteLater()
    return dialog.result()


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
