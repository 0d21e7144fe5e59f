"""The buttons that turn and mirror the user's square."""

from PySide6.QtWidgets import QWidget

from magicknight.core.text import tr
from magicknight.gui.magic.my_square.turning import Turning
from magicknight.gui.widgets.layouts import button, column, row


class TurnPanel(QWidget):
    def __init__(self, turning: Turning) -> None:
        super().__init__()
        self._turning = turning
        self.rotate = button(tr("Rotate"), turning.rotate, tr("A quarter turn clockwise"))
        self.mirror = button(tr("Mirror"), turning.mirror, tr("Swap left and right"))
        self.standard = button(
            tr("To standard form"),
            turning.standardise,
            tr(
                "Turn and mirror a full square as Frénicle did, so that all eight copies look alike"
            ),
        )
        self.setLayout(column(row(self.rotate, self.mirror), self.standard))

    def refresh(self) -> None:
        self.standard.setEnabled(self._turning.can_standardise)
