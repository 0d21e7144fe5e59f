"""Marks drawn over cells: arrows, frames and paths, each with a rim that shows on any colour."""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from magicknight.gui.drawing.colours import MARKER, RIM
from magicknight.gui.drawing.geometry import Geometry

_SMOOTH_SEGMENTS = 150


def stroke(
    painter: QPainter,
    path: QPainterPath,
    width: float,
    colour: QColor = MARKER,
    dashed: bool = False,
) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    cap, join = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    painter.strokePath(path, QPen(RIM, width + 2, Qt.PenStyle.SolidLine, cap, join))
    style = Qt.PenStyle.DotLine if dashed else Qt.PenStyle.SolidLine
    painter.strokePath(path, QPen(colour, width, style, cap, join))


def frame(
    painter: QPainter, rects: Iterable[QRectF], colour: QColor = MARKER, dashed: bool = False
) -> None:
    for rect in rects:
        width = min(3.0, max(1.0, min(rect.width(), rect.height()) / 14))
        path = QPainterPath()
        path.addRect(rect.adjusted(width, width, -width, -width))
        stroke(painter, path, width, colour, dashed)


def arrow(
    painter: QPainter, line: QLineF, side: float, colour: QColor = MARKER, dashed: bool = False
) -> None:
    """Point from one cell's centre to another's, stopping short of the numbers in them."""
    length = line.length()
    if length < 1:
        return
    gap = min(0.33 * side / length, 0.4)
    tail, tip = line.pointAt(gap), line.pointAt(1 - gap)
    width = min(3.5, max(1.5, side / 16))
    path = QPainterPath(tail)
    path.lineTo(tip)
    angle = math.atan2(line.dy(), line.dx())
    for turn in (-0.5, 0.5):
        path.moveTo(tip)
        path.lineTo(tip - QPointF(math.cos(angle + turn), math.sin(angle + turn)) * (3.5 * width))
    stroke(painter, path, width, colour, dashed)


def polyline(
    painter: QPainter, geometry: Geometry, cells: NDArray[np.integer], colour: QColor = MARKER
) -> None:
    """Join cells' centres. Many segments are drawn as hairlines, which is far quicker."""
    window = geometry.area(geometry.region)
    points = (cells[:, ::-1] + 0.5) * geometry.side + (geometry.origin.x(), geometry.origin.y())
    low, high = np.minimum(points[:-1], points[1:]), np.maximum(points[:-1], points[1:])
    seen = (
        (high >= (window.left(), window.top())) & (low <= (window.right(), window.bottom()))
    ).all(axis=1)
    lines = [QLineF(*ends) for ends in np.hstack([points[:-1], points[1:]])[seen].tolist()]
    smooth = len(lines) <= _SMOOTH_SEGMENTS
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, smooth)
    ink = float((high - low)[seen].max(axis=1, initial=0).clip(max=window.width()).sum())
    thinnest = 1.6 if ink < 8 * window.width() else 1.0  # Long lines any wider are slow to draw.
    width = min(2.5, max(thinnest, geometry.side / 24)) if smooth else 0
    # Fade a crowd of lines, or together they would be one blot.
    colour = QColor(colour)
    colour.setAlphaF(colour.alphaF() * min(1, max(0.06, 0.4 * window.width() ** 2 / (ink + 1))))
    painter.setPen(QPen(colour, width, c=Qt.PenCapStyle.RoundCap))
    painter.drawLines(lines)
