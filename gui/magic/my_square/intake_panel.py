"""Steps through the squares of one file, and offers its other readings."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from magicknight.core.formats.reading.results import Alternative
from magicknight.core.text import tr
from magicknight.gui.magic.my_square.intake import Intake
from magicknight.gui.widgets.labels import Result, label_for
from magicknight.gui.widgets.layouts import STRETCH, button, column, panel, row
from magicknight.gui.widgets.number_box import NumberBox


class IntakePanel(QWidget):
    def __init__(self, intake: Intake) -> None:
        super().__init__()
        self._intake = intake
        self._alternatives: Sequence[Alternative] = ()
        self.summary = Result()
        self.number = NumberBox(tr("The square"), 1, 1)
        self.number.valueChanged.connect(intake.show_square)
        self.next_not_magic = button(tr("Next that isn't magic"), intake.show_next_not_magic)
        label = label_for(tr("S&quare"), self.number)
        self._stepper = panel(row(label, self.number, self.next_not_magic, STRETCH))
        self.alternative_buttons: list[QPushButton] = []
        self._layout = column(self.summary, self._stepper)
        self.setLayout(self._layout)

    def refresh(self) -> None:
        intake = self._intake
        self.setVisible(intake.count > 1 or bool(intake.alternatives))
        self.summary.say(intake.summary)
        self._stepper.setVisible(intake.count > 1)
        self.number.show_value(intake.number, 1, intake.count)
        self.next_not_magic.setVisible(intake.next_not_magic is not None)
        if intake.alternatives != self._alternatives:
            self._offer(intake.alternatives)

    def _offer(self, alternatives: Sequence[Alternative]) -> None:
        self._alternatives = alternatives
        for old in self.alternative_buttons:
            old.hide()
            old.deleteLater()
        self.alternative_buttons = [
            button(alternative.title, partial(self._intake.read_as, alternative))
            for alternative in alternatives
        ]
        for new in self.alternative_buttons:
            self._layout.addWidget(new)
