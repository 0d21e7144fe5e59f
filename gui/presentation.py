"""Full screen, for the front of a class: the grid, a large caption, and a clicker's keys."""

from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow

from magicknight.gui.state.session import Session

_STEP_KEYS = {
    1: ("Space", "Right", "Down", "PgDown"),
    -1: ("Left", "Up", "PgUp"),
}


class Presentation(QObject):
    toggled = Signal()

    def __init__(self, window: QMainWindow, session: Session) -> None:
        super().__init__(window)
        self._window, self._session = window, session
        self._shortcuts = []
        for steps, keys in _STEP_KEYS.items():
            shortcut = QShortcut(window)
            shortcut.setKeys([QKeySequence(key) for key in keys])
            shortcut.activated.connect(partial(self._step, steps))
            self._shortcuts.append(shortcut)
        self.refresh()

    @property
    def is_on(self) -> bool:
        return self._session.is_presenting

    def toggle(self) -> None:
        self._session.is_presenting = not self.is_on
        # Not toggled, as the window manager may have changed the state too.
        full, state = Qt.WindowState.WindowFullScreen, self._window.windowState()
        self._window.setWindowState(state | full if self.is_on else state & ~full)
        self.toggled.emit()

    def refresh(self) -> None:
        """Where there are no steps, the keys keep their use in the grid."""
        for shortcut in self._shortcuts:
            shortcut.setEnabled(self.is_on and self._session.current.has_steps)

    def _step(self, steps: int) -> None:
        self._session.current.take_steps(steps)
