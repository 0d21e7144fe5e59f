"""The one way out for grids and pictures: to a file or to the clipboard, on a worker."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from magicknight.core.formats.writing import CsvOptions, csv_text, export_csv
from magicknight.core.grid import Grid, LazyGrid, Region, complete
from magicknight.core.progress import Progress
from magicknight.core.text import counted, tr
from magicknight.gui.grid.dialogs import ExportDialog
from magicknight.gui.grid.pictures import Picture, picture_kinds, save_picture
from magicknight.gui.state.jobs import JobRunner
from magicknight.gui.state.settings import Settings
from magicknight.gui.widgets.dialogs import Button, ask, choose_save_path, run_once, warn

MAX_CLIPBOARD_CELLS = 1_000_000
MAX_MARKUP_CELLS = 10_000
_TRIVIAL_CELLS = 400


class Exporter(QObject):
    announced = Signal(str)

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window)
        self._window, self.settings = window, settings
        self.jobs = JobRunner(self)
        self.clipboard_jobs = JobRunner(self)
        for runner in (self.jobs, self.clipboard_jobs):
            runner.failed.connect(lambda message: warn(window, message))
        self.jobs.cancelled.connect(
            lambda: self.announced.emit(tr("Cancelled. No file was changed."))
        )

    def export_grid(self, name: str, grid: Grid, selection: Region | None = None) -> None:
        if not self._is_free():
            return
        dialog = ExportDialog(self._window, grid, selection, self.settings)
        if not run_once(dialog):
            return
        region, options = dialog.region, dialog.options
        self.settings.delimiter = dialog.delimiter.currentData()
        self.settings.headers = options.headers
        if path := self.choose(name, {".csv": tr("CSV file")}):
            self.write_grid(path, grid, options, region)

    def write_grid(
        self,
        path: Path,
        grid: Grid,
        options: CsvOptions,
        region: Region | None = None,
        then: Callable[[], object] | None = None,
    ) -> None:
        self.write(path, lambda progress: export_csv(grid, path, options, progress, region), then)

    def export_picture(self, picture: Picture) -> None:
        if path := self.choose(picture.name, picture_kinds()):
            self.write(path, lambda progress: save_picture(picture, path, progress))

    def choose(self, name: str, kinds: dict[str, str]) -> Path | None:
        return (
            choose_save_path(self._window, self.settings, name, kinds) if self._is_free() else None
        )

    def write(
        self, path: Path, work: Callable[[Progress], None], then: Callable[[], object] | None = None
    ) -> None:
        self.run(work, tr("Saved {name}", name=path.name), then)

    def run(
        self, work: Callable[[Progress], None], news: str, then: Callable[[], object] | None = None
    ) -> None:
        def finish(_: None) -> None:
            self.announced.emit(news)
            if then:
                then()

        if self._is_free():
            self.jobs.start(work, finish)

    def copy(
        self,
        name: str,
        grid: Grid,
        region: Region,
        markup: Callable[[Grid, Region], str] | None = None,
    ) -> None:
        """Copy as tab-separated text, or as what `markup` writes."""
        limit = MAX_MARKUP_CELLS if markup else MAX_CLIPBOARD_CELLS
        if region.size > limit:
            question = tr(
                "{count:,} cells are too many for the clipboard, which takes {limit:,}. "
                "Export them to a file instead?",
                count=region.size,
                limit=limit,
            )
            if ask(self._window, question, Button.Yes | Button.No) == Button.Yes:
                self.export_grid(name, grid, region)
            return

        def write(progress: Progress) -> str:
            progress.begin(tr("Copying"))
            complete(grid, region, progress)
            return (
                markup(grid, region)
                if markup
                else csv_text(grid, region, CsvOptions("\t"), progress)
            )

        def deliver(text: str) -> None:
            QGuiApplication.clipboard().setText(text)
            self.announced.emit(
                tr("Copied {cells}", cells=counted(region.size, tr("cell"), tr("cells")))
            )

        is_ready = not (isinstance(grid, LazyGrid) and grid.pending(region))
        self.clipboard_jobs.start(
            write, deliver, trivial=is_ready and region.size <= _TRIVIAL_CELLS
        )

    def _is_free(self) -> bool:
        if self.jobs.busy:
            warn(
                self._window, tr("A file is still being written. Wait for it, or cancel it below.")
            )
        return not self.jobs.busy
