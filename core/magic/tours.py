"""Recognising a square whose numbers are the steps of a knight's tour."""

from typing import NamedTuple

import numpy as np

from magicknight.core.grid import Cell, Grid, Mask
from magicknight.core.magic.survey import Survey, bands, first_true
from magicknight.core.progress import Progress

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


def find_tour(survey: Survey, progress: Progress) -> Tour | None:
    """Return the tour that a complete square without repeats numbers, from 1 or from 0."""
    order, grid, first = survey.order, survey.scaled, survey.low
    if order < _SMALLEST_BOARD or survey.factor != 1 or not survey.is_whole:
        return None
    if first not in (0, 1) or survey.high != first + order**2 - 1:
        return None
    corner = grid.block(range(3), range(3))
    if 1 not in (abs(corner[0, 0] - corner[1, 2]), abs(corner[0, 0] - corner[2, 1])):
        return None  # As nearly every square does, unread.
    ends: dict[object, Cell] = {}
    for rows, block in bands(grid, progress):
        if not (_has_successor(grid, rows) | (block == survey.high)).all():
            return None
        for number in (first, survey.high):
            if (found := block == number).any():
                ends[number] = first_true(found, rows)
    return Tour(ends[first], ends[survey.high])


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
