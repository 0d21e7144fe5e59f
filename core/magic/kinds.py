"""Kinds that are mentioned only when a square is one: Franklin, multiplication, knight's tour."""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from magicknight.core.grid import Block, Cell, Grid, Mask, Region, number_at, summable
from magicknight.core.magic.lines import DIAGONALS, Direction, Line
from magicknight.core.magic.report import Finding
from magicknight.core.magic.totals import LineTotals, bands, first_true
from magicknight.core.numbers import Number, quotient, readable, simplest
from magicknight.core.progress import Progress
from magicknight.core.text import N_, position_text, tr

_PRIME = 2**61 - 1
_LINES_AT_ONCE = 64

_MOVES = [(i, j) for i in (-2, -1, 1, 2) for j in (-2, -1, 1, 2) if abs(i) != abs(j)]
_SMALLEST_BOARD = 5
_OFF_BOARD = -1


class Tour(NamedTuple):
    start: Cell
    end: Cell

    @property
    def is_closed(self) -> bool:
        """Whether one more move leads back to the start."""
        return (self.end[0] - self.start[0], self.end[1] - self.start[1]) in _MOVES


class Recognition(NamedTuple):
    kind: str  # A key of KINDS.
    remark: str  # For the verdict.
    finding: Finding


def recognise(
    totals: LineTotals, line_sum: Number | None, is_distinct: bool, progress: Progress
) -> list[Recognition]:
    """Return the kinds that a complete square is. `line_sum` is None unless it is semi-magic."""
    found = []
    if line_sum is not None and (finding := find_franklin(totals, line_sum, progress)):
        found.append(Recognition("franklin", tr("It is a Franklin square."), finding))
    if is_distinct and (tour := find_tour(totals, progress)):
        found.append(_tour(tour))
    if (product := common_product(totals, progress)) is not None:
        found.append(_multiplication(product))
    return found


def _tour(tour: Tour) -> Recognition:
    ends = {"start": position_text(tour.start), "end": position_text(tour.end)}
    if tour.is_closed:
        remark = tr("It is a closed knight's tour.")
        evidence = tr(
            "A knight visits the numbers in order, from {start} to {end}, "
            "and one more move takes it back to the start.",
            **ends,
        )
    else:
        remark = tr("It is an open knight's tour.")
        evidence = tr("A knight visits the numbers in order, from {start} to {end}.", **ends)
    return Recognition("knight_tour", remark, Finding(True, evidence, tuple(tour), is_path=True))


def _multiplication(product: Number) -> Recognition:
    text = readable(product)
    remark = tr("It is a multiplication square, with the product {product}.", product=text)
    evidence = tr("Every row, column and diagonal multiplies to {product}.", product=text)
    examples = (Line(Direction.ROW), DIAGONALS[0])
    finding = Finding(True, evidence, lines=examples, product=product)
    return Recognition("multiplicative", remark, finding)


def find_franklin(totals: LineTotals, line_sum: Number, progress: Progress) -> Finding | None:
    """Return the evidence if the square, whose rows and columns total `line_sum`, is Franklin's."""
    order, grid = totals.order, totals.scaled
    if order % 4:
        return None
    half, last, wanted = order // 2, order - 1, line_sum * totals.factor
    # Where all 2 × 2 blocks are equal, one line of each kind answers for all that are parallel to
    # it or face it: see docs/algorithms.md. Nearly every square fails within its top rows.
    for region in (Region(range(1), range(half)), Region(range(half), range(1))):
        if 2 * sum(grid.block(*region).ravel().tolist()) != wanted:
            return None
    if not _blocks_total(grid, simplest(Fraction(4 * wanted, order)), progress):
        return None
    bent = [(min(column, last - column), column) for column in range(order)]
    if _total(grid, bent) != wanted or _total(grid, [cell[::-1] for cell in bent]) != wanted:
        return None
    evidence = tr(
        "Every bent diagonal, like the V, totals {sum}, every half row and half column {half}, "
        "and every 2 × 2 block {block}.",
        sum=readable(line_sum),
        half=readable(Fraction(line_sum, 2)),
        block=readable(Fraction(4 * line_sum, order)),
    )
    return Finding(True, evidence, patterns=_franklin_patterns(order, line_sum, bent))


