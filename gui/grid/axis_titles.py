"""Titles above and beside a table, which say what its rows and columns stand for."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from magicknight.gui.drawing.painting import CENTRED
from magicknight.gui.grid.area import GridArea
from magicknight.gui.theme import MUTED
from magicknight.gui.widgets.text_size import legend_font


class AxisTitle(QWidget):
    """Keeps a margin of `area` free, and stays next to the table's header."""

    def __init__(self, area: GridArea, orientation: Qt.Orientation, text: str) -> None:
        super().__init__(area, accessibleName=text)
        self._area, self._text = area, text
        self._is_upright = orientation == Qt.Orientation.Vertical
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._thickness = 0
        self._make_room()
        area.resized.connect(self._make_room)
        area.pane.arranged.connect(self._place)
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(self.palette().color(MUTED))
            box = QRectF(self.rect())
            if self._is_upright:
                painter.translate(0, self.height())
                painter.rotate(-90)
                box = box.transposed()
            painter.drawText(box, CENTRED, self._text)

    def _make_room(self) -> None:
        if (font := legend_font(self._area)) != self.font():
            self.setFont(font)
        if (thickness := self.fontMetrics().height()) != self._thickness:
            self._thickness, margins = thickness, self._area.contentsMargins()
            (margins.setLeft if self._is_upright else margins.setTop)(thickness)
            self._area.setContentsMargins(margins)

    def _place(self) -> None:
        pane, thickness = self._area.pane, self._thickness
        table = pane.rect() if pane.map.isVisibleTo(pane) else self._area.view.geometry()
        corner, room = pane.pos() + table.topLeft(), pane.geometry()
        self.setGeometry(
            QRect(corner.x() - thickness, room.top(), thickness, room.height())
            if self._is_upright
            else QRect(room.left(), corner.y() - thickness, room.width(), thickness)
        )
