"""Small controls that the panels of this mode share."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from magicknight.core.errors import InputError
from magicknight.gui.widgets.labels import Paragraph


class CheckedField(QLineEdit):
    """Hands what was typed to `take`, and shows its InputError in `problem`."""

    def __init__(self, take: Callable[[str], None], problem: Paragraph) -> None:
        super().__init__()
        self._take, self._problem = take, problem
        self._shown = ""
        self.editingFinished.connect(self._hand_in)

    def show_text(self, text: str) -> None:
        """Leaves what is being typed alone, unless `text` is new."""
        if text != self._shown:
            self._shown = text
            self._revert()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._revert()
        super().keyPressEvent(event)

    def _hand_in(self) -> None:
        try:
            if self.text() != self._shown:
                self._take(self.text())
        except InputError as error:
            self._problem.complain(str(error))
        else:
            self._revert()

    def _revert(self) -> None:
        self.setText(self._shown)
        self._problem.say()
