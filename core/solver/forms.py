"""The blanks and the magic sum in terms of a few of them, and what that says of the sum's range."""

import math
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from magicknight.core.progress import Progress
from magicknight.core.solver.linear import LinearSystem


class Forms:
    """Unknown i is (weights[i] · the unknowns in `free` + constants[i]) / divisors[i].

    The unknowns are those of the system. All entries are Python integers, and divisors positive.
    """

    def __init__(self, system: LinearSystem) -> None:
        self.free = list(system.free)
        rows = []
        for terms in system.general_solution():
            divisor = math.lcm(*(term.denominator for term in terms))
            rows.append([*(int(term * divisor) for term in terms), divisor])
        self._table = table = np.array(rows, dtype=object)
        self.weights, self.constants, self.divisors = table[:, :-2], table[:, -2], table[:, -1]
        self.sum = len(rows) - 1  # The magic sum's index.

    def exchange(self, unknown: int, column: int) -> None:
        """Make `unknown` free in place of `free[column]`, on which it must depend."""
        pivot = self._table[unknown].copy()
        affected = np.flatnonzero(self.weights[:, column])
        rows = self._table[affected]
        factors = rows[:, column].copy()
        rows *= pivot[column]
        rows[:, :-1] -= np.outer(factors, pivot[:-1])
        rows[:, column] = factors * pivot[-1]
        common = np.array([math.gcd(*row) for row in rows.tolist()], dtype=object)
        self._table[affected] = rows // (common if pivot[column] > 0 else -common)[:, None]
        self.free[column] = unknown

    def can_be_whole(self) -> bool:
        """Return False if some unknown is a fraction whenever the free ones are whole."""
        return all(row[-2] % math.gcd(*row[:-2], row[-1]) == 0 for row in self._table.tolist())

    def has_equal_blanks(self) -> bool:
        """Return whether two blanks are the same in every solution."""
        return len({tuple(row) for row in self._table[: self.sum].tolist()}) < self.sum


class SumRange(NamedTuple):
    least: int
    most: int | None  # None if there is no limit.


def positive_sums(system: LinearSystem, progress: Progress) -> SumRange | None:
    """Return the magic sums that leave every blank at least 1, or None if there are none.

    This is the simplex method in exact numbers. Taking the first unknown that will do at each
    step (Bland's rule) keeps it from going round in circles.
    """
    forms = Forms(system)
    # Count every unknown from 1, so that each must merely not be negative.
    forms.constants += forms.weights.sum(axis=1) - forms.divisors
    while len(negative := np.flatnonzero(forms.constants < 0)):
        progress.check()
        column = _column_that_moves(forms, int(negative[0]), 1)
        if column is None:
            return None
        forms.exchange(int(negative[0]), column)
    least, most = (_extreme_sum(forms, direction, progress) for direction in (-1, 1))
    assert least is not None
    return SumRange(math.ceil(least) + 1, None if most is None else math.floor(most) + 1)


def _extreme_sum(forms: Forms, direction: int, progress: Progress) -> Fraction | None:
    while (column := _column_that_moves(forms, forms.sum, direction)) is not None:
        progress.check()
        limits = [
            (Fraction(forms.constants[unknown], -weight), unknown)
            for unknown, weight in enumerate(forms.weights[:, column])
            if weight < 0
        ]
        if not limits:
            return None
        forms.exchange(min(limits)[1], column)
    return Fraction(forms.constants[forms.sum], forms.divisors[forms.sum])


def _column_that_moves(forms: Forms, unknown: int, direction: int) -> int | None:
    columns: list[int] = np.flatnonzero(forms.weights[unknown] * direction > 0).tolist()
    return min(columns, key=forms.free.__getitem__, default=None)
