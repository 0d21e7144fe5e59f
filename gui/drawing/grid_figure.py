"""A table as a figure, and what other figures made of cells share with it."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPaintEngine, QPainter, QPen

from magicknight.core.grid import Grid, Region
from magicknight.core.progress import Progress
from magicknight.core.text import translate
from magicknight.gui.drawing.colours import FLAG, colour_table, grey, in_greys
from magicknight.gui.drawing.figure import Axis, ColourBar, Figure, FigureStyle, KeyEntry
from magicknight.gui.drawing.geometry import Geometry
from magicknight.gui.drawing.look import CellSample, Look, sampled_shades
from magicknight.gui.drawing.painting import (
    fill_cells,
    fitted_font,
    paint_cells,
    paint_sample,
    write_number,
)
from magicknight.gui.drawing.theme import palette

MAX_NUMBERED_ORDER = 64  # A larger grid becomes a heat map without numbers.
_HEAT_MAP_PIXELS = 2000


def grid_figure(name: str, title: str, quantity: str, grid: Grid, look: Look) -> Figure:
    """Return a square `grid` as a figure. `quantity` names what its numbers are."""
    order, whole, axes = grid.shape[0], Region.whole(grid), grid.axes
    is_numbered = order <= MAX_NUMBERED_ORDER
    samples = len(whole.sample(_HEAT_MAP_PIXELS).rows)
    per_sample = (
        max(900 // order, 10 * look.characters + 10) if is_numbered else _HEAT_MAP_PIXELS // samples
    )
    side = samples * per_sample
    geometry = Geometry(whole, QPointF(), side / order)

    def draw(painter: QPainter, area: QRectF, style: FigureStyle, progress: Progress) -> None:
        fit_to(painter, area, side)
        if is_numbered and style.is_black_and_white:
            _draw_ruled(painter, side, grid, look)
        elif is_numbered:
            paint_cells(painter, geometry, grid, look, palette(dark=False))
        else:
            is_decorated = samples == order and not style.is_black_and_white
            mapped = replace(look, differences=None) if is_decorated else look  # Frames will do.
            shades = sampled_shades(grid, mapped, _HEAT_MAP_PIXELS, progress)
            draw_as_image(
                painter,
                side,
                style,
                lambda on_image: fill_cells(on_image, geometry, shades, palette(dark=False)),
            )
            if is_decorated:
                look.decorate(painter, geometry, grid.block(*whole))

    numbers = range(axes.shown_origin, axes.shown_origin + order)
    return Figure(
        name,
        title,
        draw,
        x_axis=Axis.of_cells(translate(axes.column), numbers).on_top(),
        y_axis=Axis.of_cells(translate(axes.row), numbers),
        colour_bar=ColourBar(quantity, look.scale),
        key=[_sample_key(sample, is_numbered) for sample in look.legend_entries()],
        least_pixels=side if is_numbered else samples,
        has_legend_in_black=not is_numbered,
    )


def fit_to(painter: QPainter, area: QRectF, width: float) -> None:
    """Make `area` start at the origin and be `width` wide."""
    painter.translate(area.topLeft())
    painter.scale(area.width() / width, area.width() / width)


def draw_as_image(
    painter: QPainter, side: int, style: FigureStyle, draw: Callable[[QPainter], None]
) -> None:
    """Draw a square through a large image, which viewers won't blur and which can be made grey."""
    image = QImage(side, side, QImage.Format.Format_RGB32)
    if image.isNull():
        raise MemoryError
    image.fill("white")
    with QPainter(image) as on_image:
        draw(on_image)
    if style.is_black_and_white:
        image = in_greys(image)
    pixels = round(side * painter.transform().m11())
    if painter.paintEngine().type() == QPaintEngine.Type.Raster and pixels < side:
        # The painter would drop pixels, and so invent patterns. This averages them.
        image = image.scaledToWidth(pixels, Qt.TransformationMode.SmoothTransformation)
    painter.drawImage(QRectF(0, 0, side, side), image)


def shade_key(shade: int, text: str) -> KeyEntry:
    def draw(painter: QPainter, box: QRectF, style: FigureStyle) -> None:
        fill = colour_table(palette(dark=False)).fills[shade]
        painter.setBrush(grey(fill) if style.is_black_and_white else fill)
        painter.drawRect(box)

    return KeyEntry(text, draw)


def _sample_key(sample: CellSample, is_numbered: bool) -> KeyEntry:
    if not is_numbered:  # A heat map has no text, and marks a cell by filling it in.
        return shade_key(FLAG if sample.mark else sample.shade, sample.meaning)
    colours = palette(dark=False)
    return KeyEntry(
        sample.meaning, lambda painter, box, _: paint_sample(painter, box, sample, colours)
    )


def _draw_ruled(painter: QPainter, side: int, grid: Grid, look: Look) -> None:
    """Draw black lines and numbers on white, as for a photocopier."""
    whole, order = Region.whole(grid), grid.shape[0]
    block, line = grid.block(*whole), max(1, min(4, side // order // 30))
    geometry = Geometry(whole, QPointF(line, line), (side - 2 * line) / order)
    painter.fillRect(0, 0, side, side, QColor("white"))
    painter.setPen(QPen(QColor("black"), line))
    painter.drawLines(geometry.rulings())
    painter.setPen(QPen(QColor("black"), 2 * line, j=Qt.PenJoinStyle.MiterJoin))
    painter.drawRect(QRectF(geometry.area(whole)))
    font = fitted_font(painter.font(), geometry.side, look.characters) or painter.font()
    pencilled = look.pencilled(block, whole)
    for row, texts in enumerate(look.texts(block, whole)):
        for column, text in enumerate(texts):
            font.setItalic(bool(pencilled[row, column]))
            painter.setFont(font)
            if text:
                write_number(painter, geometry.rect((row, column)), text, look)
