"""The solver's buttons, answer and options."""

from functools import partial

from PySide6.QtWidgets import QFormLayout, QLabel, QLineEdit, QStackedWidget, QWidget

from magicknight.core.solver.constraints import REQUIREMENTS
from magicknight.core.text import tr, translate
from magicknight.gui.magic.my_square.rules import MAX_SECONDS, Fill
from magicknight.gui.magic.my_square.solving import Solving
from magicknight.gui.magic.properties_panel import MEANINGS
from magicknight.gui.widgets import terms
from magicknight.gui.widgets.fields import ChoiceBox, NumberBox
from magicknight.gui.widgets.labels import Result, label_for
from magicknight.gui.widgets.layouts import (
    STRETCH,
    button,
    check_box,
    column,
    form,
    panel,
    primary,
    row,
)


class SolvePanel(QWidget):
    """Count never moves: once the square is full, the browser takes the room of Hint and Solve."""

    def __init__(self, solving: Solving, *more_buttons: QWidget) -> None:
        super().__init__()
        self._solving = solving
        self.hint_button = button(tr("H&int"), solving.give_hint, icon="hint")
        self.solve_button = primary(button(tr("&Solve"), solving.solve, icon="solve"))
        self.count_button = button(
            tr("Coun&t"), solving.count, tr("Count the solutions, and browse them"), icon="count"
        )
        self.browser = NumberBox(tr("The solution"), 1, 1)
        self.browser.rejected.connect(solving.show_error)
        self.browser.accepted.connect(solving.dismiss_error)
        self.browser.valueChanged.connect(solving.show_solution)
        self.browsing = panel(
            row(label_for(tr("Show solution"), self.browser), self.browser, STRETCH)
        )
        self._asking = panel(row(self.hint_button, self.solve_button))
        self._done = QLabel(tr("All filled in."))
        self._room = QStackedWidget()
        for widget in (self._asking, self.browsing, self._done):
            self._room.addWidget(widget)
        self.up_to_symmetry = check_box(
            tr("Skip turned and mirrored copies"), solving.set_up_to_symmetry
        )
        self.message = Result()
        self.export_button = button(
            tr("Export all…"), solving.export_all, tr("Write every solution to one CSV file")
        )
        buttons = row(self._room, self.count_button)
        buttons.setStretch(0, 2)
        buttons.setStretch(1, 1)
        self._buttons = panel(buttons)
        self.setLayout(
            column(
                self._buttons, *more_buttons, self.up_to_symmetry, self.message, self.export_button
            )
        )

    def refresh(self, has_blanks: bool) -> None:
        solving, solved = self._solving, self._solving.solved
        solutions = len(solved.outcome.solutions) if solved else 0
        if solved:
            self.browser.show_value(solved.number, 1, solutions)
        if has_blanks or solving.shows_outdated_solution:
            self._room.setCurrentWidget(self._asking)
        else:
            self._room.setCurrentWidget(self.browsing if solutions > 1 else self._done)
        self.hint_button.setEnabled(has_blanks)
        can_count = has_blanks or solving.shows_solution
        self.count_button.setVisible(can_count)
        # The last hint fills the square, and must not pull something else under the pointer.
        self._buttons.setVisible(can_count or bool(solving.message.text))
        self.up_to_symmetry.setVisible(can_count and solving.offers_symmetry)
        self.up_to_symmetry.setChecked(solving.rules.up_to_symmetry)
        self.message.show_message(solving.message)
        self.export_button.setVisible(solving.can_list)


class SolverOptions(QWidget):
    def __init__(self, solving: Solving) -> None:
        super().__init__()
        self._solving = solving
        self.fill = ChoiceBox({fill: translate(fill.value) for fill in Fill})
        self.fill.setSizeAdjustPolicy(
            ChoiceBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.numbers = QLineEdit(placeholderText=tr("2, 3, 5, 7, or 10:5 for 10, 15, 20, …"))
        self.required = {
            name: check_box(translate(title), partial(solving.set_required, name))
            for name, title in REQUIREMENTS.items()
        }
        self.total = QLineEdit(placeholderText=tr("Any sum"))
        terms.explain(terms.MAGIC_SUM, self.total)
        for name, tick in self.required.items():
            terms.explain(MEANINGS[name.replace("-", "_")], tick)
        self.seconds = NumberBox(tr("The time limit"), 1, MAX_SECONDS)
        self._fields = form(
            {
                tr("Fill the empty cells with"): self.fill,
                tr("My list"): self.numbers,
                tr("Every line must total"): self.total,
                tr("The square must also be"): panel(column(*self.required.values())),
                tr("Give up after this many seconds"): self.seconds,
            }
        )
        self._fields.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
        self.setLayout(self._fields)
        self.seconds.rejected.connect(solving.show_error)
        self.seconds.accepted.connect(solving.dismiss_error)
        self.fill.chosen.connect(lambda fill: solving.set_rules(fill=fill))
        self.numbers.textEdited.connect(lambda text: solving.set_rules(numbers=text))
        self.total.textEdited.connect(lambda text: solving.set_rules(total=text))
        self.seconds.valueChanged.connect(lambda value: solving.set_rules(seconds=value))
        solving.rules_changed.connect(self._show_rules)
        self._show_rules()

    def _show_rules(self) -> None:
        rules = self._solving.rules
        for name, box in self.required.items():
            box.setChecked(name in rules.require)
        self.fill.show_value(rules.fill)
        self._fields.setRowVisible(self.numbers, rules.fill is Fill.LISTED)
        for field, text in ((self.numbers, rules.numbers), (self.total, rules.total)):
            if field.text() != text:
                field.setText(text)
        self.seconds.show_value(rules.seconds, 1, MAX_SECONDS)
