"""The board, with its legend and zoom buttons."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from magicknight.gui.knight.board.legend import BoardLegend
from magicknight.gui.knight.board.state import BoardState
from magicknight.gui.knight.board.view import BoardView
from magicknight.gui.widgets.layouts import column, row
from magicknight.gui.widgets.text_size import legend_font
from magicknight.gui.widgets.zoom_bar import ZoomBar


class BoardPane(QWidget):
    def __init__(self, state: BoardState) -> None:
        super().__init__()
        self.board = BoardView(state)
        self.legend = BoardLegend()
        self.zoom_bar = ZoomBar(self.board.zoom, partial(self.board.zoom, 0))
        self.board.zoomed.connect(self.show_fitting)
        footer = row(self.legend, self.zoom_bar)
        footer.setAlignment(self.zoom_bar, Qt.AlignmentFlag.AlignBottom)
        footer.setStretch(0, 1)
        self.setLayout(column(self.board, footer))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.legend.setFont(legend_font(self))

    def show_fitting(self) -> None:
        is_magnified = self.board.camera.is_magnified
        self.zoom_bar.show_zoom(is_fitted=False, is_cut_off=is_magnified, has_buttons=True)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.board.setFocus()  # As a focus proxy, the board would get a second turn of Tab.
