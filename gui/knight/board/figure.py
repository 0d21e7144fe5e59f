"""The board as a picture to export."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from magicknight.core.grid import SQUARE_AXES, Region
from magicknight.core.progress import Progress
from magicknight.core.text import tr, translate, trn
from magicknight.gui.drawing.figure import Axis, ColourBar, Figure, FigureStyle, KeyEntry
from magicknight.gui.drawing.geometry import Geometry
from magicknight.gui.drawing.grid_figure import draw_as_image, fit_to
from magicknight.gui.drawing.meaning import Meaning
from magicknight.gui.knight.board.key import meanings
from magicknight.gui.knight.board_painting import paint_board
from magicknight.gui.knight.scene import Scene
from magicknight.gui.theme import palette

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
        paint_board(painter, geometry, scene, palette(dark=False), rows * columns)

    def draw(painter: QPainter, area: QRectF, style: FigureStyle, _: Progress) -> None:
        fit_to(painter, area, side * columns)
        if style.is_black_and_white:
            painter.setClipRect(QRectF(0, 0, side * columns, side * rows))
            draw_as_image(painter, round(side * longest), style, draw_board)
        else:
            draw_board(painter)

    first = scene.first_number
    if scene.has_chess_names:
        x_axis = Axis.of_cells("", range(columns), scene.names.column)
        y_axis = Axis.of_cells("", range(rows, 0, -1))
    else:
        x_axis = Axis.of_cells(
            translate(SQUARE_AXES.column), range(first, first + columns)
        ).on_top()
        y_axis = Axis.of_cells(translate(SQUARE_AXES.row), range(first, first + rows))
    bar = ColourBar(tr("moves from the start"), scene.scale) if scene.scale else None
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
    rows, columns = scene.shape
    fields = {"a": scene.trip.a, "b": scene.trip.b, "rows": rows, "columns": columns}
    if not scene.found or scene.search:
        return tr("The ({a}, {b}) knight on the {rows} × {columns} board", **fields)
    if scene.found.moves < 0:
        return tr("The ({a}, {b}) knight on the {rows} × {columns} board: no route", **fields)
    return trn(
        "The ({a}, {b}) knight on the {rows} × {columns} board: {count:,} move",
        "The ({a}, {b}) knight on the {rows} × {columns} board: {count:,} moves",
        scene.found.moves,
        **fields,
    )
