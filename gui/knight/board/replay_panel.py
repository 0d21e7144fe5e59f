"""The player, with what belongs to a route or to the search."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QSizePolicy, QTableView, QWidget

from magicknight.core.knight.board.search_steps import MAX_TRACED_SQUARES, Fate
from magicknight.core.numbers import number_text
from magicknight.core.text import tr, trn
from magicknight.gui.drawing.colours import MARKER
from magicknight.gui.drawing.geometry import CENTRED
from magicknight.gui.drawing.theme import ACCENT, MUTED
from magicknight.gui.grid.model import Index
from magicknight.gui.knight.board.replay import Subject
from magicknight.gui.knight.board.state import BoardState
from magicknight.gui.knight.scene import SquareNames
from magicknight.gui.views.player import Player
from magicknight.gui.widgets import terms
from magicknight.gui.widgets.buttons import SegmentedControl
from magicknight.gui.widgets.fields import TextField
from magicknight.gui.widgets.labels import Paragraph, Result, label_for
from magicknight.gui.widgets.layouts import button, check_box, column, panel, row, tool_button
from magicknight.gui.widgets.row_table import RowTable

_SENTENCE_LINES = 3  # Kept free while the search plays, so that the queue stays in place.
_LINES = 3
_GAP = 4
_ROOT = QModelIndex()


class ReplayPanel(QWidget):
    def __init__(self, state: BoardState) -> None:
        super().__init__()
        self._state, replay = state, state.replay
        self.switch = SegmentedControl(
            tr("What is played"), [tr("R&oute"), tr("&Watch the search")]
        )
        self.switch.chosen.connect(lambda index: replay.watch_search(bool(index)))
        self.by_squares = check_box(tr("Square by square, with the &queue"), replay.show_queue)
        self.by_squares.setToolTip(
            trn(
                "The queue is shown on boards of up to {count:,} square.",
                "The queue is shown on boards of up to {count:,} squares.",
                MAX_TRACED_SQUARES,
            )
        )
        self.player = Player(state.playback)
        self.sentence = Result()
        self.queue = QueueView()
        terms.explain(terms.WAVE, self.switch.buttons[1])
        terms.explain(terms.QUEUE, self.queue)
        self.setLayout(column(self.switch, self.by_squares, self.player, self.sentence, self.queue))

    def refresh(self) -> None:
        state, replay = self._state, self._state.replay
        is_watching = replay.subject is not Subject.ROUTE
        self.switch.show_choice(is_watching)
        self.switch.setVisible(state.has_search)
        self.by_squares.setVisible(is_watching)
        self.by_squares.setChecked(replay.subject is Subject.QUEUE)
        self.by_squares.setEnabled(replay.can_show_queue)
        self.player.refresh()
        self.player.setVisible(state.answer.has_moves)
        self.sentence.show_text(state.step_sentence)
        lines = _SENTENCE_LINES if is_watching else 1
        self.sentence.setMinimumHeight(lines * self.fontMetrics().lineSpacing())
        self.queue.setVisible(replay.subject is Subject.QUEUE)
        if step := replay.search_step:
            new = sum(fate is Fate.NEW for _, fate in step.neighbours)
            self.queue.show_queue(list(map(state.names.square, step.queue)), new)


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
        self.mark_all = check_box(tr("Mark the squares on an&y of them"), replay.mark_all_routes)
        label = label_for(tr("Route number"), self.number)
        self.chooser = panel(row(label, self.number, self.total, self.earlier, self.later))
        self.setLayout(column(self.chooser, self.problem, self.mark_all))

    def refresh(self) -> None:
        replay = self._state.replay
        self.number.show_text(number_text(replay.rank + 1))
        self.total.setText(f"/ {replay.route_count:,}" if 0 < replay.route_count < 10**6 else "")
        self.chooser.setEnabled(replay.route_count > 1)
        self.mark_all.setChecked(replay.marks_all_routes)


class QueueView(QWidget):
    """A queue that is too long loses its middle, so that both ends stay in sight."""

    def __init__(self) -> None:
        super().__init__(accessibleName=tr("Queue"))
        self._names: Sequence[str] = ()
        self._new = 0
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_queue(self, names: Sequence[str], new: int) -> None:
        """Show the squares of these `names`, front first. The last `new` have just joined."""
        if (names, new) != (self._names, self._new):
            self._names, self._new = names, new
            self.setAccessibleDescription(", ".join(names))
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(200, (_LINES + 1) * self._line)

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics, colours, count = self.fontMetrics(), self.palette(), len(self._names)
        pitch = max(map(metrics.horizontalAdvance, self._names), default=0) + 12 + _GAP
        across = max(1, self.width() // pitch)
        room, places = across * _LINES, list[int | None](range(count))
        if count > room:
            places[room // 2 - 1 : -(room // 2)] = [None]
        title = trn(
            "Queue, front first: {count} square", "Queue, front first: {count} squares", count
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colours.color(MUTED))
            painter.drawText(0, metrics.ascent() + 3, title if count else tr("The queue is empty."))
            for slot, place in enumerate(places):
                x, y = slot % across * pitch + 1, (slot // across + 1) * self._line + 1
                chip = QRectF(x, y, pitch - _GAP, self._line - _GAP)
                if place is not None:
                    is_new = place >= count - self._new
                    painter.setPen(QPen(MARKER, 2.5) if is_new else QPen(colours.color(ACCENT), 1))
                    painter.setBrush(colours.base())
                    painter.drawRoundedRect(chip, chip.height() / 2, chip.height() / 2)
                painter.setPen(colours.text().color())
                painter.drawText(chip, CENTRED, "…" if place is None else self._names[place])

    @property
    def _line(self) -> int:
        return self.fontMetrics().height() + 5 + _GAP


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
            button(tr("Copy"), lambda: state.exports.copy_moves()),
            button(tr("Export CSV…"), lambda: state.exports.export_moves()),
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
