"""Random magic squares, made without the constructions or the solver, and puzzles cut from them."""

import numpy as np

from magicknight.core.seeded_random import SeededRandom


def part_filled(order, percent_given, seed=0):
    """Return the rows of a random magic square, with None in all but some random cells."""
    random = SeededRandom(seed)
    cells = random_magic_square(order, random).ravel().tolist()
    for blank in random.shuffled(range(order**2))[round(order**2 * percent_given / 100) :]:
        cells[blank] = None
    return [cells[start : start + order] for start in range(0, order**2, order)]


def random_magic_square(order, random):
    """Shuffle 1..n², then put right the rows, the columns and each diagonal. For orders from 8."""
    total = order * (order**2 + 1) // 2
    while True:
        square = np.reshape(random.shuffled(range(1, order**2 + 1)), (order, order))
        if _level_rows(square, total, random) and _level_rows(square.T, total, random):
            break
    while True:
        while square.trace() != total:
            square = square[random.shuffled(range(order))]
        for _ in range(1_000):  # Moving rows and columns alike keeps the first diagonal.
            places = random.shuffled(range(order))
            square = square[places][:, places]
            if square[::-1].trace() == total:
                return square
        square = square[::-1]


def _level_rows(square, total, random):
    """Give each row `total` by random swaps with cells straight below. Return whether it worked."""
    order = len(square)
    for row in range(order - 1):
        excess, tries = square[row].sum() - total, 2_000
        while excess:
            other, column = row + 1 + random.below(order - row - 1), random.below(order)
            after = excess + square[other, column] - square[row, column]
            if abs(after) <= max(abs(excess), order**2):
                square[[row, other], column] = square[[other, row], column]
                excess = after
            if not (tries := tries - 1):
                return False
    return True
