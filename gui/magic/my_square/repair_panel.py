"""Names the edit that makes the square magic. It takes no room while there is none."""

from PySide6.QtWidgets import QWidget

from magicknight.core.text import tr
from magicknight.gui.magic.my_square.repairing import Repairing
from magicknight.gui.widgets.labels import Result
from magicknight.gui.widgets.layouts import STRETCH, button, column, row


class RepairPanel(QWidget):
    def __init__(self, repairing: Repairing) -> None:
        super().__init__()
        self._repairing = repairing
        self.advice = Result()
        self.apply_button = button(tr("Repair it"), repairing.apply)
        self.show_button = button(tr("Show where"), repairing.show)
        self.setLayout(column(self.advice, row(self.apply_button, self.show_button, STRETCH)))

    def refresh(self) -> None:
        repair = self._repairing.repair
        self.setVisible(repair is not None)
        self.advice.say(repair.advice if repair else "")
