"""The zoom controls at the bottom right of a grid or board."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from magicknight.core.text import tr
from magicknight.gui.widgets.layouts import check_box, row, tool_button


class ZoomBar(QWidget):
    """`zoom` takes steps in or out. `fit` is called by the box, which its owner shows and hides."""

    def __init__(self, zoom: Callable[[int], object], fit: Callable[[], object]) -> None:
        super().__init__()
        self.fit_box = check_box(tr("Fit to window"), lambda _: fit())
        self.setLayout(
            row(
                self.fit_box,
                tool_button("−", tr("Zoom out"), partial(zoom, -1)),
                tool_button("+", tr("Zoom in"), partial(zoom, 1)),
            )
        )
        self.fit_box.hide()
