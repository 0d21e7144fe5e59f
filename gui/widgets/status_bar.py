"""The status bar: what is selected, passing news, and the jobs that are running."""

from collections.abc import Sequence
from itertools import zip_longest

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QProgressBar, QStatusBar, QWidget

from magicknight.core.progress import Progress
from magicknight.core.text import tr
from magicknight.gui.widgets.labels import announce, named
from magicknight.gui.widgets.layouts import LARGE, button, row

_NEWS_MS = 5000
_SECONDS_UNSEEN = 0.15  # A quicker job would only flicker.


class StatusBar(QStatusBar):
    def __init__(self) -> None:
        super().__init__(sizeGripEnabled=False)
        self.status = QLabel(textFormat=Qt.TextFormat.PlainText, indent=LARGE)
        self.status.setMinimumWidth(1)
        self.addWidget(self.status, 1)
        self.indicators: list[JobIndicator] = []  # As many as have been needed at once.
        # A job that starts must not make the table jump.
        self.setMinimumHeight(self._add_indicator().sizeHint().height())

    def show_jobs(self, jobs: Sequence[Progress]) -> None:
        lasting = [progress for progress in jobs if progress.age > _SECONDS_UNSEEN]
        while len(self.indicators) < len(lasting):
            self._add_indicator()
        for indicator, progress in zip_longest(self.indicators, lasting):
            indicator.show_progress(progress)

    def show_status(self, text: str) -> None:
        if text != self.status.text():
            self.clearMessage()
            self.status.setText(text)

    def report(self, news: str) -> None:
        self.showMessage(news, _NEWS_MS)
        announce(self, news)

    def _add_indicator(self) -> "JobIndicator":
        indicator = JobIndicator()
        self.indicators.append(indicator)
        self.addPermanentWidget(indicator)
        indicator.hide()
        return indicator


class JobIndicator(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._progress: Progress | None = None
        self.label = QLabel()
        self.label.setMinimumWidth(1)
        self.bar = named(QProgressBar(maximum=1000, textVisible=False), tr("Progress"))
        self.bar.setFixedSize(90, 8)
        self.cancel = button(tr("Cancel"), self._cancel)
        self.cancel.setFlat(True)
        self.setLayout(row(self.label, self.bar, self.cancel))

    def show_progress(self, progress: Progress | None) -> None:
        self._progress = progress
        self.setVisible(progress is not None)
        if progress:
            self.label.setText(progress.text())
            self.bar.setMaximum(0 if progress.fraction is None else 1000)
            self.bar.setValue(int(1000 * (progress.fraction or 0)))

    def _cancel(self) -> None:
        if self._progress:
            self._progress.cancel()
