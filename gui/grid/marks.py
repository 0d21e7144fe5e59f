"""What the table draws over its cells on screen, and an exported picture doesn't."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPalette, QPen

from magicknight.core.grid import Region
from magicknight.gui.drawing.geometry import Geometry
from magicknight.gui.drawing.painting import ruling_pen
from magicknight.gui.drawing.theme import ACCENT


def mark_current(painter: QPainter, cell: QRectF, palette: QPalette) -> None:
    """Draw a ring of the accent around a plain one. One of the two shows on any colour."""
    outer, inner = (4, 4) if cell.height() >= 56 else (3, 2) if cell.height() >= 34 else (2, 1)
    radius = _corner_radius(cell.height())
    _ring(painter, _grown(cell, -1), radius, palette.base().color(), outer + inner - 1)
    _ring(painter, cell, radius, palette.color(ACCENT), outer)


def mark_selection(painter: QPainter, area: QRectF, palette: QPalette) -> None:
    tint = QColor(palette.highlight().color())
    tint.setAlphaF(0.16)
    painter.fillRect(area, tint)
    _ring(painter, area, 0, palette.base().color(), 4)
    _ring(painter, area, 0, palette.color(ACCENT), 2)


def round_corners(
    painter: QPainter, geometry: Geometry, shape: tuple[int, int], palette: QPalette
) -> None:
    """Outline the whole grid, as far as its edge is among the cells of `geometry`."""
    spans = zip(geometry.region, shape, strict=True)
    if all(span.start > 0 and span.stop < count for span, count in spans):
        return
    radius, pen = _corner_radius(geometry.side), ruling_pen(palette, geometry.side)
    # Cut down to just outside those cells, as far-off corners are slow to stroke.
    near = _grown(geometry.area(geometry.region), 20)
    whole = geometry.area(Region(*map(range, shape))) & near
    _ring(painter, _grown(whole, 4), radius + 4, palette.window().color(), 4)
    _ring(painter, whole, radius, pen.color(), 1)


def _grown(box: QRectF, pixels: float) -> QRectF:
    return box.adjusted(-pixels, -pixels, pixels, pixels)


def _corner_radius(side: float) -> float:
    return min(8, side / 8)


def _ring(painter: QPainter, box: QRectF, radius: float, colour: QColor, width: float) -> None:
    """Draw a line just inside `box`."""
    half = width / 2
    path, radius = QPainterPath(), max(0, radius - half)
    path.addRoundedRect(_grown(box, -half), radius, radius)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.strokePath(path, QPen(colour, width, j=Qt.PenJoinStyle.MiterJoin))
