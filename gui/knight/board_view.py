"""The board widget of any mode, with its labels and legend: pointing, zooming and panning."""

from functools import partial

from PySide6.QtCore import QMarginsF, QPointF, QSize, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from magicknight.core.grid import Cell
from magicknight.core.text import tr
from magicknight.gui.drawing.theme import MUTED
from magicknight.gui.knight.board_figure import meanings, scale_title
from magicknight.gui.knight.board_painting import distance_font, paint_legal_moves
from magicknight.gui.knight.board_picture import BoardPicture
from magicknight.gui.knight.scene import Scene, paint_edge_labels
from magicknight.gui.state.commands import Command, Commands
from magicknight.gui.widgets.keyboard import latin_key
from magicknight.gui.widgets.layouts import SMALL, STRETCH, column, row, tool_button
from magicknight.gui.widgets.legend import Key, Legend
from magicknight.gui.widgets.text_size import legend_font
from magicknight.gui.widgets.wheel import WheelSteps

_ZOOM_FACTOR = 1.6
_FINGER_SIZE = QSize(40, 40)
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


class BoardPane(QWidget):
    """The zoom buttons stand beside the board, where a square one leaves room."""

    def __init__(self, board: "BoardView") -> None:
        super().__init__()
        self.board = board
        self.legend = BoardLegend(board)
        self.show_all = tool_button("full-screen", tr("Fit to window"), partial(board.zoom, 0))
        self.zoom_in = tool_button("plus", tr("Zoom in"), partial(board.zoom, 1))
        self.zoom_out = tool_button("minus", tr("Zoom out"), partial(board.zoom, -1))
        self._usual_icon_size = self.zoom_in.iconSize()
        board.zoomed.connect(self._follow_zoom)
        buttons = column(self.zoom_in, self.zoom_out, self.show_all, STRETCH)
        buttons.setSpacing(SMALL)
        self.setLayout(row(column(board, self.legend), buttons))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.legend.setFont(legend_font(self))
        self._follow_zoom()

    def show_scene(self, scene: Scene) -> None:
        self.board.show_scene(scene)
        self._follow_zoom()

    def present(self, is_on: bool) -> None:
        """In full screen the buttons are for a finger."""
        for button in (self.zoom_in, self.zoom_out, self.show_all):
            button.setIconSize(_FINGER_SIZE if is_on else self._usual_icon_size)

    def _follow_zoom(self) -> None:
        self.show_all.setVisible(self.board.camera.is_magnified)
        self.legend.refresh()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.board.setFocus()  # As a focus proxy, the board would get a second turn of Tab.


class BoardView(BoardPicture):
    """A mode derives from it, for what clicks and other keys do."""

    zoomed = Signal()
    pointed = Signal(object)  # At a square, or with None at none.

    def __init__(self) -> None:
        super().__init__()
        self.pointer: Cell | None = None  # Follows the mouse and the arrow keys.
        self._grip = QPointF()
        self._wheel = WheelSteps()
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_pointer(self, square: Cell | None) -> None:
        """Move the pointer without announcing it."""
        if square != self.pointer:
            self.pointer = square
            self.update()

    def point_at(self, square: Cell | None) -> None:
        if square != self.pointer:
            self.show_pointer(square)
            self.pointed.emit(square)

    def is_on_board(self, position: QPointF) -> bool:
        cell = self.cell_geometry().cell_at(position)
        return self.camera.window.contains(position) and cell == self._on_board(cell)

    def square_at(self, position: QPointF) -> Cell:
        """Return the square there, or the nearest."""
        return self._on_board(self.cell_geometry().cell_at(position))

    def paint_pointer(self, painter: QPainter, square: Cell) -> None:
        paint_legal_moves(painter, self.cell_geometry(), self.scene.trip, square)

    def drag(self, grip: QPointF, position: QPointF) -> None:
        """The mouse has moved from `grip` with a button down."""
        self.camera.pan(grip - position)
        self.update()

    def zoom(self, steps: int, anchor: QPointF | None = None) -> None:
        """Zoom in or out, or with 0 show the whole board."""
        camera = self.camera
        if steps:
            camera.zoom(_ZOOM_FACTOR**steps, camera.window.center() if anchor is None else anchor)
        else:
            camera.show_all()
        if self.pointer and anchor is None:
            camera.reveal(self.pointer)
        self.update()
        self.zoomed.emit()

    def zoom_commands(self) -> Commands:
        return {
            Command.ZOOM_IN: partial(self.zoom, 1),
            Command.ZOOM_OUT: partial(self.zoom, -1),
            Command.RESET_ZOOM: partial(self.zoom, 0),
            Command.FIT_WINDOW: partial(self.zoom, 0),
        }

    def show_scene(self, scene: Scene) -> None:
        super().show_scene(scene)
        self._make_room_for_labels()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room_for_labels()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        geometry, window = self.cell_geometry(), self.camera.window
        board = geometry.area(geometry.region) & window
        with QPainter(self) as painter:
            painter.setPen(self.palette().color(MUTED))
            painter.setFont(legend_font(self))
            paint_edge_labels(painter, geometry, board, self.scene.names)
            if not self.scene.endless_corner:
                painter.drawRect(board.adjusted(-1, -1, 0, 0))
            painter.setClipRect(window)
            if self.pointer:
                self.paint_pointer(painter, self.pointer)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        position = event.position()
        if event.buttons() & (Qt.MouseButton.LeftButton | Qt.MouseButton.MiddleButton):
            self.drag(self._grip, position)
            self._grip = position
        self.point_at(self.square_at(position) if self.is_on_board(position) else None)

    def leaveEvent(self, event: object) -> None:
        self.point_at(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.camera.pan(-QPointF(event.angleDelta()) / 2)
            self.update()
        elif steps := self._wheel.take(event):
            self.zoom(steps, event.position())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, square = latin_key(event), self.pointer or self.scene.trip.start
        if key in _ARROWS:
            is_long = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            stride = max(1, max(map(len, self.cell_geometry().region)) // 8) if is_long else 1
            down, right = _ARROWS[key]
            square = self._on_board((square[0] + stride * down, square[1] + stride * right))
            self.camera.reveal(square)
            self.point_at(square)
        elif key in _ZOOM_KEYS:
            self.zoom(_ZOOM_KEYS[key])
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.point_at(self.pointer or self.square_at(QPointF(event.pos())))
        event.ignore()  # The tab opens the menu, whose first commands are for this square.

    def _make_room_for_labels(self) -> None:
        metrics, names = QFontMetrics(legend_font(self)), self.scene.names
        digits = max(4, len(names.row(0)), len(names.row(names.rows)))
        line, rank = metrics.height() + 4, metrics.horizontalAdvance("0" * (digits + 1))
        self.margins = QMarginsF(rank, line, rank / 2, line)

    def _on_board(self, cell: Cell) -> Cell:
        rows, columns = self.scene.shape
        return min(max(cell[0], 0), rows - 1), min(max(cell[1], 0), columns - 1)


class BoardLegend(Legend):
    def __init__(self, board: BoardView) -> None:
        super().__init__(lines=2)
        self._board = board

    def key(self) -> Key:
        board, scene = self._board, self._board.scene
        marks = meanings(scene, self.palette())
        if scene.scale:
            return Key(scene.scale, marks, scale_title(scene))
        has_numbers = distance_font(board.font(), board.cell_geometry().side, scene) is not None
        return Key(None, marks, tr("Numbers: moves from the start") if has_numbers else "")
