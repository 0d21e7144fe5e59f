"""A field that shows a value, and hands in what is typed over it."""

from collections.abc import Callable

from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit

from magicknight.core.errors import InputError
from magicknight.gui.widgets.labels import Paragraph


class TextField(QLineEdit):
    """Calls `take` on Enter or on leaving. If that raises InputError, `problem` shows it."""

    def __init__(self, take: Callable[[str], None], problem: Paragraph) -> None:
        super().__init__()
        self._take, self._problem = take, problem
        self._shown = ""
        self._is_refused = False
        self.editingFinished.connect(self._hand_in)

    def show_text(self, text: str) -> None:
        """Leaves what is being typed, or was refused, alone unless `text` is new."""
        if text != self._shown or not self.isModified():
            self._shown = text
            self._revert()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Cancel):
            self._revert()
        super().keyPressEvent(event)

    def _hand_in(self) -> None:
        if not self.isModified():
            return
        self._accept()
        try:
            self._take(self.text().strip())
        except InputError as error:
            self.setModified(True)
            self._is_refused = True
            self._problem.complain(str(error))

    def _revert(self) -> None:
        if self.text() != self._shown:
            self.setText(self._shown)
        self._accept()

    def _accept(self) -> None:
        self.setModified(False)
        if self._is_refused:  # Otherwise the problem may be another field's.
            self._is_refused = False
            self._problem.say()
