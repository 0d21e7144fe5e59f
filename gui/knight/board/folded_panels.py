"""What the Board's sections hold. Each panel is built when it is first unfolded."""

from functools import partial

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtWidgets import QLabel, QTableView, QWidget

from magicknight.core.numbers import number_text
from magicknight.core.text import tr
from magicknight.gui.drawing.theme import MUTED
from magicknight.gui.grid.model import Index
from magicknight.gui.knight.board.state import BoardState
from magicknight.gui.knight.board.view import keys_text
from magicknight.gui.knight.scene import SquareNames
from magicknight.gui.widgets.fields import TextField
from magicknight.gui.widgets.labels import Paragraph, label_for
from magicknight.gui.widgets.layouts import button, check_box, column, panel, row, tool_button
from magicknight.gui.widgets.row_table import RowTable

_ROOT = QModelIndex()


class BlockingPanel(QWidget):
    def __init__(self, state: BoardState) -> None:
        super().__init__()
        self._state, importer = state, state.importer
        self.blocking = check_box(tr("Bloc&k squares with the mouse"), state.set_blocking)
        self.unblock = button(tr("Unblock all"), state.editor.unblock_all, icon="erase")
        self.save = button(tr("Save map…"), state.document.save_as, icon="save")
        maps = row(
            button(tr("Open map…"), partial(importer.choose_file, wants_tour=False), icon="open"),
            button(tr("Paste map"), partial(importer.paste, wants_tour=False), icon="paste"),
        )
        about_maps = tr("A map is text with a line for each row: # is blocked, and . is free.")
        self._uses = panel(row(self.save, self.unblock))
        notes = Paragraph(about_maps, MUTED), Paragraph(keys_text(), MUTED)
        self.setLayout(column(self.blocking, maps, self._uses, *notes))

    def refresh(self) -> None:
        self.blocking.setChecked(self._state.is_blocking)
        self._uses.setVisible(self._state.trip.board.blocked_count > 0)


class LabelsPanel(QWidget):
    def __init__(self, state: BoardState) -> None:
        super().__init__()
        self._state = state
        self.chess_names = check_box(tr("Chess &names, such as e4"), state.use_chess_names)
        self.numbers = check_box(tr("Write the moves from the start"), state.write_distances)
        self.colours = check_box(tr("Colour by &distance"), state.colour_distances)
        self.setLayout(column(self.chess_names, self.numbers, self.colours))

    def refresh(self) -> None:
        state = self._state
        self.chess_names.setChecked(state.names.are_chess)
        self.numbers.setChecked(state.writes_distances)
        self.colours.setChecked(state.colours_distances)
        for box in (self.numbers, self.colours):
            box.setVisible(state.has_search)


class MovesPanel(QWidget):
    def __init__(self, state: BoardState) -> None:
        super().__init__()
        self._state = state
        self.routes, self.move_list = RouteChooser(state), MoveList(state)
        self.setLayout(column(self.routes, self.move_list))

    def refresh(self) -> None:
        self.routes.setVisible(self._state.has_search)
        self.routes.refresh()
        self.move_list.refresh()


class RouteChooser(QWidget):
    """Goes through the shortest routes by number."""

    def __init__(self, state: BoardState) -> None:
        super().__init__()
        self._state, replay = state, state.replay
        self.problem = Paragraph()
        self.number = TextField(replay.go_to_route, self.problem)
        self.total = QLabel()
        self.earlier = tool_button("left", tr("Previous route"), partial(replay.step_rank, -1))
        self.later = tool_button("right", tr("Next route"), partial(replay.step_rank, 1))
        self.mark_all = check_box(
            tr("Mark the squares of ever&y shortest route"), replay.mark_all_routes
        )
        label = label_for(tr("Route number"), self.number)
        self.chooser = panel(row(label, self.number, self.total, self.earlier, self.later))
        self.setLayout(column(self.mark_all, self.chooser, self.problem))

    def refresh(self) -> None:
        replay = self._state.replay
        self.number.show_text(number_text(replay.rank + 1))
        self.total.setText(f"/ {replay.route_count:,}" if 0 < replay.route_count < 10**6 else "")
        self.chooser.setVisible(replay.route_count > 1)
        self.mark_all.setChecked(replay.marks_all_routes)


class MoveList(QWidget):
    def __init__(self, state: BoardState) -> None:
        super().__init__()
        self._state = state
        self._is_showing = False
        self.model = _Moves(state, self)
        self.view = view = RowTable(tr("Move list"))
        view.setModel(self.model)
        view.setFixedHeight(170)
        view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        view.horizontalHeader().hide()
        view.verticalHeader().hide()
        view.selectionModel().currentRowChanged.connect(self._seek)
        buttons = row(
            button(tr("Copy"), lambda: state.exports.copy_moves(), icon="copy"),
            button(tr("Export CSV…"), lambda: state.exports.export_moves(), icon="export"),
        )
        self.setLayout(column(view, buttons))

    def refresh(self) -> None:
        state = self._state
        self._is_showing = True
        self.model.show_route(state.replay.route if state.has_move_list else None, state.names)
        if self.model.rowCount():
            self.view.setCurrentIndex(self.model.index(state.replay.step, 0))
        self._is_showing = False
        self.setEnabled(state.replay.route is not None)

    def _seek(self, index: QModelIndex) -> None:
        if not self._is_showing and index.isValid():
            self._state.playback.seek(self._state.playback.first + index.row())


class _Moves(QAbstractTableModel):
    def __init__(self, state: BoardState, parent: QWidget) -> None:
        super().__init__(parent)
        self._state = state
        self._route: NDArray[np.integer] | None = None
        self._names = SquareNames(0)

    def show_route(self, route: NDArray[np.integer] | None, names: SquareNames) -> None:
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
        return self._state.step_text(index.row(), square)
