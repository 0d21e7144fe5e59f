"""The side pane of the knight tab: one piece's route on its board."""

from dataclasses import replace

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QCheckBox, QHeaderView, QLabel, QTableView, QToolButton, QWidget

from magicknight.core.grid import Cell, Region
from magicknight.core.knight.routes import Exploration, Trip, explore
from magicknight.core.numbers import number_text, readable
from magicknight.core.text import counted, shorten, tr
from magicknight.gui.grid.model import GridModel
from magicknight.gui.knight.board_painting import Scene, board_picture
from magicknight.gui.knight.board_view import START, BoardView
from magicknight.gui.knight.ends import Ends
from magicknight.gui.state.exporter import Exporter
from magicknight.gui.state.jobs import JobRunner
from magicknight.gui.theme import MUTED
from magicknight.gui.widgets.labels import Heading, Paragraph, named
from magicknight.gui.widgets.layouts import STRETCH, button, column, panel, row
from magicknight.gui.widgets.player import Player
from magicknight.gui.widgets.section import Section

_TRIVIAL_SIZE = 64


class RoutePanel(QWidget):
    def __init__(self, exporter: Exporter) -> None:
        super().__init__()
        self._exporter = exporter
        self.jobs = JobRunner(self)
        self.heading = Heading()
        self.board = BoardView()
        self.hover = QLabel()
        self.hover.setForegroundRole(MUTED)
        self.hover.setMinimumWidth(1)
        self.facts = Paragraph()
        self.copy_count = button(tr("Copy the exact count"), self._copy_count)
        self.player = Player()
        self.distances = QCheckBox(tr("Colour by &distance"))
        self.ends = Ends()
        self.moves = GridModel(self)
        self.move_list = named(QTableView(), tr("Move list"))
        self.move_list.setTabKeyNavigation(False)
        self.move_list.setModel(self.moves)
        self.move_list.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.move_list.setMinimumHeight(180)
        self.move_list.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.move_list.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.move_list.horizontalHeader().setHighlightSections(False)
        self.move_list.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.list_buttons = panel(
            row(button(tr("Copy"), self.copy_route), button(tr("Export CSV…"), self.export_route))
        )
        zooms = [
            self._zoom_button(*entry)
            for entry in (("−", tr("Zoom out"), -1), ("+", tr("Zoom in"), 1))
        ]
        picture = button(
            tr("Picture…"), self.export_picture, tr("Export the board as PNG, SVG or PDF")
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
        self.jobs.failed.connect(self.facts.complain)
        self.board.pointed.connect(self._describe_pointer)
        self.board.end_moved.connect(self._move_end)
        self.ends.chosen.connect(self.show_trip)
        self.player.moved.connect(self._show_step)
        self.distances.toggled.connect(self._update_scene)
        self.move_list.selectionModel().currentRowChanged.connect(lambda at: self._seek(at.row()))

    @property
    def scene(self) -> Scene:
        return self.board.scene

    def show_piece(self, size: int, a: int, b: int) -> None:
        """Keep the start and goal that were chosen, while the board stays the same."""
        trip = self.scene.trip
        self.show_trip(replace(trip, a=a, b=b) if trip.size == size else Trip.across(size, a, b))

    def show_trip(self, trip: Trip) -> None:
        if trip == self.scene.trip and (self.scene.found or self.jobs.busy):
            return
        self.ends.show_trip(trip)
        self._present(trip, None)
        self.jobs.start(
            lambda progress: explore(trip, progress),
            lambda found: self._present(trip, found),
            trivial=trip.size <= _TRIVIAL_SIZE,
        )

    def copy_route(self) -> None:
        if grid := self.moves.grid:
            self._exporter.copy(self._name("route"), grid, Region.whole(grid))

    def export_route(self) -> None:
        if grid := self.moves.grid:
            self._exporter.export_grid(self._name("route"), grid)

    def export_picture(self) -> None:
        self._exporter.export_picture(board_picture(self._name("board"), self.scene))

    def _present(self, trip: Trip, found: Exploration | None) -> None:
        moves = found.moves if found else -1
        self.board.show_scene(Scene(trip, found, max(0, moves), self.distances.isChecked()))
        self.player.load(0, moves, moves)
        self.moves.show(found.route_grid() if found and moves >= 0 else None)
        self.list_buttons.setEnabled(moves >= 0)
        answer = tr("no route") if moves < 0 else counted(moves, tr("move"), tr("moves"))
        self.heading.say(
            tr("({a}, {b}) knight: {answer}", a=trip.a, b=trip.b, answer=answer if found else "…")
        )
        self.facts.say(_facts(found) if found else tr("Searching…"))
        self.copy_count.setVisible(found is not None and "…" in readable(found.route_count))
        self._describe_pointer()

    def _show_step(self, step: int) -> None:
        self._update_scene()
        if found := self.scene.found:
            self.board.camera.reveal(found.route[step].tolist())
            self.move_list.selectRow(step)

    def _seek(self, step: int) -> None:
        if step >= 0 and step != self.player.position:
            self.player.seek(step)

    def _update_scene(self) -> None:
        step, distances = self.player.position, self.distances.isChecked()
        self.board.show_scene(replace(self.scene, step=step, distances=distances))

    def _move_end(self, end: str, square: Cell) -> None:
        trip = self.scene.trip
        self.show_trip(replace(trip, start=square) if end == START else replace(trip, goal=square))

    def _describe_pointer(self) -> None:
        square, found = self.board.pointer, self.scene.found
        if not (square and found):
            self.hover.setText(tr("Point at a square to see its moves. Drag S or G to move it."))
            return
        distance = int(found.distances[square])
        self.hover.setText(
            tr(
                "{square}: {distance} · {moves}",
                square=square,
                distance=tr("{count:,} from the start", count=distance)
                if distance >= 0
                else tr("unreachable"),
                moves=counted(len(found.trip.targets(square)), tr("legal move"), tr("legal moves")),
            )
        )

    def _copy_count(self) -> None:
        if found := self.scene.found:
            QGuiApplication.clipboard().setText(number_text(found.route_count))

    def _zoom_button(self, text: str, name: str, steps: int) -> QToolButton:
        zoom = named(QToolButton(), name, tip=True)
        zoom.setText(text)
        zoom.setMinimumWidth(26)
        zoom.clicked.connect(lambda: self.board.zoom(steps))
        return zoom

    def _name(self, kind: str) -> str:
        trip = self.scene.trip
        return f"knight-{kind}-{trip.size}-{trip.a}-{trip.b}"


def _facts(found: Exploration) -> str:
    count = readable(found.route_count)
    if found.moves < 0:
        text = tr("{reason} The squares it can reach are coloured.", reason=found.obstacle())
    elif found.route_count == 1:
        text = tr("This is the only shortest route.")
    elif "…" in count:
        digits = len(number_text(found.route_count))
        text = tr(
            "The number of shortest routes has {digits:,} digits: {count}",
            digits=digits,
            count=shorten(count),
        )
    else:
        text = tr("This is one of {count} shortest routes.", count=count)
    if not found.trip.is_across:
        text += " " + tr("The table still shows corner to corner.")
    return text
