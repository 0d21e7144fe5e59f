"""Shows the Board mode."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QLabel, QWidget

from magicknight.core.knight.board import MAX_SIDE, MIN_SIDE
from magicknight.core.knight.chess_names import NAMED_PIECES
from magicknight.core.text import tr, translate
from magicknight.gui.knight.answer_room import AnswerRoom, CopyCountButton
from magicknight.gui.knight.board.folded_panels import BlockingPanel, LabelsPanel, MovesPanel
from magicknight.gui.knight.board.replay_panel import ReplayPanel
from magicknight.gui.knight.board.scenario import Task
from magicknight.gui.knight.board.state import BoardState
from magicknight.gui.knight.board.task_panel import TaskPanel
from magicknight.gui.knight.board.view import EditableBoard
from magicknight.gui.knight.board_view import BoardPane
from magicknight.gui.state.commands import Commands
from magicknight.gui.views.actions import Actions, ExportButton
from magicknight.gui.views.page import Page
from magicknight.gui.widgets import terms
from magicknight.gui.widgets.buttons import SegmentedControl
from magicknight.gui.widgets.fields import ChoiceBox, NumberBox
from magicknight.gui.widgets.labels import Heading, Result, label_for, named
from magicknight.gui.widgets.layouts import MEDIUM, STRETCH, column, panel, row
from magicknight.gui.widgets.section import Section

_Panel = MovesPanel | BlockingPanel | LabelsPanel
_TASKS = list(Task)
_ROUTE_LINES, _TOUR_LINES = 3, 5  # Under the heading. Why there is no tour takes longer to say.


class BoardPage(Page[BoardState]):
    def __init__(self, state: BoardState, actions: Actions) -> None:
        pane = BoardPane(EditableBoard(state))
        super().__init__(state, pane)
        self._pane = pane
        self._question: object = None  # A new one scrolls the pane back.
        self.board, self.legend = pane.board, pane.legend
        self.setup = SetupBar(state)
        self.export_button = ExportButton(actions)
        self.switch = SegmentedControl(
            tr("Task"), [tr("Shortest route"), tr("Tour"), tr("My tour")]
        )
        self.switch.chosen.connect(lambda index: state.editor.set_task(_TASKS[index]))
        self.heading, self.facts = Heading(), Result()
        terms.explain(terms.LEGS, self.heading)
        self.copy_count = CopyCountButton(state.shortest.search)
        self.task = TaskPanel(state)
        self.answer = AnswerRoom(
            self.heading, self.task.problem, self.facts, self.copy_count, lines=_ROUTE_LINES
        )
        self.replay = ReplayPanel(state)
        self.moves_section = _Folded("", MovesPanel, state)
        self.blocks_section = _Folded(tr("Blocked squares"), BlockingPanel, state)
        self.labels_section = _Folded(tr("Labels and colours"), LabelsPanel, state)
        self._sections = self.moves_section, self.blocks_section, self.labels_section
        self.arrange(
            [self.setup, STRETCH, self.export_button],
            [self.task, self.replay, *self._sections],
            answer=[column(self.switch, self.answer)],
        )
        state.playback.moved.connect(self._follow_step)

    def refresh(self) -> None:
        state, task = self.state, self.state.scenario.task
        self._pane.show_scene(state.scene)
        self.board.show_pointer(state.pointer)
        self.switch.show_choice(_TASKS.index(task))
        self.answer.keep_lines(_ROUTE_LINES if task is Task.REACH else _TOUR_LINES)
        self.heading.show_text(state.answer.heading)
        self.facts.show_message(state.facts)
        self.copy_count.setVisible(state.has_search and state.shortest.search.is_count_rounded)
        self.moves_section.header.setText(
            tr("Routes and their moves") if state.has_search else tr("Move list")
        )
        self.moves_section.setVisible(state.has_move_list)
        for section in (self.blocks_section, self.labels_section):
            section.setVisible(not state.scenario.is_endless)
        for part in (self.setup, self.task, self.replay, *self._sections):
            part.refresh()
        question = task, state.trip.a, state.trip.b, state.trip.board.shape
        if question != self._question:
            self._question = question
            self.scroll_to_top()

    def commands(self) -> Commands:
        return super().commands() | self.board.zoom_commands()

    def present(self, is_on: bool) -> None:
        super().present(is_on)
        self._pane.present(is_on)

    def _follow_step(self) -> None:
        if square := self.state.replay.current_square:
            top, left = self.board.scene.names.corner
            self.board.camera.reveal((square[0] - top, square[1] - left))


class _Folded(Section):
    """A section whose `panel` is built when it first unfolds."""

    def __init__(self, title: str, kind: type[_Panel], state: BoardState) -> None:
        super().__init__(title, self._build)
        self._kind, self._state = kind, state
        self.panel: _Panel | None = None

    def refresh(self) -> None:
        if self.panel:
            self.panel.refresh()

    def _build(self) -> QWidget:
        self.panel = self._kind(self._state)
        self.panel.refresh()
        return self.panel


class SetupBar(QWidget):
    """The controls above the board: the piece, and the rows and columns."""

    def __init__(self, state: BoardState) -> None:
        super().__init__()
        self._state, editor = state, state.editor
        self._titles = {(p.a, p.b): translate(p.title) for p in NAMED_PIECES.values()}
        self.piece = ChoiceBox(self._titles)
        self.piece.setPlaceholderText(tr("Other"))
        self.piece.chosen.connect(lambda piece: editor.set_piece(*piece))
        self.a, self.b = (NumberBox(name, 0, MAX_SIDE - 1) for name in "ab")
        terms.explain(terms.LEGS, self.piece, self.a, self.b)
        self.rows = NumberBox(tr("The number of rows"), MIN_SIDE, MAX_SIDE)
        self.columns = NumberBox(tr("The number of columns"), MIN_SIDE, MAX_SIDE)
        self.a.valueChanged.connect(lambda a: editor.set_piece(a, editor.trip.b))
        self.b.valueChanged.connect(lambda b: editor.set_piece(editor.trip.a, b))
        self.rows.valueChanged.connect(lambda n: editor.resize(n, editor.trip.board.columns))
        self.columns.valueChanged.connect(lambda n: editor.resize(editor.trip.board.rows, n))
        for box in (self.a, self.b, self.rows, self.columns):
            box.rejected.connect(state.show_error)
            box.accepted.connect(state.dismiss)
        named(self.columns, tr("The number of columns"), tip=True)
        self.rows.setToolTip(tr("The number of rows"))
        size_label = label_for(tr("&Size"), self.rows)
        self._sides = panel(row(size_label, self.rows, QLabel("×"), self.columns))
        layout = row(*_labelled({tr("&Piece"): self.piece, "&a": self.a, "&b": self.b}))
        layout.addSpacing(MEDIUM)
        layout.addWidget(self._sides)
        self.setLayout(layout)

    def refresh(self) -> None:
        self._sides.setVisible(not self._state.scenario.is_endless)
        trip = self._state.trip
        if (piece := (min(trip.a, trip.b), max(trip.a, trip.b))) in self._titles:
            self.piece.show_value(piece)
        else:
            with QSignalBlocker(self.piece):
                self.piece.setCurrentIndex(-1)
        values = (trip.a, trip.b, *trip.board.shape)
        for box, value in zip((self.a, self.b, self.rows, self.columns), values, strict=True):
            box.show_value(value, box.minimum(), box.maximum())


def _labelled(fields: dict[str, QWidget]) -> list[QWidget]:
    return [part for text, field in fields.items() for part in (label_for(text, field), field)]
