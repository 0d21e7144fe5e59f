"""The board, with its legend and zoom buttons."""

from functools import partial

from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from magicknight.core.text import tr
from magicknight.gui.knight.board.fields import tool_button
from magicknight.gui.knight.board.legend import BoardLegend
from magicknight.gui.knight.board.state import BoardState
from magicknight.gui.knight.board.view import BoardView
from magicknight.gui.widgets.layouts import column, row


class BoardPane(QWidget):
    def __init__(self, state: BoardState) -> None:
        super().__init__()
        self.board = BoardView(state)
        self.legend = BoardLegend()
        footer = row(
            self.legend,
            tool_button("−", tr("Zoom out"), partial(self.board.zoom, -1)),
            tool_button("+", tr("Zoom in"), partial(self.board.zoom, 1)),
        )
        footer.setStretch(0, 1)
        self.setLayout(column(self.board, footer))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.board.setFocus()  # As a focus proxy, the board would get a second turn of Tab.
