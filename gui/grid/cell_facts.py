"""One cell in words and colours, taken from the same Look that paints it."""

from collections.abc import Callable, Sequence

from PySide6.QtGui import QColor, QFont, QGuiApplication

from magicknight.core.grid import Cell, Grid, Region
from magicknight.core.text import shorten, tr
from magicknight.gui.drawing.colours import colour_table, inks, pencil_ink
from magicknight.gui.drawing.look import Look

Describer = Callable[[Cell], list[str]]  # Returns sentences about a cell.
_LONGEST_VALUE = 60


class CellFacts:
    def __init__(
        self, grid: Grid, look: Look, cell: Cell, describers: Sequence[Describer] = ()
    ) -> None:
        self._look, self._cell, self._describers = look, cell, describers
        self._region = Region.at(cell)
        self._block = grid.block(*self._region)

    def text(self) -> str:
        return self._look.texts(self._block, self._region)[0][0]

    def tooltip(self) -> str:
        if self._look.is_plain:
            return "\n".join(self._remarks())
        return "\n".join([self._caption(), *self._remarks()])

    def description(self) -> str:
        """Return what a sighted user learns from the cell's style and its surroundings."""
        more = (sentence for describe in self._describers for sentence in describe(self._cell))
        return " ".join([*self._remarks(), *more])

    def spoken(self) -> str:
        return f"{self._caption()}\n{self.description()}".rstrip()

    def fill(self) -> QColor:
        return colour_table(QGuiApplication.palette()).fills[self._shade()]

    def ink(self) -> QColor:
        palette = QGuiApplication.palette()
        return pencil_ink(palette) if self._is_pencilled() else inks(palette)[self._shade()]

    def font(self) -> QFont:
        font = QFont()
        font.setItalic(self._is_pencilled())
        return font

    def _caption(self) -> str:
        position, text = self._look.position(self._cell), shorten(self.text(), _LONGEST_VALUE)
        return tr("{position}: {value}", position=position, value=text) if text else position

    def _remarks(self) -> list[str]:
        return self._look.remarks(self._cell, self._block.item())

    def _shade(self) -> int:
        return int(self._look.shades(self._block, self._region).item())

    def _is_pencilled(self) -> bool:
        return bool(self._look.pencilled(self._block, self._region).item())
