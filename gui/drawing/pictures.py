"""Pictures as PNG, SVG or PDF. Everything here may run on a worker."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPointF, QRectF, QSize
from PySide6.QtGui import (
    QImage,
    QImageWriter,
    QPageSize,
    QPainter,
    QPdfWriter,
)

from magicknight.core.progress import Progress
from magicknight.core.safe_file import replacing
from magicknight.core.text import tr
from magicknight.gui.drawing.figure import Figure, FigureStyle
from magicknight.gui.drawing.figure_page import UNITS_PER_INCH, FigurePage

_PRINT_DPI = 300
_MOST_PIXELS = 8000
# Such as U+000B, Office's soft line break. Qt would write them into an SVG file as they are.
_NOT_ALLOWED_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def picture_size(page: FigurePage) -> QSize:
    """Return the pixels of a PNG: enough for print, and more if the content needs them."""
    for_detail = page.figure.least_pixels * page.size.width() / page.area.width()
    width = round(max(page.inches.width() * _PRINT_DPI, min(for_detail, _MOST_PIXELS)))
    return QSize(width, round(width * page.size.height() / page.size.width()))


def picture_image(page: FigurePage, progress: Progress, size: QSize | None = None) -> QImage:
    """Draw `page`, in full size unless `size` is given. Raises MemoryError if it is too large."""
    image = QImage(size or picture_size(page), QImage.Format.Format_RGB32)
    if image.isNull():
        raise MemoryError
    image.fill("white")
    with QPainter(image) as painter:
        page.paint(painter, image.width(), progress)
    dots_per_metre = round(100 * image.width() / page.style.centimetres)
    image.setDotsPerMeterX(dots_per_metre)
    image.setDotsPerMeterY(dots_per_metre)
    return image


def save_picture(figure: Figure, style: FigureStyle, path: Path, progress: Progress) -> None:
    """Write the kind of file that the suffix of `path` names. Raises WriteError."""
    progress.begin(tr("Drawing"))
    style = replace(style, title=_NOT_ALLOWED_IN_XML.sub(" ", style.title))
    page, title = (
        FigurePage(figure, style),
        style.title or _NOT_ALLOWED_IN_XML.sub(" ", figure.title),
    )

    def render(buffer: QBuffer) -> None:
        if path.suffix.lower() == ".svg":
            from PySide6.QtSvg import QSvgGenerator  # Here, on the worker, and only for SVG.

            drawing = QSvgGenerator()
            drawing.setOutputDevice(buffer)
            drawing.setResolution(UNITS_PER_INCH)
            drawing.setSize((page.inches * UNITS_PER_INCH).toSize())
            drawing.setViewBox(QRectF(QPointF(), page.size))
            drawing.setTitle(title)
            drawing.setDescription("Magic Knight")
            with QPainter(drawing) as painter:
                page.paint(painter, page.size.width(), progress)
        elif path.suffix.lower() == ".pdf":
            document = QPdfWriter(buffer)
            document.setTitle(title)
            document.setCreator("Magic Knight")
            document.setResolution(_PRINT_DPI)
            exact = QPageSize.SizeMatchPolicy.ExactMatch
            document.setPageSize(QPageSize(page.inches, QPageSize.Unit.Inch, "", exact))
            document.setPageMargins(QMarginsF())
            with QPainter(document) as painter:
                page.paint(painter, document.width(), progress)
        else:
            QImageWriter(buffer, b"png").write(picture_image(page, progress))

    save_rendered(render, path, progress)


def save_rendered(render: Callable[[QBuffer], None], path: Path, progress: Progress) -> None:
    """Let Qt write to memory, so that the file is replaced as safely as any other."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    render(buffer)
    progress.check()
    with replacing(path, buffer.size()) as stream:
        stream.write(buffer.data().data())
