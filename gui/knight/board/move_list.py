"""The squares of the route on show, as a list that follows the player."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtWidgets import QTableView, QWidget

from magicknight.core.text import tr
from magicknight.gui.grid.model import Index
from magicknight.gui.knight.board.state import BoardState
from magicknight.gui.knight.labels import SquareNames
from magicknight.gui.widgets.layouts import button, column, row
from magicknight.gui.widgets.row_table import RowTable

_ROOT = QModelIndex()


class MoveList(QWidget):
    def __init__(self, state: BoardState) -> None:
        super().__init__()
        self._state = state
        self._is_showing = False
        self.model = _Moves(self)
        self.view = view = RowTable(tr("Move list"))
        view.setModel(self.model)
        view.setFixedHeight(170)
        view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        view.horizontalHeader().hide()
        view.verticalHeader().hide()
        view.selectionModel().currentRowChanged.connect(self._seek)
        buttons = row(
            button(tr("Copy"), state.copy_route), button(tr("Export CSV…"), state.export_route)
        )
        self.setLayout(column(view, buttons))

    def refresh(self) -> None:
        state = self._state
        self._is_showing = True
        self.model.show_route(state.replay.route, state.names)
        if state.replay.route is not None:
            self.view.setCurrentIndex(self.model.index(state.playback.position, 0))
        self._is_showing = False
        self.setEnabled(state.replay.route is not None)

    def _seek(self, index: QModelIndex) -> None:
        if not self._is_showing and index.isValid():
            self._state.playback.seek(index.row())


class _Moves(QAbstractTableModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._route: NDArray[np.intc] | None = None
        self._names = SquareNames(0)

    def show_route(self, route: NDArray[np.intc] | None, names: SquareNames) -> None:
        if route is not self._route or names != self._names:
            self.beginResetModel()
            self._route, self._names = route, names
            self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() or self._route is None else len(self._route)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else 1

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole or self._route is None or not index.isValid():
            return None
        square = self._names.square(tuple(self._route[index.row()].tolist()))
        return tr("Move {step:,}: {square}", step=index.row(), square=square)
