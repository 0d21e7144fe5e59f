"""Painting a block of cells, for the table and for exported pictures alike."""

import math
from functools import cache

import numpy as np
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPaintEngine, QPainter, QPalette, QPen

from magicknight.core.grid import Block, Grid
from magicknight.core.text import shorten
from magicknight.gui.drawing.colours import (
    UNREACHABLE,
    Shades,
    colour_table,
    inks,
    pencil_ink,
    ruling_colour,
)
from magicknight.gui.drawing.geometry import CENTRED, Geometry
from magicknight.gui.drawing.look import MAX_CHARACTERS, CellSample, Look
from magicknight.gui.drawing.numerals import write_typeset

SMALLEST_TEXT = 8
SMALL_TEXT = 11
COMFORTABLE_TEXT = 12
_PADDING = 0.86  # The share of a cell's width that text may take.
_SIDE_FOR_CAPTIONS = 48
_VECTOR_CELLS = 10_000
_HAIRLINE = QPen(QColor(128, 128, 128, 110), 0)
_PENCILLED = -1  # Stands for the shade of such a cell, in choosing its ink.


@cache
def _digit_width(family: str) -> float:
    font = QFont(family)
    font.setPixelSize(100)
    return QFontMetricsF(font).horizontalAdvance("0") / 100


def width_for(font: QFont, characters: float, pixels: int = COMFORTABLE_TEXT) -> int:
    """Return how wide a cell must be for so many digits, in type of that many `pixels`."""
    return math.ceil(characters * pixels * _digit_width(font.family()) / _PADDING)


def fitted_font(font: QFont, side: float, characters: int, widening: float = 0) -> QFont | None:
    """Return `font` at the size that suits a cell, or None if that would be illegible."""
    widest = (side + widening) * _PADDING / (max(1, characters) * _digit_width(font.family()))
    pixels = int(min(max(side * 0.36, min(side * 0.64, COMFORTABLE_TEXT + 1)), widest))
    return _resized(font, pixels) if pixels >= SMALLEST_TEXT else None


def _resized(font: QFont, pixels: int) -> QFont:
    resized = QFont(font)
    resized.setPixelSize(pixels)
    return resized


def text_room(font: QFont, characters: int) -> QSizeF:
    """Return the size of a box that holds so many digits, with some air around them."""
    pixels = font.pixelSize()
    return QSizeF((characters * _digit_width(font.family()) + 0.3) * pixels, 1.15 * pixels)


def fill_cells(painter: QPainter, geometry: Geometry, shades: Shades, palette: QPalette) -> None:
    """Stretch `shades`, which may be a sample, over the cells in sight."""
    table, region = colour_table(palette), geometry.region
    is_raster = painter.paintEngine().type() == QPaintEngine.Type.Raster
    if is_raster or shades.size != region.size or shades.size > _VECTOR_CELLS:
        painter.drawImage(geometry.area(region), table.image(shades))
        return
    # Viewers of SVG and PDF blur a stretched image.
    for row, values in zip(region.rows, shades.tolist(), strict=True):
        for column, shade in zip(region.columns, values, strict=True):
            painter.fillRect(geometry.rect((row, column)), table.fills[shade])


def rule_cells(painter: QPainter, geometry: Geometry, pen: QPen = _HAIRLINE) -> None:
    if geometry.side >= 10:
        painter.setPen(pen)
        painter.drawLines(geometry.rulings())


def ruling_pen(palette: QPalette, side: float) -> QPen:
    return QPen(ruling_colour(palette), 2 if side >= _SIDE_FOR_CAPTIONS else 1)


def paint_sample(painter: QPainter, box: QRectF, sample: CellSample, palette: QPalette) -> None:
    """Draw the cell that stands beside its meaning in a legend."""
    painter.save()
    painter.fillRect(box, colour_table(palette).fills[sample.shade])
    painter.setPen(ruling_pen(palette, box.height()))
    painter.drawRect(box)
    font = _resized(painter.font(), round(0.58 * box.height()))
    font.setItalic(sample.is_pencilled)
    painter.setFont(font)
    painter.setPen(pencil_ink(palette) if sample.is_pencilled else inks(palette)[sample.shade])
    painter.drawText(box, CENTRED, sample.text)
    if sample.mark:
        sample.mark(painter, [box])
    painter.restore()


def paint_cells(
    painter: QPainter, geometry: Geometry, grid: Grid, look: Look, palette: QPalette
) -> None:
    """Text takes most of the time, so none is written where the painter's clip would hide it."""
    region = geometry.region
    block = grid.block(*region)
    shades = look.shades(block, region)
    painter.save()
    fill_cells(painter, geometry, shades, palette)
    rule_cells(painter, geometry, ruling_pen(palette, geometry.side))
    if font := fitted_font(painter.font(), geometry.side, look.characters, geometry.widening):
        _write(painter, geometry, font, block, shades, look, palette)
    if geometry.side >= _SIDE_FOR_CAPTIONS:
        _write_captions(painter, geometry, shades, look, palette)
    look.decorate(painter, geometry, block)
    painter.restore()


def _write_captions(
    painter: QPainter, geometry: Geometry, shades: Shades, look: Look, palette: QPalette
) -> None:
    (rows, columns), side, font = geometry.region, geometry.side, painter.font()
    font.setPixelSize(int(max(10, side * 0.15)))
    painter.setFont(font)
    for (row, column), text in look.captions().items():
        fits = QFontMetricsF(font).horizontalAdvance(text) <= side - 2
        if fits and row in rows and column in columns:
            painter.setPen(inks(palette)[shades[rows.index(row), columns.index(column)]])
            top = geometry.rect((row, column)).adjusted(0, 9, 0, -0.72 * side)  # Below a frame.
            painter.drawText(top, CENTRED, text)


def _write(
    painter: QPainter,
    geometry: Geometry,
    font: QFont,
    block: Block,
    shades: Shades,
    look: Look,
    palette: QPalette,
) -> None:
    region, side, width = geometry.region, geometry.side, geometry.cell_width
    shades = np.where(look.pencilled(block, region), _PENCILLED, shades.astype(int))
    pens = dict(enumerate(inks(palette))) | {_PENCILLED: pencil_ink(palette)}
    pixels, italic = font.pixelSize(), QFont(font)
    italic.setItalic(True)
    receding = _resized(font, max(min(pixels, SMALL_TEXT), round(0.7 * pixels)))
    fonts = {_PENCILLED: italic, UNREACHABLE: receding}
    area, pen, face = geometry.area(region), None, None
    clip = painter.clipRegion() if painter.hasClipping() else None
    for i, row in enumerate(zip(look.texts(block, region), shades.tolist(), strict=True)):
        rect = QRectF(area.left() - width, area.top() + i * side, width, side)
        for text, shade in zip(*row, strict=True):
            rect.translate(width, 0)
            if not text or (clip is not None and not clip.intersects(rect.toRect())):
                continue
            if pens[shade] is not pen:
                painter.setPen(pen := pens[shade])
            if fonts.get(shade, font) is not face:
                painter.setFont(face := fonts.get(shade, font))
            write_number(painter, rect, text, look)


def write_number(painter: QPainter, rect: QRectF, text: str, look: Look) -> None:
    if look.is_typeset:
        write_typeset(painter, rect, shorten(text, MAX_CHARACTERS))
    else:
        painter.drawText(rect, CENTRED, shorten(text, max(3, look.characters)))
