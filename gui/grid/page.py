"""The page of a mode whose subject is a grid."""

from functools import partial
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from magicknight.core.grid import Cell
from magicknight.core.text import tr
from magicknight.gui.grid.area import GridArea
from magicknight.gui.grid.overview import Overview
from magicknight.gui.state.commands import Command, Commands
from magicknight.gui.state.comparing import Comparing
from magicknight.gui.state.grid import ShownGrid
from magicknight.gui.state.mode import ModeState
from magicknight.gui.views.page import Page
from magicknight.gui.widgets.labels import Result
from magicknight.gui.widgets.layouts import button, column, panel, row, scroll_to_soon
from magicknight.gui.widgets.section import Section

State = TypeVar("State", bound=ModeState, covariant=True)


class GridPage(Page[State]):
    def __init__(self, state: State, shown: ShownGrid, area: GridArea) -> None:
        super().__init__(state, area)
        self.shown, self.area, self.view = shown, area, area.view
        shown.reveal_requested.connect(self._reveal)

    def refresh(self) -> None:
        self.area.show_grid(self.shown)

    def commands(self) -> Commands:
        return super().commands() | {
            Command.ZOOM_IN: partial(self.zoom, 1),
            Command.ZOOM_OUT: partial(self.zoom, -1),
            Command.RESET_ZOOM: partial(self.zoom, 0),
            Command.FIT_WINDOW: self.area.pane.toggle_fitting,
        }

    def finish_typing(self) -> None:
        self.view.finish_editing()

    def present(self, is_on: bool) -> None:
        self.area.present(is_on)

    def zoom(self, steps: int) -> None:
        """Zoom in or out, or with 0 go back to the fitting size."""
        if steps:
            self.area.pane.zoom(steps)
        else:
            self.area.pane.reset_zoom()

    def _reveal(self, cell: Cell) -> None:
        self.view.reveal(cell)


class OverviewSection(Section):
    """A map of the grid, with `more` under it. It is there only while some cells are out of sight.

    It follows the table by itself, so a page has nothing to refresh.
    """

    def __init__(self, shown: ShownGrid, area: GridArea, *more: QWidget) -> None:
        overview = Overview(area.view)
        super().__init__(tr("Overview"), panel(column(overview, *more)))
        self.map, self._shown, self._area = overview, shown, area
        self.hide()
        area.pane.arranged.connect(self._follow_table)

    def _follow_table(self) -> None:
        if self._area.shown is self._shown:  # The tab's other modes use the same table.
            self.setVisible(self._area.pane.is_cut_off)
            self.map.show_grid(self._shown.grid, self._shown.look)


class CompareSection(QWidget):
    def __init__(self, comparing: Comparing) -> None:
        super().__init__()
        self._comparing = comparing
        self._shown_verdict = ""
        self.verdict, self.notes, self.cell = Result(), Result(), Result()
        bold = self.verdict.font()
        bold.setBold(True)
        self.verdict.setFont(bold)
        self.place = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self.previous = button(tr("Previous"), lambda: comparing.step(backwards=True))
        self.next = button(tr("Next"), comparing.step)
        self.steps = panel(row(self.previous, self.place, self.next))
        self.paste = button(tr("Paste"), comparing.paste)
        self.end = button(tr("End"), comparing.end, tr("End the comparison"))
        sources = row(self.paste, button(tr("Open…"), comparing.open), self.end)
        content = column(self.verdict, self.notes, sources, self.steps, self.cell)
        self.section = Section(tr("Compare with mine"), panel(content), expanded=True)
        self.setLayout(column(self.section))

    def refresh(self) -> None:
        comparing = self._comparing
        self.setVisible(comparing.is_active)
        if comparing.verdict not in ("", self._shown_verdict):
            self.section.expand()
            scroll_to_soon(self)
        self._shown_verdict = comparing.verdict
        self.verdict.show_text(comparing.verdict)
        self.notes.show_text(comparing.notes)
        self.cell.show_text(comparing.cell_text)
        self.place.setText(comparing.place_text)
        self.steps.setVisible(comparing.can_step)
