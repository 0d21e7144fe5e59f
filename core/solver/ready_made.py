"""Constructed squares as answers: a search seldom finds a large pandiagonal one by itself."""

import numpy as np

from magicknight.core.grid import Integers
from magicknight.core.magic.constructed import ConstructedSquare, magic_sum
from magicknight.core.magic.methods import METHODS
from magicknight.core.solver.position import Position


def ready_made(position: Position, seed: int) -> Integers | None:
    """Return values for the blanks from the pandiagonal square that `seed` names, if it fits.

    The numbers of `position` must be whole, and small enough for NumPy.
    """
    order = position.order
    if not METHODS["pandiagonal"].covers(order):
        return None
    ranks = ConstructedSquare(order, "pandiagonal", seed=seed).block(range(order), range(order))
    if position.pool.numbers:
        numbers = sorted(map(int, position.pool.numbers))[: order**2]
    else:
        shift = 0 if position.total is None else (position.total - magic_sum(order)) // order
        numbers = [max(0, int(shift)) + rank for rank in range(1, order**2 + 1)]
    square = np.array(numbers, np.int64)[ranks - 1]

    # It stays pandiagonal when slid around the torus, so one number can be put where it belongs.
    centre = ((order // 2, order // 2), numbers[len(numbers) // 2])
    cell, value = next(iter(position.clues.items()), centre)
    for place in np.argwhere(square == value)[:1]:
        square = np.roll(square, np.subtract(cell, place), axis=(0, 1))

    rows = square.tolist()
    total = sum(rows[0]) if position.total is None else position.total
    fits = all(rows[r][c] == clue for (r, c), clue in position.clues.items()) and all(
        sum(rows[r][c] for r, c in constraint.cells) == total * constraint.multiple
        for constraint, _, _ in position.sums
    )
    return np.array([rows[r][c] for r, c in position.blanks], np.int64) if fits else None
