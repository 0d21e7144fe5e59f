"""Where somebody's grid differs from the one on show."""

import numpy as np

from magicknight.core.grid import Cell, Mask, Region, as_slice


class Differences:
    """The cells that `mask` marks, in reading order. Each kind of comparison adds the words."""

    def __init__(self, mask: Mask, notes: list[str]) -> None:
        self.mask = mask
        self.notes = notes  # Sentences on how the input was read, and on patterns in it.
        self._places = np.flatnonzero(mask)
        self.count = len(self._places)

    @property
    def verdict(self) -> str:
        raise NotImplementedError

    def given_text(self, cell: Cell) -> str:
        """Return what the input has in `cell`."""
        raise NotImplementedError

    def describe(self, cell: Cell) -> str:
        """Return a sentence with both values of a cell that differs."""
        raise NotImplementedError

    def within(self, region: Region) -> Mask:
        return self.mask[as_slice(region.rows), as_slice(region.columns)]

    def cell(self, rank: int) -> Cell:
        return divmod(int(self._places[rank]), len(self.mask[0]))

    def rank(self, cell: Cell) -> int:
        """Return how many of the differing cells come before `cell`."""
        return int(np.searchsorted(self._places, cell[0] * self.mask.shape[1] + cell[1]))

    def beside(self, cell: Cell | None, *, backwards: bool = False) -> Cell:
        """Return the next differing cell, or the previous, going round. There must be one."""
        if cell is None:
            return self.cell(-1 if backwards else 0)
        step = -1 if backwards else int(self.mask[cell])
        return self.cell((self.rank(cell) + step) % self.count)
