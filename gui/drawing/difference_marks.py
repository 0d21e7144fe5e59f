"""Marks on the cells where the user's grid differs: a frame, and their value where it fits."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPen

from magicknight.core.differences import Differences
from magicknight.core.grid import Cell, Region
from magicknight.core.text import shorten, tr
from magicknight.gui.drawing.colours import FLAG, MARKER, RIM, Shades
from magicknight.gui.drawing.geometry import Geometry
from magicknight.gui.drawing.painting import CENTRED

_SIDE_FOR_VALUES = 44
_MOST_MARKS = 40_000  # More than that are too small to see, and slow to draw.
_FLAG_REACH = 3  # Pixels to each side, since a single one would go unseen.


def difference_remarks(differences: Differences | None, cell: Cell) -> list[str]:
    return [differences.describe(cell)] if differences and differences.mask[cell] else []


def difference_key(differences: Differences | None) -> list[tuple[int, str]]:
    return [(FLAG, tr("framed: yours differs"))] if differences and differences.count else []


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


def mark_differences(
    painter: QPainter, geometry: Geometry, differences: Differences | None
) -> None:
    if not differences:
        return
    rows, columns = geometry.region
    places = np.argwhere(differences.within(geometry.region))[:_MOST_MARKS].tolist()
    cells = [(rows[i], columns[j]) for i, j in places]
    width = max(1.0, min(2.5, geometry.side / 14))
    frames = [geometry.rect(cell).adjusted(width, width, -width, -width) for cell in cells]
    painter.save()
    for pen in (QPen(RIM, width + 1.5), QPen(MARKER, width)):
        painter.setPen(pen)
        painter.drawRects(frames)
    if geometry.side >= _SIDE_FOR_VALUES:
        height = min(24.0, geometry.side * 0.27)
        font = painter.font()
        font.setPixelSize(int(height * 0.85))
        font.setBold(True)
        font.setItalic(False)
        painter.setFont(font)
        painter.setPen(RIM)
        for cell, frame in zip(cells, frames, strict=True):
            tag = QRectF(frame.left(), frame.bottom() - height, frame.width(), height)
            painter.fillRect(tag, MARKER)
            painter.drawText(tag, CENTRED, "≠ " + (shorten(differences.given_text(cell), 4) or "?"))
    painter.restore()
