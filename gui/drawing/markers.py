"""The shapes and colours that tell a chart's lines apart."""

import math
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPalette, QPen, QPolygonF


class _Shape(NamedTuple):
    corners: int  # 0 for a circle.
    turn: float  # Degrees.
    reach: float  # So that all look equally heavy.
    is_hollow: bool = False


_SHAPES = (
    _Shape(0, 0, 1),
    _Shape(3, -90, 1.35),
    _Shape(4, 45, 1.2),
    _Shape(4, 0, 1.3),
    _Shape(0, 0, 1, is_hollow=True),
    _Shape(3, 90, 1.35, is_hollow=True),
)
_ON_LIGHT = ("#1f63c6", "#d1540a", "#0b8563", "#a6449b", "#4b5563", "#96750a")
_ON_DARK = ("#7db3ff", "#ffa05c", "#4fd6ab", "#eb9be0", "#d3d8e0", "#e8cd5a")
MAX_LINES = len(_SHAPES)


def line_colour(line: int, palette: QPalette) -> QColor:
    return QColor((_ON_DARK if palette.base().color().lightness() < 128 else _ON_LIGHT)[line])


def paint_markers(
    painter: QPainter, line: int, points: list[QPointF], radius: float, colour: QColor, base: QColor
) -> None:
    """Draw the marker of `line` at each point. A hollow one is filled with `base`."""
    shape = _SHAPES[line]
    outline = _outline(shape, radius)
    painter.setPen(QPen(colour, radius / 2.5 if shape.is_hollow else 0.4))
    painter.setBrush(base if shape.is_hollow else colour)
    for point in points:
        painter.drawPath(outline.translated(point))


def paint_crosses(painter: QPainter, points: list[QPointF], radius: float, colour: QColor) -> None:
    painter.setPen(QPen(colour, max(0.8, radius / 2.4)))
    for arm in (QPointF(radius, radius), QPointF(radius, -radius)):
        painter.drawLines([QLineF(point - arm, point + arm) for point in points])


def paint_sample(painter: QPainter, line: int, box: QRectF, colour: QColor, base: QColor) -> None:
    """Draw a short piece of `line`, for a key."""
    middle = box.center()
    painter.setPen(QPen(colour, 1.2))
    painter.drawLine(QLineF(box.left(), middle.y(), box.right(), middle.y()))
    paint_markers(painter, line, [middle], 3.6, colour, base)


def _outline(shape: _Shape, radius: float) -> QPainterPath:
    path, reach = QPainterPath(), radius * shape.reach
    if not shape.corners:
        path.addEllipse(QPointF(), reach, reach)
        return path
    angles = (math.radians(shape.turn + 360 * i / shape.corners) for i in range(shape.corners))
    path.addPolygon(QPolygonF([QPointF(math.cos(a), math.sin(a)) * reach for a in angles]))
    path.closeSubpath()
    return path
