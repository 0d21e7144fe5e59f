"""A construction as numbered steps. Any step of any order is computed directly."""

from abc import ABC, abstractmethod
from typing import ClassVar, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from magicknight.core.errors import require_within
from magicknight.core.grid import Cell, Grid, Integers, Region
from magicknight.core.magic import formulas
from magicknight.core.text import N_, position_text, sentences, tr, translate

Point: TypeAlias = tuple[float, float]  # In cells. A cell's own position is its centre.
START = "start"  # The rule of the first step.

_GO_ON = N_("Go up one and right one.")
_WRAP = N_("(a) If that leaves the square, come in from the opposite side.")


class Arrow(NamedTuple):
    """A move that a step's sentence speaks of. Either end may lie just outside the square."""

    tail: Point
    tip: Point
    is_tried: bool = False  # As opposed to made.


class Step(NamedTuple):
    number: int
    cell: Cell
    words: str  # What is done, and why.
    rule: str  # A key of the walk-through's rules.
    arrows: tuple[Arrow, ...] = ()
    tried: Cell | None = None  # The cell that was wanted first. It may lie just outside.

    @property
    def sentence(self) -> str:
        """The words after the letter of their rule, for a reader who can see the rules."""
        if self.rule not in ("a", "b", "c"):
            return self.words
        return tr("Rule ({letter}): {words}", letter=self.rule, words=self.words)


class Walkthrough(ABC):
    """Steps count from 1, and each writes one number.

    `square` is what its method builds, unvaried. `ConstructedSquare.walkthrough` makes one.
    """

    rules: ClassVar[dict[str, str]]  # Marked with N_.
    block_side = 0  # Of the blocks that the method cuts the square into, if it does.

    def __init__(self, square: Grid) -> None:
        self.square = square
        self.order = square.shape[0]
        self.length = self.order**2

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


def placing(why: str, number: int, cell: Cell) -> str:
    return sentences(why, tr("{number:,} goes at {cell}.", number=number, cell=position_text(cell)))


def up_and_right(tail: Point, tip: Point, stride: int = 1) -> tuple[Arrow, ...]:
    """Return the arrow of that move, or if it wraps, one that leaves and one that comes back."""
    ahead = (tail[0] - stride, tail[1] + stride)
    if ahead == tip:
        return (Arrow(tail, tip),)
    return Arrow(tail, ahead, is_tried=True), Arrow((tip[0] + stride, tip[1] - stride), tip)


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
            why = tr("Up and right goes off the top, so come back in at the bottom.")
        else:
            why = tr("Up and right goes off the right side, so come back in on the left.")
        return Step(index, cell, placing(why, index, cell), "a", arrows, tried)


class SiameseWalk(_DiagonalWalk):
    """Starts in the last column, and steps to the left for each new run."""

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
            why = tr("Up and right goes off the corner, so step one to the left.")
        else:
            rule, tail = "b", tried
            why = tr(
                "{tried} is taken, so from it go down one and left two.",
                tried=position_text(tried),
            )
        arrows = Arrow(previous, tried, is_tried=True), Arrow(tail, cell)
        return Step(number, cell, placing(why, number, cell), rule, arrows, tried)


class LoubereWalk(_DiagonalWalk):
    """Starts in the top row, and steps down for each new run."""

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
            "Up and right leads to {taken}, which is taken, so go down one instead.",
            taken=position_text(taken),
        )
        arrows = Arrow(previous, tried, is_tried=True), Arrow(previous, cell)
        return Step(number, cell, placing(why, number, cell), "b", arrows, taken)


class DoublyEvenWalk(Walkthrough):
    """Half of every row is crossed, so each stage takes n/2 steps a row."""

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
