"""A choice between a few modes, all in sight."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from magicknight.gui.widgets.layouts import STRETCH, row


class Switch(QWidget):
    switched = Signal()

    def __init__(self, titles: list[str]) -> None:
        super().__init__()
        self.buttons = [QRadioButton(title) for title in titles]
        self._group = QButtonGroup(self)
        for index, button in enumerate(self.buttons):
            self._group.addButton(button, index)
        self.choose(0)
        self._group.idToggled.connect(lambda _, on: self.switched.emit() if on else None)
        self.setLayout(row(*self.buttons, STRETCH))
        self.setContentsMargins(0, 0, 14, 0)

    @property
    def index(self) -> int:
        return self._group.checkedId()

    def choose(self, index: int) -> None:
        self.buttons[index].setChecked(True)
