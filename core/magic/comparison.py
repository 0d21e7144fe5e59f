"""Comparing somebody's square with another of the same order."""

from collections.abc import Sequence

import numpy as np

from magicknight.core.differences import Differences
from magicknight.core.errors import InputError
from magicknight.core.grid import Block, Cell, Grid, Region
from magicknight.core.magic.square import Square
from magicknight.core.numbers import NumberStyle, number_text
from magicknight.core.progress import Progress
from magicknight.core.symmetry import symmetry_between
from magicknight.core.text import shorten, tr, translate, trn


class SquareComparison(Differences):
    """Raises InputError unless `given` holds one square, of the same order as `shown`.

    `style` is how its numbers were written, and `note` tells how it was read.
    """

    def __init__(
        self,
        given: Sequence[Square],
        shown: Grid,
        progress: Progress,
        style: NumberStyle | None = None,
        note: str = "",
    ) -> None:
        if len(given) > 1:
            raise InputError(tr("There is more than one square here. Compare one at a time."))
        self._given, self._shown = given[0], shown
        self._style = style or NumberStyle.DECIMALS
        if self._given.shape != shown.shape:
            raise InputError(
                tr(
                    "Your square has order {given:,}, but the one shown has order {shown:,}.",
                    given=self._given.order,
                    shown=shown.shape[0],
                )
            )
        progress.begin(tr("Comparing"))
        ours, theirs = _cells(shown, progress), _cells(self._given, progress)
        super().__init__(ours != theirs, [note] if note else [])
        self.symmetry = symmetry_between(ours, theirs) if self.count else None
        if self.symmetry:
            self.notes.append(
                tr(
                    "Yours is the square shown, after this one change: {symmetry}.",
                    symmetry=translate(self.symmetry.title),
                )
            )

    @property
    def verdict(self) -> str:
        if not self.count:
            return tr("Your square is the same as this one.")
        return trn("{count:,} cell differs.", "{count:,} cells differ.", self.count)

    def given_text(self, cell: Cell) -> str:
        return _text(self._given, cell, self._style)

    def describe(self, cell: Cell) -> str:
        shown = _text(self._shown, cell, self._style)
        if not shown:
            return tr("Yours has {given} where this square is blank.", given=self.given_text(cell))
        if not (given := self.given_text(cell)):
            return tr("Yours is blank where this square has {shown}.", shown=shown)
        return tr("Yours has {given} where this square has {shown}.", given=given, shown=shown)


def _cells(grid: Grid, progress: Progress) -> Block:
    bands = []
    for band in Region.whole(grid).bands():
        progress.report(band.rows.start / grid.shape[0])
        bands.append(grid.block(*band))
    return np.concatenate(bands)


def _text(grid: Grid, cell: Cell, style: NumberStyle) -> str:
    value = grid.block(*Region.at(cell)).item()
    return "" if value is None else shorten(number_text(value, style), 40)
