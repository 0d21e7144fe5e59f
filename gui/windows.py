"""The application and its windows. There is one, unless more work came back than one can show."""

import importlib
import signal
import socket
import sys
import time
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QObject, QSocketNotifier, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from magicknight.core import __version__
from magicknight.core.progress import Progress
from magicknight.core.safe_file import ending_signals
from magicknight.gui.main_window import MainWindow
from magicknight.gui.state import process
from magicknight.gui.state.jobs import JobRunner
from magicknight.gui.views.crash import CrashReporter

_SECONDS_TO_APPEAR = 0.5  # A window that starts out of sight is never drawn.
# What most modes need of the core. Importing it at a first click would hold that up for 50 ms.
_NEEDED_SOON = (
    "formats.writing.writers",
    "formats.reading.pieces",
    "formats.written_tour",
    "solver.solve",
    "puzzles.game",
    "knight.tours.counting",
)


def create_application() -> QApplication:
    process.after_imports()
    application = QApplication(sys.argv[:1])
    application.setApplicationName("magicknight")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("magicknight")
    trimming = QTimer(application, interval=process.TRIM_EVERY_MS)
    trimming.timeout.connect(process.trim_heaps)
    trimming.start()
    return application


def run_windows(application: QApplication, file: Path | None) -> int:
    """Open the windows, and return the exit code once the last is closed."""
    reporter = CrashReporter()
    reporter.install()
    windows = Windows()
    application.aboutToQuit.connect(windows.shut_down)
    if sys.platform == "darwin":  # Elsewhere the filter would only slow every event.
        application.installEventFilter(windows)
    try:
        windows.start(file)
    except Exception as error:
        reporter.report(type(error), error, error.__traceback__)
        application.exec()  # Until the dialog is closed.
        return 1
    load_core_in_background(windows.all[0])
    _QuitOnSignals(application)  # Not sooner: Qt ignores an exit before its event loop runs.
    return application.exec()


def load_core_in_background(window: MainWindow) -> None:
    def load(progress: Progress) -> None:
        for name in _NEEDED_SOON:
            progress.check()
            importlib.import_module(f"magicknight.core.{name}")

    JobRunner(window).start(load, lambda _: None)


class Windows(QObject):
    def __init__(self) -> None:
        super().__init__()
        self.all: list[MainWindow] = []

    def start(self, file: Path | None = None) -> None:
        """Show each piece of work that was cut off, and `file`, in a window of its own."""
        pieces = self._add().session.restore_work()
        for _ in range(1, pieces):
            self._add().session.restore_work()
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
        window = MainWindow(is_lazy=True)
        self.all.append(window)
        window.show()
        _wait_until_drawn(window)
        window.build_tabs()
        return window


class _QuitOnSignals(QObject):
    """Ends the program in order, asking nothing, for a shutdown or a Ctrl+C.

    Python handles a signal only when it next runs, so a socket wakes the event loop.
    """

    def __init__(self, application: QApplication) -> None:
        super().__init__(application)
        self._reader, self._writer = socket.socketpair()
        self._writer.setblocking(False)
        signal.set_wakeup_fd(self._writer.fileno())
        for number in ending_signals():
            signal.signal(number, lambda *_: None)
        notifier = QSocketNotifier(self._reader.fileno(), QSocketNotifier.Type.Read, self)
        notifier.activated.connect(self._quit)

    def _quit(self) -> None:
        QApplication.exit(128 + self._reader.recv(1)[0])  # As a shell reports a signal.


def _wait_until_drawn(window: MainWindow) -> None:
    deadline = time.monotonic() + _SECONDS_TO_APPEAR
    while not window.windowHandle().isExposed() and time.monotonic() < deadline:
        time.sleep(0.001)
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
