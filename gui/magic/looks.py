"""How a square is shown: at rest, and part-way through its walk-through."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from magicknight.core.grid import Block, Cell, Grid, Integers, Mask, Region
from magicknight.core.magic.constructed import ConstructedSquare
from magicknight.core.magic.lines import Line
from magicknight.core.magic.report import Finding
from magicknight.core.magic.walkthrough import Arrow, Point, Walkthrough
from magicknight.core.numbers import Number, NumberStyle, number_text
from magicknight.core.text import tr
from magicknight.gui.drawing import strokes
from magicknight.gui.drawing.colours import EMPTY, MARKER, RIM, Scale, Shades
from magicknight.gui.drawing.geometry import Geometry
from magicknight.gui.drawing.look import (
    MAX_CHARACTERS,
    CellSample,
    Look,
    difference_key,
    difference_remarks,
    mark_differences,
)
from magicknight.gui.drawing.painting import fitted_font, text_room


def look_of(
    grid: Grid, extremes: tuple[Number, ...] = (), style: NumberStyle = NumberStyle.DECIMALS
) -> Look:
    """Choose the scale and cell width, from a sample until the `extremes` are known."""
    if isinstance(grid, ConstructedSquare):
        numbers: list[Number] = [grid.first, grid.last]
        if grid.denominator > 1:  # The longest may be any of them: 3 is followed by 25/8.
            near = range(min(grid.order**2, 32))
            numbers += [
                end + sign * grid.step * i
                for end, sign in ((grid.first, 1), (grid.last, -1))
                for i in near
            ]
    else:
        sample = grid.block(*Region.whole(grid).sample(16)).ravel().tolist()
        numbers = [*extremes, *(value for value in sample if value is not None)]
        count = grid.shape[0] ** 2
        if all(isinstance(value, int) and 1 <= value <= count for value in numbers):
            numbers = [1, count]  # So that a puzzle's colours hold still while it is filled in.
    characters = min(MAX_CHARACTERS, max(len(number_text(value, style)) for value in numbers))
    return Look(Scale(min(numbers), max(numbers), style=style), characters)


def among(cells: frozenset[Cell] | tuple[Cell, ...], region: Region) -> Mask:
    mask = np.zeros((len(region.rows), len(region.columns)), dtype=np.bool_)
    for row, column in cells:
        if row in region.rows and column in region.columns:
            mask[region.rows.index(row), region.columns.index(column)] = True
    return mask


def _cells_of(mask: Mask, region: Region) -> list[Cell]:
    return [(region.rows[i], region.columns[j]) for i, j in np.argwhere(mask).tolist()]


class Sums(NamedTuple):
    """What the table's border needs, to show and mark the line sums."""

    target: Number | None  # The total against which the lines are marked.
    product: Number | None = None  # What every line multiplies to, shown in place of the sums.
    power: int = 1  # 2 for the sums of the squares, which `target` is then one of.
    withheld: frozenset[Line] = frozenset()  # Lines that would give `target` away to a player.
    characters: int = 0  # How many a sum may have, if more than `target`.


@dataclass(frozen=True)
class SummedLook(Look):
    sums: Sums | None = field(default=None, kw_only=True)


def sums_of(look: Look) -> Sums | None:
    return look.sums if isinstance(look, SummedLook) else None


