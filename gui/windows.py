"""The program's windows. There is one, unless more work came back than one can show."""

from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFileOpenEvent

from magicknight.gui.main_window import MainWindow


class Windows(QObject):
    def __init__(self) -> None:
        super().__init__()
        self.all: list[MainWindow] = []

    def start(self, file: Path | None = None) -> None:
        """Show each piece of work that was cut off, and `file`, in a window of its own."""
        while (pieces := self._add().session.restore_work()) > 1:
            pass
        if file:
            (self._add() if pieces else self.all[-1]).open_file(file)

    def shut_down(self) -> None:
        """The program is ending, perhaps for a logout that asked nobody."""
        for window in self.all:
            window.shut_down()

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        """On macOS, a double-clicked file arrives as an event for the application."""
        if not isinstance(event, QFileOpenEvent):
            return False
        visible = [window for window in self.all if window.isVisible()]
        (visible[-1] if visible else self._add()).open_file(Path(event.file()))
        return True

    def _add(self) -> MainWindow:
        window = MainWindow()
        self.all.append(window)
        window.show()
        return window
