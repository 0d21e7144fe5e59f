"""The board as a picture to export, and the key to its marks."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPalette

from magicknight.core.grid import SQUARE_AXES, Region
from magicknight.core.progress import Progress
from magicknight.core.text import tr, translate
from magicknight.gui.drawing import strokes
from magicknight.gui.drawing.colours import EMPTY, MARKER, UNREACHABLE, colour_table
from magicknight.gui.drawing.figure import (
    Axis,
    ColourBar,
    Figure,
    FigureStyle,
    KeyEntry,
    Meaning,
    Sample,
    swatch,
)
from magicknight.gui.drawing.geometry import Geometry
from magicknight.gui.drawing.grid_figure import draw_as_image, fit_to
from magicknight.gui.drawing.theme import palette
from magicknight.gui.knight import marks
from magicknight.gui.knight.board_painting import paint_board
from magicknight.gui.knight.scene import Scene, TourDrawing
from magicknight.gui.knight.wording import piece_heading, route_heading, tour_heading

_PIXELS = 1600  # Along the longer side.
_SAMPLE_PIXELS = 64


def board_figure(name: str, scene: Scene) -> Figure:
    """Return the whole board as `scene` shows it. `name` is for the file."""
    rows, columns = scene.shape
    longest = max(rows, columns)
    side = _PIXELS // longest or _PIXELS / longest
    # Draw as on screen and enlarge, so that arrows and markers keep their proportions.
    scale = max(1.0, min(3.0, side / 20))
    geometry = Geometry(Region(range(rows), range(columns)), QPointF(), side / scale)

    def draw_board(painter: QPainter) -> None:
        painter.scale(scale, scale)
        colours = QPalette(palette(dark=False))
        colours.setColor(QPalette.ColorRole.Window, QColor("white"))
        paint_board(painter, geometry, scene, colours, rows * columns)

    def draw(painter: QPainter, area: QRectF, style: FigureStyle, _: Progress) -> None:
        fit_to(painter, area, side * columns)
        if style.is_black_and_white:
            painter.setClipRect(QRectF(0, 0, side * columns, side * rows))
            draw_as_image(painter, round(side * longest), style, draw_board)
        else:
            draw_board(painter)

    top, left = (line + scene.first_number for line in scene.names.corner)
    if scene.has_chess_names:
        x_axis = Axis.of_cells("", range(columns), scene.names.column)
        y_axis = Axis.of_cells("", range(rows, 0, -1))
    else:
        x_axis = Axis.of_cells(translate(SQUARE_AXES.column), range(left, left + columns)).on_top()
        y_axis = Axis.of_cells(translate(SQUARE_AXES.row), range(top, top + rows))
    bar = ColourBar(scale_title(scene), scene.scale) if scene.scale else None
    key = [_key_entry(meaning) for meaning in meanings(scene, palette(dark=False))]
    return Figure(name, _title(scene), draw, columns / rows, x_axis, y_axis, bar, key)


def _key_entry(meaning: Meaning) -> KeyEntry:
    def draw_sample(painter: QPainter) -> None:
        painter.scale(_SAMPLE_PIXELS / 18, _SAMPLE_PIXELS / 18)
        meaning.sample(painter, QRectF(1, 1, 16, 16))

    def draw(painter: QPainter, box: QRectF, style: FigureStyle) -> None:
        square = QRectF(0, 0, 1.3 * box.height(), 1.3 * box.height())
        square.moveCenter(box.center())
        painter.save()
        fit_to(painter, square, _SAMPLE_PIXELS)
        if style.is_black_and_white:
            draw_as_image(painter, _SAMPLE_PIXELS, style, draw_sample)
        else:
            draw_sample(painter)
        painter.restore()

    return KeyEntry(meaning.text, draw)


def _title(scene: Scene) -> str:
    (rows, columns), piece = scene.shape, piece_heading(scene.trip.a, scene.trip.b)
    if scene.endless_corner:
        return tr("{piece} on a board with no edges", piece=piece)
    setting = tr("{piece} on the {rows} × {columns} board", piece=piece, rows=rows, columns=columns)
    if (tour := scene.tour) and len(tour.route) and not tour.has_marks:
        return tour_heading(setting, tour.is_closed)
    return (
        route_heading(setting, scene.found.moves) if scene.found and not scene.search else setting
    )


def scale_title(scene: Scene) -> str:
    return tr("place in the tour") if scene.tour else tr("moves from the start")


def meanings(scene: Scene, colours: QPalette) -> list[Meaning]:
    """Return an entry for each kind of mark that `scene` can show, except the colour scale."""
    fills = colour_table(colours).fills
    entries = [Meaning(tr("start"), _disc("S"))] if scene.shows_start else []
    if scene.shows_goal:
        entries.append(Meaning(tr("goal"), _disc("G")))
    if scene.tour:
        entries += _tour_meanings(scene.tour, marks.INK if scene.scale else marks.BLUE)
    if scene.search:
        entries.append(Meaning(tr("not seen yet"), swatch(fills[EMPTY])))
    elif scene.scale and scene.found and _has_unreached(scene, scene.found.reached):
        entries.append(Meaning(tr("out of reach"), swatch(fills[UNREACHABLE])))
    if scene.is_on_way_back:
        entries.append(Meaning(tr("the way back"), _arrow(MARKER)))
    elif scene.shows_newest_wave:
        entries.append(Meaning(tr("newest wave"), _frames))
    elif scene.search:
        entries += [
            Meaning(tr("taken"), marks.paint_piece),
            Meaning(tr("in the queue"), _ring),
            Meaning(tr("new"), _arrow(MARKER)),
            Meaning(tr("seen before"), _arrow(marks.GREY, dashed=True)),
            Meaning(tr("can't land"), lambda p, box: marks.paint_cross(p, box.center(), 4)),
        ]
    elif scene.route is not None:
        entries.append(Meaning(tr("route"), _arrow(MARKER)))
    if scene.all_routes:
        entries.append(Meaning(tr("on some shortest route"), marks.paint_on_a_route))
    if scene.trip.board.blocked_count:
        entries.append(Meaning(tr("blocked"), marks.paint_blocked))
    return entries


def _tour_meanings(tour: TourDrawing, colour: QColor) -> list[Meaning]:
    entries = [Meaning(tr("route"), _line(colour))] if len(tour.route) > 1 else []
    if tour.is_closed:
        entries.append(Meaning(tr("back to the start"), _line(marks.BLUE, dashed=True)))
    if tour.bad_move is not None:
        entries.append(Meaning(tr("wrong move"), _line(MARKER, dashed=True)))
    if tour.has_marks:
        entries.append(Meaning(tr("where it fails"), _frames))
    return entries


def _frames(painter: QPainter, box: QRectF) -> None:
    """Two small ones, corner to corner. A single frame would look like a check box."""
    half = QRectF(box.topLeft(), box.size() / 2)
    strokes.frame(painter, [half, half.translated(half.width(), half.height())])


def _line(colour: QColor, dashed: bool = False) -> Sample:
    def draw(painter: QPainter, box: QRectF) -> None:
        path = QPainterPath(QPointF(box.left(), box.center().y()))
        path.lineTo(box.right(), box.center().y())
        strokes.stroke(painter, path, 2, colour, dashed)

    return draw


def _has_unreached(scene: Scene, reached: int) -> bool:
    return reached + scene.trip.board.blocked_count < scene.shape[0] * scene.shape[1]


def _disc(text: str) -> Sample:
    return lambda painter, box: marks.paint_disc(
        painter, marks.disc_rect(box.center(), box.height() / 2, text), text, marks.INK
    )


def _arrow(colour: QColor, dashed: bool = False) -> Sample:
    def draw(painter: QPainter, box: QRectF) -> None:
        half = QPointF(box.width() / 2, 0)
        strokes.arrow(painter, QLineF(box.center() - half, box.center() + half), 1, colour, dashed)

    return draw


def _ring(painter: QPainter, box: QRectF) -> None:
    marks.paint_ring(painter, box.center(), box.height() * 0.4, marks.BLUE)
