"""Row and column headers whose cost doesn't grow with the grid."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView

from magicknight.gui.grid.painting import CENTRED
from magicknight.gui.theme import ACCENT, MUTED

if TYPE_CHECKING:
    from magicknight.gui.grid.view import GridView


class GridHeader(QHeaderView):
    """Paints itself: Qt's header asks about every cell of a selected row, and takes seconds."""

    def __init__(self, orientation: Qt.Orientation, view: "GridView") -> None:
        super().__init__(orientation, view)
        self._view = view
        self._axis = int(orientation == Qt.Orientation.Horizontal)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(1)
        self.setSectionsClickable(True)

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        digits = len(str(self._view.grid_model.shape[self._axis]))
        return QSize(metrics.horizontalAdvance("0" * max(2, digits)) + 12, metrics.height() + 8)

    def paintEvent(self, event: QPaintEvent) -> None:
        grid, geometry = self._view.grid_model.grid, self._view.cell_geometry()
        selection = self._view.selected_region()
        selected = selection[self._axis] if selection else range(0)
        hint = self.sizeHint()
        room = hint.width() - 8 if self._axis else hint.height() - 8
        every = next((n for n in (1, 2, 5, 10) if n * geometry.side >= room), 20)
        with QPainter(self.viewport()) as painter:
            painter.fillRect(self.viewport().rect(), self.palette().window())
            for index in geometry.region[self._axis] if grid else ():
                cell = geometry.rect((index, index))
                if self._axis:
                    rect = QRectF(cell.left(), 0, cell.width(), self.height())
                    edge = rect.adjusted(0, rect.height() - 3, 0, 0)
                else:
                    rect = QRectF(0, cell.top(), self.width(), cell.height())
                    edge = rect.adjusted(rect.width() - 3, 0, 0, 0)
                if index in selected:
                    painter.fillRect(edge, self.palette().color(ACCENT))
                label = index + (grid.axes.origin if grid else 0)
                if label % every == 0:
                    painter.setPen(self.palette().color(ACCENT if index in selected else MUTED))
                    painter.drawText(rect, CENTRED, str(label))
