"""The Board's ways out: its numbers, its moves and its picture, in the names that are on show."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QGuiApplication

from magicknight.core.grid import ArrayGrid, Axes, Block, Grid, Region
from magicknight.core.knight.board.routes import ROUTE_AXES
from magicknight.core.knight.chess_names import NAMED_PIECES, chess_axes
from magicknight.core.progress import Progress
from magicknight.core.safe_file import replacing
from magicknight.core.text import tr, trn
from magicknight.gui.knight.board.answer import TaskAnswer
from magicknight.gui.knight.board.replay import MAX_LISTED_SQUARES
from magicknight.gui.knight.board.scenario import Scenario, Task
from magicknight.gui.knight.board_figure import board_figure
from magicknight.gui.knight.scene import Scene, SquareNames
from magicknight.gui.state.handovers import OpenSquare
from magicknight.gui.state.jobs import PYTHON_CELL_COST
from magicknight.gui.state.session import Session

_NAMES_AT_ONCE = 2000


class _Labelled(NamedTuple):
    grid: Grid
    axes: Axes

    @property
    def shape(self) -> tuple[int, int]:
        return self.grid.shape

    def block(self, rows: range, columns: range) -> Block:
        return self.grid.block(rows, columns)


@dataclass(frozen=True)
class BoardExports:
    """Of the board as it is at one moment."""

    session: Session
    scenario: Scenario
    answer: TaskAnswer
    scene: Scene
    names: SquareNames

    def export_grid(self) -> None:
        """Export the distances, or the numbered board."""
        if grid := self._grid():
            name = self._file_name("distances" if self.scenario.task is Task.REACH else "tour")
            self.session.exporter.export_grid(name, grid)

    def copy_grid(self) -> None:
        if grid := self._grid():
            self.session.exporter.copy(self._file_name("tour"), grid, Region.whole(grid))

    def open_in_my_square(self) -> None:
        if grid := self.answer.grid:
            self.session.hand_over(OpenSquare(grid))

    def copy_moves(self) -> None:
        route, names, exporter = self.answer.replay.route, self.names, self.session.exporter
        if route is None:
            return
        if not names.are_chess or len(route) > MAX_LISTED_SQUARES:
            moves = ArrayGrid(route, ROUTE_AXES)
            exporter.copy(self._file_name("route"), moves, Region.whole(moves))
            return

        def deliver(text: str) -> None:
            QGuiApplication.clipboard().setText(text)
            exporter.reported.emit(
                trn("Copied {count:,} cell", "Copied {count:,} cells", len(route))
            )

        exporter.clipboard_jobs.start(
            lambda progress: "".join(_named_lines(route, names, progress)),
            deliver,
            cost=len(route) * PYTHON_CELL_COST,
        )

    def export_moves(self) -> None:
        route, names, exporter = self.answer.replay.route, self.names, self.session.exporter
        if route is None:
            return
        if not names.are_chess:
            exporter.export_grid(self._file_name("route"), ArrayGrid(route, ROUTE_AXES))
        elif path := exporter.choose(self._file_name("route"), {".csv": tr("Move list")}):

            def write(progress: Progress) -> None:
                with replacing(path) as stream:
                    stream.writelines(map(str.encode, _named_lines(route, names, progress)))

            exporter.write(path, write)

    def export_picture(self) -> None:
        figure = board_figure(self._file_name("board"), self.scene)
        self.session.exporter.export_picture(figure)

    def copy_picture(self) -> None:
        figure = board_figure(self._file_name("board"), self.scene)
        self.session.exporter.copy_picture(figure)

    def _grid(self) -> Grid | None:
        grid = self.answer.grid
        if grid and self.names.are_chess:
            return _Labelled(grid, chess_axes(*grid.shape))
        return grid

    def _file_name(self, kind: str) -> str:
        trip = self.scenario.trip
        size = "endless" if self.scenario.is_endless else "{}x{}".format(*trip.board.shape)
        for name, piece in NAMED_PIECES.items():
            if {piece.a, piece.b} == {trip.a, trip.b}:
                return f"{name}-{kind}-{size}"
        return f"knight-{kind}-{size}-{trip.a}-{trip.b}"


def _named_lines(
    route: NDArray[np.integer], names: SquareNames, progress: Progress
) -> Iterator[str]:
    """Yield a line for each square, many at a time."""
    for first in range(0, len(route), _NAMES_AT_ONCE):
        progress.report(first / len(route))
        squares = route[first : first + _NAMES_AT_ONCE].tolist()
        yield "".join(f"{names.square(square)}\n" for square in squares)
