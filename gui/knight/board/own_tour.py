"""A tour of the user's own, and how it is kept for the next start."""

from typing import Any, NamedTuple

import numpy as np

from magicknight.core.formats.written_tour import NumberedGrid, SquareList, WrittenTour
from magicknight.core.grid import Integers

_NUMBERS_PER_LINE = 5000  # Writing many more at once would hold up the window.


class OwnTour(NamedTuple):
    """A tour as the user wrote it, right or wrong."""

    written: WrittenTour
    is_pasted: bool = False  # Then it may exist nowhere else.

    @property
    def table(self) -> Integers:
        """The grid of numbers, or a row and a column for each square of the list."""
        written = self.written
        return written.numbers if isinstance(written, NumberedGrid) else written.squares

    @property
    def size(self) -> int:
        """How many squares were written."""
        return self.table.size if isinstance(self.written, NumberedGrid) else len(self.table)

    @property
    def has_chess_names(self) -> bool:
        return isinstance(self.written, SquareList) and self.written.has_chess_names

    def encode(self) -> dict[str, Any]:
        table = self.table
        lines = np.split(table.ravel(), range(_NUMBERS_PER_LINE, table.size, _NUMBERS_PER_LINE))
        return {
            "is_grid": isinstance(self.written, NumberedGrid),
            "has_chess_names": self.has_chess_names,
            "is_pasted": self.is_pasted,
            "columns": table.shape[1],
            "numbers": [" ".join(map(str, line.tolist())) for line in lines],
        }


def decode_tour(data: dict[str, Any]) -> OwnTour:
    numbers = np.concatenate([np.array(str(line).split(), np.int64) for line in data["numbers"]])
    if data["is_grid"]:
        grid = NumberedGrid(numbers.reshape(-1, int(data["columns"])))
        return OwnTour(grid, bool(data["is_pasted"]))
    listed = SquareList(numbers.reshape(-1, 2), bool(data["has_chess_names"]))
    return OwnTour(listed, bool(data["is_pasted"]))
