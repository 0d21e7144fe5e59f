"""Other squares of the same kind, and other numbers in them."""

from PySide6.QtWidgets import QWidget

from magicknight.core.numbers import number_text
from magicknight.core.text import tr
from magicknight.gui.magic.construct.state import ConstructState
from magicknight.gui.widgets import terms
from magicknight.gui.widgets.labels import Paragraph, Result
from magicknight.gui.widgets.layouts import button, column, form, panel, row, scroll_to_soon
from magicknight.gui.widgets.text_field import TextField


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
        self.seed = TextField(state.varying.set_seed, self.problem)
        self.seed.setPlaceholderText(tr("none"))
        self.first = TextField(state.varying.set_first, self.problem)
        self.step = TextField(state.varying.set_step, self.problem)
        self.total = TextField(state.varying.set_total, self.problem)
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
            field.show_text(text)
