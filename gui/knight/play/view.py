"""The board that is played on, and the small one that shows how the piece moves."""

from PySide6.QtCore import QEasingCurve, QLineF, QPointF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from magicknight.core.grid import Cell, Region
from magicknight.core.knight.board import Board
from magicknight.core.knight.board.routes import Trip
from magicknight.core.puzzles.knight_game import KnightGame
from magicknight.core.text import tr
from magicknight.gui.drawing import strokes
from magicknight.gui.drawing.figure import Meaning
from magicknight.gui.drawing.geometry import Geometry
from magicknight.gui.knight import marks
from magicknight.gui.knight.board_painting import paint_empty_board
from magicknight.gui.knight.board_view import BoardView
from magicknight.gui.knight.play import painting
from magicknight.gui.knight.play.state import KnightPlayState
from magicknight.gui.knight.scene import Scene
from magicknight.gui.widgets.labels import announce
from magicknight.gui.widgets.layouts import column
from magicknight.gui.widgets.legend import Key, Legend
from magicknight.gui.widgets.text_size import legend_font

_JUMP_MS = 220
_JUMP_HEIGHT = 0.35  # In squares.
_MOVE_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_ARROW_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Left, Qt.Key.Key_Right)


class GameBoard(BoardView):
    largest_side = 400  # So that even 3 × 4 fills a whiteboard.

    def __init__(self, state: KnightPlayState) -> None:
        super().__init__()
        self.setAccessibleDescription(
            tr("The arrow keys point at a square, Enter jumps there, and Backspace goes back.")
        )
        self._state, self._shown = state, state.game
        self._jump_from = state.game.position
        self.jump = QVariantAnimation(self)
        self.jump.setDuration(_JUMP_MS)
        self.jump.setStartValue(0.0)
        self.jump.setEndValue(1.0)
        self.jump.setEasingCurve(QEasingCurve.Type.InOutSine)
        self.jump.valueChanged.connect(self._repaint)
        self.pointed.connect(state.point_at)

    def refresh(self) -> None:
        game = self._state.game
        if game is not self._shown:
            self.jump.stop()
            if _is_one_move_apart(game, self._shown):
                self._jump_from = self._shown.position
                self.jump.start()
            self._shown = game
        self.show_scene(Scene(game.puzzle.trip, has_chess_names=True))
        self.show_pointer(self._state.pointer)
        if self.pointer in game.legal_moves:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.unsetCursor()
        self.update()

    def paint_scene(self, painter: QPainter) -> None:
        geometry, game = self.cell_geometry(), self._shown
        painting.paint_game(painter, geometry, game, self.palette(), self._piece_centre(geometry))
        if hint := self._state.hint:
            is_occupied = hint.square in (*game.path, game.puzzle.goal)
            painting.paint_hint(painter, geometry.rect(hint.square), is_occupied=is_occupied)

    def paint_pointer(self, painter: QPainter, square: Cell) -> None:
        is_legal = square in self._shown.legal_moves
        colour = marks.BLUE if is_legal else marks.GREY
        strokes.frame(painter, [self.cell_geometry().rect(square)], colour, dashed=not is_legal)

    def zoom(self, steps: int, anchor: QPointF | None = None) -> None:
        """A game's board is small, and stays in sight whole."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """On release, so that the piece can be dragged, too."""
        if event.button() == Qt.MouseButton.LeftButton and self.is_on_board(event.position()):
            self._state.move_to(self.square_at(event.position()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        state = self._state
        if event.key() in _MOVE_KEYS:
            state.move_to(self.pointer or state.game.position)
        elif event.key() == Qt.Key.Key_Backspace:
            state.take_back()
        elif event.key() in _ARROW_KEYS:
            self.show_pointer(self.pointer or state.game.position)
            super().keyPressEvent(event)
            state.point_at(self.pointer)  # At an edge it hasn't moved, but may have appeared.
            announce(self, state.status)
        else:
            super().keyPressEvent(event)

    def _piece_centre(self, geometry: Geometry) -> QPointF:
        target = geometry.centre(self._shown.position)
        if self.jump.state() != QVariantAnimation.State.Running:
            return target
        share: float = self.jump.currentValue()
        lift = QPointF(0, 4 * share * (1 - share) * _JUMP_HEIGHT * geometry.side)
        return QLineF(geometry.centre(self._jump_from), target).pointAt(share) - lift

    def _repaint(self) -> None:
        self.update()


def _is_one_move_apart(game: KnightGame, other: KnightGame) -> bool:
    is_next = game.path[:-1] == other.path or other.path[:-1] == game.path
    return is_next and game.puzzle is other.puzzle


class BoardPane(QWidget):
    """The board above its legend."""

    def __init__(self, state: KnightPlayState) -> None:
        super().__init__()
        self.board, self.legend = GameBoard(state), _GameLegend(state)
        self.setLayout(column(self.board, self.legend))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.legend.setFont(legend_font(self))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.board.setFocus()


class _GameLegend(Legend):
    def __init__(self, state: KnightPlayState) -> None:
        super().__init__(lines=1)
        self._state = state

    def key(self) -> Key:
        puzzle = self._state.puzzle
        meanings = [Meaning(tr("you can jump here"), painting.paint_dot)]
        if puzzle.trip.board.blocked_count:
            meanings.append(Meaning(tr("blocked"), marks.paint_blocked))
        return Key(None, meanings)


class MoveDiagram(QWidget):
    """The piece in the middle of a board, with a dot wherever it can jump."""

    def __init__(self) -> None:
        super().__init__(accessibleName=tr("How the piece moves"))
        self._trip = Trip.across(2, 1, 2)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_piece(self, a: int, b: int) -> None:
        reach = max(a, b)
        board, centre = Board.open(2 * reach + 1, 2 * reach + 1), (reach, reach)
        if (trip := Trip(board, a, b, centre, centre)) != self._trip:
            self._trip = trip
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(9, 9) * self.fontInfo().pixelSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        trip, lines = self._trip, range(self._trip.board.rows)
        geometry = Geometry(Region(lines, lines), QPointF(), self.width() // len(lines))
        short, long = sorted((trip.a, trip.b))
        corners = [trip.start, (0, long), (0, long + short)]  # One move, as its two legs.
        with QPainter(self) as painter:
            paint_empty_board(painter, geometry, trip.board, self.palette())
            painter.setPen(QPen(marks.BLUE, 2))
            painter.drawPolyline([geometry.centre(square) for square in corners])
            for square in trip.targets(trip.start):
                painting.paint_dot(painter, geometry.rect(square))
            marks.paint_piece(painter, geometry.rect(trip.start).adjusted(-3, -3, 3, 3))
