"""Pictures as PNG, SVG or PDF. Everything here may run on a worker."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPointF, QRect, QSize, QSizeF
from PySide6.QtGui import QImage, QImageWriter, QPageSize, QPaintDevice, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from magicknight.core.formats.safe_file import replacing
from magicknight.core.grid import Grid, Region, chunk_size
from magicknight.core.progress import Progress
from magicknight.core.text import tr
from magicknight.gui.drawing.colours import Shades
from magicknight.gui.drawing.geometry import Geometry
from magicknight.gui.drawing.look import Look
from magicknight.gui.drawing.painting import fill_cells, paint_cells
from magicknight.gui.theme import palette

MAX_NUMBERED_ORDER = 64  # A larger grid becomes a heat map without numbers.
_HEAT_MAP_PIXELS = 2000


class Picture(NamedTuple):
    name: str
    side: int
    draw: Callable[[QPainter, Progress], None]


def picture_kinds() -> dict[str, str]:
    return {".png": tr("PNG image"), ".svg": tr("SVG drawing"), ".pdf": tr("PDF document")}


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

    return Picture(name, side, draw)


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
            image = QImage(size, QImage.Format.Format_RGB32)
            if image.isNull():
                raise MemoryError
            image.fill("white")
            draw_on(image)
            QImageWriter(buffer, b"png").write(image)

    save_rendered(render, path, progress)


def save_rendered(render: Callable[[QBuffer], None], path: Path, progress: Progress) -> None:
    """Let Qt write to memory, so that the file is replaced as safely as any other."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    render(buffer)
    progress.check()
    with replacing(path, buffer.size()) as stream:
        stream.write(buffer.data().data())
