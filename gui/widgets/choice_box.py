"""A drop-down list of values, each with a title."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox

T = TypeVar("T")


class ChoiceBox(QComboBox, Generic[T]):
    chosen = Signal(object)

    def __init__(self, titles: Mapping[T, str]) -> None:
        super().__init__()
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

    def _announce(self) -> None:
        if not self._is_showing:
            self.chosen.emit(self.value)
