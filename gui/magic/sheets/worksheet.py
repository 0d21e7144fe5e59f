"""Laying out a worksheet of puzzles and its answer key, for a printer or a PDF file."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QPen,
)

from magicknight.core.errors import WriteError
from magicknight.core.progress import Progress
from magicknight.core.solver.puzzles import LEVELS, Puzzle
from magicknight.core.text import sentences, tr, translate
from magicknight.gui.drawing.painting import CENTRED
from magicknight.gui.drawing.pictures import save_rendered

# Lengths are in thousandths of the printable width.
_WIDTH = 1000
_HEADING = 150
_CAPTION = 34
_LEFT = int(Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap)


def save_worksheet(puzzles: list[Puzzle], path: Path, progress: Progress) -> None:
    """Write the worksheet as a PDF file. Raises WriteError if that fails."""

    def render(buffer: QBuffer) -> None:
        document = QPdfWriter(buffer)
        document.setTitle(tr("Magic squares"))
        document.setCreator("Magic Knight")
        uses_letter = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
        sizes = QPageSize.PageSizeId
        document.setPageSize(QPageSize(sizes.Letter if uses_letter else sizes.A4))
        paint_worksheet(document, puzzles, progress)

    save_rendered(render, path, progress)


def paint_worksheet(device: QPagedPaintDevice, puzzles: list[Puzzle], progress: Progress) -> None:
    """Paint `puzzles`, all of one order and level, then their answer key.

    Raises WriteError if `device` can't be painted on.
    """
    device.setPageMargins(QMarginsF(18, 18, 18, 18), QPageLayout.Unit.Millimeter)
    numbered = list(enumerate(puzzles, start=1))
    pages = [
        (is_key, columns, rows, numbered[start : start + columns * rows])
        for is_key, columns, rows in ((False, 2, 3), (True, 3, 4))
        for start in range(0, len(puzzles), columns * rows)
    ]
    with QPainter(device) as painter:
        if not painter.isActive():
            raise WriteError(tr("The printer didn't accept the worksheet."))
        scale = device.width() / _WIDTH
        painter.scale(scale, scale)
        for page, (is_key, columns, rows, entries) in enumerate(pages):
            progress.report(page / len(pages))
            if page:
                device.newPage()
            _paint_heading(painter, puzzles[0], is_key)
            width, height = _WIDTH / columns, (device.height() / scale - _HEADING) / rows
            side = min(width * 0.85, height - 1.8 * _CAPTION)
            for place, (number, puzzle) in enumerate(entries):
                row, column = divmod(place, columns)
                left, top = (column + 0.5) * width - side / 2, _HEADING + row * height + _CAPTION
                _paint_puzzle(painter, QRectF(left, top, side, side), number, puzzle, is_key)


def _paint_heading(painter: QPainter, puzzle: Puzzle, is_key: bool) -> None:
    title = tr("Answer key") if is_key else tr("Magic squares")
    _set_font(painter, 36, bold=True)
    painter.drawText(QRectF(0, 0, _WIDTH, 50), _LEFT, title)
    _set_font(painter, 20)
    rules = sentences(
        tr("Level: {level}.", level=translate(LEVELS[puzzle.level].title)), puzzle.instructions
    )
    painter.drawText(
        QRectF(0, 65, _WIDTH, 70), _LEFT, tr("Shaded cells are the clues.") if is_key else rules
    )
    if not is_key:
        painter.drawText(
            QRectF(0, 16, _WIDTH, 40), Qt.AlignmentFlag.AlignRight, tr("Name:") + " " + "_" * 28
        )


def _paint_puzzle(
    painter: QPainter, area: QRectF, number: int, puzzle: Puzzle, is_key: bool
) -> None:
    caption = area.translated(0, -_CAPTION + 4)
    _set_font(painter, 20, bold=True)
    painter.drawText(caption, _LEFT, f"{number}.")
    if is_key:
        _set_font(painter, 16)
        painter.drawText(
            caption.translated(0, 4),
            Qt.AlignmentFlag.AlignRight,
            tr("seed {seed}", seed=puzzle.seed),
        )
    side = area.width() / puzzle.clues.order
    for row, values in enumerate(puzzle.solution.rows()):
        for column, value in enumerate(values):
            cell = QRectF(area.left() + column * side, area.top() + row * side, side, side)
            is_clue = puzzle.clues.value((row, column)) is not None
            if is_clue:
                painter.fillRect(cell, QColor("#e8e8e8"))
            painter.setPen(QPen(QColor("black"), 1))
            painter.drawRect(cell)
            if is_clue or is_key:
                _set_font(painter, int(side * 0.45), bold=is_clue)
                painter.drawText(cell, CENTRED, str(value))
    painter.setPen(QPen(QColor("black"), 3, j=Qt.PenJoinStyle.MiterJoin))
    painter.drawRect(area)


def _set_font(painter: QPainter, size: int, *, bold: bool = False) -> None:
    font = QFont()
    font.setPixelSize(size)
    font.setBold(bold)
    painter.setFont(font)
