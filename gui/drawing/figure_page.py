"""Laying out a figure: its content, with the title, axes, colour bar and key around it."""

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from magicknight.core.progress import Progress
from magicknight.core.text import tr
from magicknight.gui.drawing.colours import HOTTEST, colour_table, grey
from magicknight.gui.drawing.figure import Axis, ColourBar, Figure, FigureStyle
from magicknight.gui.drawing.lettering import scalable_font, wrap, write, write_upwards
from magicknight.gui.drawing.theme import palette
from magicknight.gui.drawing.ticks import Tick, scale_ticks

UNITS_PER_INCH = 96
_WIDEST_LAYOUT = 20  # Centimetres. A wider figure is enlarged, text and all.
_MARGIN, _GAP, _TICK, _BAR, _SAMPLE = 8, 5, 4, 12, 12
_LINE = 0.75


class FigurePage:
    """`figure` in `style`. `size` is that of the whole, and `area` is where the content lies."""

    def __init__(self, figure: Figure, style: FigureStyle) -> None:
        self.figure, self.style = figure, style
        has_legend = style.has_legend and figure.offers_legend(style.is_black_and_white)
        self._x_axis = figure.x_axis if style.has_axes else None
        self._y_axis = figure.y_axis if style.has_axes else None
        self._bar = figure.colour_bar if has_legend else None
        self._key = figure.key if has_legend else ()
        is_small = style.centimetres < 10
        self._font = scalable_font(10 if is_small else 12)
        self._title_font = scalable_font(12 if is_small else 15, QFont.Weight.DemiBold)
        self._caption_font = scalable_font(self._title_font.pixelSize())
        self._caption_line = QFontMetricsF(self._caption_font).height()
        self._metrics = QFontMetricsF(self._font)
        self._line = self._metrics.height()
        self._width = round(min(style.centimetres, _WIDEST_LAYOUT) / 2.54 * UNITS_PER_INCH)
        self._title_lines = wrap(style.title, self._title_font, self._width - 2 * _MARGIN)
        self._key_rows = self._wrap_key()
        self.area = self._place_content()
        self._key_top = self.area.bottom() + self._x_axis_height(on_top=False) + 2 * _GAP
        self._caption_top = self._key_top + len(self._key_rows) * (self._line + 2)
        self._caption_lines = wrap(figure.caption, self._caption_font, self._width - 2 * _MARGIN)
        bottom = self._caption_top + len(self._caption_lines) * self._caption_line
        bottom += _MARGIN if figure.caption else 0
        self.size = QSizeF(self._width, round(bottom))

    @property
    def inches(self) -> QSizeF:
        return self.size * (self.style.centimetres / 2.54 / self._width)

    def paint(self, painter: QPainter, width: float, progress: Progress) -> None:
        """Draw the page so that it is `width` of the painter's units wide."""
        painter.scale(width / self._width, width / self._width)
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        painter.fillRect(QRectF(QPointF(), self.size), QColor("white"))
        painter.setPen(QPen(QColor("black"), _LINE, j=Qt.PenJoinStyle.MiterJoin))
        painter.setFont(self._font)
        painter.save()
        try:
            self.figure.draw(painter, QRectF(self.area), self.style, progress)
        finally:
            painter.restore()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self._x_axis:
            self._paint_x_axis(painter, self._x_axis)
        if self._y_axis:
            self._paint_y_axis(painter, self._y_axis)
        if self._x_axis or self._y_axis:
            painter.drawRect(self.area)
        if self._bar:
            self._paint_bar(painter, self._bar)
        self._paint_key(painter)
        self._paint_caption(painter)
        self._paint_title(painter)

    def _wrap_key(self) -> list[list[int]]:
        rows: list[list[int]] = []
        for index in range(len(self._key)):
            if rows and self._key_width([*rows[-1], index]) <= self._width - 2 * _MARGIN:
                rows[-1].append(index)
            else:
                rows.append([index])
        return rows

    def _key_width(self, row: list[int]) -> float:
        texts = sum(self._metrics.horizontalAdvance(self._key[index].text) for index in row)
        return texts + len(row) * (2 * _SAMPLE + _GAP) + (len(row) - 1) * 3 * _GAP

    def _place_content(self) -> QRectF:
        top = _MARGIN + self._x_axis_height(on_top=True)
        if self._title_lines:
            top += len(self._title_lines) * QFontMetricsF(self._title_font).height() + _GAP
        # The ticks depend on the size, and the size on the room that their labels take.
        area = QRectF(0, 0, self._width, self._width / self.figure.aspect)
        left = right = float(_MARGIN)
        for _ in range(3):
            if self._y_axis:
                labels = self._widest(self._y_ticks(self._y_axis, area))
                left = max(left, _MARGIN + self._line + labels + _TICK + 2 * _GAP)
            if self._bar:
                labels = self._widest(self._bar_ticks(self._bar, area))
                right = max(right, _MARGIN + self._line + labels + _BAR + _TICK + 4 * _GAP)
            for place, text in self._x_ticks(self._x_axis, area) if self._x_axis else []:
                half = self._metrics.horizontalAdvance(text) / 2 + 2
                left = max(left, half - place * area.width())
                right = max(right, half - (1 - place) * area.width())
            width = self._width - left - right
            area = QRectF(left, top, width, width / self.figure.aspect)
        return area

    def _x_axis_height(self, on_top: bool) -> float:
        is_there = self._x_axis and self._x_axis.is_opposite == on_top
        return _TICK + 2 * self._line + 3 if is_there else 0

    def _widest(self, ticks: list[Tick]) -> float:
        return max((self._metrics.horizontalAdvance(tick.text) for tick in ticks), default=0)

    def _x_ticks(self, axis: Axis, area: QRectF) -> list[Tick]:
        room = max(self._widest(axis.ticks(20)) + 2 * _GAP, 1.6 * self._line)
        return axis.ticks(max(2, int(area.width() / room)))

    def _y_ticks(self, axis: Axis, area: QRectF) -> list[Tick]:
        room = 1.6 * self._line
        if self._x_axis and self._x_axis.ticks(20) == axis.ticks(20):
            return self._x_ticks(axis, QRectF(0, 0, min(area.width(), area.height()), 0))
        return axis.ticks(max(2, int(area.height() / room)))

    def _bar_ticks(self, bar: ColourBar, area: QRectF) -> list[Tick]:
        return scale_ticks(bar.scale, area.height(), lambda _: 1.3 * self._line)

    def _paint_x_axis(self, painter: QPainter, axis: Axis) -> None:
        area = self.area
        edge, outwards = (area.top(), -1) if axis.is_opposite else (area.bottom(), 1)
        for place, text in self._x_ticks(axis, area):
            x = area.left() + place * area.width()
            painter.drawLine(QLineF(x, edge, x, edge + outwards * _TICK))
            write(painter, x, edge + outwards * (_TICK + 1 + self._line / 2), text)
        middle = edge + outwards * (_TICK + 3 + 1.5 * self._line)
        write(painter, area.center().x(), middle, axis.name)

    def _paint_y_axis(self, painter: QPainter, axis: Axis) -> None:
        area = self.area
        for place, text in self._y_ticks(axis, area):
            y = area.top() + place * area.height()
            painter.drawLine(QLineF(area.left(), y, area.left() - _TICK, y))
            write(painter, area.left() - _TICK - 3, y, text, before=1)
        write_upwards(painter, _MARGIN + self._line / 2, area.center().y(), axis.name)

    def _paint_bar(self, painter: QPainter, bar: ColourBar) -> None:
        box = QRectF(self.area.right() + 2 * _GAP, self.area.top(), _BAR, self.area.height())
        fills = colour_table(palette(dark=False)).fills
        # Each band runs on under the next, so that no viewer shows seams between them.
        for shade in range(HOTTEST + 1) if bar.scale.high > bar.scale.low else [0]:
            fill = grey(fills[shade]) if self.style.is_black_and_white else fills[shade]
            painter.fillRect(box.adjusted(0, 0, 0, -box.height() * shade / (HOTTEST + 1)), fill)
        painter.drawRect(box)
        for place, text in self._bar_ticks(bar, self.area):
            y = box.bottom() - place * box.height()
            painter.drawLine(QLineF(box.right(), y, box.right() + _TICK, y))
            write(painter, box.right() + _TICK + 3, y, text, before=0)
        name = bar.name if bar.scale.is_linear else tr("{name} (uneven steps)", name=bar.name)
        write_upwards(painter, self._width - _MARGIN - self._line / 2, box.center().y(), name)

    def _centred(self, width: float) -> float:
        """Return the left of something centred on the content, as far as the page allows."""
        left = min(self.area.center().x() - width / 2, self._width - _MARGIN - width)
        return max(_MARGIN, left)

    def _paint_key(self, painter: QPainter) -> None:
        for number, row in enumerate(self._key_rows):
            x = self._centred(self._key_width(row))
            y = self._key_top + number * (self._line + 2) + _SAMPLE / 2
            for index in row:
                text, draw = self._key[index]
                painter.save()
                draw(painter, QRectF(x, y - _SAMPLE / 2, 2 * _SAMPLE, _SAMPLE), self.style)
                painter.restore()
                write(painter, x + 2 * _SAMPLE + _GAP, y, text, before=0)
                x += self._key_width([index]) + 3 * _GAP

    def _paint_caption(self, painter: QPainter) -> None:
        painter.setFont(self._caption_font)
        for number, line in enumerate(self._caption_lines):
            y = self._caption_top + (number + 0.5) * self._caption_line
            write(painter, self._width / 2, y, line)

    def _paint_title(self, painter: QPainter) -> None:
        painter.setFont(self._title_font)
        metrics = QFontMetricsF(self._title_font)
        widest = max(map(metrics.horizontalAdvance, self._title_lines), default=0)
        middle = self._centred(widest) + widest / 2
        for number, line in enumerate(self._title_lines):
            write(painter, middle, _MARGIN + (number + 0.5) * metrics.height(), line)
