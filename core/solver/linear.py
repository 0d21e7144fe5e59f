"""Completing a square with any numbers: exact linear algebra."""

from fractions import Fraction

from magicknight.core.grid import Cell
from magicknight.core.magic.square import Square
from magicknight.core.numbers import Number
from magicknight.core.seeded_random import SeededRandom
from magicknight.core.solver.position import Position

_Equation = dict[int, Fraction]  # Coefficients by unknown, which with the constant total 0.
_CONSTANT = -1
_TRIES = 12


class LinearSystem:
    """One equation per constraint. The unknowns are the blanks and, last, the magic sum."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._index = {cell: i for i, cell in enumerate(position.blanks)}
        self._solved: dict[int, _Equation] = {}
        self.is_consistent = True
        total = len(self._index)
        if position.total is not None:
            self._add({total: 1, _CONSTANT: -position.total})
        for constraint, blanks, filled in position.sums:
            terms: dict[int, Number] = {self._index[cell]: 1 for cell in blanks}
            self._add(terms | {total: -constraint.multiple, _CONSTANT: filled})
        self.free = [unknown for unknown in range(total + 1) if unknown not in self._solved]

    def forced(self) -> dict[Cell, Number]:
        """Return the blanks that have the same value in every solution."""
        return {
            cell: -equation.get(_CONSTANT, 0)
            for cell, unknown in self._index.items()
            if (equation := self._solved.get(unknown)) and equation.keys() <= {unknown, _CONSTANT}
        }

    def general_solution(self) -> list[list[Number]]:
        """Return, for each unknown, its coefficient for each free one, and last its constant."""
        return [
            [-self._solved[unknown].get(other, 0) for other in (*self.free, _CONSTANT)]
            if unknown in self._solved
            else [int(other == unknown) for other in (*self.free, _CONSTANT)]
            for unknown in range(len(self._index) + 1)
        ]

    def example(self, random: SeededRandom) -> Square:
        """Return a solution, with whole and different numbers if a few tries find one."""
        tries = [self._with_random_freedom(random) for _ in range(_TRIES if self.free else 1)]
        clues = set(self._position.clues.values())
        best = max(
            tries,
            key=lambda filling: (
                all(value.denominator == 1 for value in filling.values()),
                len(set(filling.values()) - clues),
            ),
        )
        return self._position.square.with_cells(best)

    def _with_random_freedom(self, random: SeededRandom) -> dict[Cell, Number]:
        order, total = self._position.order, self._position.total
        middle = order**2 if total is None else total // order
        offsets = random.shuffled(range(-(order**2), order**2 + 1))
        values: dict[int, Number] = dict(
            zip(self.free, (middle + o for o in offsets), strict=False)
        )
        if len(self._index) in values:
            values[len(self._index)] *= order
        values[_CONSTANT] = 1
        for unknown, equation in self._solved.items():
            values[unknown] = -sum(
                c * values[other] for other, c in equation.items() if other != unknown
            )
        return {cell: values[unknown] for cell, unknown in self._index.items()}

    def _add(self, terms: dict[int, Number]) -> None:
        """Gauss-Jordan elimination, one equation at a time."""
        equation = {unknown: Fraction(c) for unknown, c in terms.items() if c}
        for unknown, solved in self._solved.items():
            equation = _eliminate(equation, unknown, solved)
        unknowns = equation.keys() - {_CONSTANT}
        if not unknowns:
            self.is_consistent &= not equation
            return
        # Dividing by the smallest coefficient keeps whole numbers whole most often.
        pivot = min(unknowns, key=lambda unknown: (abs(equation[unknown]), unknown))
        equation = {unknown: c / equation[pivot] for unknown, c in equation.items()}
        self._solved = {u: _eliminate(old, pivot, equation) for u, old in self._solved.items()}
        self._solved[pivot] = equation


def _eliminate(equation: _Equation, unknown: int, solved: _Equation) -> _Equation:
    factor = equation.get(unknown)
    if not factor:
        return equation
    combined = equation | {u: equation.get(u, 0) - factor * c for u, c in solved.items()}
    return {u: c for u, c in combined.items() if c}
