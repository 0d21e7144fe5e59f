"""Draws a chart and the markers that tell its lines apart, for the window and for pictures."""

import math
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPalette, QPen, QPolygonF

from magicknight.core.progress import Progress
from magicknight.gui.drawing.chart import GAP, SAMPLE_WIDTH, Chart, ChartLayout
from magicknight.gui.drawing.figure import Figure, FigureStyle
from magicknight.gui.drawing.lettering import write, write_upwards
from magicknight.gui.drawing.theme import MUTED
from magicknight.gui.drawing.theme import palette as theme_palette

_TICK = 4
_RADIUS = 3.6
_LEAST_TELLING_RADIUS = 1.7
_STRETCH = 60
_LEAST_SPACING_JOINED = 1.5  # Any closer, and the strokes between points would hide the points.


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


def chart_figure(name: str, title: str, chart: Chart) -> Figure:
    """Return `chart` as a picture to export, with the file name `name`."""
    draw = partial(_draw_figure, chart)
    has_key = any(line.name for line in chart.lines)
    return Figure(name, title, draw, aspect=1.5, draws_own_axes=True, draws_own_legend=has_key)


def _draw_figure(
    chart: Chart, painter: QPainter, area: QRectF, style: FigureStyle, _: Progress
) -> None:
    metrics = QFontMetricsF(painter.font())
    layout = ChartLayout(chart, area, metrics, style.has_axes, style.has_legend)
    ChartPainter(painter, layout, theme_palette(dark=False), style.is_black_and_white).paint()


class ChartPainter:
    """Paints on the palette's base colour, in the painter's font."""

    def __init__(
        self, painter: QPainter, layout: ChartLayout, palette: QPalette, in_black: bool = False
    ) -> None:
        self._painter, self._layout, self._chart = painter, layout, layout.chart
        self._metrics = QFontMetricsF(painter.font())
        self._base = palette.base().color()
        self._ink = QColor("black") if in_black else palette.text().color()
        self._muted = self._ink if in_black else palette.color(MUTED)
        lines = range(len(self._chart.lines))
        self._colours = [self._ink if in_black else line_colour(line, palette) for line in lines]
        self._radius = min(_RADIUS, max(1.1, 0.36 * layout.spacing + 0.6))

    def paint(self) -> None:
        self._painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self._layout.has_axes:
            self._paint_y_axis()
            self._paint_x_axis()
        self._paint_lanes()
        for line in reversed(range(len(self._chart.lines))):
            self._paint_line(line)
        self._paint_key()

    def _paint_y_axis(self) -> None:
        layout, plot, painter = self._layout, self._layout.plot, self._painter
        for height, label in layout.y_ticks.items():
            y = layout.up(height)
            painter.setPen(QPen(self._faded(self._muted, 0.2 if height else 0.6), 0.75))
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            self._write(plot.left() - GAP, y, label, self._muted, before=1)
        room = 2 * (plot.center().y() - layout.area.top())
        name = self._metrics.elidedText(self._chart.y_name, Qt.TextElideMode.ElideRight, room)
        x = layout.area.left() + self._metrics.height() / 2
        painter.setPen(self._ink)
        write_upwards(painter, x, plot.center().y(), name)

    def _paint_x_axis(self) -> None:
        layout, plot, text = self._layout, self._layout.plot, self._metrics.height()
        y, ticks = layout.baseline, layout.x_ticks()
        self._painter.setPen(QPen(self._muted, 0.9))
        self._painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
        self._painter.drawLines([QLineF(x, y, x, y + _TICK) for x in map(layout.across, ticks)])
        for x in ticks:
            self._write(layout.across(x), y + _TICK + text / 2 + 1, f"{x:,}", self._muted)
        self._write(plot.center().x(), y + GAP + 1.5 * text, self._chart.x_name, self._ink)

    def _paint_lanes(self) -> None:
        layout = self._layout
        for line in layout.lanes:
            y, colour = layout.lane(line), self._colours[line]
            crosses = [QPointF(layout.across(x), y) for x in self._chart.lines[line].crosses]
            apart = {spot.x() // GAP: spot for spot in crosses} if layout.spacing < 2 else {}
            radius = max(2, 0.8 * self._radius)
            paint_crosses(self._painter, [*apart.values()] or crosses, radius, colour)
            if layout.has_axes:  # In words, since the line's marker would pass for a point.
                name = self._chart.lines[line].name
                self._write(layout.plot.left() - GAP, y, name, colour, before=1)

    def _paint_line(self, line: int) -> None:
        layout, colour = self._layout, self._colours[line]
        heights = self._chart.lines[line].heights
        points = {x: QPointF(layout.across(x), layout.up(y)) for x, y in heights.items()}
        if layout.spacing >= _LEAST_SPACING_JOINED:
            # Only neighbours are joined: a stroke across a gap would suggest a value there.
            strokes = [QLineF(points[x], points[y]) for x, y in pairwise(points) if y == x + 1]
            self._painter.setPen(QPen(self._faded(colour, 0.5), min(1.2, self._radius / 2.4)))
            self._painter.drawLines(strokes)
        shown = self._thinned(list(points.values()))
        paint_markers(self._painter, line, shown, self._radius, colour, self._base)
        if self._radius < _LEAST_TELLING_RADIUS and len(self._colours) > 1:
            # Such small markers all look alike, so one in every stretch is drawn in full.
            stretches = {(point.x() + line * _STRETCH / 6) // _STRETCH: point for point in shown}
            paint_markers(self._painter, line, [*stretches.values()], _RADIUS, colour, self._base)

    def _paint_key(self) -> None:
        for line, (name, box) in enumerate(self._layout.key):
            sample = QRectF(box.left(), box.top(), SAMPLE_WIDTH, box.height())
            if line < len(self._colours):
                paint_sample(self._painter, line, sample, self._colours[line], self._base)
            else:
                paint_crosses(self._painter, [sample.center() + QPointF(GAP, 0)], 3, self._muted)
            self._write(sample.right() + GAP, box.center().y(), name, self._ink, before=0)

    def _write(self, x: float, y: float, text: str, colour: QColor, before: float = 0.5) -> None:
        self._painter.setPen(colour)
        write(self._painter, x, y, text, before)

    @staticmethod
    def _thinned(points: list[QPointF]) -> list[QPointF]:
        """Leave out points that others cover."""
        return list({(int(point.x()), int(point.y())): point for point in points}.values())

    @staticmethod
    def _faded(colour: QColor, opacity: float) -> QColor:
        faded = QColor(colour)
        faded.setAlphaF(opacity)
        return faded
