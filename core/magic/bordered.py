"""The closed formula for bordered squares.

A ring of side m takes the 2m - 2 smallest numbers still free, and their complements. Label +k
stands for the k-th of them and -k for its complement, which lies opposite. So it is enough to
label the top row and the left column such that each adds up right.
"""

import numpy as np

from magicknight.core.grid import Integers, Mask
from magicknight.core.magic.formulas import doubly_even

# The first labels of the top row and of the left column, for sides 8, 12, … and 6, 10, ….
_EVEN_HEADS = np.array([[[-1, -4, 0, 0], [6, -5, 0, 0]], [[10, -3, -4, -6], [7, 8, -5, -9]]])


def ring_of(order: int, rows: Integers, columns: Integers) -> Integers:
    """Return how many rings lie outside each cell."""
    return np.minimum(np.minimum(rows, order - 1 - rows), np.minimum(columns, order - 1 - columns))


def bordered(order: int, rows: Integers, columns: Integers) -> Integers:
    ring = ring_of(order, rows, columns)
    side = order - 2 * ring
    down, across = rows - ring, columns - ring
    horizontal = (down == 0) | (down == side - 1)
    far = np.where(horizontal, down, across) == side - 1
    # Opposite a bottom corner is the top corner across the centre, not the one above it.
    place = np.where(horizontal, across, down)
    is_corner = (place == 0) | (place == side - 1)
    is_right_corner = (place != 0) ^ far

    labeller = _odd_labels if order % 2 else _even_labels
    left_corner, right_corner, between = labeller(side, place - 1, horizontal)
    label = np.where(is_corner, np.where(is_right_corner, right_corner, left_corner), between)
    label = np.where(far, -label, label)

    taken = (order**2 - side**2) // 2
    numbers = np.where(label > 0, taken + label, order**2 + 1 - taken + label)
    if order % 2:
        return np.where(side == 1, taken + 1, numbers)
    inset = order // 2 - 2
    return np.where(
        side <= 4, (order**2 - 16) // 2 + doubly_even(4, rows - inset, columns - inset), numbers
    )


def _odd_labels(
    side: Integers, place: Integers, horizontal: Mask
) -> tuple[Integers, Integers, Integers]:
    half = side // 2
    top = np.where(place < half, -(2 * place + 1), 2 * place + 3)
    left = np.where(place < half - 1, 2 * place + 2, -(2 * place + 4 - (place == half - 1)))
    return 2 * half, 2 * half + 2, np.where(horizontal, top, left)


def _even_labels(
    side: Integers, place: Integers, horizontal: Mask
) -> tuple[Integers, Integers, Integers]:
    kind = side >> 1 & 1
    head = 2 + 2 * kind
    first = _EVEN_HEADS.take(8 * kind + 4 * ~horizontal + place, mode="clip")
    # After the head, each four labels in a row cancel as + - - +.
    rest = place - head
    size = 2 * head + 3 + rest + np.where(horizontal, 0, side - 2 - head)
    later = np.where((rest + 1) & 2, -size, size)
    return 2 - kind, 3 - kind, np.where(place < head, first, later)
