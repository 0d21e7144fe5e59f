"""Typing the start and the goal."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from magicknight.core.knight.routes import Trip
from magicknight.core.text import tr
from magicknight.gui.theme import MUTED
from magicknight.gui.widgets.labels import Paragraph
from magicknight.gui.widgets.layouts import button, column
from magicknight.gui.widgets.number_box import NumberBox


class Ends(QWidget):
    chosen = Signal(object)  # A Trip.

    def __init__(self) -> None:
        super().__init__()
        self._trip = Trip.across(2, 1, 1)
        self.problem = Paragraph()
        names = (tr("Start row"), tr("Start column"), tr("Goal row"), tr("Goal column"))
        self.boxes = [NumberBox(name, 0, 1) for name in names]
        self.reset = button(tr("Back to the corners"), self._go_across)
        fields = QGridLayout()
        for place, (name, box) in enumerate(zip(names, self.boxes, strict=True)):
            fields.addWidget(QLabel(name), place // 2, place % 2 * 2)
            fields.addWidget(box, place // 2, place % 2 * 2 + 1)
            box.valueChanged.connect(self._choose)
            box.rejected.connect(self.problem.complain)
            box.accepted.connect(self.problem.say)
        keys = tr(
            "On the board, the arrow keys point at a square, and S or G moves that end there."
        )
        self.setLayout(column(fields, self.problem, self.reset, Paragraph(keys, MUTED)))

    def show_trip(self, trip: Trip) -> None:
        if trip != self._trip:
            self.problem.say()
        self._trip = trip
        for box, value in zip(self.boxes, (*trip.start, *trip.goal), strict=True):
            box.show_value(value, 0, trip.size - 1)
        self.reset.setEnabled(not trip.is_across)

    def _choose(self) -> None:
        top, left, bottom, right = (box.value() for box in self.boxes)
        self.chosen.emit(replace(self._trip, start=(top, left), goal=(bottom, right)))

    def _go_across(self) -> None:
        self.chosen.emit(Trip.across(self._trip.size, self._trip.a, self._trip.b))
