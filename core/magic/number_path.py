"""The line through a square's numbers, from the smallest to the largest."""

import numpy as np

from magicknight.core.grid import Grid, Integers, Region, blanks_in

MAX_PATH_ORDER = 64  # Beyond this the line is a solid blot.


def number_path(grid: Grid) -> Integers:
    """Return a (row, column) per number, in rising order.

    >>> from magicknight.core.magic.square import Square
    >>> number_path(Square.of([[5, None], [9, 2]])).tolist()
    [[1, 1], [0, 0], [1, 0]]
    """
    block = grid.block(*Region.whole(grid))
    filled = ~blanks_in(block)
    return np.argwhere(filled)[np.argsort(block[filled], kind="stable")]
