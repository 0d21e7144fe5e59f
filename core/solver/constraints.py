"""The sums that a square must get right. Every part of the solver reads them from here."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

from magicknight.core.grid import Cell
from magicknight.core.magic.lines import WRONG_TOTAL, Line, main_lines
from magicknight.core.numbers import Number, readable, simplest
from magicknight.core.text import N_, position_text, translate

_GROUP_TOTALS = N_("The cells {cells} total {sum}, not {wanted}.")
_IMPLIED_IN_ORDER_4 = N_("In order 4, the cells {cells} also have the magic sum.")


class Constraint(NamedTuple):
    """`cells` total `multiple` times the magic sum.

    A constraint is named by its `line`, or else by `rule`: a sentence marked with `N_`, which has
    the field {cells} and says why they belong together.
    """

    cells: tuple[Cell, ...]
    multiple: Number = 1
    line: Line | None = None
    rule: str = ""

    def rule_text(self) -> str:
        return translate(self.rule, cells=self._cells_text()) if self.rule else ""

    def wrong_total_text(self, order: int, total: Number, wanted: Number) -> str:
        totals = {"sum": readable(total), "wanted": readable(wanted)}
        if self.line:
            return self.line.sentence(WRONG_TOTAL, order, **totals)
        return translate(_GROUP_TOTALS, cells=self._cells_text(), **totals)

    def _cells_text(self) -> str:
        return ", ".join(map(position_text, self.cells))


@cache
def constraints(order: int) -> tuple[Constraint, ...]:
    """Return the rows, the columns and the two diagonals, then the sums that they imply.

    The searches take them in this order, so the puzzle that a seed names depends on it.

    >>> len(constraints(3)), constraints(4)[10].cells
    (8, ((0, 0), (0, 3), (3, 0), (3, 3)))
    """
    lines = [Constraint(tuple(line.cells(order)), line=line) for line in main_lines(order)]
    return (*lines, *_implied(order))


def _implied(order: int) -> list[Constraint]:
    # The diagonals and two middle rows, less the outer columns, count the centre twice: so it has
    # the magic sum. Then so do the corners, and the middles of opposite edges.
    sides = product([(0, 3), (1, 2)], repeat=2) if order == 4 else ()
    return [_group(product(*pair), order, _IMPLIED_IN_ORDER_4) for pair in sides]


def _group(cells: Iterable[Cell], order: int, rule: str) -> Constraint:
    """Return the constraint that `cells` have the same mean as the whole square."""
    members = tuple(sorted(set(cells)))
    return Constraint(members, simplest(Fraction(len(members), order)), rule=rule)
