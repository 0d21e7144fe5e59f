"""Fields that show a value without announcing it, and say what is wrong with a typed one."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QLocale, QSignalBlocker, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QValidator
from PySide6.QtWidgets import QComboBox, QLineEdit, QSlider, QSpinBox

from magicknight.core.errors import InputError, require_within
from magicknight.core.text import N_, tr
from magicknight.core.typed_numbers import typed_count
from magicknight.gui.widgets.labels import Paragraph

T = TypeVar("T")
TYPING_PAUSE_MS = 600
_TOO_SMALL = N_("{value} is too small. Type a number from {low:,} to {high:,}.")
_TOO_LARGE = N_("{value} is too large. Type a number from {low:,} to {high:,}.")
# A slider over the whole range would pass over most n. It ends at the first of these that holds n.
_ENDS = (60, 120, 250, 500, 1000, 5000, 50_000)
_COUNTED_TWICE = QSize(18, 0)  # Fusion and the style sheet each add room for a spin box's arrows.


class ChoiceBox(QComboBox, Generic[T]):
    chosen = Signal(object)

    def __init__(self, titles: Mapping[T, str]) -> None:
        super().__init__(maxVisibleItems=20)
        self._values = list(titles)
        self._is_showing = False
        self.addItems(list(titles.values()))
        self.currentIndexChanged.connect(self._announce)

    @property
    def value(self) -> T:
        return self._values[self.currentIndex()]

    def choose(self, value: T) -> None:
        """Choose as the user would."""
        self.setCurrentIndex(self._values.index(value))

    def show_value(self, value: T) -> None:
        """Change the value without announcing it."""
        self._is_showing = True
        self.choose(value)
        self._is_showing = False

    def offer(self, titles: Mapping[T, str], value: T) -> None:
        """Replace the choices, and show `value` without announcing it."""
        with QSignalBlocker(self):
            self._values = list(titles)
            self.clear()
            self.addItems(list(titles.values()))
            self.choose(value)

    def _announce(self) -> None:
        if not self._is_showing:
            self.chosen.emit(self.value)


class NumberBox(QSpinBox):
    """A typed value counts after Enter or a pause, so 5000 doesn't start work on 5, 50 and 500."""

    rejected = Signal(str)
    accepted = Signal()

    def __init__(self, name: str, low: int, high: int) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setLocale(QLocale.c())
        self.setRange(low, high)
        self.setKeyboardTracking(False)
        self._pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._commit)
        self.lineEdit().textEdited.connect(self._judge)

    def show_value(self, value: int, low: int, high: int) -> None:
        """Change the value and the limits without announcing it."""
        if (value, low, high) != (self.value(), self.minimum(), self.maximum()):
            blocked = self.blockSignals(True)
            self.setRange(low, high)
            self.setValue(value)
            if self.hasFocus():
                self.selectAll()
            self.blockSignals(blocked)

    def sizeHint(self) -> QSize:
        return super().sizeHint() - _COUNTED_TWICE

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint() - _COUNTED_TWICE

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
            return
        self.lineEdit().setText(self.textFromValue(self.value()))
        self.selectAll()
        self.accepted.emit()
        event.ignore()  # The window or dialog has its own use for Esc.

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() != Qt.FocusReason.MouseFocusReason:
            self.selectAll()  # So that typing replaces the number.

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        state = QValidator.State.Intermediate if self._fault(text) else QValidator.State.Acceptable
        return state, text, position

    def valueFromText(self, text: str) -> int:
        return self.value() if self._fault(text) else _parse(text)

    def _fault(self, text: str) -> str:
        try:
            value = _parse(text)
            complaint = _TOO_SMALL if value < self.minimum() else _TOO_LARGE
            require_within(value, self.minimum(), self.maximum(), complaint)
        except InputError as error:
            return str(error)
        return ""

    def _judge(self, text: str) -> None:
        self._pause.start()
        if text.strip() and (fault := self._fault(text)):
            self.rejected.emit(fault)
        else:
            self.accepted.emit()

    def _commit(self) -> None:
        if self.text().isdecimal() and not self._fault(self.text()):
            self.interpretText()


def _parse(text: str) -> int:
    if not text.strip():
        raise InputError(tr("Type a whole number."))
    return typed_count(text)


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
            self._problem.show_error(str(error))

    def _revert(self) -> None:
        if self.text() != self._shown:
            self.setText(self._shown)
        self._accept()

    def _accept(self) -> None:
        self.setModified(False)
        if self._is_refused:  # Otherwise the problem may be another field's.
            self._is_refused = False
            self._problem.show_text()


class SizeSlider(QSlider):
    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(tr("Slider for n"))
        self.setToolTip(tr("Drag to see how the grid changes with n"))
        self.setMinimumWidth(60)

    def sizeHint(self) -> QSize:
        return QSize(140, super().sizeHint().height())

    def show_size(self, value: int, low: int, high: int) -> None:
        if value != self.value() or low != self.minimum():
            end = next((end for end in _ENDS if end >= value), high)
            with QSignalBlocker(self):
                self.setRange(low, min(end, high))
                self.setValue(value)
