"""A small drawing of how one (a, b) knight moves."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from magicknight.core.text import tr
from magicknight.gui.drawing.painting import CENTRED
from magicknight.gui.theme import ACCENT

_MOST_RULED = 12  # Longer legs leave no room for squares.


class MoveDiagram(QWidget):
    """Goes a squares down and b across, like the axes of the table."""

    def __init__(self) -> None:
        super().__init__()
        self._legs = (0, 0)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(int(6.5 * line), 5 * line)

    def show_piece(self, a: int, b: int) -> None:
        if (a, b) != self._legs:
            self._legs = a, b
            self.setAccessibleName(tr("One move: {a} down and {b} across", a=a, b=b))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        (a, b), metrics, palette = self._legs, self.fontMetrics(), self.palette()
        down, across = (f"{name} = {leg}" for name, leg in (("a", a), ("b", b)))
        left, line = metrics.horizontalAdvance(down) + 6, metrics.height()
        room = QRectF(self.rect()).adjusted(left, 4, -4, -line - 2)
        side = min(room.width() / (b + 1), room.height() / (a + 1))
        board = QRectF(0, 0, side * (b + 1), side * (a + 1))
        board.moveCenter(room.center())
        start = board.topLeft() + QPointF(side, side) / 2
        turn, end = start + QPointF(0, a * side), start + QPointF(b * side, a * side)
        with QPainter(self) as painter:
            painter.setPen(palette.mid().color())
            painter.setBrush(palette.base())
            painter.drawRect(board)
            if max(a, b) <= _MOST_RULED:
                for row in range(a + 1):
                    for column in range(b + 1):
                        corner = board.topLeft() + QPointF(column, row) * side
                        painter.drawRect(QRectF(corner.x(), corner.y(), side, side))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(palette.color(ACCENT), 2, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline([start, turn, end])
            painter.setBrush(palette.color(ACCENT))
            tip = max(2.0, min(3.5, side / 5))
            painter.drawEllipse(start, tip, tip)
            painter.drawPolygon(
                [end + QPointF(x, y) * tip for x, y in ((0.6, 0), (-1, -1), (-1, 1))]
            )
            painter.setPen(palette.windowText().color())
            beside = QRectF(board.left() - left, board.top(), left - 4, board.height())
            painter.drawText(beside, CENTRED, down)
            under = QRectF(0, board.bottom() + 2, metrics.horizontalAdvance(across), line)
            under.moveRight(min(self.width(), board.center().x() + under.width() / 2))
            painter.drawText(under, CENTRED, across)
