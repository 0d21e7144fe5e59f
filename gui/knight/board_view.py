"""The board widget: pointing, dragging, zooming and panning."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal, SignalInstance
from PySide6.QtGui import (
    QContextMenuEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QMenu, QWidget

from magicknight.core.grid import Cell
from magicknight.core.knight.routes import Trip
from magicknight.core.text import tr
from magicknight.gui.drawing.geometry import Geometry
from magicknight.gui.knight.board_painting import (
    MAX_MOVES_ON_SCREEN,
    MIN_MARKER_RADIUS,
    Scene,
    paint_board,
    paint_legal_moves,
)
from magicknight.gui.knight.camera import Camera
from magicknight.gui.widgets.wheel import WheelSteps

_ZOOM_FACTOR = 1.6
_ARROWS: dict[int, Cell] = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
}
_ZOOM_KEYS: dict[int, int] = {
    Qt.Key.Key_Plus: 1,
    Qt.Key.Key_Equal: 1,
    Qt.Key.Key_Minus: -1,
    Qt.Key.Key_0: 0,
}


class BoardView(QWidget):
    pointed = Signal()
    start_moved = Signal(object)  # Its new square.
    goal_moved = Signal(object)

    def __init__(self) -> None:
        super().__init__(accessibleName=tr("Board"))
        self.setAccessibleDescription(
            tr("Arrow keys point at a square. S puts the start there and G the goal. + and - zoom.")
        )
        self.scene = Scene(Trip.across(2, 1, 1))
        self.camera = Camera(2)
        self.pointer: Cell | None = None
        self._dragged: SignalInstance | None = None  # That of the end being dragged.
        self._grip = QPointF()
        self._wheel = WheelSteps()
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_scene(self, scene: Scene) -> None:
        if scene.trip.size != self.camera.size:
            self.camera, self.pointer = Camera(scene.trip.size), None
        if scene != self.scene:
            self.scene = scene
            self.update()

    def zoom(self, steps: int, anchor: QPointF | None = None) -> None:
        """Zoom in or out, or with 0 show the whole board."""
        factor = _ZOOM_FACTOR**steps if steps else 1 / self.camera.size
        self.camera.zoom(factor, QPointF(0.5, 0.5) if anchor is None else anchor)
        if self.pointer and anchor is None:
            self.camera.reveal(self.pointer)
        self.update()

    def cell_geometry(self) -> Geometry:
        return self.camera.geometry(self._window())

    def sizeHint(self) -> QSize:
        return QSize(240, 240)

    def paintEvent(self, event: QPaintEvent) -> None:
        geometry = self.cell_geometry()
        with QPainter(self) as painter:
            painter.setClipRect(self._window())
            paint_board(painter, geometry, self.scene, self.palette(), MAX_MOVES_ON_SCREEN)
            if self.pointer:
                paint_legal_moves(painter, geometry, self.scene.trip, self.pointer)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip, geometry = event.position(), self.cell_geometry()
        reach = max(geometry.side / 2, 2.5 * MIN_MARKER_RADIUS)
        gaps = [
            (self.goal_moved, geometry.centre(self.scene.trip.goal) - self._grip),
            (self.start_moved, geometry.centre(self.scene.trip.start) - self._grip),
        ]
        near = (end for end, gap in gaps if max(abs(gap.x()), abs(gap.y())) <= reach)
        self._dragged = next(near, None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        position = event.position()
        if event.buttons() & Qt.MouseButton.LeftButton:
            if self._dragged:
                self._dragged.emit(self._square_at(position))
            else:
                self.camera.pan((self._grip - position) / self.cell_geometry().side)
            self._grip = position
            self.update()
        self._point_at(self._square_at(position) if self._window().contains(position) else None)

    def leaveEvent(self, event: object) -> None:
        self._point_at(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        window = self._window()
        if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            event.ignore()
        elif steps := self._wheel.take(event):
            self.zoom(steps, (event.position() - window.topLeft()) / window.width())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, square = event.key(), self.pointer or self.scene.trip.start
        if key in _ARROWS:
            is_long = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            stride = max(1, int(self.camera.span / 8)) if is_long else 1
            down, right = _ARROWS[key]
            square = self._on_board((square[0] + stride * down, square[1] + stride * right))
            self.camera.reveal(square)
            self._point_at(square)
        elif key == Qt.Key.Key_S:
            self.start_moved.emit(square)
        elif key == Qt.Key.Key_G:
            self.goal_moved.emit(square)
        elif key in _ZOOM_KEYS:
            self.zoom(_ZOOM_KEYS[key])
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        square = self.pointer or self._square_at(QPointF(event.pos()))
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("Start here"), lambda: self.start_moved.emit(square))
        menu.addAction(tr("Goal here"), lambda: self.goal_moved.emit(square))
        menu.popup(event.globalPos())

    def _window(self) -> QRectF:
        side = max(1, min(self.width(), self.height()))
        return QRectF((self.width() - side) // 2, 0, side, side)

    def _square_at(self, position: QPointF) -> Cell:
        return self._on_board(self.cell_geometry().cell_at(position))

    def _on_board(self, cell: Cell) -> Cell:
        last = self.camera.size - 1
        return min(max(cell[0], 0), last), min(max(cell[1], 0), last)

    def _point_at(self, square: Cell | None) -> None:
        if square != self.pointer:
            self.pointer = square
            self.update()
            self.pointed.emit()
