"""Fractions as machine integers over one denominator, which is far quicker and smaller."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

import numpy as np

from magicknight.core.grid import INT64_MAX, SQUARE_AXES, Block, Integers, as_slice
from magicknight.core.numbers import Number, simplest


def quotient(numerator: Number, denominator: int) -> Number:
    """Divide exactly."""
    return simplest(Fraction(numerator, denominator))


@dataclass(frozen=True, eq=False)
class ScaledRow:
    """A row without blanks, not all whole. It answers like the array of its exact numbers.

    >>> ScaledRow(np.array([5, 20]), 10).tolist()
    [Fraction(1, 2), 2]
    """

    numerators: Integers
    denominator: int

    def __len__(self) -> int:
        return len(self.numerators)

    def __getitem__(self, columns: slice) -> Block:
        return np.array(ScaledRow(self.numerators[columns], self.denominator).tolist(), object)

    def item(self, column: int) -> Number:
        return quotient(self.numerators.item(column), self.denominator)

    def tolist(self) -> list[Number | None]:
        return [quotient(numerator, self.denominator) for numerator in self.numerators.tolist()]


Row: TypeAlias = Block | ScaledRow


def scaled_row(numerators: Integers, denominator: int) -> Row:
    """Store the quotients as a row. `denominator` is a positive machine integer."""
    if (numerators % denominator).any():
        return ScaledRow(numerators, denominator)
    return numerators // denominator


class MultipliedRows:
    """The grid of `rows` times `factor`, a multiple of the denominator of every scaled row."""

    axes = SQUARE_AXES

    def __init__(self, rows: Sequence[Row], factor: int) -> None:
        self._rows, self._factor = rows, factor
        self.shape = (len(rows), len(rows))

    def block(self, rows: range, columns: range) -> Block:
        return np.stack([self._multiplied(self._rows[row], as_slice(columns)) for row in rows])

    def _multiplied(self, row: Row, columns: slice) -> Block:
        if isinstance(row, ScaledRow):
            values, factor = row.numerators[columns], self._factor // row.denominator
        else:
            values, factor = row[columns], self._factor
        if factor == 1:
            return values
        if values.dtype != object:
            largest = max(int(values.max(initial=1)), -int(values.min(initial=0)))
            if largest * factor <= INT64_MAX:
                return values * factor
        products = [value and simplest(value * factor) for value in values.tolist()]
        return np.array(products, object)
