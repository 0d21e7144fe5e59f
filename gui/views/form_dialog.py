"""A dialog of a few fields, which can't be accepted while one of them is wrong."""

from itertools import pairwise

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLabel, QLayout, QWidget

from magicknight.core.text import tr
from magicknight.gui.state.jobs import JobRunner
from magicknight.gui.widgets.dialogs import button_box
from magicknight.gui.widgets.fields import NumberBox
from magicknight.gui.widgets.labels import Paragraph
from magicknight.gui.widgets.layouts import LARGE, MEDIUM, column
from magicknight.gui.widgets.wheel import WheelGuard


class FormDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, verb: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.problem = Paragraph()
        self.buttons = button_box(QDialogButtonBox.StandardButton.Cancel, self)
        self.buttons.addButton(verb, QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self._wrong: set[QObject] = set()

    def arrange(self, fields: QFormLayout, *notes: QWidget) -> None:
        self.buttons.setMinimumWidth(360)
        layout = column(fields, *notes, self.problem, self.buttons)
        layout.setContentsMargins(LARGE, LARGE, LARGE, LARGE)
        layout.insertSpacing(layout.indexOf(self.buttons), MEDIUM)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        WheelGuard(self)
        items = (fields.itemAt(i, QFormLayout.ItemRole.FieldRole) for i in range(fields.rowCount()))
        chain = [widget for item in items if item and (widget := item.widget())]
        for first, second in pairwise([*chain, self.buttons]):
            self.setTabOrder(first, second)
        chain[0].setFocus()

    def watch(self, box: NumberBox) -> NumberBox:
        # Closures here would outlive the dialog, and keep it in memory.
        box.rejected.connect(self._note_wrong)
        box.accepted.connect(self._note_right)
        box.valueChanged.connect(self._note_right)
        return box

    def accept(self) -> None:
        for box in self.findChildren(NumberBox):
            box.interpretText()
        if not self._wrong:
            self.store()
            super().accept()
        self._wrong.clear()  # The boxes have gone back to good values, now in plain sight.

    def done(self, result: int) -> None:
        JobRunner.close_all(self)
        super().done(result)

    def store(self) -> None:
        """Put what the fields hold into the choices that the dialog was given."""
        raise NotImplementedError

    def _note_wrong(self, fault: str) -> None:
        self._wrong.add(self.sender())
        self.problem.show_error(fault)

    def _note_right(self) -> None:
        self._wrong.discard(self.sender())
        self.problem.show_error("")


class PreviewPicture(QLabel):
    """Keeps its `size` whatever it shows. Its images are drawn on `jobs`."""

    def __init__(self, size: QSize) -> None:
        super().__init__(tr("Drawing…"))
        self.setAccessibleName(tr("Preview"))
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setWordWrap(True)
        self.setFixedSize(size)
        self.jobs = JobRunner(self)

    def pixels(self) -> QSize:
        """Return the size of the largest image that fits."""
        return self.contentsRect().size() * self.devicePixelRatio()

    def show_image(self, image: QImage) -> None:
        image.setDevicePixelRatio(self.devicePixelRatio())
        self.setPixmap(QPixmap.fromImage(image))
