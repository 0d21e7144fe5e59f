"""How a grid's numbers become text and colour. Each tab refines this."""

from dataclasses import dataclass, field
from typing import ClassVar

import numpy as np
from PySide6.QtGui import QPainter

from magicknight.core.differences import Differences
from magicknight.core.grid import Block, Cell, Mask, Region, blanks_in
from magicknight.core.numbers import Number, number_text
from magicknight.core.text import position_text, tr
from magicknight.gui.drawing.colours import EMPTY, Scale, Shades
from magicknight.gui.drawing.geometry import Geometry

MAX_CHARACTERS = 20


@dataclass(frozen=True)
class Look:
    """Never changes, so a worker can draw a picture with it while the window moves on."""

    is_plain: ClassVar[bool] = False  # Whether to do without coordinates and a legend.

    scale: Scale
    characters: int  # How many the cells need room for.
    differences: Differences | None = field(default=None, kw_only=True)  # From the user's grid.

    def texts(self, block: Block, region: Region) -> list[list[str]]:
        if block.dtype != object:
            return [list(map(str, row)) for row in block.tolist()]
        style = self.scale.style
        return [["" if v is None else number_text(v, style) for v in row] for row in block.tolist()]

    def shades(self, block: Block, region: Region) -> Shades:
        return np.where(blanks_in(block), EMPTY, self.scale.shades(block))

    def pencilled(self, block: Block, region: Region) -> Mask:
        """Return which cells are written lightly, in italics."""
        return np.zeros(block.shape, dtype=np.bool_)

    def is_clue(self, cell: Cell) -> bool:
        """Return whether a puzzle gives the cell, so that it can't be changed."""
        return False

    def position(self, cell: Cell) -> str:
        """Return where a cell is, in words."""
        return position_text(cell, spelled_out=True)

    def remarks(self, cell: Cell, value: Number | None) -> list[str]:
        """Return, as sentences, what the cell's colour, type and marks tell the eye."""
        return [tr("This cell is blank.")] if value is None else []

    def captions(self) -> dict[Cell, str]:
        """Return the few cells that have a word above their number, where there is room."""
        return {}

    def decorate(self, painter: QPainter, geometry: Geometry, block: Block) -> None:
        """Draw over the cells."""

    def legend_entries(self) -> list[tuple[int, str]]:
        """Return the shades that aren't on the scale, each with a meaning."""
        return []
