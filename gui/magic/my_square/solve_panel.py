"""The solver's buttons, answer and options."""

from PySide6.QtWidgets import QLineEdit, QWidget

from magicknight.core.text import tr, translate
from magicknight.gui.magic.my_square.rules import MAX_SECONDS, Fill
from magicknight.gui.magic.my_square.solving import Solving
from magicknight.gui.widgets.choice_box import ChoiceBox
from magicknight.gui.widgets.labels import Result, label_for
from magicknight.gui.widgets.layouts import STRETCH, button, column, form, panel, row
from magicknight.gui.widgets.number_box import NumberBox
from magicknight.gui.widgets.section import Section


class SolvePanel(QWidget):
    def __init__(self, solving: Solving) -> None:
        super().__init__()
        self._solving = solving
        self.message = Result()
        self.hint_button = button(tr("H&int"), solving.give_hint)
        self.solve_button = button(tr("&Solve"), solving.solve)
        self.count_button = button(
            tr("Coun&t"), solving.count, tr("Count the solutions, and browse them")
        )
        self.browser = NumberBox(tr("The solution"), 1, 1)
        self.browsing = panel(
            row(label_for(tr("Show solution"), self.browser), self.browser, STRETCH)
        )
        self.fill = ChoiceBox({fill: translate(fill.value) for fill in Fill})
        self.numbers = QLineEdit(placeholderText=tr("first:step, or 2, 3, 5, …"))
        self.total = QLineEdit(placeholderText=tr("optional"))
        self.seconds = NumberBox(tr("The time limit"), 1, MAX_SECONDS)
        self._fields = form(
            {
                tr("Fill with"): self.fill,
                tr("Numbers"): self.numbers,
                tr("Magic sum"): self.total,
                tr("Seconds"): self.seconds,
            }
        )
        buttons = row(self.hint_button, self.solve_button, self.count_button)
        self.options = Section(tr("Solver options"), panel(self._fields))
        self.setLayout(column(buttons, self.message, self.browsing, self.options))
        for box in (self.browser, self.seconds):
            box.rejected.connect(solving.complain)
            box.accepted.connect(solving.dismiss_error)
        self.browser.valueChanged.connect(solving.show_solution)
        self.fill.chosen.connect(lambda fill: solving.set_rules(fill=fill))
        self.numbers.textEdited.connect(lambda text: solving.set_rules(numbers=text))
        self.total.textEdited.connect(lambda text: solving.set_rules(total=text))
        self.seconds.valueChanged.connect(lambda value: solving.set_rules(seconds=value))
        solving.started.connect(self._reveal_rules)

    def refresh(self) -> None:
        rules, solved = self._solving.rules, self._solving.solved
        self.message.show_message(self._solving.message)
        solutions = len(solved.outcome.solutions) if solved else 0
        self.browsing.setVisible(solutions > 1)
        if solved:
            self.browser.show_value(solved.number, 1, solutions)
        self.fill.show_value(rules.fill)
        self._fields.setRowVisible(self.numbers, rules.fill is Fill.LISTED)
        for field, text in ((self.numbers, rules.numbers), (self.total, rules.total)):
            if field.text() != text:
                field.setText(text)
        self.seconds.show_value(rules.seconds, 1, MAX_SECONDS)

    def _reveal_rules(self) -> None:
        if self._solving.rules.are_special:
            self.options.expand()  # What bears on the answer must be in sight.
