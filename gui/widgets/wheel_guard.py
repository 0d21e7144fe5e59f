"""Keeps the wheel from changing a field that the pointer merely passes over."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QAbstractSpinBox, QComboBox, QSlider, QWidget


class WheelGuard(QObject):
    def __init__(self, root: QWidget) -> None:
        """Guard every field that is now under `root`."""
        super().__init__(root)
        for field in root.findChildren(QWidget):
            if isinstance(field, QAbstractSpinBox | QComboBox | QSlider):
                field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # Or the wheel gives it the focus.
                field.installEventFilter(self)

    def eventFilter(self, field: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Wheel or not isinstance(field, QWidget) or field.hasFocus():
            return False
        event.ignore()  # So that it scrolls the pane around the field.
        return True
