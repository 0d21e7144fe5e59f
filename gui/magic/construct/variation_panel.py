"""Other squares of the same kind, and other numbers in them."""

from collections.abc import Callable

from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from magicknight.core.numbers import number_text
from magicknight.core.text import tr
from magicknight.gui.magic.construct.state import ConstructState
from magicknight.gui.widgets import terms
from magicknight.gui.widgets.labels import Paragraph, Result
from magicknight.gui.widgets.layouts import button, column, form, panel, row, scroll_to_soon


class VariationPanel(QWidget):
    def __init__(self, state: ConstructState) -> None:
        super().__init__()
        self._state = state
        self.problem = Result()
        self.rotate = button(tr("Rotate"), state.varying.rotate, tr("A quarter turn clockwise"))
        self.mirror = button(tr("Mirror"), state.varying.mirror, tr("Swap left and right"))
        self.complement = button(
            tr("Complement"),
            state.varying.complement,
            tr("Exchange the smallest number with the largest, and so on"),
        )
        self.another = button(tr("&Another square"), state.varying.another)
        self.reset = button(tr("Reset"), state.varying.reset)
        self.seed = _field(state.varying.set_seed)
        self.seed.setPlaceholderText(tr("none"))
        self.first = _field(state.varying.set_first)
        self.step = _field(state.varying.set_step)
        self.total = _field(state.varying.set_total)
        terms.explain(terms.SEED, self.seed)
        terms.explain(terms.FIRST_VALUE, self.first)
        terms.explain(terms.STEP, self.step)
        terms.explain(terms.MAGIC_SUM, self.total)
        self.solver_button = button(tr("Find one in My square"), state.solve_for_sum)
        advice = tr("The solver can look for different positive whole numbers with this sum.")
        self.solver_offer = panel(column(Paragraph(advice), self.solver_button))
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
                self.solver_offer,
            )
        )

    def refresh(self) -> None:
        state, square = self._state, self._state.square
        self.setEnabled(square is not None)
        self.reset.setEnabled(state.varying.is_varied)
        self.problem.complain(state.varying.problem)
        is_offered = state.varying.sum_for_solver is not None
        if is_offered and self.solver_offer.isHidden():
            scroll_to_soon(self.solver_offer)
        self.solver_offer.setVisible(is_offered)
        if not square or state.varying.problem:  # What was wrong stays, to be put right.
            return
        values = {
            self.seed: "" if square.seed is None else str(square.seed),
            self.first: number_text(square.first, state.style),
            self.step: number_text(square.step, state.style),
            self.total: number_text(square.line_sum, state.style),
        }
        for field, text in values.items():
            if field.text() != text and not field.isModified():
                field.setText(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Cancel):
            for field in self.findChildren(QLineEdit):
                field.setModified(False)  # So that `refresh` puts the square's value back.
        event.ignore()


def _field(enter: Callable[[str], None]) -> QLineEdit:
    field = QLineEdit()

    def finish() -> None:
        if field.isModified():
            field.setModified(False)
            enter(field.text().strip())

    field.editingFinished.connect(finish)
    return field
