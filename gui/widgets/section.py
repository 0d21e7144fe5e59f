"""A titled part of a side pane that folds away."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QPushButton, QWidget

from magicknight.gui.widgets.icons import icon
from magicknight.gui.widgets.labels import embolden
from magicknight.gui.widgets.layouts import column, order_tab_stops, scroll_to_soon
from magicknight.gui.widgets.wheel import WheelGuard


class Section(QWidget):
    """It scrolls into sight when the user opens it.

    `content` may be a function, which makes the widget when the section first unfolds.
    """

    def __init__(
        self, title: str, content: QWidget | Callable[[], QWidget], *, expanded: bool = False
    ) -> None:
        super().__init__()
        self.header = QPushButton(title, autoDefault=False)
        self.header.setCheckable(True)
        self.header.setChecked(expanded)
        self.header.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.header.setIconSize(QSize(11, 11))
        embolden(self.header)
        self.header.toggled.connect(self._show_content)
        self.header.clicked.connect(self._come_into_sight)
        self._content, self._layout = content, column(self.header)
        self.setLayout(self._layout)
        if isinstance(content, QWidget):
            self._layout.addWidget(content)
        self._show_content(expanded)

    def expand(self, is_expanded: bool = True) -> None:
        self.header.setChecked(is_expanded)

    def _show_content(self, is_expanded: bool) -> None:
        self.header.setIcon(icon("arrow-down" if is_expanded else "arrow-right"))
        if is_expanded and not isinstance(self._content, QWidget):
            self._content = self._content()
            self._layout.addWidget(self._content)
            WheelGuard(self._content)
            order_tab_stops(self.header, self._content)
        if isinstance(self._content, QWidget):
            self._content.setVisible(is_expanded)

    def _come_into_sight(self) -> None:
        scroll_to_soon(self)
