"""The walk-throughs of even orders, which cut the square into blocks."""

from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from magicknight.core.grid import Cell, Integers, Region
from magicknight.core.magic import formulas
from magicknight.core.magic.walkthrough import (
    START,
    Arrow,
    Point,
    Step,
    Walkthrough,
    placing,
    up_and_right,
)
from magicknight.core.text import N_, tr, translate


class DoublyEvenWalk(Walkthrough):
    """Half of every row is crossed, so each stage takes n/2 steps a row."""

    method = "doubly-even"
    block_side = 4
    rules: ClassVar = {
        "1": N_("Stage 1: count every cell from the top left, but write only in plain ones."),
        "2": N_("Stage 2: count again from the bottom right, and write only in crossed cells."),
    }

    def written_at(self, region: Region) -> Integers:
        # From either end, each two cells counted are one plain and one crossed.
        in_stage = (self.square.block(*region) + 1) // 2
        crossed = formulas.on_block_diagonal(*region.coordinates())
        steps: Integers = in_stage + crossed * (self.length // 2)
        return steps

    def guides(self, region: Region) -> NDArray[np.str_]:
        return np.where(formulas.on_block_diagonal(*region.coordinates()), "×", "")

    def _place(self, index: int) -> tuple[int, Cell]:
        """Return the number that step `index` writes, and where."""
        crossed, pair = divmod(index - 1, self.length // 2)
        row, column = divmod(2 * pair, self.order)
        second = int(formulas.on_block_diagonal(np.array(row), np.array(column)) != bool(crossed))
        last, column = self.order - 1, column + second
        return 2 * pair + second + 1, (last - row, last - column) if crossed else (row, column)

    def _step(self, index: int) -> Step:
        stage, earlier = divmod(index - 1, self.length // 2)
        (number, cell), rule = self._place(index), str(stage + 1)
        arrows = (Arrow(self._place(index - 1)[1], cell),) if earlier else ()
        return Step(number, cell, placing(translate(self.rules[rule]), number, cell), rule, arrows)


class LuxWalk(Walkthrough):
    method = "lux"
    block_side = 2
    rules: ClassVar = {
        START: N_("Start in the middle block of the top row."),
        "letter": N_("In a block, write four numbers in the shape of its letter."),
        "onward": N_("Then go one block up and right, wrapping at the edges."),
        "down": N_("If that block is full, go one block down instead."),
    }

    def guides(self, region: Region) -> NDArray[np.str_]:
        letters = formulas.lux_letter(self.order, *region.coordinates())
        return np.array(list(formulas.LUX_LETTERS)).take(letters)

    def _corner(self, block: int) -> Cell:
        """Return the top left cell of the block that is visited after `block` others."""
        half = self.order // 2
        run, along = divmod(block, half)
        return 2 * ((2 * run - along) % half), 2 * ((half // 2 - run + along) % half)

    def _centre(self, block: int) -> Point:
        top, left = self._corner(block)
        return top + 0.5, left + 0.5

    def _place(self, index: int) -> tuple[Cell, str]:
        """Return the cell of step `index`, and the letter of its block."""
        block, stroke = divmod(index - 1, 4)
        top, left = self._corner(block)
        kind = int(formulas.lux_letter(self.order, np.array(top), np.array(left)))
        down, across = np.argwhere(formulas.LUX_PATTERNS[kind] == stroke + 1)[0].tolist()
        return (top + down, left + across), formulas.LUX_LETTERS[kind]

    def _step(self, index: int) -> Step:
        (block, stroke), (cell, letter) = divmod(index - 1, 4), self._place(index)
        before, here = self._centre(block - 1), self._centre(block)
        arrows: tuple[Arrow, ...] = ()
        if stroke:
            rule, arrows = "letter", (Arrow(self._place(index - 1)[0], cell),)
            why = tr("Follow the shape of the {letter}.", letter=letter)
        elif block == 0:
            rule = START
            why = tr("Start in the middle block of the top row, an {letter}.", letter=letter)
        elif block % (self.order // 2):
            rule, arrows = "onward", up_and_right(before, here, stride=2)
            why = tr("Go one block up and right, wrapping, and begin its {letter}.", letter=letter)
        else:
            rule, full = "down", (before[0] - 2, before[1] + 2)
            arrows = Arrow(before, full, is_tried=True), Arrow(before, here)
            why = tr(
                "The block up and right is full, so go one block down and begin its {letter}.",
                letter=letter,
            )
        return Step(index, cell, placing(why, index, cell), rule, arrows)
