"""The status bar: what is selected, passing news, and the jobs that are running."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QStatusBar

from magicknight.gui.state.jobs import JobRunner
from magicknight.gui.widgets.announce import announce
from magicknight.gui.widgets.job_indicator import JobIndicator

_NEWS_MS = 5000


class StatusBar(QStatusBar):
    def __init__(self, runners: Sequence[JobRunner]) -> None:
        super().__init__()
        self.status = QLabel(textFormat=Qt.TextFormat.PlainText, indent=10)
        self.status.setMinimumWidth(1)
        self.addWidget(self.status, 1)
        self.indicators = {runner: JobIndicator(runner) for runner in runners}
        for indicator in self.indicators.values():
            self.addPermanentWidget(indicator)
            indicator.hide()
        # A job that starts must not make the table jump.
        self.setMinimumHeight(indicator.sizeHint().height() + 6)

    def show_status(self, text: str) -> None:
        if text != self.status.text():
            self.clearMessage()
            self.status.setText(text)

    def report(self, news: str) -> None:
        self.showMessage(news, _NEWS_MS)
        announce(self, news)
