"""A part-filled square as the solver sees it, and the simple reasons it can be hopeless."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from magicknight.core.grid import Cell
from magicknight.core.magic.lines import Line, LineWording
from magicknight.core.magic.square import Square
from magicknight.core.numbers import Number, readable
from magicknight.core.solver.constraints import Constraint, constraints
from magicknight.core.solver.pools import Pool
from magicknight.core.text import N_, position_text, sentences, tr, trn

_NEEDS = LineWording(
    N_("Row {number:,} needs {need} more."),
    N_("Column {number:,} needs {need} more."),
    N_("The {arrow} diagonal needs {need} more."),
)


class OpenSum(NamedTuple):
    """A constraint, as the clues leave it."""

    constraint: Constraint
    blanks: list[Cell]
    filled: Number  # The total of its other cells.

    @property
    def line(self) -> Line:
        """Only for a member of `Position.lines`."""
        assert self.constraint.line
        return self.constraint.line


class Position:
    """`square` with the numbers of `pool`: its clues, blanks, sums and unused numbers."""

    def __init__(self, square: Square, pool: Pool) -> None:
        self.square, self.pool, self.order = square, pool, square.order
        self.clues = {
            (row, column): value
            for row, values in enumerate(square.rows())
            for column, value in enumerate(values)
            if value is not None
        }
        self.blanks = square.blanks()
        self.sums = [self._open_sum(constraint) for constraint in constraints(self.order)]
        self.lines = self.sums[: 2 * self.order + 2]  # Rows, columns and the two diagonals.
        self.unused = sorted((Counter(pool.numbers) - Counter(self.clues.values())).elements())
        full = (line.filled for line in self.lines if not line.blanks)
        self.total = next(full, None) if pool.total is None else pool.total

    def _open_sum(self, constraint: Constraint) -> OpenSum:
        cells = constraint.cells
        blanks = [cell for cell in cells if cell not in self.clues]
        return OpenSum(constraint, blanks, sum(self.clues.get(cell, 0) for cell in cells))

    def need(self, group: OpenSum) -> Number:
        """Return what the blanks of `group` must total. The magic sum must be known."""
        assert self.total is not None
        return self.total * group.constraint.multiple - group.filled

    def contradiction(self) -> str | None:
        """Say why there is no solution, if there is a simple reason."""
        if self.pool.numbers is not None and (
            reason := self._pool_contradiction(self.pool.numbers)
        ):
            return reason
        if self.total is None:
            return None
        for line in sorted(self.lines, key=lambda line: len(line.blanks)):
            if reason := self._line_contradiction(line):
                return reason
        return self._order_contradiction(self.total)

    def _pool_contradiction(self, numbers: list[Number]) -> str | None:
        stock = Counter(numbers)
        for cell, value in self.clues.items():
            words = {"value": readable(value), "cell": position_text(cell)}
            if value not in stock:
                return tr("{value} at {cell} is not among the allowed numbers.", **words)
            stock[value] -= 1
            if stock[value] < 0:
                return tr("{value} at {cell} is a repeat.", **words)
        share = Fraction(sum(numbers), self.order)
        if share != self.total:
            return tr(
                "Shared among the rows, the allowed numbers make {sum} each.", sum=readable(share)
            )
        return None

    def _line_contradiction(self, line: OpenSum) -> str | None:
        need, count = self.need(line), len(line.blanks)
        if count == 0 and need:
            return line.constraint.wrong_total_text(self.order, line.filled, line.filled + need)
        if count == 0 or self.pool.numbers is None or self._unused_can_total(need, count):
            return None
        premise = line.line.sentence(_NEEDS, self.order, need=readable(need))
        if count == 1:
            return sentences(premise, tr("That isn't among the unused numbers."))
        conclusion = trn(
            "No {count} unused number makes that.", "No {count} unused numbers make that.", count
        )
        return sentences(premise, conclusion)

    def _unused_can_total(self, need: Number, count: int) -> bool:
        """Exact for one or two numbers. For more, it only checks the range."""
        if count == 1:
            return need in self.unused
        if count == 2:
            return bool(pair_members(self.unused, need))
        return sum(self.unused[:count]) <= need <= sum(self.unused[-count:])

    def _order_contradiction(self, total: Number) -> str | None:
        if self.order == 2 and len(set(self.pool.numbers or ())) > 1:
            return tr("In order 2, equal sums need all four numbers to be the same.")
        centre = self.clues.get((1, 1))
        if self.order == 3 and centre is not None and 3 * centre != total:
            return tr(
                "The centre of order 3 must be a third of the magic sum, {third}, not {centre}.",
                third=readable(Fraction(total, 3)),
                centre=readable(centre),
            )
        return None


def pair_members(unused: list[Number], need: Number) -> set[Number]:
    """Return the unused numbers that make `need` with another one.

    >>> sorted(pair_members([1, 2, 3, 4], 6))
    [2, 4]
    """
    stock = Counter(unused)
    return {number for number in stock if stock[need - number] > (2 * number == need)}
