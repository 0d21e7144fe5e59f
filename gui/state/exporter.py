"""The one way out for grids and pictures: to a file or to the clipboard, on a worker.

Writing and drawing each take long to import, so each is imported where it is needed: if possible,
by the worker.
"""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, QStringListModel, Signal
from PySide6.QtGui import QGuiApplication, QImage

from magicknight.core.formats.spreadsheets import number_warnings, width_warning
from magicknight.core.formats.writing.markup import html
from magicknight.core.formats.writing.options import DECIMAL_MARKS, WriteOptions
from magicknight.core.grid import Grid, LazyGrid, Region, complete
from magicknight.core.numbers import NumberStyle
from magicknight.core.progress import Progress
from magicknight.core.text import sentences, size_text, tr, translate, trn
from magicknight.gui.drawing.figure import Figure
from magicknight.gui.drawing.look import Look
from magicknight.gui.state.commands import Callback
from magicknight.gui.state.export_choices import (
    PICTURE_KINDS,
    PICTURE_SETTINGS,
    ExportChoices,
    PictureChoices,
    local_decimal,
)
from magicknight.gui.state.jobs import PYTHON_CELL_COST, JobRunner
from magicknight.gui.state.prompts import Answer, Prompts
from magicknight.gui.state.settings import Setting, Settings

MAX_CLIPBOARD_CELLS = 1_000_000
MAX_MARKUP_CELLS = 10_000
MAX_HTML_CELLS = 2_500  # A word processor takes long over a larger table.
# An export past either of these says so before it begins.
LARGE_FILE_BYTES = 100_000_000
MANY_PENDING_CELLS = 4_000_000
FORMAT = Setting("export_format", "csv")  # A key of WRITERS.

T = TypeVar("T")
WriteMarkup = Callable[[Grid, Region], str]


def _put_on_clipboard(text: str, table: str) -> None:
    clipboard = QGuiApplication.clipboard()
    if not table:
        clipboard.setText(text)
        return
    # The clipboard outlives Python, so the data must be made by Qt, or it would crash the exit.
    model = QStringListModel([""])
    data = model.mimeData([model.index(0)])
    data.clear()
    data.setText(text)
    data.setHtml(table)
    clipboard.setMimeData(data)


def _large_export_notice(grid: Grid, region: Region) -> str:
    """Return what to know before waiting for this CSV file, or nothing if it is quickly made."""
    from magicknight.core.formats.writing.csv_writing import estimated_size

    size = estimated_size(grid, region)
    pending = grid.pending(region) if isinstance(grid, LazyGrid) else 0
    if size < LARGE_FILE_BYTES and pending < MANY_PENDING_CELLS:
        return ""
    notes = [tr("The file will be large: about {size}.", size=size_text(size))]
    if pending:
        notes.append(
            trn(
                "{count:,} cell will be computed first.",
                "{count:,} cells will be computed first.",
                pending,
            )
        )
    if too_wide := width_warning(len(region.columns)):
        notes.append(too_wide)
    return sentences(*notes)


