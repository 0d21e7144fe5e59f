"""Typing the start and the goal."""

from PySide6.QtWidgets import QWidget

from magicknight.core.text import tr
from magicknight.gui.knight.board.state import BoardState
from magicknight.gui.knight.board.view import keys_text
from magicknight.gui.theme import MUTED
from magicknight.gui.widgets.labels import Paragraph, label_for
from magicknight.gui.widgets.layouts import button, column, row
from magicknight.gui.widgets.text_field import TextField


class Ends(QWidget):
    def __init__(self, state: BoardState) -> None:
        super().__init__()
        self._state = state
        self.problem = Paragraph()
        self.start = TextField(state.type_start, self.problem)
        self.goal = TextField(state.type_goal, self.problem)
        for field in (self.start, self.goal):
            field.setToolTip(tr("A name such as e2, or a row and a column such as 6,4"))
        self.reset = button(tr("Back to the corners"), state.editor.go_across)
        fields = row(
            label_for(tr("Start"), self.start),
            self.start,
            label_for(tr("Goal"), self.goal),
            self.goal,
        )
        self.setLayout(column(fields, self.problem, self.reset, Paragraph(keys_text(), MUTED)))

    def refresh(self) -> None:
        trip, names = self._state.trip, self._state.names
        self.start.show_text(names.square(trip.start))
        self.goal.show_text(names.square(trip.goal))
        self.reset.setEnabled(not trip.is_across)
