"""A part-filled square as the solver sees it, and the simple reasons it can be hopeless."""

from collections import Counter
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from magicknight.core.grid import Cell
from magicknight.core.magic.lines import Line, LineWording
from magicknight.core.magic.square import Square
from magicknight.core.numbers import Number, readable
from magicknight.core.solver.constraints import Constraint, constraints
from magicknight.core.solver.pools import Pool, PositiveNumbers
from magicknight.core.solver.scale import Scale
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

    def __init__(self, square: Square, pool: Pool, require: frozenset[str] = frozenset()) -> None:
        self.require = require
        self.square, self.pool, self.order = square, pool, square.order
        self.clues = {
            (row, column): value
            for row, values in enumerate(square.rows())
            for column, value in enumerate(values)
            if value is not None
        }
        self.blanks = square.blanks()
        self.sums = [self._open_sum(constraint) for constraint in constraints(self.order, require)]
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

    @property
    def uses_whole_pool(self) -> bool:
        return len(self.pool.numbers or ()) == self.order**2

    def on_scale(self, scale: Scale) -> "Position":
        """Return the same question in the whole numbers of `scale`."""
        square = self.square.with_cells({c: scale.whole(v) for c, v in self.clues.items()})
        pool = self.pool._replace(
            numbers=self.pool.numbers and [scale.whole(number) for number in self.pool.numbers],
            total=None if self.total is None else scale.whole(self.total, self.order),
        )
        return Position(square, pool, self.require)

    def contradiction(self) -> str | None:
        """Say why there is no solution, if there is a simple reason."""
        if reason := self._requirement_contradiction():
            return reason
        if self.pool.numbers and (reason := self._pool_contradiction(self.pool.numbers)):
            return reason
        if self.pool.positive and (reason := self._positive_contradiction(self.pool.positive)):
            return reason
        if self.total is None:
            return None
        for line in sorted(self.lines, key=lambda line: len(line.blanks)):
            if reason := self._line_contradiction(line):
                return reason
        for group in self.sums[len(self.lines) :] if self.require else ():
            if reason := self._group_contradiction(group):
                return sentences(group.constraint.rule_text(), reason)
        return self._order_contradiction(self.total)

    def _requirement_contradiction(self) -> str | None:
        order, numbers = self.order, self.pool.numbers
        if "most-perfect" in self.require:
            if order % 4:
                return tr("The order of a most-perfect square is a multiple of 4.")
            if sorted(numbers or ()) != list(range(1, order**2 + 1)):
                return tr("A most-perfect square holds 1 to {last}.", last=order**2)
        is_limited = numbers or self.pool.positive
        if "pandiagonal" in self.require and order == 3 and is_limited and self._are_mixed():
            return tr("In a pandiagonal square of order 3, all nine numbers are the same.")
        # Either property makes a quarter of the cells total order / 4 times the magic sum.
        if self.require and order % 4 == 2 and self.total is not None and is_limited:
            scale = Scale.of(numbers) if numbers else Scale()
            if scale.whole(self.total, order) % 2 == 1:
                return tr(
                    "With these numbers, no square of order {order} is pandiagonal or associative: "
                    "a quarter of its cells would need a total that they can't make.",
                    order=order,
                )
        return None

    def _are_mixed(self) -> bool:
        """Return whether the pool rules out one number in every cell."""
        if self.pool.positive:
            return bool(self.blanks) or not self.pool.positive.clues_may_repeat
        return max(Counter(self.pool.numbers).values()) < self.order**2

    def _positive_contradiction(self, rule: PositiveNumbers) -> str | None:
        seen: set[Number] = set()
        for cell, value in self.clues.items():
            words = {"value": readable(value), "cell": position_text(cell)}
            if value.denominator != 1 or value < (0 if rule.clues_may_repeat else 1):
                return tr("{value} at {cell} is not a positive whole number.", **words)
            if value in seen and not rule.clues_may_repeat:
                return tr("{value} at {cell} is a repeat.", **words)
            seen.add(value)
        if self.total is None:
            return None
        if self.total.denominator != 1:
            return tr("Whole numbers can't total {sum}.", sum=readable(self.total))
        smallest = islice(
            (n for n in range(1, 2 * self.order**2) if n not in seen), len(self.blanks)
        )
        least = -(-(sum(self.clues.values()) + sum(smallest)) // self.order)
        if self.blanks and self.total < least:
            return tr(
                "Even the smallest unused numbers need a magic sum of {least}, not {sum}.",
                least=readable(least),
                sum=readable(self.total),
            )
        return None

    def _group_contradiction(self, group: OpenSum) -> str | None:
        need, size = self.need(group), len(group.blanks)
        if size == 0 and need:
            return group.constraint.wrong_total_text(self.order, group.filled, group.filled + need)
        if size and self.pool.numbers and not self._unused_can_total(need, size):
            return tr(
                "The unused numbers can't make the {need} that is missing.", need=readable(need)
            )
        return None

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
        if self.uses_whole_pool and share != self.total:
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
        if self.order == 2 and (self.pool.numbers or self.pool.positive) and self._are_mixed():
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
