"""Marks on the cells where the user's grid differs: a frame, and their value where it fits."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPen

from magicknight.core.differences import Differences
from magicknight.core.text import shorten
from magicknight.gui.drawing.colours import MARKER, RIM
from magicknight.gui.drawing.geometry import Geometry
from magicknight.gui.drawing.painting import CENTRED

_SIDE_FOR_VALUES = 44
_MOST_MARKS = 40_000  # More than that are too small to see, and slow to draw.


def mark_differences(painter: QPainter, geometry: Geometry, differences: Differences) -> None:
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
