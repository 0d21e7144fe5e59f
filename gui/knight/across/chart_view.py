"""The chart on screen, with its current point."""

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QFontMetricsF,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import QFrame

from magicknight.core.text import tr
from magicknight.gui.drawing.chart import GAP, ChartLayout, Point
from magicknight.gui.drawing.chart_painting import ChartPainter, line_colour, paint_markers
from magicknight.gui.drawing.theme import MUTED
from magicknight.gui.knight.across.state import AcrossState
from magicknight.gui.widgets.labels import announce

Key = Qt.Key
_STEPS: dict[int, tuple[int, int]] = {  # In sizes, and in lines.
    Key.Key_Left: (-1, 0),
    Key.Key_Right: (1, 0),
    Key.Key_Up: (0, -1),
    Key.Key_Down: (0, 1),
    Key.Key_PageUp: (-10, 0),
    Key.Key_PageDown: (10, 0),
    Key.Key_Home: (-(10**6), 0),
    Key.Key_End: (10**6, 0),
}
_MARGIN = 10


class ChartView(QFrame):
    def __init__(self, state: AcrossState) -> None:
        super().__init__()
        self._state = state
        self._layout: ChartLayout | None = None
        self._picture: QPixmap | None = None  # Kept, so that pointing needn't draw every point.
        self.setAccessibleName(tr("Chart"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setMinimumSize(240, 200)

    @property
    def chart_layout(self) -> ChartLayout:
        if not self._layout or self._layout.chart is not self._state.chart:
            area = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -GAP)
            self._layout = ChartLayout(self._state.chart, area, QFontMetricsF(self.font()))
            self._picture = None
        return self._layout

    def refresh(self) -> None:
        if (status := self._state.status) != self.accessibleDescription():
            self.setAccessibleDescription(status)
            if self.hasFocus():
                announce(self, status)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._layout = None

    def changeEvent(self, event: QEvent) -> None:
        self._layout = None
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._state.step(*_STEPS[event.key()])
        elif event.key() in (Key.Key_Return, Key.Key_Enter):
            self._state.open_in_table()
        else:
            super().keyPressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = self.chart_layout.nearest(event.position())
        self.setCursor(Qt.CursorShape.PointingHandCursor if point else Qt.CursorShape.ArrowCursor)
        if point:
            self._state.point_at(point)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        is_on_point = self.chart_layout.nearest(event.position())
        if is_on_point and event.button() == Qt.MouseButton.LeftButton:
            self._state.open_in_table()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._drawn_chart())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._state.current:
                self._paint_current(painter, self._state.current)

    def _drawn_chart(self) -> QPixmap:
        layout, ratio = self.chart_layout, self.devicePixelRatioF()
        if self._picture is None or self._picture.devicePixelRatio() != ratio:
            self._picture = QPixmap(self.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(Qt.GlobalColor.transparent)
            with QPainter(self._picture) as painter:
                painter.setFont(self.font())
                ChartPainter(painter, layout, self.palette()).paint()
        return self._picture

    def _paint_current(self, painter: QPainter, point: Point) -> None:
        layout, palette = self.chart_layout, self.palette()
        x, colour = layout.across(point.x), line_colour(point.line, palette)
        painter.setPen(QPen(palette.color(MUTED), 1, Qt.PenStyle.DotLine))
        painter.drawLine(QLineF(x, layout.plot.top(), x, layout.baseline))
        if (place := layout.place(point)) is not None:
            painter.setPen(QPen(palette.text().color(), 1.5))
            painter.drawEllipse(place, 8, 8)
            if point.x in layout.chart.lines[point.line].heights:
                paint_markers(painter, point.line, [place], 4, colour, palette.base().color())
        self._paint_label(painter, place or QPointF(x, layout.plot.bottom()))

    def _paint_label(self, painter: QPainter, place: QPointF) -> None:
        metrics, plot = QFontMetricsF(self.font()), self.chart_layout.plot
        room = plot.width() - 2 * GAP
        text = metrics.elidedText(self._state.status, Qt.TextElideMode.ElideMiddle, room)
        box = QRectF(0, 0, metrics.horizontalAdvance(text) + 2 * GAP, metrics.height() + GAP)
        # At the top of the guide line it hides least, unless the point itself is there.
        is_high = place.y() < plot.top() + box.height() + 2 * GAP
        top = place.y() + 2 * GAP if is_high else plot.top()
        box.moveCenter(QPointF(place.x(), top + box.height() / 2))
        box.moveLeft(max(plot.left(), min(box.left(), plot.right() - box.width())))
        painter.setPen(self.palette().mid().color())
        painter.setBrush(self.palette().window())
        painter.drawRoundedRect(box, 4, 4)
        painter.setPen(self.palette().text().color())
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
