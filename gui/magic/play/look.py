"""How a game is shown: plain tiles, with no coordinates and no heat colours."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen
from PySide6.QtSvg import QSvgRenderer

from magicknight.core.grid import Block, Cell, Mask, Region
from magicknight.core.numbers import Number
from magicknight.core.solver.working import LETTERS
from magicknight.core.text import tr
from magicknight.gui.drawing import strokes
from magicknight.gui.drawing.colours import CLUE, DOUBTED, EMPTY, LIT, SOLVED, Shades
from magicknight.gui.drawing.geometry import CENTRED, Geometry
from magicknight.gui.drawing.lettering import scalable_font
from magicknight.gui.drawing.stars import paint_star
from magicknight.gui.magic.looks import SummedLook
from magicknight.gui.magic.play.keypad_entry import KeypadEntry
from magicknight.resources import FOLDER

_BULB = FOLDER / "icons" / "hint.svg"
_RULING = QColor("#66707e")
_LIT_OUTLINE = QColor("#a87400")
_LETTER = QColor("#6b4a00")
_DOUBT = QColor("#b4480f")


@dataclass(frozen=True)
class PlayLook(SummedLook):
    is_plain = True
    is_typeset = True

    clues: frozenset[Cell]
    entries: frozenset[Cell]
    lit: frozenset[Cell]  # What the hint is about.
    marked: frozenset[Cell]  # What the mistake on show is about.
    doubted: frozenset[Cell]  # The entries that take part in any mistake.
    is_solved: bool
    hinted: frozenset[Cell] = frozenset()  # The entries that the player was told.
    lettered: tuple[Cell, ...] = ()  # What the hint calls A, B, C…
    pending: KeypadEntry | None = None

    def texts(self, block: Block, region: Region) -> list[list[str]]:
        texts = super().texts(block, region)
        if self.pending:
            (row, column), text = self.pending
            if row in region.rows and column in region.columns:
                texts[region.rows.index(row)][region.columns.index(column)] = text
        return texts

    def shades(self, block: Block, region: Region) -> Shades:
        rows = [[self._shade((row, column)) for column in region.columns] for row in region.rows]
        return np.array(rows, np.uint8)

    def pencilled(self, block: Block, region: Region) -> Mask:
        pencilled: Mask = self.shades(block, region) == EMPTY
        return pencilled

    def is_clue(self, cell: Cell) -> bool:
        return cell in self.clues

    def remarks(self, cell: Cell, value: Number | None) -> list[str]:
        remarks = super().remarks(cell, value)
        if cell in self.clues:
            remarks.append(tr("This is a clue."))
        if cell in self.hinted:
            remarks.append(tr("A hint gave this number."))
        elif cell in self.entries:
            remarks.append(tr("This number was filled in."))
        if cell in self.lit:
            remarks.append(tr("This cell is lit by the hint."))
        if cell in self.lettered:
            letter = LETTERS[self.lettered.index(cell)]
            remarks.append(tr("The hint calls this cell {letter}.", letter=letter))
        if cell in (self.marked - self.hinted) | self.doubted:
            remarks.append(tr("This cell is marked: have another look."))
        return remarks

    def decorate(self, painter: QPainter, geometry: Geometry, block: Block) -> None:
        painter.setPen(QPen(_RULING, 2))
        painter.drawLines(geometry.rulings())
        painter.setPen(QPen(_RULING, 4, j=Qt.PenJoinStyle.MiterJoin))
        painter.drawRect(QRectF(geometry.area(geometry.region)))
        _outline(painter, geometry, self.lit, _LIT_OUTLINE, dashed=False)
        _outline(painter, geometry, self.marked, _DOUBT, dashed=True)
        if self.pending:
            _underline(painter, geometry.rect(self.pending.cell))
        for letter, cell in zip(LETTERS, self.lettered, strict=False):
            _paint_letter(painter, geometry.rect(cell), letter)
        radius = geometry.side / 9
        own = self.entries - self.hinted if self.is_solved else self.doubted
        for cell in own | self.hinted:
            centre = geometry.rect(cell).topRight() + QPointF(-1.7 * radius, 1.7 * radius)
            if cell in self.hinted:
                _paint_bulb(painter, centre, radius)
            else:
                (paint_star if self.is_solved else _paint_query)(painter, centre, radius)

    def _shade(self, cell: Cell) -> int:
        if self.is_solved:
            return SOLVED
        if self.pending and cell == self.pending.cell:
            return EMPTY
        if cell in self.lit:
            return LIT
        if cell in self.marked:
            return DOUBTED
        return CLUE if cell in self.clues else EMPTY


def _outline(
    painter: QPainter, geometry: Geometry, cells: frozenset[Cell], colour: QColor, *, dashed: bool
) -> None:
    """Give each cell an inner frame, so that its colour is not the only signal."""
    inset = geometry.side / 14
    for cell in cells:
        path = QPainterPath()
        path.addRoundedRect(
            geometry.rect(cell).adjusted(inset, inset, -inset, -inset), inset, inset
        )
        strokes.stroke(painter, path, 2, colour, dashed)


def _underline(painter: QPainter, rect: QRectF) -> None:
    """Show that a number is still being keyed in."""
    path = QPainterPath(rect.bottomLeft() + QPointF(0.25, -0.12) * rect.width())
    path.lineTo(rect.bottomRight() + QPointF(-0.25, -0.12) * rect.width())
    strokes.stroke(painter, path, 2, _RULING, dashed=True)


def _paint_letter(painter: QPainter, rect: QRectF, letter: str) -> None:
    side = rect.width()
    painter.setFont(scalable_font(max(1, round(side / 4.5)), QFont.Weight.Bold))
    painter.setPen(_LETTER)
    corner = QRectF(rect.left() + side / 12, rect.top() + side / 12, side / 4, side / 4)
    painter.drawText(corner, CENTRED | Qt.TextFlag.TextDontClip, letter)


def _paint_bulb(painter: QPainter, centre: QPointF, radius: float) -> None:
    """The Hint button's own drawing. Unlike a QIcon, this may be painted on a worker."""
    corner = QPointF(radius, radius) * 0.9
    QSvgRenderer(str(_BULB)).render(painter, QRectF(centre - corner, centre + corner))


def _paint_query(painter: QPainter, centre: QPointF, radius: float) -> None:
    """A question mark in a disc: kinder than a cross."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_DOUBT)
    painter.drawEllipse(centre, radius, radius)
    font = painter.font()
    font.setPixelSize(max(1, round(1.5 * radius)))
    font.setBold(True)
    font.setItalic(False)
    painter.setFont(font)
    painter.setPen(QColor("white"))
    corner = QPointF(radius, radius)
    painter.drawText(QRectF(centre - corner, centre + corner), CENTRED, "?")
