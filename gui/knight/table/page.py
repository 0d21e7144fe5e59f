"""Shows the Table mode."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from magicknight.core.knight.board.routes import Trip
from magicknight.core.text import tr
from magicknight.gui.drawing.geometry import CENTRED
from magicknight.gui.drawing.theme import ACCENT, MUTED
from magicknight.gui.grid.area import AxisTitle, GridArea
from magicknight.gui.grid.page import CompareSection, GridPage, OverviewSection
from magicknight.gui.knight.answer_room import AnswerRoom, CopyCountButton
from magicknight.gui.knight.board_picture import BoardPicture
from magicknight.gui.knight.scene import Scene
from magicknight.gui.knight.table.state import TableState
from magicknight.gui.views.actions import Actions, ExportButton
from magicknight.gui.widgets import terms
from magicknight.gui.widgets.labels import Heading, Paragraph, Result
from magicknight.gui.widgets.layouts import SMALL, STRETCH, button, column, panel, primary, row

_ANSWER_LINES = 3
_LINES_AROUND_THE_BOARD = 21  # Of text and controls, which stay in sight.
_SMALLEST_BOARD = 176
_REPAINT_MS = 200
_MOST_RULED = 12  # Longer legs leave no room for squares.


class TablePage(GridPage[TableState]):
    def __init__(self, state: TableState, actions: Actions, area: GridArea) -> None:
        super().__init__(state, state.shown, area)
        self._trip: Trip | None = None
        self.export_button = ExportButton(actions)
        self.heading, self.facts = Heading(), Result()
        self.copy_count = CopyCountButton(state.route)
        self.answer = AnswerRoom(self.heading, self.facts, self.copy_count, lines=_ANSWER_LINES)
        self.route = RoutePanel(state)
        self.resume = button("", state.filler.fill, icon="play")
        self.longest = button(
            "",
            state.go_to_longest,
            tr("Go to the piece that needs the most moves, or to the next that needs as many"),
        )
        area.view.corner.setText("a\\b")
        AxisTitle(area, Qt.Orientation.Vertical, tr("a: squares one way"))
        AxisTitle(area, Qt.Orientation.Horizontal, tr("b: squares the other way"))
        self.diagram = MoveDiagram()
        terms.explain(terms.LEGS, self.heading, self.diagram, area.view.corner)
        explanation = Paragraph(
            tr("This piece jumps a squares one way and b the other. Click a cell to try another."),
            MUTED,
        )
        explanation.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        self.introduction = panel(row(self.diagram, explanation))
        self.compare = CompareSection(state.comparing)
        self.overview_text = Paragraph()
        self.overview_section = OverviewSection(state.shown, area, self.overview_text)
        self.overview = self.overview_section.map
        self.arrange(
            [STRETCH, self.resume, self.longest, self.export_button],
            [self.compare, self.route, self.introduction, self.overview_section],
            answer=[self.answer],
        )

    def refresh(self) -> None:
        state = self.state
        super().refresh()
        self.heading.show_text(state.route.heading)
        self.facts.show_message(state.route.facts)
        self.copy_count.setVisible(state.route.is_count_rounded)
        self.route.refresh()
        self.diagram.show_piece(*state.piece)
        self.introduction.setVisible(not state.comparing.is_active)
        self.compare.refresh()
        self.resume.setText(state.resume_title)
        self.resume.setVisible(bool(state.resume_title))
        self.longest.setText(state.longest_title)
        self.longest.setEnabled(state.summary is not None)
        self.overview_text.show_text(state.overview_text)
        if state.route.trip != self._trip:
            self._trip = state.route.trip
            self.scroll_to_top()

    def fit(self, width: int, height: int) -> None:
        super().fit(width, height)
        spare = height - _LINES_AROUND_THE_BOARD * self.fontMetrics().height()
        side = max(_SMALLEST_BOARD, min(int(width * 0.28), spare))
        for picture in (self.route.board, self.overview):
            picture.setFixedHeight(side)


class RoutePanel(QWidget):
    """The route of the piece that is chosen in the table, on a small board."""

    def __init__(self, state: TableState) -> None:
        super().__init__()
        self._state = state
        self.board = _SmallBoard()
        self.key = Paragraph(role=MUTED)
        self.key.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.key.keep_lines(1)
        self.open_button = button(
            tr("Open in Board"),
            state.open_in_board,
            tr("Watch the search, step through the routes, or change the board"),
            icon="knight",
        )
        picture = column(self.board, self.key)
        picture.setSpacing(SMALL)
        self.setLayout(column(picture, primary(self.open_button)))

    def refresh(self) -> None:
        self.board.show_scene(self._state.scene)
        self.key.show_text(self._state.scene_key)


class _SmallBoard(BoardPicture):
    """Under a held arrow key it shows a few routes a second, which is all that anyone can see."""

    def __init__(self) -> None:
        super().__init__()
        self._is_stale = False
        self._rest = QTimer(self, singleShot=True, interval=_REPAINT_MS)
        self._rest.timeout.connect(self._catch_up)

    def show_scene(self, scene: Scene) -> None:
        if not scene.looks_like(self.scene):
            self.scene, self._is_stale = scene, True
            if not self._rest.isActive():
                self._catch_up()

    def _catch_up(self) -> None:
        if self._is_stale:
            self._is_stale = False
            self.update()
            self._rest.start()


class MoveDiagram(QWidget):
    """How one (a, b) knight moves: a squares down and b across, like the axes of the table."""

    def __init__(self) -> None:
        super().__init__()
        self._legs = (0, 0)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(6 * line, round(3.5 * line))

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
                for y in range(a + 1):
                    for x in range(b + 1):
                        corner = board.topLeft() + QPointF(x, y) * side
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
