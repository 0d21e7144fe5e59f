"""Asking for export options, and for a cell to go to."""

from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from magicknight.core.formats.writing import (
    DELIMITERS,
    CsvOptions,
    estimated_size,
    spreadsheet_warning,
)
from magicknight.core.grid import Cell, Grid, LazyGrid, Region
from magicknight.core.text import size_text, tr
from magicknight.gui.state.settings import Settings
from magicknight.gui.theme import MUTED
from magicknight.gui.widgets.form_dialog import FormDialog
from magicknight.gui.widgets.labels import Paragraph
from magicknight.gui.widgets.layouts import form
from magicknight.gui.widgets.number_box import NumberBox


class ExportDialog(FormDialog):
    def __init__(
        self, parent: QWidget, grid: Grid, selection: Region | None, settings: Settings
    ) -> None:
        super().__init__(parent, tr("Export CSV"), tr("Export…"))
        self._grid = grid
        self._regions = [Region.whole(grid), *([selection] if selection else [])]
        self.extent = QComboBox()
        for name, region in zip((tr("Whole grid"), tr("Selection")), self._regions, strict=False):
            self.extent.addItem(f"{name} ({len(region.rows):,} × {len(region.columns):,})")
        self.extent.setCurrentIndex(int(selection is not None and selection.size > 1))
        self.delimiter = QComboBox()
        for name in DELIMITERS:
            self.delimiter.addItem(tr(name.capitalize()), name)
        self.delimiter.setCurrentIndex(self.delimiter.findData(settings.delimiter))
        self.headers = QCheckBox(tr("Row and column &headers"))
        self.headers.setChecked(settings.headers)
        self.estimate = Paragraph(role=MUTED)
        fields = form({tr("&Cells"): self.extent, tr("&Separator"): self.delimiter})
        fields.addRow("", self.headers)
        self.arrange(fields, self.estimate)
        self.extent.currentIndexChanged.connect(self._describe)
        self.headers.toggled.connect(self._describe)
        self._describe()

    @property
    def region(self) -> Region:
        return self._regions[self.extent.currentIndex()]

    @property
    def options(self) -> CsvOptions:
        return CsvOptions(DELIMITERS[self.delimiter.currentData()], self.headers.isChecked())

    def _describe(self) -> None:
        text = tr("About {size}.", size=size_text(estimated_size(self._grid, self.region)))
        if isinstance(self._grid, LazyGrid) and (pending := self._grid.pending(self.region)):
            text += " " + tr("{count:,} cells will be computed first.", count=pending)
        self.estimate.say(text)
        self.problem.complain(spreadsheet_warning(self.region, self.options) or "")


class GoToDialog(FormDialog):
    def __init__(self, parent: QWidget, grid: Grid, current: Cell) -> None:
        super().__init__(parent, tr("Go to cell"), tr("Go"))
        self._origin = grid.axes.origin
        names = [
            tr(name.capitalize()) if len(name) > 1 else name
            for name in (grid.axes.row, grid.axes.column)
        ]
        self.boxes = [
            self.watch(NumberBox(name, self._origin, count - 1 + self._origin))
            for name, count in zip(names, grid.shape, strict=True)
        ]
        for box, index in zip(self.boxes, current, strict=True):
            box.setValue(index + self._origin)
        self.arrange(form(dict(zip(names, self.boxes, strict=True))))

    @property
    def cell(self) -> Cell:
        row, column = (box.value() - self._origin for box in self.boxes)
        return row, column
