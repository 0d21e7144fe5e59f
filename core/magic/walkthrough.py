"""A construction as numbered steps. Any step of any order is computed directly."""

from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from magicknight.core.errors import require_within
from magicknight.core.grid import Cell, Integers, Region
from magicknight.core.magic import formulas
from magicknight.core.magic.constructed import ConstructedSquare
from magicknight.core.text import N_, position_text, sentences, tr


class Step(NamedTuple):
    number: int
    cell: Cell
    sentence: str
    rule: str = ""
    tried: Cell | None = None  # May lie just outside the square.


class Walkthrough(ABC):
    """Steps count from 1, and each writes one number.

    Making one raises InputError if its method doesn't cover `order`.
    """

    method: str
    block_side = 0  # Of the blocks that the method cuts the square into, if it does.

    def __init__(self, order: int) -> None:
        self.square = ConstructedSquare(order, self.method)
        self.order = order
        self.length = order**2

    def step(self, index: int) -> Step:
        """Return step `index`. Raises InputError unless that is from 1 to `length`."""
        require_within(
            index, 1, self.length, N_("The step must be from {low:,} to {high:,}, not {value}.")
        )
        return self._step(index)

    def written_at(self, region: Region) -> Integers:
        """Return the step at which each cell gets its number."""
        return self.square.block(*region)

    def guides(self, region: Region) -> NDArray[np.str_]:
        """Return what is pencilled in each cell before it gets its number."""
        return np.full((len(region.rows), len(region.columns)), "")

    @abstractmethod
    def _step(self, index: int) -> Step: ...


class SiameseWalk(Walkthrough):
    """
    >>> step = SiameseWalk(3).step(4)
    >>> step.cell, step.rule, step.tried
    ((2, 0), 'b', (1, 2))
    """

    method = "siamese"

    def _cell(self, number: int) -> Cell:
        run, along = divmod(number - 1, self.order)
        return (self.order // 2 + run - along) % self.order, (along - 1 - 2 * run) % self.order

    def _step(self, index: int) -> Step:
        cell = self._cell(index)
        if index == 1:
            return Step(
                1,
                cell,
                tr(
                    "Start with 1 at {cell}, the middle of the last column.",
                    cell=position_text(cell),
                ),
            )
        row, column = self._cell(index - 1)
        tried = (row - 1, column + 1)
        if tried == cell:
            return Step(
                index,
                cell,
                tr(
                    "Go up one and right one: {n:,} goes at {cell}.",
                    n=index,
                    cell=position_text(cell),
                ),
            )
        if tried == (-1, self.order):
            rule = "c"
            why = tr("Rule (c): up and right leaves by the corner, so step one to the left.")
        elif (index - 1) % self.order == 0:
            rule = "b"
            why = tr(
                "Rule (b): {tried} is taken, so from it go down one and left two.",
                tried=position_text(tried),
            )
        elif row == 0:
            rule, why = (
                "a",
                tr("Rule (a): up and right leaves by the top, so wrap to the last row."),
            )
        else:
            rule = "a"
            why = tr("Rule (a): up and right leaves by the right, so wrap to the first column.")
        return Step(index, cell, _placing(why, index, cell), rule, tried)


class DoublyEvenWalk(Walkthrough):
    """Half of every row is crossed, so each stage takes n/2 steps a row."""

    method = "doubly-even"
    block_side = 4

    def written_at(self, region: Region) -> Integers:
        # From either end, each two cells counted are one plain and one crossed.
        in_stage = (self.square.block(*region) + 1) // 2
        crossed = formulas.on_block_diagonal(*region.coordinates())
        steps: Integers = in_stage + crossed * (self.length // 2)
        return steps

    def guides(self, region: Region) -> NDArray[np.str_]:
        return np.where(formulas.on_block_diagonal(*region.coordinates()), "×", "")

    def _step(self, index: int) -> Step:
        crossed, pair = divmod(index - 1, self.length // 2)
        row, column = divmod(2 * pair, self.order)
        second = int(formulas.on_block_diagonal(np.array(row), np.array(column)) != bool(crossed))
        number, cell = 2 * pair + second + 1, (row, column + second)
        if not crossed:
            why = tr("Stage 1: count every cell from the top left, but write only in plain ones.")
            return Step(number, cell, _placing(why, number, cell), "1")
        cell = (self.order - 1 - cell[0], self.order - 1 - cell[1])
        why = tr("Stage 2: count again from the bottom right, and write only in crossed cells.")
        return Step(number, cell, _placing(why, number, cell), "2")


class LuxWalk(Walkthrough):
    method = "lux"
    block_side = 2

    def guides(self, region: Region) -> NDArray[np.str_]:
        letters = formulas.lux_letter(self.order, *region.coordinates())
        return np.array(list(formulas.LUX_LETTERS)).take(letters)

    def _corner(self, block: int) -> Cell:
        """Return the top left cell of the block that is visited after `block` others."""
        half = self.order // 2
        run, along = divmod(block, half)
        return 2 * ((2 * run - along) % half), 2 * ((half // 2 - run + along) % half)

    def _step(self, index: int) -> Step:
        block, stroke = divmod(index - 1, 4)
        top, left = self._corner(block)
        kind = int(formulas.lux_letter(self.order, np.array(top), np.array(left)))
        down, across = np.argwhere(formulas.LUX_PATTERNS[kind] == stroke + 1)[0].tolist()
        cell, letter, tried = (top + down, left + across), formulas.LUX_LETTERS[kind], None
        if stroke:
            why = tr("Follow the shape of the {letter}.", letter=letter)
        elif block == 0:
            why = tr("Start in the middle block of the top row, an {letter}.", letter=letter)
        elif block % (self.order // 2):
            why = tr("Go one block up and right, wrapping, and begin its {letter}.", letter=letter)
        else:
            tried = self._corner(block - self.order // 2)
            why = tr(
                "The block up and right is full, so go one block down and begin its {letter}.",
                letter=letter,
            )
        return Step(index, cell, _placing(why, index, cell), letter, tried)


def _placing(why: str, number: int, cell: Cell) -> str:
    return sentences(why, tr("{number:,} goes at {cell}.", number=number, cell=position_text(cell)))


WALKTHROUGHS: dict[str, type[Walkthrough]] = {
    walk.method: walk for walk in (SiameseWalk, DoublyEvenWalk, LuxWalk)
}
