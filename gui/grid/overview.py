"""The whole grid as a small heat map. A click jumps the table there."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QHideEvent, QMouseEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from magicknight.core.grid import Grid, Region
from magicknight.core.text import tr
from magicknight.gui.drawing import strokes
from magicknight.gui.drawing.colours import Shades, colour_table
from magicknight.gui.drawing.geometry import Geometry
from magicknight.gui.drawing.look import Look
from magicknight.gui.drawing.pictures import sampled_shades
from magicknight.gui.grid.view import GridView
from magicknight.gui.state.jobs import JobRunner

_MIN_SIDE = 190


class Overview(QWidget):
    def __init__(self, view: GridView) -> None:
        super().__init__(
            accessibleName=tr("Overview"), toolTip=tr("Click to go there in the table")
        )
        self._view = view
        # Not read from the view, which holds another mode's grid when this one comes into sight.
        self._grid: Grid | None = None
        self._look: Look | None = None
        self._shades: Shades | None = None
        self._jobs = JobRunner(self)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setMinimumSize(_MIN_SIDE, _MIN_SIDE)
        view.scrolled.connect(self.update)

    def show_grid(self, grid: Grid | None, look: Look) -> None:
        if grid is not self._grid:
            self._jobs.drop()
            if not grid:  # Otherwise the old map stays until the new is ready, and none flickers.
                self._show(None)
        elif look is self._look:
            return
        self._grid, self._look = grid, look
        self._sample()

    def _sample(self) -> None:
        grid, look = self._grid, self._look
        if grid and look and self.isVisible():
            pixels = round(self.map_area().width() * self.devicePixelRatioF())
            self._jobs.start(
                lambda progress: sampled_shades(grid, look, pixels, progress),
                self._show,
                cells=Region.whole(grid).size,
            )

    def showEvent(self, event: QShowEvent) -> None:
        self._sample()

    def hideEvent(self, event: QHideEvent) -> None:
        self._jobs.drop()
        self._show(None)

    def map_area(self) -> QRectF:
        side = min(self.width(), self.height())
        return QRectF((self.width() - side) // 2, 0, side, side)

    def marked_region(self) -> Region | None:
        in_sight = self._view.cell_geometry().region
        is_part = 0 < in_sight.size < self._geometry().region.size and not self._view.is_covered
        return in_sight if is_part else None

    def paint_over(self, painter: QPainter) -> None:
        """Add to the map."""

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shades is None or not self._view.grid_model.grid:
            return
        geometry, area = self._geometry(), self.map_area()
        with QPainter(self) as painter:
            painter.drawImage(area, colour_table(self.palette()).image(self._shades))
            painter.setPen(self.palette().mid().color())
            painter.drawRect(area.adjusted(0, 0, -1, -1))
            self.paint_over(painter)
            if region := self.marked_region():
                window = geometry.area(region)
                marker = QRectF(0, 0, max(9, window.width()), max(9, window.height()))
                marker.moveCenter(window.center())
                strokes.frame(painter, [marker])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if order := self._view.grid_model.shape[0]:
            row, column = self._geometry().cell_at(event.position())
            self._view.go_to((min(max(row, 0), order - 1), min(max(column, 0), order - 1)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def _geometry(self) -> Geometry:
        order, area = self._view.grid_model.shape[0], self.map_area()
        return Geometry(Region(range(order), range(order)), area.topLeft(), area.width() / order)

    def _show(self, shades: Shades | None) -> None:
        self._shades = shades
        self.update()
