"""Pictures as PNG, SVG or PDF. Everything here may run on a worker."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPointF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QImageWriter,
    QPageSize,
    QPaintDevice,
    QPainter,
    QPdfWriter,
    QPen,
)
from PySide6.QtSvg import QSvgGenerator

from magicknight.core.formats.safe_file import replacing
from magicknight.core.formats.writing import CellColours
from magicknight.core.grid import Block, Grid, Region, chunk_size
from magicknight.core.progress import Progress
from magicknight.core.text import shorten, tr
from magicknight.gui.drawing.colours import Shades, colour_table
from magicknight.gui.drawing.geometry import Geometry
from magicknight.gui.drawing.look import Look
from magicknight.gui.drawing.painting import CENTRED, fill_cells, fitted_font, paint_cells
from magicknight.gui.theme import palette

MAX_NUMBERED_ORDER = 64  # A larger grid becomes a heat map without numbers.
_HEAT_MAP_PIXELS = 2000


class Picture(NamedTuple):
    name: str
    side: int
    draw: Callable[[QPainter, Progress], None]
    draw_in_black: Callable[[QPainter, Progress], None] | None = None  # Lines and text alone.


def picture_kinds() -> dict[str, str]:
    return {".png": tr("PNG image"), ".svg": tr("SVG drawing"), ".pdf": tr("PDF document")}


def cell_colours(look: Look, block: Block, region: Region) -> list[list[CellColours]]:
    """Return the colours that the cells have in a picture, for a workbook."""
    colours = _shade_colours()
    return [[colours[shade] for shade in row] for row in look.shades(block, region).tolist()]


@cache
def _shade_colours() -> list[CellColours]:
    table = colour_table(palette(dark=False))
    pairs = zip(table.fills, table.inks, strict=True)
    return [CellColours(fill.name(), ink.name()) for fill, ink in pairs]


def sampled_shades(grid: Grid, look: Look, side: int, progress: Progress) -> Shades:
    bands = []
    sample = Region.whole(grid).sample(side)
    for band in sample.bands(chunk_size(grid, sample)):
        progress.check()
        bands.append(look.shades(grid.block(*band), band))
    return np.vstack(bands)


def grid_picture(name: str, grid: Grid, look: Look) -> Picture:
    order, whole = grid.shape[0], Region.whole(grid)
    is_numbered = order <= MAX_NUMBERED_ORDER
    samples = len(whole.sample(_HEAT_MAP_PIXELS).rows)
    per_sample = (
        max(900 // order, 10 * look.characters + 10) if is_numbered else _HEAT_MAP_PIXELS // samples
    )
    side = samples * per_sample

    def draw(painter: QPainter, progress: Progress) -> None:
        geometry = Geometry(whole, QPointF(), side / order)
        if is_numbered:
            paint_cells(painter, geometry, grid, look, palette(dark=False))
            return
        shades = sampled_shades(grid, look, _HEAT_MAP_PIXELS, progress)
        fill_cells(painter, geometry, shades, palette(dark=False))
        if samples == order:
            look.decorate(painter, geometry, grid.block(*whole))

    def draw_in_black(painter: QPainter, progress: Progress) -> None:
        _draw_ruled(painter, side, grid, look)

    return Picture(name, side, draw, draw_in_black if is_numbered else None)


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
            shown = shorten(text, max(3, look.characters))
            painter.drawText(geometry.rect((row, column)), CENTRED, shown)


def in_black_and_white(picture: Picture) -> Picture:
    """Return `picture` in black lines and text, or in greys if its shades are what it shows."""

    def draw_in_greys(painter: QPainter, progress: Progress) -> None:
        image = picture_image(picture, progress)
        painter.drawImage(0, 0, image.convertToFormat(QImage.Format.Format_Grayscale8))

    return picture._replace(draw=picture.draw_in_black or draw_in_greys)


def picture_image(picture: Picture, progress: Progress) -> QImage:
    """Draw `picture` on white. Raises MemoryError if it is too large for that."""
    image = QImage(picture.side, picture.side, QImage.Format.Format_RGB32)
    if image.isNull():
        raise MemoryError
    image.fill("white")
    with QPainter(image) as painter:
        picture.draw(painter, progress)
    return image


def save_picture(picture: Picture, path: Path, progress: Progress) -> None:
    progress.begin(tr("Drawing"))
    size = QSize(picture.side, picture.side)

    def draw_on(device: QPaintDevice) -> None:
        with QPainter(device) as painter:
            picture.draw(painter, progress)

    def render(buffer: QBuffer) -> None:
        if path.suffix.lower() == ".svg":
            drawing = QSvgGenerator()
            drawing.setOutputDevice(buffer)
            drawing.setSize(size)
            drawing.setViewBox(QRect(0, 0, picture.side, picture.side))
            drawing.setTitle(picture.name)
            drawing.setDescription("Magic Knight")
            draw_on(drawing)
        elif path.suffix.lower() == ".pdf":
            document = QPdfWriter(buffer)
            document.setResolution(144)
            exact = QPageSize.SizeMatchPolicy.ExactMatch
            document.setPageSize(QPageSize(QSizeF(size) / 2, QPageSize.Unit.Point, "", exact))
            document.setPageMargins(QMarginsF())
            draw_on(document)
        else:
            QImageWriter(buffer, b"png").write(picture_image(picture, progress))

    save_rendered(render, path, progress)


def save_rendered(render: Callable[[QBuffer], None], path: Path, progress: Progress) -> None:
    """Let Qt write to memory, so that the file is replaced as safely as any other."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    render(buffer)
    progress.check()
    with replacing(path, buffer.size()) as stream:
        stream.write(buffer.data().data())
