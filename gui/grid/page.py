"""The page of a mode whose subject is a grid."""

from functools import partial
from typing import TypeVar

from magicknight.core.grid import Cell
from magicknight.gui.grid.area import GridArea
from magicknight.gui.state.commands import Command, Commands
from magicknight.gui.state.grid_mode import GridState
from magicknight.gui.widgets.command_menu import ExportButton
from magicknight.gui.widgets.page import Page

State = TypeVar("State", bound=GridState, covariant=True)


class GridPage(Page[State]):
    def __init__(self, state: State, area: GridArea) -> None:
        super().__init__(state, area)
        self.area, self.view = area, area.view
        self.export_button = ExportButton(state)
        state.reveal_requested.connect(self._reveal)
        state.focus_requested.connect(self._focus_grid)

    def refresh(self) -> None:
        state = self.state
        self.area.show_state(state)
        self.export_button.setEnabled(state.grid is not None)

    def commands(self) -> Commands:
        return super().commands() | {
            Command.ZOOM_IN: partial(self.zoom, 1),
            Command.ZOOM_OUT: partial(self.zoom, -1),
            Command.RESET_ZOOM: partial(self.zoom, 0),
            Command.FIT_WINDOW: self.area.pane.toggle_fitting,
        }

    def finish_typing(self) -> None:
        self.view.finish_editing()

    def zoom(self, steps: int) -> None:
        """Zoom in or out, or with 0 go back to the fitting size."""
        if steps:
            self.area.pane.zoom(steps)
        else:
            self.area.pane.reset_zoom()

    def _reveal(self, cell: Cell) -> None:
        if self.state.is_shown:
            self.view.reveal(cell)

    def _focus_grid(self) -> None:
        if self.state.is_shown:
            self.view.setFocus()
