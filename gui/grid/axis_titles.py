"""Titles above and beside a table, which say what its rows and columns stand for."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from magicknight.gui.drawing.painting import CENTRED
from magicknight.gui.grid.area import GridArea
from magicknight.gui.theme import MUTED


class AxisTitle(QWidget):
    """Keeps a margin of `area` free, and stays next to the table's header."""

    def __init__(self, area: GridArea, orientation: Qt.Orientation, text: str) -> None:
        super().__init__(area, accessibleName=text)
        self._area, self._text = area, text
        self._is_upright = orientation == Qt.Orientation.Vertical
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._thickness = self.fontMetrics().height()
        margins = area.contentsMargins()
        (margins.setLeft if self._is_upright else margins.setTop)(self._thickness)
        area.setContentsMargins(margins)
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

    def _place(self) -> None:
        pane, thickness = self._area.pane, self._thickness
        table = pane.rect() if pane.map.isVisibleTo(pane) else self._area.view.geometry()
        corner, room = pane.pos() + table.topLeft(), pane.geometry()
        self.setGeometry(
            QRect(corner.x() - thickness, room.top(), thickness, room.height())
            if self._is_upright
            else QRect(room.left(), corner.y() - thickness, room.width(), thickness)
        )
