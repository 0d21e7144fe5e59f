"""The side pane of the knight table: one piece's route on its board."""

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QHeaderView, QLabel, QTableView, QToolButton, QWidget

from magicknight.core.text import tr
from magicknight.gui.grid.model import GridModel
from magicknight.gui.knight.board_view import BoardView
from magicknight.gui.knight.ends import Ends
from magicknight.gui.knight.table.route import RouteState
from magicknight.gui.theme import MUTED
from magicknight.gui.widgets.announce import announce
from magicknight.gui.widgets.labels import Heading, Result, named
from magicknight.gui.widgets.layouts import STRETCH, button, check_box, column, panel, row
from magicknight.gui.widgets.player import Player
from magicknight.gui.widgets.section import Section


class RoutePanel(QWidget):
    def __init__(self, route: RouteState) -> None:
        super().__init__()
        self._route = route
        self.heading = Heading()
        self.board = BoardView()
        self.hover = QLabel()
        self.hover.setForegroundRole(MUTED)
        self.hover.setMinimumWidth(1)
        self.facts = Result()
        self.copy_count = button(tr("Copy the exact count"), route.copy_count)
        self.player = Player(route.playback)
        self.distances = check_box(tr("Colour by &distance"), route.show_distances)
        self.ends = Ends()
        self.moves = GridModel(self)
        self.move_list = _move_list(self.moves)
        self.list_buttons = panel(
            row(button(tr("Copy"), route.copy_route), button(tr("Export CSV…"), route.export_route))
        )
        zooms = [
            self._zoom_button("−", tr("Zoom out"), -1),
            self._zoom_button("+", tr("Zoom in"), 1),
        ]
        picture = button(
            tr("Picture…"), route.export_picture, tr("Export the board as PNG, SVG or PDF")
        )
        self.setLayout(
            column(
                self.heading,
                self.board,
                self.hover,
                self.player,
                row(self.distances, STRETCH, *zooms, picture),
                self.facts,
                self.copy_count,
                Section(tr("Start and goal"), self.ends),
                Section(tr("Move list"), panel(column(self.move_list, self.list_buttons))),
            )
        )
        self.board.pointed.connect(self._follow_pointer)
        self.board.start_moved.connect(route.move_start)
        self.board.goal_moved.connect(route.move_goal)
        self.ends.chosen.connect(route.show_trip)
        route.playback.moved.connect(self._follow_step)
        self.move_list.selectionModel().currentRowChanged.connect(self._seek)

    def refresh(self) -> None:
        route = self._route
        self.board.show_scene(route.scene)
        self.heading.say(route.heading)
        self.facts.show_message(route.facts)
        self.copy_count.setVisible(route.is_count_shortened)
        self.hover.setText(route.describe_square(self.board.pointer))
        self.player.refresh()
        self.distances.setChecked(route.shows_distances)
        self.ends.show_trip(route.trip)
        if route.squares is not self.moves.grid:
            self.moves.show(route.squares)
        self.list_buttons.setEnabled(route.squares is not None)

    def _follow_pointer(self) -> None:
        self.hover.setText(self._route.describe_square(self.board.pointer))
        if self.board.hasFocus() and self.board.pointer:
            announce(self.board, self.hover.text())

    def _follow_step(self) -> None:
        if square := self._route.current_square:
            self.board.camera.reveal(square)
            self.move_list.selectRow(self._route.playback.position)
            announce(self.board, self._route.step_text)

    def _seek(self, index: QModelIndex) -> None:
        if index.isValid() and index.row() != self._route.playback.position:
            self._route.playback.seek(index.row())

    def _zoom_button(self, text: str, name: str, steps: int) -> QToolButton:
        zoom = named(QToolButton(), name, tip=True)
        zoom.setText(text)
        zoom.setMinimumWidth(26)
        zoom.clicked.connect(lambda: self.board.zoom(steps))
        return zoom


def _move_list(model: GridModel) -> QTableView:
    view = named(QTableView(), tr("Move list"))
    view.setTabKeyNavigation(False)
    view.setModel(model)
    view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
    view.setMinimumHeight(180)
    view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
    view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    view.horizontalHeader().setHighlightSections(False)
    view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
    return view
