"""Which part of the board is in sight."""

from PySide6.QtCore import QPointF, QRectF

from magicknight.core.grid import Cell
from magicknight.gui.drawing.geometry import Geometry

_FEWEST_SQUARES = 4


class Camera:
    """Looks at `span` squares each way from `corner`, in squares, and never off the board."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.span = float(size)
        self.corner = QPointF()

    def geometry(self, window: QRectF) -> Geometry:
        side = window.width() / self.span
        origin = window.topLeft() - self.corner * side
        return Geometry.seen_through(window, (self.size, self.size), origin, side)

    def zoom(self, factor: float, anchor: QPointF) -> None:
        """Magnify, keeping the point at `anchor` (0 to 1 each way) where it is."""
        span = min(self.size, max(_FEWEST_SQUARES, self.span / factor))
        shift, self.span = anchor * (self.span - span), span
        self.pan(shift)

    def pan(self, squares: QPointF) -> None:
        corner, limit = self.corner + squares, self.size - self.span
        self.corner = QPointF(min(max(corner.x(), 0), limit), min(max(corner.y(), 0), limit))

    def reveal(self, cell: Cell) -> None:
        offset = QPointF(cell[1] + 0.5, cell[0] + 0.5) - self.corner
        if not QRectF(0.5, 0.5, self.span - 1, self.span - 1).contains(offset):
            self.pan(offset - QPointF(self.span, self.span) / 2)
