"""Shows the Across n mode."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSplitter, QWidget

from magicknight.core.knight.chess_names import piece_title
from magicknight.core.knight.sweep import Piece
from magicknight.core.knight.table import MAX_SIZE, MIN_SIZE
from magicknight.core.text import tr, translate
from magicknight.gui.drawing.chart import SAMPLE_WIDTH
from magicknight.gui.drawing.chart_painting import MAX_LINES, line_colour, paint_sample
from magicknight.gui.knight.across.chart_view import ChartView
from magicknight.gui.knight.across.state import AcrossState
from magicknight.gui.knight.across.table_view import SeriesTable
from magicknight.gui.knight.across.wording import WORDINGS, explanation
from magicknight.gui.views.actions import Actions, ExportButton
from magicknight.gui.views.page import Page
from magicknight.gui.widgets import terms
from magicknight.gui.widgets.fields import ChoiceBox, NumberBox
from magicknight.gui.widgets.labels import Heading, Paragraph, Result, label_for
from magicknight.gui.widgets.layouts import (
    MEDIUM,
    STRETCH,
    button,
    column,
    panel,
    primary,
    row,
    tool_button,
)
from magicknight.gui.widgets.text_size import scale_text, text_scale

_EXPLANATION_LINES = 3


class _Subject(QSplitter):
    def focusInEvent(self, event: QFocusEvent) -> None:
        # As a focus proxy, the chart would be a second stop for Tab.
        if chart := self.widget(0):
            chart.setFocus(event.reason())


class AcrossPage(Page[AcrossState]):
    def __init__(self, state: AcrossState, actions: Actions) -> None:
        subject = _Subject(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=MEDIUM)
        super().__init__(state, subject)
        self.chart, self.table = ChartView(state), SeriesTable(state)
        subject.addWidget(self.chart)
        subject.addWidget(self.table)
        subject.setSizes([7000, 3000])
        self.measure = ChoiceBox({key: translate(words.title) for key, words in WORDINGS.items()})
        self.measure.chosen.connect(state.set_measure)
        self.first = NumberBox(tr("The first size"), MIN_SIZE, MAX_SIZE)
        self.last = NumberBox(tr("The last size"), MIN_SIZE, MAX_SIZE)
        terms.explain(terms.ORDER, self.first, self.last)
        for box, choose in ((self.first, state.set_first), (self.last, state.set_last)):
            box.valueChanged.connect(choose)
            box.rejected.connect(state.show_error)
            box.accepted.connect(state.dismiss)
        self.export_button = ExportButton(actions)
        self.heading, self.explanation, self.phase = Heading(), Paragraph(), Result()
        self.explanation.keep_lines(_EXPLANATION_LINES)
        self.resume = button("", state.resume, icon="play")
        self._rest = panel(column(self.resume, self.phase))
        self.pieces = PiecesPanel(state)
        self.arrange(
            [
                *(label_for(tr("Sh&ow"), self.measure), self.measure),
                *(label_for(tr("Fro&m n"), self.first), self.first),
                *(label_for(tr("&Up to n"), self.last), self.last),
                STRETCH,
                self.export_button,
            ],
            [self.pieces, self._rest],
            answer=[self.heading, self.explanation],
        )

    def fit(self, width: int, height: int) -> None:
        super().fit(width, height)
        scale_text(self.subject, text_scale(width, height))

    def refresh(self) -> None:
        state, topic = self.state, self.state.topic
        self.measure.show_value(topic.measure)
        self.first.show_value(topic.sizes[0], MIN_SIZE, MAX_SIZE)
        self.last.show_value(topic.sizes[-1], MIN_SIZE, MAX_SIZE)
        self.heading.show_text(self.measure.currentText())
        self.explanation.show_text(explanation(topic))
        self._rest.setVisible(bool(state.resume_title))
        self.phase.show_text(state.phase_text)
        self.resume.setText(state.resume_title)
        self.pieces.setVisible(topic.measure.is_of_pieces)
        for part in (self.pieces, self.chart, self.table):
            part.refresh()


class _Sample(QWidget):
    def __init__(self, line: int) -> None:
        super().__init__()
        self._line = line
        self.setFixedSize(SAMPLE_WIDTH, SAMPLE_WIDTH)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = line_colour(self._line, self.palette()), self.palette().base().color()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_sample(painter, self._line, QRectF(self.rect()), *colours)


class PieceRow(QWidget):
    def __init__(self, state: AcrossState, line: int) -> None:
        super().__init__()
        self._state, self._line = state, line
        self.a = NumberBox(tr("a of piece {number}", number=line + 1), 1, MAX_SIZE - 1)
        self.b = NumberBox(tr("b of piece {number}", number=line + 1), 1, MAX_SIZE - 1)
        self.name = QLabel()
        self.name.setMinimumWidth(1)
        remove = partial(state.remove_piece, line)
        self.remove = tool_button("close", tr("Remove piece {number}", number=line + 1), remove)
        self.remove.setAutoRaise(True)
        for box in (self.a, self.b):
            box.valueChanged.connect(self._choose)
            box.rejected.connect(state.show_error)
            box.accepted.connect(state.dismiss)
        fields = QLabel("a"), self.a, QLabel("b"), self.b
        terms.explain(terms.LEGS, *fields)
        self.setLayout(row(_Sample(line), *fields, self.name, STRETCH, self.remove))

    def show_piece(self, piece: Piece) -> None:
        for box, leg in zip((self.a, self.b), piece, strict=True):
            box.show_value(leg, 1, MAX_SIZE - 1)
        self.name.setText(piece_title(*piece) or "")

    def _choose(self) -> None:
        if self._line < len(self._state.topic.pieces):  # A removed row hands in what was typed.
            self._state.set_piece(self._line, (self.a.value(), self.b.value()))


class PiecesPanel(QWidget):
    def __init__(self, state: AcrossState) -> None:
        super().__init__()
        self._state = state
        self.rows = [PieceRow(state, line) for line in range(MAX_LINES)]
        self.add = primary(button(tr("A&dd a piece"), state.add_piece, icon="plus"))
        self.setLayout(column(self.add, *self.rows))  # A new row leaves the button where it is.

    def refresh(self) -> None:
        pieces = self._state.topic.pieces
        for line, piece_row in enumerate(self.rows):
            piece_row.setVisible(line < len(pieces))
            piece_row.remove.setVisible(len(pieces) > 1)
            if line < len(pieces):
                piece_row.show_piece(pieces[line])
        self.add.setEnabled(self._state.can_add_piece)
