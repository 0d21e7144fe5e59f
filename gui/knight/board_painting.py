"""Painting the board, for the window and for exported pictures alike."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor, QFont, QLinearGradient, QPainter, QPalette, QPen

from magicknight.core.grid import Cell, Mask, Region, as_slice
from magicknight.core.knight.board import Board
from magicknight.core.knight.board.routes import Exploration, Trip
from magicknight.core.knight.board.shortest_routes import ShortestRoutes
from magicknight.gui.drawing import strokes
from magicknight.gui.drawing.colours import (
    DARK_SQUARE,
    EMPTY,
    FAINT_SQUARE,
    FLAG,
    LIGHT_SQUARE,
    MARKER,
    RIM,
    UNREACHABLE,
    Scale,
    Shades,
    inks,
)
from magicknight.gui.drawing.geometry import CENTRED, Geometry
from magicknight.gui.drawing.painting import fill_cells, fitted_font, rule_cells
from magicknight.gui.knight import marks
from magicknight.gui.knight.marks import INK, MIN_MARKER_RADIUS
from magicknight.gui.knight.scene import Scene
from magicknight.gui.knight.search_painting import MIN_FRAMED_SIDE, paint_search_step
from magicknight.gui.knight.tour_painting import paint_tour

MAX_MOVES_ON_SCREEN = 4000
_MOST_SAMPLES = 800  # Each way.
_MIN_CHEQUERED_SIDE = 5
_MIN_BOLD_SIDE = 18  # Smaller squares in full contrast would drown the route.
_MIN_NUMBERED_SIDE = 9
_MIN_WRITTEN_SIDE = 17
_MIN_ROOMY_SIDE = 28  # Enough for the piece, or for a number and a letter in the corner.
_MIN_BADGED_SIDE = 34
_STRIPE_PITCH = 5
_MAX_NUMBERED_MOVES = 120


def paint_board(
    painter: QPainter, geometry: Geometry, scene: Scene, colours: QPalette, most_moves: int
) -> None:
    """Paint the squares in sight, and at most `most_moves` of the route around its step."""
    pixels = max(1, int(geometry.side * max(map(len, geometry.region))))
    sample = geometry.region.sample(min(pixels, _MOST_SAMPLES))
    distances = _known_distances(scene, sample)
    shades = _shades(scene, geometry, sample, distances)
    painter.save()
    fill_cells(painter, geometry, shades, colours)
    if scene.scale and not scene.tour:
        rule_cells(painter, geometry)  # There is no chequering to tell the squares apart.
    if scene.endless_corner:
        _fade_edges(painter, geometry, scene, colours.window().color())
    if scene.all_routes:
        _paint_squares_on_routes(painter, geometry, scene.all_routes, sample)
    _paint_blocked(painter, geometry, scene.trip.board, sample)
    if scene.found and scene.is_confined:
        _paint_reached_squares(painter, geometry, scene.found)
    is_written = _write_distances(painter, geometry, scene, distances, shades, colours)
    piece = None
    if tour := scene.tour:
        is_written = paint_tour(painter, geometry, scene, tour, shades, colours)
        if scene.step < len(tour.route) - 1:  # At the end it would hide the last number.
            piece = tuple(tour.route[scene.step].tolist())
    elif scene.found and (step := scene.search_step):
        paint_search_step(painter, geometry, scene, step, distances)
        if step.way_back:
            way_back = scene.found.route[::-1][: step.way_back + 1]
            _paint_moves(painter, geometry, way_back[-most_moves - 1 :])
        piece = step.taken
    elif scene.route is not None:
        _paint_route(painter, geometry, scene.route, scene.step, most_moves)
        piece = tuple(scene.route[scene.step].tolist())
    _paint_piece_and_ends(painter, geometry, scene, piece, is_written)
    painter.restore()


def paint_empty_board(
    painter: QPainter, geometry: Geometry, board: Board, colours: QPalette
) -> None:
    """Paint only the squares of a small board, for a mode that has marks of its own."""
    fill_cells(painter, geometry, _chequers(geometry, geometry.region), colours)
    _paint_blocked(painter, geometry, board, geometry.region)


def paint_legal_moves(painter: QPainter, geometry: Geometry, trip: Trip, square: Cell) -> None:
    targets = [] if trip.board.is_blocked(square) else trip.targets(square)
    grown = max(0.0, 5 - geometry.side / 2)
    for target in [square, *targets]:
        rect = geometry.rect(target).adjusted(-grown, -grown, grown, grown)
        strokes.frame(painter, [rect], marks.BLUE, target == square)


def distance_font(font: QFont, side: float, scene: Scene) -> QFont | None:
    """Return the font in which the squares hold their distances, or None if they don't."""
    if not (scene.writes_distances and scene.found) or side < _MIN_WRITTEN_SIDE:
        return None
    return fitted_font(font, side, len(str(scene.found.farthest)))


