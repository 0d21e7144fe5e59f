"""The place of the answer at the top of a side pane."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QFrame, QScrollArea, QSizePolicy, QWidget

from magicknight.core.text import tr
from magicknight.gui.knight.route_search import RouteSearch
from magicknight.gui.widgets.labels import Heading, lines_height
from magicknight.gui.widgets.layouts import SMALL, STRETCH, button, column, panel, row


class AnswerRoom(QScrollArea):
    """It is as high as `heading` and so many `lines`, whatever they say.

    So a new answer neither moves what is below nor has it laid out again. A rare long one scrolls.
    """

    def __init__(self, heading: Heading, *details: QWidget, lines: int) -> None:
        super().__init__(widgetResizable=True)
        self._heading, self._lines = heading, lines
        layout = column(heading, *details, STRETCH)
        layout.setSpacing(SMALL)
        self.setWidget(panel(layout))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.viewport().setBackgroundRole(QPalette.ColorRole.Base)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def keep_lines(self, lines: int) -> None:
        if lines != self._lines:
            self._lines = lines
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        heading = lines_height(self._heading, 1)
        return QSize(0, heading + SMALL + lines_height(self, self._lines))


class CopyCountButton(QWidget):
    """For a number of routes that is too long to show in full."""

    def __init__(self, search: RouteSearch) -> None:
        super().__init__()
        self.button = button(tr("Copy the exact count"), search.copy_count, icon="copy")
        self.button.setFlat(True)
        self.setLayout(row(self.button, STRETCH))
