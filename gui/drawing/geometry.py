"""Where cells lie on a painted surface."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt

from magicknight.core.grid import Cell, Region

CENTRED = int(Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip)


class Geometry(NamedTuple):
    region: Region  # The cells in sight.
    origin: QPointF  # The corner of cell (0, 0), which may be far out of sight.
    side: float  # Of a cell. If that isn't square, it is the height.
    widening: float = 0  # How much wider than high a cell is.

    @property
    def cell_width(self) -> float:
        return self.side + self.widening

    def rect(self, cell: tuple[float, float]) -> QRectF:
        width = self.cell_width
        x, y = self.origin.x() + cell[1] * width, self.origin.y() + cell[0] * self.side
        return QRectF(x, y, width, self.side)

    def centre(self, cell: tuple[float, float]) -> QPointF:
        return self.rect(cell).center()

    def area(self, region: Region) -> QRectF:
        rows, columns = region
        return self.rect((rows[0], columns[0])).united(self.rect((rows[-1], columns[-1])))

    def rulings(self, every: int = 1) -> list[QLineF]:
        """Return the lines between the cells in sight."""

        def places(span: range, start: float, step: float) -> list[float]:
            return [start + i * step for i in range(span.start, span.stop + 1) if i % every == 0]

        area = self.area(self.region)
        left, top, right, bottom = area.left(), area.top(), area.right(), area.bottom()
        ys = places(self.region.rows, self.origin.y(), self.side)
        xs = places(self.region.columns, self.origin.x(), self.cell_width)
        return [QLineF(left, y, right, y) for y in ys] + [QLineF(x, top, x, bottom) for x in xs]

    def cell_at(self, point: QPointF) -> Cell:
        offset = point - self.origin
        return int(offset.y() // self.side), int(offset.x() // self.cell_width)

    @classmethod
    def seen_through(
        cls,
        window: QRectF,
        shape: tuple[int, int],
        origin: QPointF,
        side: float,
        widening: float = 0,
    ) -> "Geometry":
        def span(start: float, stop: float, step: float, count: int) -> range:
            return range(max(0, int(start // step)), min(count, int(-(-stop // step))))

        left, top = window.left() - origin.x(), window.top() - origin.y()
        rows = span(top, top + window.height(), side, shape[0])
        columns = span(left, left + window.width(), side + widening, shape[1])
        return cls(Region(rows, columns), origin, side, widening)
