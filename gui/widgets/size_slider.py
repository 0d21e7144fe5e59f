"""A slider for n: dragging it plays the grids like a film."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QSlider

from magicknight.core.text import tr
from magicknight.gui.state.mode import SizeRange

# A slider over the whole range would pass over most n. It ends at the first of these that holds n.
_ENDS = (60, 120, 250, 500, 1000, 5000, 50_000)


class SizeSlider(QSlider):
    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(tr("Slider for n"))
        self.setToolTip(tr("Drag to see how the grid changes with n"))
        self.setMinimumWidth(60)

    def sizeHint(self) -> QSize:
        return QSize(140, super().sizeHint().height())

    def show_size(self, size: SizeRange) -> None:
        if size.value != self.value() or size.low != self.minimum():
            end = next((end for end in _ENDS if end >= size.value), size.high)
            with QSignalBlocker(self):
                self.setRange(size.low, min(end, size.high))
                self.setValue(size.value)
