"""One streaming pass over a square: every line's total, and the range of its numbers."""

from collections.abc import Iterator
from fractions import Fraction

import numpy as np

from magicknight.core.grid import Block, Cell, Grid, Mask, Region, blanks_in, chunk_size, summable
from magicknight.core.magic.lines import Direction
from magicknight.core.numbers import Number
from magicknight.core.progress import Progress


def bands(
    grid: Grid, progress: Progress, rows: range | None = None
) -> Iterator[tuple[range, Block]]:
    """Yield the square a few rows at a time, reporting progress."""
    order = grid.shape[0]
    region = Region(rows or range(order), range(order))
    for band in region.bands(chunk_size(grid, region)):
        progress.report(band.rows.start / region.rows.stop)
        yield band.rows, grid.block(*band)


class Survey:
    """Totals of the cells raised to `power`, in memory proportional to the order."""

    def __init__(self, grid: Grid, progress: Progress, power: int = 1) -> None:
        self.order = grid.shape[0]
        self.totals = {direction: np.zeros(self.order, np.int64) for direction in Direction}
        self.gaps = {direction: np.zeros(self.order, np.int64) for direction in Direction}
        self.first_blank: Cell | None = None
        self.first_abnormal: Cell | None = None  # The first number that isn't one of 1..n².
        self.low: Number | None = None
        self.high: Number | None = None
        self.whole = True
        for rows, block in bands(grid, progress):
            blanks = blanks_in(block)
            numbers = summable(block, self.order, power)
            _add_to_lines(self.totals, rows, numbers if power == 1 else numbers**power)
            if blanks.any():
                _add_to_lines(self.gaps, rows, blanks.astype(np.int64))
                self.first_blank = self.first_blank or first_true(blanks, rows)
            if not blanks.all():
                self._note_numbers(rows, block, blanks)

    @property
    def blanks(self) -> int:
        return int(self.gaps[Direction.ROW].sum())

    def _note_numbers(self, rows: range, block: Block, blanks: Mask) -> None:
        filled = block[~blanks] if block.dtype == object else block
        low, high = filled.min(keepdims=True).item(), filled.max(keepdims=True).item()
        self.low = low if self.low is None else min(self.low, low)
        self.high = high if self.high is None else max(self.high, high)
        self.whole &= block.dtype != object or Fraction not in set(map(type, filled))
        if self.first_abnormal is None and not (self.whole and 1 <= low <= high <= self.order**2):
            numbers = np.where(blanks, 1, block)
            abnormal = (numbers < 1) | (numbers > self.order**2) | (numbers % 1 != 0)
            self.first_abnormal = first_true(abnormal, rows)


def first_true(mask: Mask, rows: range) -> Cell:
    row, column = divmod(int(mask.argmax()), mask.shape[1])
    return rows[row], column


def _add_to_lines(totals: dict[Direction, Block], rows: range, block: Block) -> None:
    order = block.shape[1]
    if block.dtype == object and totals[Direction.ROW].dtype != object:
        totals.update({direction: sums.astype(object) for direction, sums in totals.items()})
    totals[Direction.ROW][rows.start : rows.stop] = block.sum(axis=1)
    totals[Direction.COLUMN] += block.sum(axis=0)
    for row, values in zip(rows, block, strict=True):
        for direction, start in ((Direction.FALLING, row), (Direction.RISING, order - 1 - row)):
            totals[direction][: order - start] += values[start:]
            totals[direction][order - start :] += values[:start]
