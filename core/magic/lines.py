"""The rows, columns and diagonals of a square, and their exact totals."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from magicknight.core.grid import (
    Block,
    Cell,
    Grid,
    Integers,
    Mask,
    Region,
    blanks_in,
    chunk_size,
    summable,
)
from magicknight.core.numbers import Number, simplest
from magicknight.core.progress import Progress
from magicknight.core.text import tr

_PIECE_CELLS = 1 << 14


class Direction(Enum):
    ROW = auto()
    COLUMN = auto()
    FALLING = auto()  # Down to the right.
    RISING = auto()  # Up to the right.


class Line(NamedTuple):
    """A diagonal's `offset` is how far it lies to the right of the main one, wrapping around."""

    direction: Direction
    offset: int = 0

    def cells(self, order: int) -> list[Cell]:
        if self.direction is Direction.ROW:
            return [(self.offset, column) for column in range(order)]
        return [(row, self.column_in(row, order)) for row in range(order)]

    def column_in(self, row: int, order: int) -> int:
        """Return the first column of the line in `row`."""
        slope = {Direction.COLUMN: 0, Direction.FALLING: row, Direction.RISING: -1 - row}
        return (
            0 if self.direction is Direction.ROW else (self.offset + slope[self.direction]) % order
        )

    def start(self, order: int) -> Cell:
        row = self.offset if self.direction is Direction.ROW else 0
        return row, self.column_in(row, order)

    def covers(self, order: int, rows: Integers, columns: Integers) -> Mask:
        offsets = {
            Direction.ROW: rows + 0 * columns,
            Direction.COLUMN: columns + 0 * rows,
            Direction.FALLING: (columns - rows) % order,
            Direction.RISING: (columns + rows + 1) % order,
        }
        covered: Mask = offsets[self.direction] == self.offset
        return covered

    def name(self, order: int) -> str:
        if self.direction is Direction.ROW:
            return tr("row {index:,}", index=self.offset)
        if self.direction is Direction.COLUMN:
            return tr("column {index:,}", index=self.offset)
        arrow = "↘" if self.direction is Direction.FALLING else "↙"
        if self.offset == 0:
            return tr("the {arrow} diagonal", arrow=arrow)
        return tr("the broken {arrow} diagonal from {cell}", arrow=arrow, cell=self.start(order))


DIAGONALS = (Line(Direction.FALLING), Line(Direction.RISING))


def main_lines(order: int) -> list[Line]:
    """Return the lines that a magic square must get right."""
    straight = (Direction.ROW, Direction.COLUMN)
    return [Line(direction, i) for direction in straight for i in range(order)] + list(DIAGONALS)


class Total(NamedTuple):
    value: Number
    blanks: int


def region_total(grid: Grid, region: Region, progress: Progress) -> Total:
    value, blanks, done = 0, 0, 0
    for piece in region.pieces(min(_PIECE_CELLS, chunk_size(grid, region))):
        progress.report(done / region.size)
        block = grid.block(*piece)
        value += summable(block, block.size).sum(keepdims=True).item()
        blanks += int(blanks_in(block).sum())
        done += piece.size
    return Total(simplest(value), blanks)


def line_total(grid: Grid, line: Line, progress: Progress) -> Total:
    """Add up a row, a column or a main diagonal in constant memory.

    >>> from magicknight.core.magic.constructed import ConstructedSquare
    >>> line_total(ConstructedSquare(7), DIAGONALS[1], Progress())
    Total(value=175, blanks=0)
    """
    order = grid.shape[0]
    one = range(line.offset, line.offset + 1)
    if line.direction is Direction.ROW:
        return region_total(grid, Region(one, range(order)), progress)
    if line.direction is Direction.COLUMN:
        return region_total(grid, Region(range(order), one), progress)
    value, blanks = 0, 0
    for cells in _diagonal_pieces(grid, line.direction is Direction.RISING):
        progress.check()
        value += summable(cells, cells.size).sum(keepdims=True).item()
        blanks += int(blanks_in(cells).sum())
    return Total(simplest(value), blanks)


def _diagonal_pieces(grid: Grid, rising: bool) -> Iterator[Block]:
    order = grid.shape[0]
    for top in range(0, order, 64):
        rows = range(top, min(order, top + 64))
        if rising:
            yield grid.block(rows, range(order - rows.stop, order - top))[:, ::-1].diagonal()
        else:
            yield grid.block(rows, rows).diagonal()
