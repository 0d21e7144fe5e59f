"""The two Siamese walk-throughs, which count along diagonals."""

from typing import ClassVar

from magicknight.core.grid import Cell
from magicknight.core.magic.walkthrough import (
    START,
    Arrow,
    Step,
    Walkthrough,
    placing,
    up_and_right,
)
from magicknight.core.text import N_, position_text, tr

_GO_ON = N_("Go up one and right one.")
_WRAP = N_("(a) If that leaves the square, come in from the opposite side.")


class _DiagonalWalk(Walkthrough):
    """Each run of n numbers goes up and right. The methods differ in where a run begins."""

    def _cell(self, number: int) -> Cell:
        raise NotImplementedError

    def _first_step(self) -> Step:
        raise NotImplementedError

    def _new_run(self, number: int, previous: Cell, tried: Cell) -> Step:
        raise NotImplementedError

    def _step(self, index: int) -> Step:
        if index == 1:
            return self._first_step()
        previous, cell = self._cell(index - 1), self._cell(index)
        tried = (previous[0] - 1, previous[1] + 1)
        if (index - 1) % self.order == 0:
            return self._new_run(index, previous, tried)
        arrows = up_and_right(previous, cell)
        if tried == cell:
            return Step(
                index, cell, placing(tr("Go up one and right one."), index, cell), "", arrows
            )
        if previous[0] == 0:
            why = tr("Rule (a): up and right leaves by the top, so wrap to the last row.")
        else:
            why = tr("Rule (a): up and right leaves by the right, so wrap to the first column.")
        return Step(index, cell, placing(why, index, cell), "a", arrows, tried)


class SiameseWalk(_DiagonalWalk):
    """
    >>> step = SiameseWalk(3).step(4)
    >>> step.cell, step.rule, step.tried
    ((2, 0), 'b', (1, 2))
    """

    method = "siamese"
    rules: ClassVar = {
        START: N_("Start in the middle of the last column."),
        "": _GO_ON,
        "a": _WRAP,
        "b": N_("(b) If that cell is taken, go down one and left two from it."),
        "c": N_("(c) From the top right corner, step one to the left."),
    }

    def _cell(self, number: int) -> Cell:
        run, along = divmod(number - 1, self.order)
        return (self.order // 2 + run - along) % self.order, (along - 1 - 2 * run) % self.order

    def _first_step(self) -> Step:
        cell = self._cell(1)
        why = tr("Start with 1 at {cell}, the middle of the last column.", cell=position_text(cell))
        return Step(1, cell, why, START)

    def _new_run(self, number: int, previous: Cell, tried: Cell) -> Step:
        cell = self._cell(number)
        if tried == (-1, self.order):
            rule, tail = "c", previous
            why = tr("Rule (c): up and right leaves by the corner, so step one to the left.")
        else:
            rule, tail = "b", tried
            why = tr(
                "Rule (b): {tried} is taken, so from it go down one and left two.",
                tried=position_text(tried),
            )
        arrows = Arrow(previous, tried, is_tried=True), Arrow(tail, cell)
        return Step(number, cell, placing(why, number, cell), rule, arrows, tried)


class LoubereWalk(_DiagonalWalk):
    """
    >>> [LoubereWalk(3).step(number).cell for number in (1, 2, 3, 4)]
    [(0, 1), (2, 2), (1, 0), (2, 0)]
    """

    method = "loubere"
    rules: ClassVar = {
        START: N_("Start in the middle of the top row."),
        "": _GO_ON,
        "a": _WRAP,
        "b": N_("(b) If that cell is taken, go down one instead."),
    }

    def _cell(self, number: int) -> Cell:
        run, along = divmod(number - 1, self.order)
        return (2 * run - along) % self.order, (self.order // 2 - run + along) % self.order

    def _first_step(self) -> Step:
        cell = self._cell(1)
        why = tr("Start with 1 at {cell}, the middle of the top row.", cell=position_text(cell))
        return Step(1, cell, why, START)

    def _new_run(self, number: int, previous: Cell, tried: Cell) -> Step:
        cell, taken = self._cell(number), (tried[0] % self.order, tried[1] % self.order)
        why = tr(
            "Rule (b): up and right leads to {taken}, which is taken, so go down one instead.",
            taken=position_text(taken),
        )
        arrows = Arrow(previous, tried, is_tried=True), Arrow(previous, cell)
        return Step(number, cell, placing(why, number, cell), "b", arrows, taken)
