"""A construction as numbered steps. Any step of any order is computed directly."""

from abc import ABC, abstractmethod
from typing import ClassVar, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from magicknight.core.errors import require_within
from magicknight.core.grid import Cell, Integers, Region
from magicknight.core.magic.constructed import ConstructedSquare
from magicknight.core.text import N_, position_text, sentences, tr

Point: TypeAlias = tuple[float, float]  # In cells. A cell's own position is its centre.
START = "start"  # The rule of the first step.


class Arrow(NamedTuple):
    """A move that a step's sentence speaks of. Either end may lie just outside the square."""

    tail: Point
    tip: Point
    is_tried: bool = False  # As opposed to made.


class Step(NamedTuple):
    number: int
    cell: Cell
    sentence: str
    rule: str  # A key of the walk-through's rules.
    arrows: tuple[Arrow, ...] = ()
    tried: Cell | None = None  # The cell that was wanted first. It may lie just outside.


class Walkthrough(ABC):
    """Steps count from 1, and each writes one number.

    Making one raises InputError if its method doesn't cover `order`.
    """

    method: ClassVar[str]
    rules: ClassVar[dict[str, str]]  # Marked with N_.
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


def placing(why: str, number: int, cell: Cell) -> str:
    return sentences(why, tr("{number:,} goes at {cell}.", number=number, cell=position_text(cell)))


def up_and_right(tail: Point, tip: Point, stride: int = 1) -> tuple[Arrow, ...]:
    """Return the arrow of that move, or if it wraps, one that leaves and one that comes back."""
    ahead = (tail[0] - stride, tail[1] + stride)
    if ahead == tip:
        return (Arrow(tail, tip),)
    return Arrow(tail, ahead, is_tried=True), Arrow((tip[0] + stride, tip[1] - stride), tip)
