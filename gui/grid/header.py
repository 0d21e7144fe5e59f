"""Row and column headers whose cost doesn't grow with the grid."""

from typing import Protocol

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView

from magicknight.core.grid import Region
from magicknight.gui.drawing.geometry import CENTRED
from magicknight.gui.drawing.theme import ACCENT, MUTED, TINT
from magicknight.gui.grid.model import GridModel

_GAP = 2  # Between a selected label's tint and the cells.


class Table(Protocol):
    """What a header needs to know of the table that it labels."""

    grid_model: GridModel
    shows_selection: bool
    selection: Region | None


class GridHeader(QHeaderView):
    """Paints itself: Qt's header asks about every cell of a selected row, and takes seconds."""

    def __init__(self, orientation: Qt.Orientation, table: Table) -> None:
        super().__init__(orientation)
        self._table = table
        self._axis = int(orientation == Qt.Orientation.Horizontal)
        self._label_size = QSize()
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(1)
        self.setSectionsClickable(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def measure_labels(self) -> None:
        """Make room for the longest label. Call it when the grid or the font has changed."""
        metrics, digits = self.fontMetrics(), len(str(self._table.grid_model.shape[self._axis]))
        self._label_size = QSize(metrics.horizontalAdvance("0" * max(2, digits)), metrics.height())

    def sizeHint(self) -> QSize:
        return self._label_size + QSize(12, 4)

    def update_lines(self, lines: range) -> None:
        """Repaint the labels of these rows or columns."""
        size, offset = self.defaultSectionSize(), self.offset()
        reach = self._overhang(size)
        start, stop = lines.start * size - offset - reach, lines.stop * size - offset + reach
        self.viewport().update(self._strip(start, stop - start))

    def paintEvent(self, event: QPaintEvent) -> None:
        table, rect, palette = self._table, event.rect(), self.palette()
        selection = table.selection if table.shows_selection else None
        selected = selection[self._axis] if selection else range(0)
        size, offset, orientation = self.defaultSectionSize(), self.offset(), self.orientation()
        near, far = (rect.left(), rect.right()) if self._axis else (rect.top(), rect.bottom())
        reach = self._overhang(size)
        first, last = (near + offset - reach) // size, (far + offset + reach) // size
        every = next((n for n in (1, 2, 5, 10) if n * size >= self._label_length()), 20)
        with QPainter(self.viewport()) as painter:
            painter.fillRect(rect, palette.window())
            # Cut down to just outside what is painted, as far-off corners are slow to round.
            if tinted := range(max(selected.start, first - 2), min(selected.stop, last + 3)):
                self._tint(painter, self._strip(tinted.start * size - offset, len(tinted) * size))
            for index in range(first, last + 1):
                label = table.grid_model.headerData(index, orientation) or ""
                if not label.isdecimal() or int(label) % every == 0:  # Crowded: round numbers only.
                    painter.setPen(palette.color(ACCENT if index in selected else MUTED))
                    painter.drawText(self._strip(index * size - offset, size), CENTRED, label)

    def _tint(self, painter: QPainter, strip: QRect) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(self.palette().color(TINT))
        painter.drawRoundedRect(QRectF(strip), 4, 4)

    def _strip(self, start: int, length: int) -> QRect:
        if self._axis:
            return QRect(start, 0, length, self.height() - _GAP)
        return QRect(0, start, self.width() - _GAP, length)

    def _label_length(self) -> int:
        """Return how much of the header's length a label needs."""
        return self._label_size.width() + 3 if self._axis else self._label_size.height() - 2

    def _overhang(self, section_size: int) -> int:
        """Return how far a label may reach beyond a small cell."""
        return max(0, self._label_length() - section_size + 1) // 2
