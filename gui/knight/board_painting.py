"""Painting the board, for the window and for exported pictures alike."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPalette, QPen

from magicknight.core.grid import SQUARE_AXES, Cell, Region, as_slice
from magicknight.core.knight.routes import Exploration, Trip
from magicknight.core.progress import Progress
from magicknight.core.text import tr, translate, trn
from magicknight.gui.drawing import strokes
from magicknight.gui.drawing.colours import (
    DARK_SQUARE,
    FAINT_SQUARE,
    LIGHT_SQUARE,
    MARKER,
    RIM,
    UNREACHABLE,
    Scale,
    Shades,
)
from magicknight.gui.drawing.figure import Axis, ColourBar, Figure, FigureStyle
from magicknight.gui.drawing.geometry import Geometry
from magicknight.gui.drawing.grid_figure import draw_as_image, fit_to, shade_key
from magicknight.gui.drawing.painting import CENTRED, fill_cells, rule_cells
from magicknight.gui.theme import palette

MIN_MARKER_RADIUS = 8
MAX_MOVES_ON_SCREEN = 4000
_INK = QColor("#1b1f24")
_MIN_CHEQUERED_SIDE = 5
_MIN_BOLD_SIDE = 18  # Smaller squares in full contrast would drown the route.
_MIN_NUMBERED_SIDE = 9
_MAX_NUMBERED_MOVES = 120


@dataclass(frozen=True)
class Scene:
    trip: Trip
    found: Exploration | None = None  # None while the search runs.
    step: int = 0
    distances: bool = False


def paint_board(
    painter: QPainter, geometry: Geometry, scene: Scene, colours: QPalette, most_moves: int
) -> None:
    pixels = max(1, int(geometry.side * max(map(len, geometry.region))))
    painter.save()
    fill_cells(painter, geometry, _shades(scene, geometry, pixels), colours)
    found = scene.found
    if found and (scene.distances or found.moves < 0):
        rule_cells(painter, geometry)  # There is no chequering to tell the squares apart.
    if found and found.moves < 0:
        _paint_reached_squares(painter, geometry, found)
    elif found:
        _paint_route(painter, geometry, found, scene.step, most_moves)
    start, goal = scene.trip.start, scene.trip.goal
    for square, text in {start: "S", goal: "SG" if start == goal else "G"}.items():  # As the keys.
        _paint_disc(painter, geometry, square, text, _INK)
    if found and 0 < scene.step < found.moves:
        row, column = found.route[scene.step].tolist()
        _paint_disc(painter, geometry, (row, column), str(scene.step), MARKER)
    painter.restore()


def paint_legal_moves(painter: QPainter, geometry: Geometry, trip: Trip, square: Cell) -> None:
    colour = QColor("#1756b0")
    for target in [square, *trip.targets(square)]:
        rect = geometry.rect(target)
        grown = max(0.0, 5 - geometry.side / 2)
        strokes.frame(
            painter, [rect.adjusted(-grown, -grown, grown, grown)], colour, target == square
        )


def board_picture(name: str, scene: Scene) -> Figure:
    size, found = scene.trip.size, scene.found
    side = size * (1600 // size) or 1600
    # Draw as on screen and enlarge, so that arrows and markers keep their proportions.
    scale = max(1.0, min(3.0, side / size / 20))
    geometry = Geometry(Region(range(size), range(size)), QPointF(), side / size / scale)

    def draw_board(painter: QPainter) -> None:
        painter.scale(scale, scale)
        paint_board(painter, geometry, scene, palette(dark=False), size**2)

    def draw(painter: QPainter, area: QRectF, style: FigureStyle, _: Progress) -> None:
        fit_to(painter, area, side)
        if style.is_black_and_white:
            draw_as_image(painter, side, style, draw_board)
        else:
            draw_board(painter)

    figure = Figure(
        name,
        _board_title(scene),
        draw,
        x_axis=Axis.of_cells(translate(SQUARE_AXES.column), range(size)).on_top(),
        y_axis=Axis.of_cells(translate(SQUARE_AXES.row), range(size)),
    )
    if not (found and (scene.distances or found.moves < 0)):
        return figure
    has_unreached = found.distances.min() < 0
    return figure._replace(
        colour_bar=ColourBar(tr("moves from the start"), Scale(0, found.farthest)),
        key=[shade_key(UNREACHABLE, tr("out of reach"))] if has_unreached else [],
    )


def _board_title(scene: Scene) -> str:
    fields = {"a": scene.trip.a, "b": scene.trip.b, "n": scene.trip.size}
    if not scene.found:
        return tr("The ({a}, {b}) knight on the {n} × {n} board", **fields)
    if scene.found.moves < 0:
        return tr("The ({a}, {b}) knight on the {n} × {n} board: no route", **fields)
    return trn(
        "The ({a}, {b}) knight on the {n} × {n} board: {count:,} move",
        "The ({a}, {b}) knight on the {n} × {n} board: {count:,} moves",
        scene.found.moves,
        **fields,
    )


def _shades(scene: Scene, geometry: Geometry, pixels: int) -> Shades:
    sample = geometry.region.sample(min(pixels, 800))
    if (found := scene.found) and (scene.distances or found.moves < 0):
        distances = found.distances[as_slice(sample.rows), as_slice(sample.columns)]
        return np.where(distances < 0, UNREACHABLE, Scale(0, found.farthest).shades(distances))
    if geometry.side < _MIN_CHEQUERED_SIDE:
        return np.full((1, 1), LIGHT_SQUARE, np.uint8)
    rows, columns = sample.coordinates()
    dark = FAINT_SQUARE if geometry.side < _MIN_BOLD_SIDE else DARK_SQUARE
    return np.where((rows + columns) & 1, dark, LIGHT_SQUARE).astype(np.uint8)


def _paint_reached_squares(painter: QPainter, geometry: Geometry, found: Exploration) -> None:
    """Dot the few squares that a confined piece reaches, which sampling would miss."""
    if geometry.side < _MIN_CHEQUERED_SIDE and len(found.reached_squares):
        painter.setPen(QPen(MARKER, 3))
        painter.drawPoints([geometry.centre(square) for square in found.reached_squares.tolist()])


def _paint_route(
    painter: QPainter, geometry: Geometry, found: Exploration, step: int, most_moves: int
) -> None:
    first = max(0, step - most_moves)
    done = found.route[first : step + 1]
    ahead = found.route[step : first + most_moves + 1]
    strokes.polyline(painter, geometry, ahead, QColor(60, 60, 60, 110))
    rows, columns = geometry.region
    in_sight = np.flatnonzero(
        ((done >= (rows.start, columns.start)) & (done < (rows.stop, columns.stop))).all(axis=1)
    )
    if geometry.side < _MIN_NUMBERED_SIDE or len(in_sight) > _MAX_NUMBERED_MOVES:
        strokes.polyline(painter, geometry, done)
        if 0 < step < found.moves:
            latest = QLineF(*map(geometry.centre, done[-2:].tolist()))
            strokes.arrow(painter, latest, 3.3 * MIN_MARKER_RADIUS, _INK)
        return
    # Moves that only cross the window get a plain line; those that end in it get an arrow.
    if len(in_sight) < len(done):
        strokes.polyline(painter, geometry, done)
    for index in in_sight[in_sight > 0].tolist():
        line = QLineF(*map(geometry.centre, done[index - 1 : index + 1].tolist()))
        strokes.arrow(painter, line, max(geometry.side * 1.1, 3.3 * MIN_MARKER_RADIUS))
    for index in in_sight.tolist():
        _paint_disc(painter, geometry, done[index].tolist(), str(first + index), RIM)


def _paint_disc(painter: QPainter, geometry: Geometry, cell: Cell, text: str, fill: QColor) -> None:
    radius = max(MIN_MARKER_RADIUS, geometry.side * 0.3)
    rect = QRectF(0, 0, max(2 * radius, 0.68 * radius * len(text) + 4), 2 * radius)
    centre, board = geometry.centre(cell), geometry.area(geometry.region)
    if board.contains(centre):  # Keep a marker on a tiny corner square whole.
        inner = board.adjusted(rect.width() / 2, radius, -rect.width() / 2, -radius)
        centre.setX(min(max(centre.x(), inner.left()), inner.right()))
        centre.setY(min(max(centre.y(), inner.top()), inner.bottom()))
    rect.moveCenter(centre)
    ink = _INK if fill == RIM else RIM
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(MARKER if fill == RIM else RIM, 1.5))
    painter.setBrush(fill)
    painter.drawRoundedRect(rect, radius, radius)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    font = QFont(painter.font())
    font.setPixelSize(int(radius * 1.15))
    painter.setFont(font)
    painter.setPen(ink)
    painter.drawText(rect, CENTRED, text)
