"""Recognising a multiplication square, whose lines have one product."""

import math
from collections.abc import Iterator
from fractions import Fraction

import numpy as np

from magicknight.core.grid import Block, Grid
from magicknight.core.magic.scaled import quotient
from magicknight.core.magic.survey import Survey
from magicknight.core.numbers import Number
from magicknight.core.progress import Progress

_PRIME = 2**61 - 1
_LINES_AT_ONCE = 64


def common_product(survey: Survey, progress: Progress) -> Number | None:
    """Return the product that a complete square's rows, columns and diagonals share, if any.

    A product of 0 says nothing about the other numbers, and doesn't count. Nor does order 1.
    """
    if survey.order == 1:
        return None
    lines = _lines(survey.scaled)
    first = np.sort(next(lines))
    if 0 in first:
        return None
    top, bottom = _remainders(first)
    wanted = None
    for line in lines:
        progress.check()
        if np.array_equal(np.sort(line), first):
            continue
        # Long products are slow, and their remainders tell nearly all unequal ones apart.
        other_top, other_bottom = _remainders(line)
        if (top * other_bottom - other_top * bottom) % _PRIME:
            return None
        wanted = wanted or _product(first)
        if _product(line) != wanted:
            return None
    return quotient(wanted or _product(first), survey.factor**survey.order)


def _lines(grid: Grid) -> Iterator[Block]:
    order = grid.shape[0]
    every = range(order)
    falling, rising = [], []
    for row in every:
        values = grid.block(range(row, row + 1), every)[0]
        falling.append(values.item(row))
        rising.append(values.item(order - 1 - row))
        yield values
    yield np.array(falling, object)
    yield np.array(rising, object)
    for left in range(0, order, _LINES_AT_ONCE):
        yield from grid.block(every, every[left : left + _LINES_AT_ONCE]).T


def _remainders(line: Block) -> tuple[int, int]:
    """Return the product's numerator and denominator, uncancelled, modulo a prime."""
    top = bottom = 1
    for value in line.tolist():
        top, bottom = top * value.numerator % _PRIME, bottom * value.denominator % _PRIME
    return top, bottom


def _product(line: Block) -> Fraction:
    values = line.tolist()
    return Fraction(
        math.prod(value.numerator for value in values),
        math.prod(value.denominator for value in values),
    )