def _franklin_patterns(order: int, line_sum: Number, bent: list[Cell]) -> dict[str, Finding]:
    half, block = readable(Fraction(line_sum, 2)), readable(Fraction(4 * line_sum, order))
    return {
        N_("Bent diagonals"): Finding(
            True,
            tr("Every bent diagonal, like this V, totals {sum}.", sum=readable(line_sum)),
            tuple(bent),
        ),
        N_("Half rows"): Finding(
            True,
            tr("The left or right half of any row totals {sum}.", sum=half),
            tuple((0, column) for column in range(order // 2)),
        ),
        N_("Half columns"): Finding(
            True,
            tr("The top or bottom half of any column totals {sum}.", sum=half),
            tuple((row, 0) for row in range(order // 2)),
        ),
        N_("2 × 2 blocks"): Finding(
            True,
            tr("Every 2 × 2 block, wherever it is, totals {sum}.", sum=block),
            ((1, 1), (1, 2), (2, 1), (2, 2)),
        ),
    }


def _total(grid: Grid, cells: list[Cell]) -> Number:
    return sum(number_at(grid, cell) for cell in cells)


def _blocks_total(grid: Grid, wanted: Number, progress: Progress) -> bool:
    above = None
    for _, block in bands(grid, progress):
        numbers = summable(block, 4)
        pairs = numbers[:, :-1] + numbers[:, 1:]
        if (pairs[:-1] + pairs[1:] != wanted).any():
            return False
        if above is not None and (above + pairs[0] != wanted).any():
            return False
        above = pairs[-1]
    return True


def common_product(totals: LineTotals, progress: Progress) -> Number | None:
    """Return the product that a complete square's rows, columns and diagonals share, if any.

    A product of 0 says nothing about the other numbers, and doesn't count. Nor does order 1.
    """
    if totals.order == 1:
        return None
    lines = _lines(totals.scaled)
    first = np.sort(next(lines))
    if 0 in first:
        return None
    top, bottom = _remainders(first)
    wanted = None
    for line in lines:
        progress.check()
        if np.array_equal(np.sort(line), first):
            continue
        # Long products are slow, and their remainders tell nearly all unequal ones apart.
        other_top, other_bottom = _remainders(line)
        if (top * other_bottom - other_top * bottom) % _PRIME:
            return None
        wanted = wanted or _product(first)
        if _product(line) != wanted:
            return None
    return quotient(wanted or _product(first), totals.factor**totals.order)


def _lines(grid: Grid) -> Iterator[Block]:
    order = grid.shape[0]
    every = range(order)
    falling, rising = [], []
    for row in every:
        values = grid.block(range(row, row + 1), every)[0]
        falling.append(values.item(row))
        rising.append(values.item(order - 1 - row))
        yield values
    yield np.array(falling, object)
    yield np.array(rising, object)
    for left in range(0, order, _LINES_AT_ONCE):
        yield from grid.block(every, every[left : left + _LINES_AT_ONCE]).T


def _remainders(line: Block) -> tuple[int, int]:
    """Return the product's numerator and denominator, uncancelled, modulo a prime."""
    top = bottom = 1
    for value in line.tolist():
        top, bottom = top * value.numerator % _PRIME, bottom * value.denominator % _PRIME
    return top, bottom


def _product(line: Block) -> Fraction:
    values = line.tolist()
    return Fraction(
        math.prod(value.numerator for value in values),
        math.prod(value.denominator for value in values),
    )


def find_tour(totals: LineTotals, progress: Progress) -> Tour | None:
    """Return the tour that a complete square without repeats numbers, from 1 or from 0."""
    order, grid, first = totals.order, totals.scaled, totals.low
    if order < _SMALLEST_BOARD or totals.factor != 1 or not totals.is_whole:
        return None
    if first not in (0, 1) or totals.high != first + order**2 - 1:
        return None
    corner = grid.block(range(3), range(3))
    if 1 not in (abs(corner[0, 0] - corner[1, 2]), abs(corner[0, 0] - corner[2, 1])):
        return None  # As nearly every square does, unread.
    ends: dict[object, Cell] = {}
    for rows, block in bands(grid, progress):
        if not (_has_successor(grid, rows) | (block == totals.high)).all():
            return None
        for number in (first, totals.high):
            if (found := block == number).any():
                ends[number] = first_true(found, rows)
    return Tour(ends[first], ends[totals.high])


def _has_successor(grid: Grid, rows: range) -> Mask:
    """Mark the cells of `rows` whose next number is a knight's move away."""
    order, height = grid.shape[0], len(rows)
    near = range(max(0, rows.start - 2), min(order, rows.stop + 2))
    margins = (near.start - (rows.start - 2), rows.stop + 2 - near.stop)
    numbers = grid.block(near, range(order)).astype(np.int64)
    padded = np.pad(numbers, (margins, (2, 2)), constant_values=_OFF_BOARD)
    successors = padded[2:-2, 2:-2] + 1
    found = np.zeros((height, order), np.bool_)
    for down, right in _MOVES:
        found |= padded[2 + down :, 2 + right :][:height, :order] == successors
    return found
