"""Choosing a worksheet to save or print."""

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from magicknight.core.solver.puzzles import LEVELS, MAX_PUZZLE_ORDER, MIN_PUZZLE_ORDER
from magicknight.core.text import tr, translate
from magicknight.gui.magic.sheets.choices import (
    MAX_PUZZLES,
    MAX_SEED,
    WorksheetChoices,
)
from magicknight.gui.theme import MUTED
from magicknight.gui.widgets.choice_box import ChoiceBox
from magicknight.gui.widgets.form_dialog import FormDialog
from magicknight.gui.widgets.labels import Paragraph
from magicknight.gui.widgets.layouts import form
from magicknight.gui.widgets.number_box import NumberBox


class WorksheetDialog(FormDialog):
    def __init__(self, parent: QWidget, choices: WorksheetChoices) -> None:
        super().__init__(parent, tr("Worksheet"), tr("Save PDF…"))
        self._choices = choices
        self.order = self.watch(NumberBox(tr("The order"), MIN_PUZZLE_ORDER, MAX_PUZZLE_ORDER))
        self.order.setValue(choices.order)
        self.level = ChoiceBox({name: translate(level.title) for name, level in LEVELS.items()})
        self.level.show_value(choices.level)
        self.seed = self.watch(NumberBox(tr("The seed"), 0, MAX_SEED))
        self.seed.setValue(choices.seed)
        self.seed.setToolTip(tr("The same seed gives the same puzzles"))
        self.reasoning = Paragraph(role=MUTED)
        self.level.chosen.connect(self._explain)
        self.copies = self.watch(NumberBox(tr("The number of puzzles"), 1, MAX_PUZZLES))
        self.copies.setValue(choices.count)
        printing = self.buttons.addButton(tr("P&rint…"), QDialogButtonBox.ButtonRole.ActionRole)
        printing.clicked.connect(self._choose_printer)
        fields = {
            tr("&Order"): self.order,
            tr("&Level"): self.level,
            tr("&Puzzles"): self.copies,
            tr("&Seed"): self.seed,
        }
        self.arrange(form(fields), self.reasoning)
        self._explain()

    def store(self) -> None:
        choices = self._choices
        choices.order, choices.seed = self.order.value(), self.seed.value()
        choices.level = self.level.value
        choices.count = self.copies.value()

    def _explain(self) -> None:
        self.reasoning.say(translate(LEVELS[self.level.value].reasoning))

    def _choose_printer(self) -> None:
        self.accept()
        self._choices.to_printer = bool(self.result())
