"""The grid that a mode shows: its look, what is selected in it, and copying and exporting it."""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, Protocol

from PySide6.QtCore import QObject, Signal

from magicknight.core.formats.writing.markup import MARKUPS
from magicknight.core.grid import Cell, Grid, Region
from magicknight.core.numbers import NumberStyle
from magicknight.gui.drawing.colours import Scale
from magicknight.gui.drawing.figure import Figure
from magicknight.gui.drawing.look import Look
from magicknight.gui.state.changes import after_change, one_change
from magicknight.gui.state.commands import COPY_AS, Command, Commands
from magicknight.gui.state.mode import ModeState
from magicknight.gui.state.settings import Setting

MARKUP_HEADERS = {
    name: Setting(f"{name}_headers", markup.has_headers) for name, markup in MARKUPS.items()
}


@dataclass
class Viewpoint:
    """From where the user looks at a grid. It outlasts a change of n."""

    side: int | None = None  # Of a cell, in pixels. None is the smallest that can be read, or more.
    fits_window: bool = False  # The whole grid is shown, however small that makes the cells.
    top: float = 0  # In cells. A grid that is too small for it is scrolled as far as it goes.
    left: float = 0
    scrolled_from: Cell | None = None  # The current cell, if the user has scrolled it out of sight.


@dataclass
class CellChoice:
    """The answer to Go to cell."""

    dialog: ClassVar[str] = "grid.go_to:GoToDialog"
    grid: Grid
    cell: Cell


class Editing(Protocol):
    """What the table needs of a mode whose cells can be typed in."""

    def type_in(self, cell: Cell, text: str) -> bool:
        """Take what was typed for `cell`, and return whether it was good."""

    def refuse_clue(self) -> None:
        """Say why the current cell can't be typed in."""

    def clear_selection(self) -> None: ...


class ShownGrid(QObject):
    """A member of a mode's state. The tab's table shows it."""

    selection_changed = Signal()  # Or the grid under it.
    scrolled = Signal(object)  # The Region in sight.
    reveal_requested = Signal(object)  # A cell that should be scrolled into sight.

    def __init__(self, mode: ModeState, figure: Callable[[Grid, Look], Figure]) -> None:
        """`figure` gives the grid as it is exported. Its name is suggested for all files."""
        super().__init__(mode)
        self.mode, self._figure = mode, figure
        self.grid: Grid | None = None
        self.look = Look(Scale(0, 1), 1)  # A new one makes the table repaint.
        self.placeholder = ""  # Why there is no grid.
        self.editing: Editing | None = None
        self.current: Cell | None = None
        self.selection: Region | None = None
        self.viewpoint = Viewpoint()
        # What the user last chose. A grid that is too small for it doesn't make it forgotten.
        self._chosen: tuple[Cell | None, Region | None] = (None, None)
        mode.rewording.connect(self._repaint_headers)

    @property
    def style(self) -> NumberStyle:
        return self.look.scale.style

    @property
    def figure(self) -> Figure:
        assert self.grid
        return self._figure(self.grid, self.look)

    def commands(self) -> Commands:
        if not (grid := self.grid):
            return {}
        session = self.mode.session
        offered: Commands = {
            Command.EXPORT: self.export,
            Command.EXPORT_PICTURE: lambda: session.exporter.export_picture(self.figure),
            Command.COPY: self.copy,
            Command.COPY_PICTURE: lambda: session.exporter.copy_picture(self.figure),
            **{command: partial(self.copy_as, name) for name, command in COPY_AS.items()},
            Command.SELECT_ALL: lambda: self.select(self.current, Region.whole(grid)),
            Command.GO_TO: self.ask_for_cell,
        }
        if self.selection and self.selection.size > 1:
            offered[Command.EXPORT_SELECTION] = partial(self.export, self.selection)
        return offered

    def set_grid(self, grid: Grid | None, default_cell: Cell | None = None) -> None:
        """Take another grid. The selection stays, as far as it fits."""
        self.grid, (current, selection) = grid, self._chosen
        rows, columns = grid.shape if grid else (0, 0)
        fits = current and current[0] < rows and current[1] < columns
        self.current = current if fits else default_cell
        self.selection = selection.within(rows, columns) if selection else None
        self.selection_changed.emit()

    def set_look(self, look: Look) -> None:
        self.look = look
        self.mode.changed.emit()

    @one_change()
    def select(self, current: Cell | None, selection: Region | None) -> None:
        self._chosen = self.current, self.selection = current, selection
        self.selection_changed.emit()
        self.mode.changed.emit()

    def go_to(self, cell: Cell) -> None:
        self.select(cell, Region.at(cell))
        self.reveal(cell)

    def reveal(self, cell: Cell) -> None:
        if self.mode.is_current:
            after_change(partial(self.reveal_requested.emit, cell))

    def ask_for_cell(self) -> None:
        if not self.grid:
            return
        choice = CellChoice(self.grid, self.current or (0, 0))
        is_chosen = self.mode.session.prompts.fill_in(choice)
        if is_chosen and self.grid and self.grid.shape == choice.grid.shape:
            self.go_to(choice.cell)
            self.mode.request_focus()

    def export(self, region: Region | None = None) -> None:
        """Export the whole grid, whatever is selected, or only `region`."""
        if self.grid:
            name = f"{self.figure.name}-part" if region else self.figure.name
            self.mode.session.exporter.export_grid(name, self.grid, region, self.look, self.style)

    def copy(self) -> None:
        """Copy the selection, or all if there is none."""
        if self.grid:
            region = self.selection or Region.whole(self.grid)
            self.mode.session.exporter.copy(self.figure.name, self.grid, region, style=self.style)

    def copy_as(self, name: str) -> None:
        """Like `copy`, in one of MARKUPS. One cell makes no table, and stands for all."""
        if not self.grid:
            return
        session, region = self.mode.session, self.selection
        if region is None or region.size == 1:
            region = Region.whole(self.grid)
        headers = session.settings[MARKUP_HEADERS[name]]
        write = partial(MARKUPS[name].write, headers=headers, style=self.style)
        session.exporter.copy(self.figure.name, self.grid, region, write, self.style)

    def _repaint_headers(self) -> None:
        self.set_look(copy(self.look))
