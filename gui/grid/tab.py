"""The frame that both tabs share: controls above, the table, and a side pane."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QLayout, QScrollArea, QSplitter, QWidget

from magicknight.core.grid import Cell, Grid, Region
from magicknight.core.text import tr
from magicknight.gui.grid.dialogs import GoToDialog
from magicknight.gui.grid.legend import Legend
from magicknight.gui.grid.look import Look
from magicknight.gui.grid.model import GridModel
from magicknight.gui.grid.overview import Overview
from magicknight.gui.grid.pane import GridPane
from magicknight.gui.grid.pictures import grid_picture
from magicknight.gui.grid.view import GridView
from magicknight.gui.state.exporter import Exporter
from magicknight.gui.state.jobs import JobRunner
from magicknight.gui.theme import MUTED
from magicknight.gui.widgets.dialogs import run_once
from magicknight.gui.widgets.labels import Paragraph
from magicknight.gui.widgets.layouts import STRETCH, button, column, panel, row
from magicknight.gui.widgets.number_box import NumberBox


class GridTab(QWidget):
    status_changed = Signal()
    grid_changed = Signal()

    def __init__(self, exporter: Exporter, table_name: str, accessible_name: str) -> None:
        super().__init__()
        self.exporter = exporter
        self.status = ""
        self.file_name = ""  # Suggested for exports, without a suffix.
        self.long_jobs: list[JobRunner] = []  # Those that the status bar should show.
        self.model = GridModel(self)
        self.view = GridView(self.model)
        self.view.setObjectName(table_name)
        self.view.setAccessibleName(accessible_name)
        self.pane = GridPane(self.view)
        self.legend = Legend(self.model)
        self.footer = row(self.legend)
        self.footer.setStretch(0, 1)
        self.overview = Overview(self.view)
        self.notice = Paragraph(role=MUTED)
        self.export_button = button(tr("Export CSV…"), self.export_csv)
        self.view.picked.connect(self.describe_selection)

    def arrange(
        self, controls: list[QWidget], side: list[QWidget | QLayout], side_width: int
    ) -> None:
        content = panel(column(*side, STRETCH))
        content.setContentsMargins(10, 0, 6, 0)
        self.side = QScrollArea(widgetResizable=True)
        self.side.setFrameShape(QFrame.Shape.NoFrame)
        self.side.setWidget(content)
        self.side.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.side.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.side.setMinimumWidth(self.fontMetrics().horizontalAdvance("0") * 42)
        table = column(self.pane, self.footer)
        table.setStretch(0, 1)
        splitter = QSplitter(childrenCollapsible=False)
        splitter.addWidget(panel(table))
        splitter.addWidget(self.side)
        splitter.setSizes([1000 * (100 - side_width), 1000 * side_width])
        layout = column(row(*controls, STRETCH, self.export_button), self.notice, splitter)
        layout.setStretchFactor(splitter, 1)
        layout.setContentsMargins(12, 10, 12, 6)
        layout.setSpacing(8)
        self.setLayout(layout)

    def watch(self, box: NumberBox) -> NumberBox:
        """Show what is wrong with a typed number beside the controls."""
        box.rejected.connect(self.notice.complain)
        box.accepted.connect(self.notice.say)
        return box

    def show_grid(self, grid: Grid | None, look: Look | None = None) -> None:
        reshaped = (grid.shape if grid else (0, 0)) != self.model.shape
        self.overview.clear()
        self.model.show(grid, look)
        if reshaped:
            self.pane.fit()
            self.view.centre_on((0, 0))
        self.export_button.setEnabled(grid is not None)
        self.show_look(self.model.look)
        self.describe_selection()
        self.grid_changed.emit()

    def show_look(self, look: Look) -> None:
        self.model.show(self.model.grid, look)
        self.pane.arrange()
        self.legend.update()
        self.overview.refresh()

    def describe_selection(self) -> None:
        cell = self.view.current_cell()
        self.set_status(self.describe_cell(cell) if cell else "")

    def describe_cell(self, cell: Cell) -> str:
        raise NotImplementedError

    def set_status(self, text: str) -> None:
        self.status = text
        self.status_changed.emit()

    def export_csv(self) -> None:
        if grid := self.model.grid:
            self.exporter.export_grid(self.file_name, grid, self.view.selected_region())

    def export_picture(self) -> None:
        if grid := self.model.grid:
            self.exporter.export_picture(grid_picture(self.file_name, grid, self.model.look))

    def copy(self, markup: Callable[[Grid, Region], str] | None = None) -> None:
        """Copy the selection, or all if there is none. One cell makes no table for `markup`."""
        if grid := self.model.grid:
            region = self.view.selected_region()
            if region is None or (markup and region.size == 1):
                region = Region.whole(grid)
            self.exporter.copy(self.file_name, grid, region, markup)

    def zoom(self, steps: int) -> None:
        """Zoom in or out, or with 0 go back to the fitting size."""
        if steps:
            self.pane.zoom(steps)
        else:
            self.pane.fit()

    def ask_for_cell(self) -> None:
        if grid := self.model.grid:
            dialog = GoToDialog(self, grid, self.view.current_cell() or (0, 0))
            if run_once(dialog):
                self.view.go_to(dialog.cell)
                self.view.setFocus()
