"""Unexpected errors get a dialog and a log entry. Nothing vanishes silently."""

import faulthandler
import platform
import sys
import traceback
from contextlib import suppress
from datetime import datetime
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMessageBox

from magicknight.core import __version__
from magicknight.core.errors import explain
from magicknight.core.text import tr
from magicknight.gui.state.settings import data_folder
from magicknight.gui.widgets.dialogs import message_box

_MAX_LOG_BYTES = 1_000_000
# faulthandler also notes harmless exceptions that Windows goes on to handle.
_FATAL_SIGNS = ("Fatal Python error", "access violation", "stack overflow")


class CrashReporter(QObject):
    _caught = Signal(str, str)  # Carries an error from any thread to the UI thread.

    def __init__(self) -> None:
        super().__init__()
        self.log = data_folder() / "errors.log"
        self.dialog: QMessageBox | None = None
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self.report
        # After a crash in native code no dialog is possible, so the next start shows it.
        with suppress(OSError):
            self.log.parent.mkdir(parents=True, exist_ok=True)
            self._native_log = self.log.with_name("crash.log").open("a+", errors="replace")
            self._native_log.seek(0)
            last_words = self._native_log.read(_MAX_LOG_BYTES)
            self._native_log.truncate(0)
            faulthandler.enable(self._native_log)
            if any(sign in last_words for sign in _FATAL_SIGNS):
                self._record(tr("Magic Knight closed unexpectedly last time."), last_words)

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        summary = explain(error) or tr(
            "Something went wrong in Magic Knight. You can save your work and carry on."
        )
        self._record(summary, "".join(traceback.format_exception(kind, error, trace)))

    def _record(self, summary: str, trace: str) -> None:
        when = datetime.now().astimezone().isoformat(timespec="seconds")
        details = f"Magic Knight {__version__} on {platform.platform()} at {when}\n{trace}"
        if sys.stderr:
            print(details, file=sys.stderr)
        with suppress(OSError):
            self.log.parent.mkdir(parents=True, exist_ok=True)
            is_full = self.log.exists() and self.log.stat().st_size > _MAX_LOG_BYTES
            with self.log.open("w" if is_full else "a", encoding="utf-8", errors="replace") as log:
                print(details, file=log)
            summary += "\n\n" + tr(
                "If you report this, send the details too. They are also in {path}", path=self.log
            )
        self._caught.emit(summary, details)

    def _show(self, summary: str, details: str) -> None:
        if self.dialog and self.dialog.isVisible():
            return  # An error in painting would otherwise open dialogs without end.
        self.dialog = message_box(None, QMessageBox.Icon.Critical, summary)
        self.dialog.setDetailedText(details)
        self.dialog.setDefaultButton(self.dialog.addButton(QMessageBox.StandardButton.Close))
        copy = self.dialog.addButton(tr("Copy details"), QMessageBox.ButtonRole.ActionRole)
        copy.clicked.connect(lambda: QGuiApplication.clipboard().setText(details))
        self.dialog.show()
