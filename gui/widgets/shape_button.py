"""Buttons for playing and stepping. Qt's own media icons are black in a dark theme too."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QToolButton

from magicknight.gui.widgets.labels import named

Shape = list[list[tuple[float, float]]]
PLAY: Shape = [[(-4, -6), (6, 0), (-4, 6)]]
PAUSE: Shape = [[(x, -5), (x + 3, -5), (x + 3, 5), (x, 5)] for x in (-4, 1)]
# A chevron: a triangle with a bar would mean "to the end".
FORWARD: Shape = [[(-2, -6), (4, 0), (-2, 6), (-3.7, 4.3), (0.6, 0), (-3.7, -4.3)]]
BACK: Shape = [[(-x, y) for x, y in polygon] for polygon in FORWARD]
_HEIGHT = 26  # Of a button, in the units of these shapes.


class ShapeButton(QToolButton):
    def __init__(self, name: str, shape: Shape, action: Callable[[], None]) -> None:
        super().__init__()
        named(self, name, tip=True)
        self._shape = shape
        self.clicked.connect(lambda: action())

    def set_shape(self, shape: Shape) -> None:
        if shape is not self._shape:
            self._shape = shape
            self.update()

    def sizeHint(self) -> QSize:
        height = self.fontMetrics().height() + 8
        return QSize(height + 4, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self.width() / 2, self.height() / 2)
            painter.scale(self.height() / _HEIGHT, self.height() / _HEIGHT)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self.palette().buttonText())
            for polygon in self._shape:
                painter.drawPolygon([QPointF(x, y) for x, y in polygon])