def _known_distances(scene: Scene, sample: Region) -> NDArray[np.intc]:
    """Return -1 for a square that is out of reach, or that the search has yet to find."""
    if not scene.found:
        return np.full((len(sample.rows), len(sample.columns)), -1, np.intc)
    distances = scene.found.distances[as_slice(sample.rows), as_slice(sample.columns)]
    if scene.search:
        return np.where(scene.search.seen(sample, scene.step), distances, -1)
    return distances


def _shades(
    scene: Scene, geometry: Geometry, sample: Region, distances: NDArray[np.intc]
) -> Shades:
    if scene.tour and scene.scale:
        places = scene.tour.places_in(sample)
        is_visited = (places > 0) & (places <= scene.step + 1)
        return np.where(is_visited, Scale(1, len(scene.tour.route)).shades(places), np.uint8(EMPTY))
    if scale := scene.scale:
        unknown = np.uint8(EMPTY if scene.search else UNREACHABLE)
        shades = np.where(distances < 0, unknown, scale.shades(distances))
        step = scene.search_step
        if step and scene.shows_newest_wave and geometry.side < MIN_FRAMED_SIDE:
            shades[distances == step.wave] = FLAG
        return shades
    is_faint = scene.tour is not None and not scene.tour.is_proof  # Which may speak of colours.
    return _chequers(geometry, sample, scene.names.corner, is_faint=is_faint)


def _chequers(
    geometry: Geometry, sample: Region, corner: Cell = (0, 0), *, is_faint: bool = False
) -> Shades:
    if geometry.side < _MIN_CHEQUERED_SIDE:
        return np.full((1, 1), LIGHT_SQUARE, np.uint8)
    rows, columns = sample.coordinates()
    dark = FAINT_SQUARE if geometry.side < _MIN_BOLD_SIDE or is_faint else DARK_SQUARE
    is_dark = (rows + columns + sum(corner) % 2) & 1
    return np.where(is_dark, dark, LIGHT_SQUARE).astype(np.uint8)


def _fade_edges(painter: QPainter, geometry: Geometry, scene: Scene, background: QColor) -> None:
    """Let the squares melt away on every side, since they go on for ever."""
    board = geometry.area(Region(*map(range, scene.shape)))
    depth = max(1.5 * geometry.side, min(board.width(), board.height()) / 20)
    clear = QColor(background)
    clear.setAlpha(0)
    for near, far in ((board.topLeft(), board.topRight()), (board.topLeft(), board.bottomLeft())):
        fade, share = QLinearGradient(near, far), min(0.5, depth / QLineF(near, far).length())
        fade.setStops([(0, background), (share, clear), (1 - share, clear), (1, background)])
        painter.fillRect(board.adjusted(-1, -1, 1, 1), fade)


def _write_distances(
    painter: QPainter,
    geometry: Geometry,
    scene: Scene,
    distances: NDArray[np.intc],
    shades: Shades,
    colours: QPalette,
) -> bool:
    """Return whether they are wanted, and fit."""
    if not (font := distance_font(painter.font(), geometry.side, scene)):
        return False
    if not scene.scale:  # They are only the background to a route.
        font.setPixelSize(min(font.pixelSize(), max(11, int(geometry.side / 4))))
    painter.save()
    painter.setFont(font)
    shade_inks = inks(colours)
    for shade in set(shades.ravel().tolist()):
        painter.setPen(shade_inks[shade])
        chosen = (distances >= 0) & (shades == shade)
        for rect, distance in zip(
            marks.rects_of(geometry, chosen), distances[chosen].tolist(), strict=True
        ):
            painter.drawText(rect, CENTRED, str(distance))
    painter.restore()
    return True


def _paint_blocked(painter: QPainter, geometry: Geometry, board: Board, sample: Region) -> None:
    if not board.blocked_count:
        return
    blocked = board.blocked_in(geometry.region)
    if geometry.side >= _MIN_WRITTEN_SIDE:
        for rect in marks.rects_of(geometry, blocked):
            marks.paint_blocked(painter, rect)
        return
    for lines in sample:  # Sampling would lose a thin wall, so neighbours are merged.
        merged = blocked[:: lines.step].copy()
        for offset in range(1, lines.step):
            part = blocked[offset :: lines.step]
            merged[: len(part)] |= part
        blocked = merged.T
    marks.tint(painter, geometry, blocked, marks.BLOCKED)
    _stripe(painter, geometry, blocked)