class Exporter(QObject):
    reported = Signal(str)  # News for the status bar.
    ticked = Signal()  # Regularly while anything is written or copied.

    def __init__(
        self,
        parent: QObject,
        prompts: Prompts,
        settings: Settings,
        new_runner: Callable[[QObject], JobRunner],
    ) -> None:
        super().__init__(parent)
        self._prompts, self._settings = prompts, settings
        self._when_finished: Callback | None = None
        self._typed_titles: dict[str, str] = {}  # By the title that each replaces.
        self.jobs = new_runner(self)
        self.clipboard_jobs = new_runner(self)
        for runner in (self.jobs, self.clipboard_jobs):
            runner.failed.connect(self._warn)
            runner.ticked.connect(self.ticked)
        self.jobs.cancelled.connect(self._report_cancelled)

    def export_grid(
        self,
        name: str,
        grid: Grid,
        region: Region | None = None,
        look: Look | None = None,
        style: NumberStyle = NumberStyle.DECIMALS,
    ) -> None:
        """Ask where `region`, by default all of `grid`, should go. Suggest the file name `name`.

        A workbook takes its heat colours from `look`.
        """
        region = region or Region.whole(grid)
        notice = _large_export_notice(grid, region)
        if self._is_free() and (not notice or self._agrees_to_export(notice)):
            self._save_grid(name, grid, region, self.choices.options(look, style))

    @property
    def choices(self) -> ExportChoices:
        return ExportChoices.recall(self._settings)

    def ask_for_options(self) -> None:
        if self._prompts.fill_in(choices := self.choices):
            choices.remember(self._settings)

    def choose_table_file(self, name: str, region: Region | None = None) -> Path | None:
        """Ask for a file in one of WRITERS. The last format comes first, if `region` fits it."""
        from magicknight.core.formats.writing.writers import WRITERS, writer_for

        writers = list(WRITERS.values())
        last = WRITERS.get(self._settings[FORMAT])
        if last and not (region and last.refusal(region, self.choices.options())):
            writers.insert(0, last)
        path = self.choose(name, {writer.suffix: translate(writer.title) for writer in writers})
        if path:
            chosen = writer_for(path)
            self._settings[FORMAT] = next(key for key in WRITERS if WRITERS[key] is chosen)
        return path

    def write_grid(self, path: Path, grid: Grid, region: Region, options: WriteOptions) -> None:
        """Write the format that `path` names, and tell what a spreadsheet would get wrong in it."""

        def write(progress: Progress) -> list[str]:
            from magicknight.core.formats.writing.writers import writer_for

            writer = writer_for(path)
            writer.export(grid, path, options, progress, region)
            return writer.warnings(grid, region, options)

        def report(warnings: list[str]) -> None:
            self.reported.emit(" · ".join([tr("Saved {name}", name=path.name), *warnings]))

        self.start(write, report)

    def export_picture(self, figure: Figure) -> None:
        """Ask how `figure` should look and where it should go."""
        choices = self._picture_choices(figure)
        if not (self._is_free() and self._prompts.fill_in(choices)):
            return
        self._settings.remember(PICTURE_SETTINGS, choices)
        self._typed_titles[figure.title] = choices.title
        style = choices.figure_style
        kinds = {suffix: translate(title) for suffix, title in PICTURE_KINDS.items()}
        if not (path := self.choose(figure.name, kinds)):
            return

        def write(progress: Progress) -> None:
            from magicknight.gui.drawing.pictures import save_picture

            save_picture(figure, style, path, progress)

        self.write(path, write)

    def copy_picture(self, figure: Figure) -> None:
        """Copy `figure` with the choices of the last export."""
        style = self._picture_choices(figure).figure_style

        def draw(progress: Progress) -> QImage:
            from magicknight.gui.drawing.figure_page import FigurePage
            from magicknight.gui.drawing.pictures import picture_image

            return picture_image(FigurePage(figure, style), progress)

        def deliver(image: QImage) -> None:
            QGuiApplication.clipboard().setImage(image)
            self.reported.emit(tr("Copied the picture"))

        self.clipboard_jobs.start(draw, deliver)

    def choose(self, name: str, kinds: Mapping[str, str]) -> Path | None:
        return self._prompts.choose_file_to_save(name, kinds) if self._is_free() else None

    def write(self, path: Path, work: Callable[[Progress], None]) -> None:
        self.run(work, tr("Saved {name}", name=path.name))

    def run(self, work: Callable[[Progress], None], news: str) -> None:
        """Do `work` on a worker, and report `news` if it succeeds."""
        self.start(work, lambda _: self.reported.emit(news))

    def start(self, work: Callable[[Progress], T], deliver: Callable[[T], None]) -> None:
        """Do `work` on a worker, unless an export is running, and pass its result to `deliver`."""

        def finish(result: T) -> None:
            deliver(result)
            if self._when_finished:
                self._when_finished()

        if self._is_free():
            self._when_finished = None
            self.jobs.start(work, finish)

    def before_closing(self, close: Callback, try_again: Callback) -> None:
        """Call `close`, unless an export is running that the user wants finished first."""
        self._when_finished = None
        answer = Answer.STOP
        if self.jobs.busy:
            question = tr("A file is still being written. If you stop now, it will not be saved.")
            answer = self._prompts.ask(question, Answer.WAIT, Answer.STOP)
        if answer is Answer.WAIT and self.jobs.busy:
            self._when_finished = try_again  # A failure keeps the window open, to be read.
        elif answer is not Answer.CANCEL:
            close()

    def copy(
        self,
        name: str,
        grid: Grid,
        region: Region,
        markup: WriteMarkup | None = None,
        style: NumberStyle = NumberStyle.DECIMALS,
        caption: str = "",
    ) -> None:
        """Copy as tab-separated text with an HTML table, or as what `markup` writes.

        A `caption` stands above it, as a paragraph of its own.
        """
        limit = MAX_MARKUP_CELLS if markup else MAX_CLIPBOARD_CELLS
        if region.size > limit:
            question = trn(
                "{count:,} cell is too many to copy: the most is {limit:,}. "
                "Export it to a file instead?",
                "{count:,} cells are too many to copy: the most is {limit:,}. "
                "Export them to a file instead?",
                region.size,
                limit=limit,
            )
            if self._agrees_to_export(
                f"{question}\n\n{_large_export_notice(grid, region)}".strip()
            ):
                self._save_grid(name, grid, region, self.choices.options(style=style))
            return

        decimal = DECIMAL_MARKS[local_decimal()]
        heading = f"{caption}\n\n" if caption else ""

        def write(progress: Progress) -> tuple[str, str]:
            from magicknight.core.formats.writing.csv_writing import csv_text

            progress.begin(tr("Copying"))
            complete(grid, region, progress)
            if markup:
                return heading + markup(grid, region), ""
            text = csv_text(
                grid, region, WriteOptions("\t", decimal=decimal, style=style), progress
            )
            has_table = 1 < region.size <= MAX_HTML_CELLS
            return heading + text, html(grid, region, decimal, style, caption) if has_table else ""

        def deliver(written: tuple[str, str]) -> None:
            text, table = written
            _put_on_clipboard(text, table)
            news = trn("Copied {count:,} cell", "Copied {count:,} cells", region.size)
            warnings = [] if markup or table else number_warnings(grid, region)
            self.reported.emit(" · ".join([news, *warnings]))

        must_compute = isinstance(grid, LazyGrid) and grid.pending(region)
        cost = None if must_compute else region.size * PYTHON_CELL_COST
        self.clipboard_jobs.start(write, deliver, cost=cost)

    def _agrees_to_export(self, question: str) -> bool:
        return self._prompts.ask(question, Answer.EXPORT) is Answer.EXPORT

    def _save_grid(self, name: str, grid: Grid, region: Region, options: WriteOptions) -> None:
        if path := self.choose_table_file(name, region):
            self.write_grid(path, grid, region, options)

    def _picture_choices(self, figure: Figure) -> PictureChoices:
        title = self._typed_titles.get(figure.title, figure.title)
        return PictureChoices(figure, title, **self._settings.recall(PICTURE_SETTINGS))

    def _is_free(self) -> bool:
        if self.jobs.busy:
            self._warn(tr("A file is still being written. Wait for it, or cancel it below."))
        return not self.jobs.busy

    def _warn(self, text: str) -> None:
        self._prompts.warn(text)

    def _report_cancelled(self) -> None:
        self.reported.emit(tr("Cancelled. No file was changed."))
