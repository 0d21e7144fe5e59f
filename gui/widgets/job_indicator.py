"""A job's progress and its Cancel button."""

from PySide6.QtWidgets import QLabel, QProgressBar, QWidget

from magicknight.core.text import tr
from magicknight.gui.state.jobs import JobRunner
from magicknight.gui.widgets.labels import named
from magicknight.gui.widgets.layouts import button, row

_SECONDS_UNSEEN = 0.15  # A quicker job would only flicker.


class JobIndicator(QWidget):
    def __init__(self, runner: JobRunner) -> None:
        super().__init__()
        self._runner = runner
        self.label = QLabel()
        self.label.setMinimumWidth(1)
        self.bar = named(QProgressBar(maximum=1000, textVisible=False), tr("Progress"))
        self.bar.setFixedSize(90, 10)
        self.cancel = button(tr("Cancel"), runner.cancel)
        self.setLayout(row(self.label, self.bar, self.cancel))
        self.hide()
        runner.ticked.connect(self._refresh)

    def _refresh(self) -> None:
        progress = self._runner.progress
        self.setVisible(progress is not None and progress.age > _SECONDS_UNSEEN)
        if progress:
            self.label.setText(progress.text())
            self.bar.setMaximum(0 if progress.fraction is None else 1000)
            self.bar.setValue(int(1000 * (progress.fraction or 0)))
