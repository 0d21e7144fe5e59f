"""A birthday square as a present: its date, the ways that it makes its sum, and its look."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from PySide6.QtGui import QColor, QPainter

from magicknight.core.grid import Block, Cell, Region, number_at
from magicknight.core.magic.report import Finding
from magicknight.core.magic.square import Square
from magicknight.core.numbers import Number, readable
from magicknight.core.text import N_, tr
from magicknight.gui.drawing import strokes
from magicknight.gui.drawing.colours import CLUE, LIT, SOLVED, Shades
from magicknight.gui.drawing.geometry import Geometry
from magicknight.gui.magic.looks import SummedLook, among

_RIBBON = QColor("#1f7a3d")  # The usual red frame would look like a mistake.
# One example of each. A magic square of order 4 has the first seven, and may have the last.
_WAYS = {
    N_("Every row"): ((1, 0), (1, 1), (1, 2), (1, 3)),
    N_("Every column"): ((0, 0), (1, 0), (2, 0), (3, 0)),
    N_("Both diagonals"): ((0, 0), (1, 1), (2, 2), (3, 3)),
    N_("The corners"): ((0, 0), (0, 3), (3, 0), (3, 3)),
    N_("The middle four"): ((1, 1), (1, 2), (2, 1), (2, 2)),
    N_("Top and bottom"): ((0, 1), (0, 2), (3, 1), (3, 2)),
    N_("Left and right"): ((1, 0), (2, 0), (1, 3), (2, 3)),
    N_("Each quarter"): ((0, 0), (0, 1), (1, 0), (1, 1)),
}


class Birthday(NamedTuple):
    row: tuple[int, ...]  # As `birthday_row` gives it.
    month_first: bool

    @property
    def date_text(self) -> str:
        first, second, century, year = self.row
        return f"{first}/{second}/{100 * century + year}"

    def tops(self, square: Square) -> bool:
        """Return whether the top row of `square` is this date."""
        return square.order == len(self.row) and tuple(square.rows()[0]) == self.row

    def ways(self, square: Square) -> Finding:
        """Return the patterns in which the full, magic `square` makes the date's sum."""
        patterns, total = {}, sum(self.row)
        for title, cells in _WAYS.items():
            numbers = [number_at(square, cell) for cell in cells]
            if sum(numbers) == total:
                addition = f"{' + '.join(map(readable, numbers))} = {total}"
                patterns[title] = Finding(True, addition, cells)
        return Finding(True, tr("Click one to see it on the square."), patterns=patterns)

    @classmethod
    def from_json(cls, data: Any) -> "Birthday | None":  # noqa: ANN401
        """The square is what matters: if `data` is missing or damaged, it comes back plain."""
        with suppress(KeyError, TypeError, ValueError):
            first, second, century, year = map(int, data["row"])
            return cls((first, second, century, year), bool(data["month_first"]))
        return None


@dataclass(frozen=True)
class BirthdayLook(SummedLook):
    is_plain = True

    month_first: bool
    lit: tuple[Cell, ...]

    def shades(self, block: Block, region: Region) -> Shades:
        rows, _ = region.coordinates()
        resting = np.where(rows == 0, LIT, CLUE)
        return np.where(among(self.lit, region), SOLVED, resting).astype(np.uint8)

    def captions(self) -> dict[Cell, str]:
        start = [tr("month"), tr("day")] if self.month_first else [tr("day"), tr("month")]
        return {(0, place): word for place, word in enumerate([*start, tr("year"), tr("year")])}

    def remarks(self, cell: Cell, value: Number | None) -> list[str]:
        remarks = [tr("The top row is the date.")] if cell[0] == 0 else []
        return remarks + [tr("This cell is highlighted.")] * (cell in self.lit)

    def decorate(self, painter: QPainter, geometry: Geometry, block: Block) -> None:
        strokes.frame(painter, map(geometry.rect, self.lit), _RIBBON)
