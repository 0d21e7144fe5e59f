"""Other squares of the same kind, and other numbers in them."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from magicknight.core.errors import InputError
from magicknight.core.magic.constructed import ConstructedSquare
from magicknight.core.numbers import parse_whole
from magicknight.core.text import tr
from magicknight.gui.widgets.labels import Paragraph
from magicknight.gui.widgets.layouts import button, column, form, row

Change = Callable[[ConstructedSquare], ConstructedSquare]


class VariationPanel(QWidget):
    varied = Signal(object)  # A ConstructedSquare.

    def __init__(self) -> None:
        super().__init__()
        self._square = ConstructedSquare(1)
        self.problem = Paragraph()
        self.rotate = self._button(tr("Rotate"), ConstructedSquare.turned)
        self.mirror = self._button(tr("Mirror"), ConstructedSquare.mirrored)
        self.complement = self._button(
            tr("Complement"), lambda s: replace(s, complement=not s.complement)
        )
        self.complement.setToolTip(tr("Exchange the smallest number with the largest, and so on"))
        self.another = self._button(tr("&Another square"), ConstructedSquare.another)
        self.reset = self._button(tr("Reset"), lambda s: ConstructedSquare(s.order, s.method))
        self.seed = self._field(
            lambda s, text: replace(s, seed=parse_whole(text) if text else None)
        )
        self.seed.setPlaceholderText(tr("none"))
        self.first = self._field(lambda s, text: replace(s, first=parse_whole(text or "1")))
        self.step = self._field(lambda s, text: replace(s, step=parse_whole(text or "1")))
        self.total = self._field(lambda s, text: s.with_sum(parse_whole(text)) if text else s)
        fields = {
            tr("Seed"): self.seed,
            tr("First value"): self.first,
            tr("Step"): self.step,
            tr("Magic sum"): self.total,
        }
        self.setLayout(
            column(
                row(self.rotate, self.mirror, self.complement),
                row(self.another, self.reset),
                form(fields),
                self.problem,
            )
        )

    def show_square(self, square: ConstructedSquare) -> None:
        self._square = square
        self.problem.say()
        self.seed.setText("" if square.seed is None else str(square.seed))
        self.first.setText(str(square.first))
        self.step.setText(str(square.step))
        self.total.setText(str(square.line_sum))
        self.reset.setEnabled(square != ConstructedSquare(square.order, square.method))

    def _button(self, text: str, change: Change) -> QPushButton:
        return button(text, lambda: self._apply(change))

    def _field(self, change: Callable[[ConstructedSquare, str], ConstructedSquare]) -> QLineEdit:
        field = QLineEdit()

        def finish() -> None:
            if field.isModified():
                self._apply(lambda square: change(square, field.text().strip()))

        field.editingFinished.connect(finish)
        return field

    def _apply(self, change: Change) -> None:
        try:
            self.varied.emit(change(self._square))
        except InputError as error:
            self.problem.complain(str(error))
