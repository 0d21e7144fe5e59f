"""Choosing the pieces that the chart compares."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from magicknight.core.knight.sweep import Piece
from magicknight.core.knight.table import MAX_SIZE
from magicknight.core.text import tr
from magicknight.gui.drawing.chart import SAMPLE_WIDTH
from magicknight.gui.drawing.markers import MAX_LINES, line_colour, paint_sample
from magicknight.gui.knight.across.state import AcrossState
from magicknight.gui.widgets import terms
from magicknight.gui.widgets.labels import named
from magicknight.gui.widgets.layouts import STRETCH, button, column, row
from magicknight.gui.widgets.number_box import NumberBox


class _Sample(QWidget):
    def __init__(self, line: int) -> None:
        super().__init__()
        self._line = line
        self.setFixedSize(SAMPLE_WIDTH, SAMPLE_WIDTH)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = line_colour(self._line, self.palette()), self.palette().window().color()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_sample(painter, self._line, QRectF(self.rect()), *colours)


class PieceRow(QWidget):
    def __init__(self, state: AcrossState, line: int) -> None:
        super().__init__()
        self._state, self._line = state, line
        self.a = NumberBox(tr("a of piece {number}", number=line + 1), 1, MAX_SIZE - 1)
        self.b = NumberBox(tr("b of piece {number}", number=line + 1), 1, MAX_SIZE - 1)
        self.remove = button(tr("Remove"), partial(state.remove_piece, line))
        named(self.remove, tr("Remove piece {number}", number=line + 1))
        for box in (self.a, self.b):
            box.valueChanged.connect(self._choose)
            box.rejected.connect(state.complain)
            box.accepted.connect(state.dismiss)
        fields = QLabel("a"), self.a, QLabel("b"), self.b
        terms.explain(terms.LEGS, *fields)
        self.setLayout(row(_Sample(line), *fields, self.remove, STRETCH))

    def show_piece(self, piece: Piece) -> None:
        for box, leg in zip((self.a, self.b), piece, strict=True):
            box.show_value(leg, 1, MAX_SIZE - 1)

    def _choose(self) -> None:
        if self._line < len(self._state.topic.pieces):  # A removed row hands in what was typed.
            self._state.set_piece(self._line, (self.a.value(), self.b.value()))


class PiecesPanel(QWidget):
    def __init__(self, state: AcrossState) -> None:
        super().__init__()
        self._state = state
        self.rows = [PieceRow(state, line) for line in range(MAX_LINES)]
        self.add = button(tr("A&dd a piece"), state.add_piece)
        self.setLayout(column(*self.rows, row(self.add, STRETCH)))

    def refresh(self) -> None:
        pieces = self._state.topic.pieces
        for line, piece_row in enumerate(self.rows):
            piece_row.setVisible(line < len(pieces))
            piece_row.remove.setEnabled(len(pieces) > 1)
            if line < len(pieces):
                piece_row.show_piece(pieces[line])
        self.add.setEnabled(self._state.can_add_piece)
