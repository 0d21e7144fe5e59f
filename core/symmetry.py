"""The eight ways to turn and mirror a square."""

from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from magicknight.core.grid import Cell
from magicknight.core.text import N_

Item = TypeVar("Item", bound=np.generic)


class Symmetry(NamedTuple):
    """Swaps rows with columns, then reverses the order of the rows, then that of the columns."""

    title: str  # Marked with `N_`.
    transposes: bool = False
    reverses_rows: bool = False
    reverses_columns: bool = False

    def apply(self, cells: NDArray[Item]) -> NDArray[Item]:
        """Return a view of `cells`, turned or mirrored.

        >>> SYMMETRIES[1].title, SYMMETRIES[1].apply(np.array([[1, 2], [3, 4]])).tolist()
        ('a quarter turn clockwise', [[3, 1], [4, 2]])
        """
        view = cells.T if self.transposes else cells
        return view[:: -1 if self.reverses_rows else 1, :: -1 if self.reverses_columns else 1]

    def move(self, cell: Cell, order: int) -> Cell:
        """Return where `apply` takes `cell` in a square of this order."""
        row, column = cell[::-1] if self.transposes else cell
        return (
            order - 1 - row if self.reverses_rows else row,
            order - 1 - column if self.reverses_columns else column,
        )


QUARTER_TURN = Symmetry(N_("a quarter turn clockwise"), transposes=True, reverses_columns=True)
MIRROR = Symmetry(N_("a mirror that swaps left and right"), reverses_columns=True)
# The one that changes nothing comes first.
SYMMETRIES = (
    Symmetry(N_("no turn or mirror")),
    QUARTER_TURN,
    Symmetry(N_("a half turn"), reverses_rows=True, reverses_columns=True),
    Symmetry(N_("a quarter turn anticlockwise"), transposes=True, reverses_rows=True),
    MIRROR,
    Symmetry(N_("a mirror that swaps top and bottom"), reverses_rows=True),
    Symmetry(N_("a mirror that swaps rows and columns"), transposes=True),
    Symmetry(
        N_("a mirror in the other diagonal"),
        transposes=True,
        reverses_rows=True,
        reverses_columns=True,
    ),
)


def symmetry_between(source: NDArray[Item], image: NDArray[Item]) -> Symmetry | None:
    """Return a symmetry that makes `image` out of `source`, if any does.

    Where several do, as for a symmetric `source`, one that doesn't transpose is preferred.
    """
    for symmetry in sorted(SYMMETRIES, key=lambda each: each.transposes):
        moved = symmetry.apply(source)
        if np.array_equal(moved[0], image[0]) and np.array_equal(moved, image):
            return symmetry
    return None


def standard_symmetry(cells: NDArray[Item]) -> Symmetry:
    """Return the symmetry that puts `cells`, which has no blanks, in Frénicle's standard form.

    The smallest corner comes to the top left, with its smaller neighbour on its right. Where
    numbers repeat, the first difference in reading order decides, so all eight copies agree.

    >>> cells = np.array([[4, 9, 2], [3, 5, 7], [8, 1, 6]])
    >>> standard_symmetry(cells).apply(cells).tolist()
    [[2, 7, 6], [9, 5, 1], [4, 3, 8]]
    """
    tied = list(SYMMETRIES)
    for index in range(len(cells)):
        rows = [symmetry.apply(cells)[index].tolist() for symmetry in tied]
        least = min(rows)
        tied = [symmetry for symmetry, row in zip(tied, rows, strict=True) if row == least]
        if len(tied) == 1:
            break
    return tied[0]
