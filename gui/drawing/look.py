"""How a grid's numbers become text and colour. Each tab refines this."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPen

from magicknight.core.differences import Differences
from magicknight.core.grid import Block, Cell, Grid, Mask, Region, blanks_in, chunk_size
from magicknight.core.numbers import Number, number_text
from magicknight.core.progress import Progress
from magicknight.core.text import position_text, shorten, tr
from magicknight.gui.drawing.colours import EMPTY, FLAG, HOTTEST, MARKER, RIM, Scale, Shades
from magicknight.gui.drawing.geometry import CENTRED, Geometry

MAX_CHARACTERS = 20
_SIDE_FOR_VALUES = 44
_MOST_MARKS = 40_000  # More than that are too small to see, and slow to draw.
_FLAG_REACH = 3  # Pixels to each side, since a single one would go unseen.


class CellSample(NamedTuple):
    """A kind of cell that the colour scale doesn't explain, as a legend shows it."""

    meaning: str
    shade: int
    text: str
    is_pencilled: bool = False
    mark: Callable[[QPainter, list[QRectF]], None] | None = None  # What draws over such cells.


@dataclass(frozen=True)
class Look:
    """Never changes, so a worker can draw a picture with it while the window moves on."""

    is_plain: ClassVar[bool] = False  # Whether to do without coordinates and a legend.
    is_typeset: ClassVar[bool] = False  # Whether fractions are stacked, as in print.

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

    def legend_entries(self) -> list[CellSample]:
        return []

    def scale_caption(self) -> str:
        """Return what the numbers count, for the end of the colour bar."""
        return ""


def sampled_shades(grid: Grid, look: Look, side: int, progress: Progress) -> Shades:
    """Return a map of `grid` for `side` pixels, with the cells that differ filled in."""
    bands = []
    sample = Region.whole(grid).sample(side)
    for band in sample.bands(chunk_size(grid, sample)):
        progress.check()
        bands.append(look.shades(grid.block(*band), band))
    shades = np.vstack(bands)
    return flag_differences(shades, sample, look.differences, side) if look.differences else shades


def has_colours(grid: Grid, look: Look) -> bool:
    """Return whether any cell takes its colour from the scale. A large grid is only sampled."""
    samples = (Region.whole(grid).sample(side) for side in (2, 40))  # Mostly, a glance will do.
    return any(look.shades(grid.block(*sample), sample).min() <= HOTTEST for sample in samples)


def difference_remarks(differences: Differences | None, cell: Cell) -> list[str]:
    return [differences.describe(cell)] if differences and differences.mask[cell] else []


def difference_key(differences: Differences | None) -> list[CellSample]:
    sample = CellSample(tr("yours differs"), EMPTY, "≠", mark=_frame_differences)
    return [sample] if differences and differences.count else []


def flag_differences(shades: Shades, sample: Region, differences: Differences, side: int) -> Shades:
    """Mark a map that is `side` pixels wide, and has the `shades` of only a `sample` of the cells.

    A cell that the sample leaves out is marked on the one that stands for it.
    """
    flagged, reach = differences.mask, round(_FLAG_REACH * len(shades) / side)
    for lines in sample:  # The rows, and then the columns.
        merged = np.logical_or.reduceat(flagged, lines)
        grown = merged.copy()
        for offset in range(1, reach + 1):
            grown[offset:] |= merged[:-offset]
            grown[:-offset] |= merged[offset:]
        flagged = grown.T
    return np.where(flagged, np.uint8(FLAG), shades)


def _frame_differences(painter: QPainter, rects: list[QRectF]) -> None:
    if not rects:
        return
    width = max(1.0, min(2.5, rects[0].height() / 14))
    frames = [rect.adjusted(width, width, -width, -width) for rect in rects]
    for pen in (QPen(RIM, width + 1.5), QPen(MARKER, width)):
        painter.setPen(pen)
        painter.drawRects(frames)


def mark_differences(
    painter: QPainter, geometry: Geometry, differences: Differences | None
) -> None:
    if not differences:
        return
    rows, columns = geometry.region
    places = np.argwhere(differences.within(geometry.region))[:_MOST_MARKS].tolist()
    cells = [(rows[i], columns[j]) for i, j in places]
    rects = list(map(geometry.rect, cells))
    painter.save()
    _frame_differences(painter, rects)
    if geometry.side >= _SIDE_FOR_VALUES:
        height = min(24.0, geometry.side * 0.27)
        font = painter.font()
        font.setPixelSize(int(height * 0.85))
        font.setBold(True)
        font.setItalic(False)
        painter.setFont(font)
        painter.setPen(RIM)
        for cell, rect in zip(cells, rects, strict=True):
            tag = QRectF(rect.left() + 2, rect.bottom() - 2 - height, rect.width() - 4, height)
            painter.fillRect(tag, MARKER)
            painter.drawText(tag, CENTRED, "≠ " + (shorten(differences.given_text(cell), 4) or "?"))
    painter.restore()