def _stripe(painter: QPainter, geometry: Geometry, chosen: Mask) -> None:
    """Draw stripes that run across the `chosen` squares, which are too small for one each."""
    area = geometry.area(geometry.region)
    height, width = max(1, round(area.height())), max(1, round(area.width()))
    y, x = np.arange(height), np.arange(width)
    pixels = chosen[y * chosen.shape[0] // height][:, x * chosen.shape[1] // width]
    on_stripe = (y % _STRIPE_PITCH)[:, None] == -x % _STRIPE_PITCH
    marks.tint(painter, geometry, pixels & on_stripe, marks.STRIPE)


def _paint_squares_on_routes(
    painter: QPainter, geometry: Geometry, routes: ShortestRoutes, sample: Region
) -> None:
    on_any = routes.on_any(sample)
    if geometry.side < _MIN_WRITTEN_SIDE:
        marks.tint(painter, geometry, on_any, marks.VIOLET)
        return
    for rect in marks.rects_of(geometry, on_any):
        marks.paint_on_a_route(painter, rect)


def _paint_reached_squares(painter: QPainter, geometry: Geometry, found: Exploration) -> None:
    """Dot the few squares that a confined piece reaches, which sampling would miss."""
    if geometry.side < _MIN_CHEQUERED_SIDE and len(found.reached_squares):
        painter.setPen(QPen(MARKER, 3))
        painter.drawPoints([geometry.centre(square) for square in found.reached_squares.tolist()])


def _paint_route(
    painter: QPainter, geometry: Geometry, route: NDArray[np.integer], step: int, most_moves: int
) -> None:
    first = max(0, step - most_moves)
    done = route[first : step + 1]
    ahead = route[step : first + most_moves + 1]
    strokes.polyline(painter, geometry, ahead, QColor(60, 60, 60, 110))
    if (in_sight := _paint_moves(painter, geometry, done)) is not None:
        for index in in_sight:
            if 0 < first + index < len(route) - 1 and first + index != step:
                _paint_disc(painter, geometry, done[index].tolist(), str(first + index), RIM)
    elif 0 < step < len(route) - 1:
        latest = QLineF(*map(geometry.centre, done[-2:].tolist()))
        strokes.arrow(painter, latest, 3.3 * MIN_MARKER_RADIUS, INK)


def _paint_moves(
    painter: QPainter, geometry: Geometry, squares: NDArray[np.integer]
) -> list[int] | None:
    """Join `squares`. Return the indices of those in sight, or None if they are a crowd."""
    rows, columns = geometry.region
    low, high = (rows.start, columns.start), (rows.stop, columns.stop)
    in_sight: list[int] = np.flatnonzero(((squares >= low) & (squares < high)).all(axis=1)).tolist()
    is_crowded = geometry.side < _MIN_NUMBERED_SIDE or len(in_sight) > _MAX_NUMBERED_MOVES
    if is_crowded:
        strokes.bold_polyline(painter, geometry, squares)
        return None
    # Moves that only cross the window get a plain line; those that end in it get an arrow.
    if len(in_sight) < len(squares):
        strokes.polyline(painter, geometry, squares)
    for index in filter(None, in_sight):
        line = QLineF(*map(geometry.centre, squares[index - 1 : index + 1].tolist()))
        strokes.arrow(painter, line, max(geometry.side * 1.1, 3.3 * MIN_MARKER_RADIUS))
    return in_sight


def _paint_piece_and_ends(
    painter: QPainter, geometry: Geometry, scene: Scene, piece: Cell | None, is_written: bool
) -> None:
    ends, is_roomy = scene.ends, geometry.side >= _MIN_ROOMY_SIDE
    if piece and is_roomy:
        marks.paint_piece(painter, geometry.rect(piece))
    elif piece and piece not in ends and scene.found:
        _paint_disc(painter, geometry, piece, str(scene.found.distances[piece]), MARKER)
    elif piece and piece not in ends:
        marks.paint_ring(painter, geometry.centre(piece), max(6, 0.6 * geometry.side), MARKER)
    for square, text in ends.items():
        is_numbered = is_written and _shows_number(scene, square)
        if scene.tour and is_numbered and geometry.side < _MIN_BADGED_SIDE:
            strokes.frame(painter, [geometry.rect(square)], INK)  # A letter would hide the 1.
        elif is_roomy and (square == piece or is_numbered):
            radius = max(MIN_MARKER_RADIUS - 1, geometry.side * 0.16)
            badge = marks.disc_rect(QPointF(), radius, text)
            badge.moveTopLeft(geometry.rect(square).topLeft() + QPointF(1, 1))
            marks.paint_disc(painter, badge, text, INK)
        else:
            _paint_disc(painter, geometry, square, text, INK)


def _shows_number(scene: Scene, square: Cell) -> bool:
    if scene.tour:
        return len(scene.tour.route) > 0
    return scene.scale is not None and _known_distances(scene, Region.at(square)).item() >= 0


def _paint_disc(painter: QPainter, geometry: Geometry, cell: Cell, text: str, fill: QColor) -> None:
    radius = max(MIN_MARKER_RADIUS, geometry.side * 0.3)
    centre, board = geometry.centre(cell), geometry.area(geometry.region)
    rect = marks.disc_rect(centre, radius, text)
    if board.contains(centre):  # Keep a marker on a tiny corner square whole.
        across, down = min(rect.width(), board.width()) / 2, min(radius, board.height() / 2)
        inner = board.adjusted(across, down, -across, -down)
        centre.setX(min(max(centre.x(), inner.left()), inner.right()))
        centre.setY(min(max(centre.y(), inner.top()), inner.bottom()))
    rect.moveCenter(centre)
    marks.paint_disc(painter, rect, text, fill)
