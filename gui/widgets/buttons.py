"""Buttons that Qt lacks: joined segments, and the zoom controls."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QSizePolicy, QWidget

from magicknight.core.text import tr
from magicknight.gui.widgets.layouts import check_box, row, tool_button


class SegmentedControl(QWidget):
    """Its segments are radio buttons, for the arrow keys and for screen readers."""

    chosen = Signal(int)

    def __init__(self, name: str, titles: Sequence[str]) -> None:
        super().__init__(accessibleName=name)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.buttons = [QRadioButton(title) for title in titles]
        self._group = QButtonGroup(self)
        for index, button in enumerate(self.buttons):
            self._group.addButton(button, index)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            # Scripts differ in height, and the row must be of one piece.
            button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)
        self._group.idClicked.connect(self.chosen)
        layout = row(*self.buttons)
        layout.setSpacing(0)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.show_choice(0)

    def show_choice(self, index: int) -> None:
        """Light a segment, without announcing it."""
        self.buttons[index].setChecked(True)


class ZoomBar(QWidget):
    """`zoom` takes steps in or out, and `fit` is called by the box."""

    def __init__(self, zoom: Callable[[int], object], fit: Callable[[], object]) -> None:
        super().__init__()
        self.fit_box = check_box(tr("Fit to window"), lambda _: fit())
        self.buttons = [
            tool_button("minus", tr("Zoom out"), partial(zoom, -1)),
            tool_button("plus", tr("Zoom in"), partial(zoom, 1)),
        ]
        self.setLayout(row(self.fit_box, *self.buttons))
        self.fit_box.hide()

    def minimumSizeHint(self) -> QSize:
        """Keep the buttons' height, so that the grid stays put as they come and go."""
        return super().minimumSizeHint().expandedTo(QSize(0, self.buttons[0].sizeHint().height()))

    def show_zoom(self, *, is_fitted: bool, is_cut_off: bool, has_buttons: bool) -> None:
        self.fit_box.setChecked(is_fitted)
        self.fit_box.setVisible(is_fitted or is_cut_off)
        for button in self.buttons:
            button.setVisible(has_buttons)