@dataclass(frozen=True)
class SquareLook(SummedLook):
    order: int
    spotlight: Finding | None = None
    added: frozenset[Cell] = frozenset()
    repeated: frozenset[Number] = frozenset()
    path: Integers | None = None
    suspects: tuple[Cell, ...] = ()  # Those that a repair would change.

    def shades(self, block: Block, region: Region) -> Shades:
        plain = among(self.added, region)
        if (lit := self._lit(region)) is not None:
            plain |= ~lit
        return np.where(plain, EMPTY, super().shades(block, region))

    def pencilled(self, block: Block, region: Region) -> Mask:
        return among(self.added, region)

    def remarks(self, cell: Cell, value: Number | None) -> list[str]:
        remarks = super().remarks(cell, value)
        if cell in self.added and value is not None:
            remarks.append(tr("This number was filled in."))
        if cell in self.suspects:
            remarks.append(tr("The repair changes this cell."))
        if value in self.repeated:
            remarks.append(tr("This number is repeated."))
        if (lit := self._lit(Region.at(cell))) is not None and lit.item():
            remarks.append(tr("This cell is highlighted."))
        return remarks + difference_remarks(self.differences, cell)

    def decorate(self, painter: QPainter, geometry: Geometry, block: Block) -> None:
        region = geometry.region
        if self.repeated and geometry.side >= 14:
            twice = np.array([value in self.repeated for value in block.ravel().tolist()])
            _flag(
                painter,
                [geometry.rect(cell) for cell in _cells_of(twice.reshape(block.shape), region)],
            )
        if (lit := self._lit(region)) is not None:
            strokes.frame(painter, map(geometry.rect, _cells_of(lit, region)))
        in_sight = _cells_of(among(self.suspects, region), region) if self.suspects else []
        strokes.frame(painter, map(geometry.rect, in_sight), dashed=True)
        if self.path is not None:
            font = fitted_font(painter.font(), geometry.side, self.characters, geometry.widening)
            room = text_room(font, self.characters) if font else None
            strokes.polyline(painter, geometry, self.path, text_room=room)
        mark_differences(painter, geometry, self.differences)

    def legend_entries(self) -> list[CellSample]:
        entries = []
        if self.added:
            entries.append(CellSample(tr("filled in, not a clue"), EMPTY, "7", is_pencilled=True))
        if self.repeated:
            entries.append(CellSample(tr("repeated"), EMPTY, "7", mark=_flag))
        return entries + difference_key(self.differences)

    def _lit(self, region: Region) -> Mask | None:
        if not (self.spotlight and (self.spotlight.cells or self.spotlight.lines)):
            return None
        lit = among(self.spotlight.cells, region)
        for line in self.spotlight.lines:
            lit |= line.covers(self.order, *region.coordinates())
        return lit


def _flag(painter: QPainter, rects: list[QRectF]) -> None:
    """Fold down the top right corner of each cell."""
    painter.setPen(RIM)
    painter.setBrush(MARKER)
    for rect in rects:
        corner, size = rect.topRight(), min(24.0, max(8.0, rect.height() / 3))
        painter.drawPolygon([corner, corner + QPointF(-size, 0), corner + QPointF(0, size)])


@dataclass(frozen=True)
class WalkLook(SummedLook):
    walk: Walkthrough
    index: int

    def texts(self, block: Block, region: Region) -> list[list[str]]:
        ahead = self.pencilled(block, region)
        texts: list[list[str]] = np.where(
            ahead, self.walk.guides(region), block.astype(str)
        ).tolist()
        return texts

    def shades(self, block: Block, region: Region) -> Shades:
        return np.where(self.pencilled(block, region), EMPTY, super().shades(block, region))

    def pencilled(self, block: Block, region: Region) -> Mask:
        return self.walk.written_at(region) > self.index

    def is_ahead(self, cell: Cell) -> bool:
        return bool(self.walk.written_at(Region.at(cell))[0, 0] > self.index)

    def remarks(self, cell: Cell, value: Number | None) -> list[str]:
        return [tr("This cell's number is not placed yet.")] if self.is_ahead(cell) else []

    def decorate(self, painter: QPainter, geometry: Geometry, block: Block) -> None:
        if self.walk.block_side:
            painter.setPen(QPen(QColor("gray"), 2))
            painter.drawLines(geometry.rulings(every=self.walk.block_side))
        step = self.walk.step(self.index)
        strokes.frame(painter, [geometry.rect(step.cell)])
        if step.tried and self._is_inside(step.tried):
            strokes.frame(painter, [geometry.rect(step.tried)], dashed=True)
        for arrow in step.arrows:
            self._draw_arrow(painter, geometry, arrow)

    def _is_inside(self, point: Point) -> bool:
        return min(point) >= 0 and max(point) < self.walk.order

    def _draw_arrow(self, painter: QPainter, geometry: Geometry, arrow: Arrow) -> None:
        tail, tip = geometry.centre(arrow.tail), geometry.centre(arrow.tip)
        # It stops short of the numbers, but where it crosses the edge it has half the room.
        middle, gap = (tail + tip) / 2, geometry.side
        if not self._is_inside(arrow.tip):
            tip, gap = middle + (middle - tail) * 0.15, gap * 0.45
            tail += (middle - tail) * 0.15
        elif not self._is_inside(arrow.tail):
            tail, gap = middle + (middle - tip) * 0.15, gap * 0.45
            tip += (middle - tip) * 0.15
        line = QLineF(tip, tail)
        line.setLength(min(line.length(), 5000))  # A tail millions of pixels long is slow to draw.
        strokes.arrow(painter, QLineF(line.p2(), line.p1()), gap, dashed=arrow.is_tried)
