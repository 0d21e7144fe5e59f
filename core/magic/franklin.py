"""Recognising a Franklin square by its half lines, bent diagonals and 2 × 2 blocks."""

from fractions import Fraction

from magicknight.core.grid import Cell, Grid, Region, number_at, summable
from magicknight.core.magic.report import Finding
from magicknight.core.magic.survey import Survey, bands
from magicknight.core.numbers import Number, readable, simplest
from magicknight.core.progress import Progress
from magicknight.core.text import tr


def find_franklin(survey: Survey, line_sum: Number, progress: Progress) -> Finding | None:
    """Return the evidence if the square, whose rows and columns total `line_sum`, is Franklin's."""
    order, grid = survey.order, survey.scaled
    if order % 4:
        return None
    half, last, wanted = order // 2, order - 1, line_sum * survey.factor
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
    half_row = [(last, column) for column in range(half)]
    half_column = [(row, last) for row in range(half, order)]
    block = [(half + i, j) for i in (0, 1) for j in (0, 1)] if order > 4 else []
    return Finding(True, evidence, (*bent, *half_row, *half_column, *block))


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
