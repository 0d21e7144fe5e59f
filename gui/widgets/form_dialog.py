"""A dialog of a few fields, which can't be accepted while one of them is wrong."""

from itertools import pairwise

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLayout, QWidget

from magicknight.gui.widgets.dialogs import button_box
from magicknight.gui.widgets.labels import Paragraph
from magicknight.gui.widgets.layouts import column
from magicknight.gui.widgets.number_box import NumberBox


class FormDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, verb: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.problem = Paragraph()
        self.buttons = button_box(QDialogButtonBox.StandardButton.Cancel, self)
        self.buttons.addButton(verb, QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self._wrong: set[NumberBox] = set()

    def arrange(self, fields: QFormLayout, *notes: QWidget) -> None:
        self.buttons.setMinimumWidth(360)
        layout = column(fields, *notes, self.problem, self.buttons)
        layout.setContentsMargins(16, 16, 16, 16)
        layout.setSpacing(10)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        items = (fields.itemAt(i, QFormLayout.ItemRole.FieldRole) for i in range(fields.rowCount()))
        chain = [widget for item in items if item and (widget := item.widget())]
        for first, second in pairwise([*chain, self.buttons]):
            self.setTabOrder(first, second)
        chain[0].setFocus()

    def watch(self, box: NumberBox) -> NumberBox:
        def judge(fault: str = "") -> None:
            self._wrong = self._wrong | {box} if fault else self._wrong - {box}
            self.problem.complain(fault)

        box.rejected.connect(judge)
        box.accepted.connect(judge)
        box.valueChanged.connect(lambda: judge())
        return box

    def accept(self) -> None:
        for box in self.findChildren(NumberBox):
            box.interpretText()
        if not self._wrong:
            super().accept()
        self._wrong.clear()  # The boxes have gone back to good values, now in plain sight.
