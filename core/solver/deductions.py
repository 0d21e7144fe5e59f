"""The reasoning a person does, one cell at a time. It gives the hints and grades the puzzles."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from magicknight.core.grid import Cell
from magicknight.core.magic.lines import LineWording
from magicknight.core.numbers import Number, readable
from magicknight.core.solver.position import OpenLine, Position, pair_members
from magicknight.core.text import N_, position_text, sentences, tr

_ONLY_BLANK = LineWording(
    N_("{cell} is the only blank in row {number:,}."),
    N_("{cell} is the only blank in column {number:,}."),
    N_("{cell} is the only blank in the {arrow} diagonal."),
)
_TWO_BLANKS = LineWording(
    N_("The two blanks in row {number:,} need {need}."),
    N_("The two blanks in column {number:,} need {need}."),
    N_("The two blanks in the {arrow} diagonal need {need}."),
)


class Deduction(NamedTuple):
    """The value of one blank, and the reason in translated sentences."""

    cell: Cell
    value: Number
    explanation: str


Rule = Callable[[Position], Deduction | None]


def last_in_line(position: Position) -> Deduction | None:
    """A line with one blank is a subtraction."""
    if position.total is None:
        return None
    for line in position.lines:
        if len(line.blanks) == 1:
            value = position.need(line)
            cell = line.blanks[0]
            premise = line.line.sentence(_ONLY_BLANK, position.order, cell=position_text(cell))
            conclusion = tr(
                "The rest total {filled}, and the line must total {total}, so it is {value}.",
                filled=readable(line.filled),
                total=readable(position.total),
                value=readable(value),
            )
            return Deduction(cell, value, sentences(premise, conclusion))
    return None


def crossing_pairs(position: Position) -> Deduction | None:
    """Lines with two blanks each allow a few pairs. Where they cross, one number may be left."""
    if position.pool.numbers is None:
        return None
    crossing: dict[Cell, list[tuple[OpenLine, set[Number]]]] = {}
    for line in position.lines:
        if len(line.blanks) == 2:
            members = pair_members(position.unused, position.need(line))
            for cell in line.blanks:
                crossing.setdefault(cell, []).append((line, members))
    for cell, lines in crossing.items():
        common = set.intersection(*(members for _, members in lines))
        if len(common) == 1:
            value = common.pop()
            options = [_pairs_text(position, *entry) for entry in lines]
            conclusion = tr(
                "Only {value} suits them all, at {cell}.",
                value=readable(value),
                cell=position_text(cell),
            )
            return Deduction(cell, value, sentences(*options, conclusion))
    return None


def deduce(position: Position, rules: Sequence[Rule]) -> Deduction | None:
    return next(filter(None, (rule(position) for rule in rules)), None)


def _pairs_text(position: Position, line: OpenLine, members: set[Number]) -> str:
    need = position.need(line)
    pairs = [
        f"{readable(low)} + {readable(need - low)}" for low in sorted(members) if 2 * low <= need
    ]
    return sentences(
        line.line.sentence(_TWO_BLANKS, position.order, need=readable(need)),
        tr("Possible: {pairs}.", pairs=", ".join(pairs)),
    )
