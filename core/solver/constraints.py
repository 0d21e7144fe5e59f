"""The sums that a square must get right. Every part of the solver reads them from here."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

from magicknight.core.errors import InputError
from magicknight.core.grid import Cell
from magicknight.core.magic.lines import WRONG_TOTAL, Direction, Line, main_lines
from magicknight.core.numbers import Number, readable, simplest
from magicknight.core.text import N_, position_text, shorten, tr, translate

REQUIREMENTS = {
    "pandiagonal": N_("Pandiagonal"),
    "associative": N_("Associative"),
    "most-perfect": N_("Most-perfect"),
}

_GROUP_TOTALS = N_("The cells {cells} total {sum}, not {wanted}.")
_IMPLIED_IN_ORDER_4 = N_("In order 4, the cells {cells} also have the magic sum.")
_BROKEN_DIAGONAL = N_("In a pandiagonal square, the broken diagonal {cells} has the magic sum.")
_OPPOSITE = N_("In an associative square, {cells} total the same as every other opposite pair.")
_CENTRE = N_("In an associative square, the centre {cells} is the average of all the numbers.")
_BLOCK = N_("In a most-perfect square, {cells} total the same as every other 2 × 2 block.")
_HALF_APART = N_(
    "In a most-perfect square, {cells} total the same as every other pair half a diagonal apart."
)


class Constraint(NamedTuple):
    """`cells` total `multiple` times the magic sum.

    A constraint is named by its `line`, if it is one. All but the main lines have a `rule`: a
    sentence marked with `N_`, which has the field {cells} and says why they belong together.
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
def constraints(order: int, require: frozenset[str] = frozenset()) -> tuple[Constraint, ...]:
    """Return the rows, the columns and the two diagonals, the sums that they imply, then the rest.

    `require` holds keys of REQUIREMENTS. Raises InputError for any other name.
    The searches take them in this order, so the puzzle that a seed names depends on it.

    >>> len(constraints(3)), constraints(4)[10].cells
    (8, ((0, 0), (0, 3), (3, 0), (3, 3)))
    """
    lines = [Constraint(tuple(line.cells(order)), line=line) for line in main_lines(order)]
    require_known(require)
    further = [
        *(_broken_diagonals(order) if "pandiagonal" in require else ()),
        *(_opposite_pairs(order) if "associative" in require else ()),
        *(_most_perfect_groups(order) if "most-perfect" in require and order % 4 == 0 else ()),
    ]
    return (*lines, *_implied(order), *dict.fromkeys(further))


def parse_requirements(text: str) -> frozenset[str]:
    """Read keys of REQUIREMENTS between commas. Raises InputError for anything else."""
    names = frozenset(name.strip().lower() for name in text.split(","))
    require_known(names)
    return names


def requirement_titles(names: frozenset[str]) -> list[str]:
    """Return the translated titles of some keys of REQUIREMENTS, in its order."""
    return [translate(title) for name, title in REQUIREMENTS.items() if name in names]


def require_known(names: frozenset[str]) -> None:
    if unknown := names - REQUIREMENTS.keys():
        raise InputError(
            tr(
                "'{name}' can't be required. Choose from {names}.",
                name=shorten(min(unknown)),
                names=", ".join(REQUIREMENTS),
            )
        )


def _broken_diagonals(order: int) -> list[Constraint]:
    slopes = (Direction.FALLING, Direction.RISING)
    lines = [Line(direction, offset) for direction in slopes for offset in range(1, order)]
    return [Constraint(tuple(line.cells(order)), 1, line, _BROKEN_DIAGONAL) for line in lines]


def _opposite_pairs(order: int) -> list[Constraint]:
    pairs = [{(r, c), (order - 1 - r, order - 1 - c)} for r, c in product(range(order), repeat=2)]
    return [_group(pair, order, _OPPOSITE if len(pair) == 2 else _CENTRE) for pair in pairs]


def _most_perfect_groups(order: int) -> list[Constraint]:
    half = order // 2
    shapes = {_HALF_APART: [(0, 0), (half, half)], _BLOCK: [(0, 0), (0, 1), (1, 0), (1, 1)]}
    return [
        _group((((row + r) % order, (column + c) % order) for r, c in shape), order, rule)
        for rule, shape in shapes.items()
        for row, column in product(range(order), repeat=2)
    ]


def _implied(order: int) -> list[Constraint]:
    # The diagonals and two middle rows, less the outer columns, count the centre twice: so it has
    # the magic sum. Then so do the corners, and the middles of opposite edges.
    sides = product([(0, 3), (1, 2)], repeat=2) if order == 4 else ()
    return [_group(product(rows, columns), order, _IMPLIED_IN_ORDER_4) for rows, columns in sides]


def _group(cells: Iterable[Cell], order: int, rule: str) -> Constraint:
    """Return the constraint that `cells` have the same mean as the whole square."""
    members = tuple(sorted(set(cells)))
    return Constraint(members, simplest(Fraction(len(members), order)), rule=rule)
