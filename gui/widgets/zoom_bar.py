"""The zoom controls at the bottom right of a grid or board."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from magicknight.core.text import tr
from magicknight.gui.widgets.layouts import check_box, row, tool_button


class ZoomBar(QWidget):
    """`zoom` takes steps in or out, and `fit` is called by the box."""

    def __init__(self, zoom: Callable[[int], object], fit: Callable[[], object]) -> None:
        super().__init__()
        self.fit_box = check_box(tr("Fit to window"), lambda _: fit())
        self.buttons = [
            tool_button("−", tr("Zoom out"), partial(zoom, -1)),
            tool_button("+", tr("Zoom in"), partial(zoom, 1)),
        ]
        self.setLayout(row(self.fit_box, *self.buttons))
        self.setMinimumHeight(self.sizeHint().height())  # The grid stays put as they come and go.
        self.fit_box.hide()

    def show_zoom(self, *, is_fitted: bool, is_cut_off: bool, has_buttons: bool) -> None:
        self.fit_box.setChecked(is_fitted)
        self.fit_box.setVisible(is_fitted or is_cut_off)
        for button in self.buttons:
            button.setVisible(has_buttons)
