"""Stands in for the table when the whole grid is wanted, and its cells are too small to draw."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QResizeEvent, QWheelEvent

from magicknight.core.grid import Region
from magicknight.core.text import tr
from magicknight.gui.grid.overview import Overview
from magicknight.gui.grid.view import GridView
from magicknight.gui.theme import MUTED

_Align = Qt.AlignmentFlag


class FittedMap(Overview):
    """Covers the table, which keeps the focus: its keys still move the marked cell."""

    zoom_in_requested = Signal()

    def __init__(self, view: GridView) -> None:
        super().__init__(view)
        self.setAccessibleName(tr("The whole grid"))
        self.setToolTip(tr("Click to choose a cell, or double-click to zoom in there"))
        self.setAutoFillBackground(True)

    def marked_region(self) -> Region | None:
        cell = self._view.current_cell()
        return self._view.selected_region() or (Region.at(cell) if cell else None)

    def map_area(self) -> QRectF:
        left, top = self._view.verticalHeader().sizeHint().width(), self.fontMetrics().height() + 4
        side = max(1, min(self.width() - left, self.height() - top))
        return QRectF((self.width() + left - side) // 2, top, side, side)

    def paint_over(self, painter: QPainter) -> None:
        """Label the first and last rows and columns."""
        model, area = self._view.grid_model, self.map_area()
        above = QRectF(area.left(), 0, area.width(), area.top())
        beside = QRectF(QPointF(0, area.top()), area.bottomLeft() - QPointF(5, 0))
        last = model.shape[0] - 1
        painter.setPen(self.palette().color(MUTED))
        for section, rect, alignment in (
            (0, above, _Align.AlignLeft),
            (last, above, _Align.AlignRight),
            (0, beside, _Align.AlignRight | _Align.AlignTop),
            (last, beside, _Align.AlignRight | _Align.AlignBottom),
        ):
            painter.drawText(
                rect, alignment, model.headerData(section, Qt.Orientation.Vertical) or ""
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._view.setFocus()
        if event.button() != Qt.MouseButton.RightButton:  # The menu is for what is selected.
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.zoom_in_requested.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._view.wheelEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._sample()
