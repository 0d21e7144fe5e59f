"""The reasoning a person does, one cell at a time. It gives the hints and grades the puzzles."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from magicknight.core.grid import Cell
from magicknight.core.magic.lines import LineWording
from magicknight.core.numbers import Number, readable, simplest
from magicknight.core.solver.constraints import constraints
from magicknight.core.solver.position import OpenSum, Position, pair_members
from magicknight.core.solver.working import (
    LETTERS,
    addition,
    difference,
    equation,
    quotient,
    step,
    steps,
)
from magicknight.core.text import N_, position_text, sentences, tr, translate, trn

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
_LOOK_AT = LineWording(
    N_("Look at row {number:,}."),
    N_("Look at column {number:,}."),
    N_("Look at the {arrow} diagonal."),
)
_LOOK_AT_LIT = LineWording(
    N_("Look at the lit row."), N_("Look at the lit column."), N_("Look at the lit diagonal.")
)
_LIT_ONLY_BLANK = LineWording(
    N_("The lit row has just one blank."),
    N_("The lit column has just one blank."),
    N_("The lit diagonal has just one blank."),
)
_LIT_TWO_BLANKS = LineWording(
    N_("The two blanks in the lit row need {need}."),
    N_("The two blanks in the lit column need {need}."),
    N_("The two blanks in the lit {arrow} diagonal need {need}."),
)
_FACTS_OF_FOURS = (  # In the order of FOURS.
    N_("In a 4 × 4 magic square, the four corners also total {total}."),
    N_("In a 4 × 4 magic square, the middle pairs of the top and bottom rows also total {total}."),
    N_("In a 4 × 4 magic square, the middle pairs of the left and right sides also total {total}."),
    N_("In a 4 × 4 magic square, the four middle cells also total {total}."),
)
_LONGEST_RING = 7

CENTRE_OF_3 = (1, 1)
# In order 4 these have the magic sum too: the corners, the middles of opposite edges, the centre.
FOURS = [frozenset(each.cells) for each in constraints(4) if not each.line]


class Deduction(NamedTuple):
    """The value of one blank, and the reason in translated sentences.

    `where` says where to look without giving the number away, and `cells` are the cells meant.
    The plain texts say the same for a child who sees `cells` lit, and no coordinates.
    """

    cell: Cell
    value: Number
    explanation: str
    cells: tuple[Cell, ...]
    where: str
    plain_where: str
    plain_explanation: str
    lettered: tuple[Cell, ...] = ()  # The blanks that the plain texts call A, B, C…


Rule = Callable[[Position], Deduction | None]


def last_in_line(position: Position) -> Deduction | None:
    """A line with one blank is a subtraction."""
    if position.total is None:
        return None
    for line in position.lines:
        if len(line.blanks) == 1:
            cell, value, order = line.blanks[0], simplest(position.need(line)), position.order
            premise = line.line.sentence(_ONLY_BLANK, order, cell=position_text(cell))
            conclusion = tr(
                "The rest total {filled}, and the line must total {total}, so it is {value}.",
                filled=readable(line.filled),
                total=readable(position.total),
                value=readable(value),
            )
            return Deduction(
                cell,
                value,
                sentences(premise, conclusion),
                tuple(line.line.cells(order)),
                line.line.sentence(_LOOK_AT, order),
                line.line.sentence(_LOOK_AT_LIT, order),
                steps(line.line.sentence(_LIT_ONLY_BLANK, order), _subtraction(position, line)),
            )
    return None


def crossing_pairs(position: Position) -> Deduction | None:
    """Lines with two blanks each allow a few pairs. Where they cross, one number may be left."""
    if position.pool.numbers is None or position.total is None:
        return None
    crossing: dict[Cell, list[tuple[OpenSum, set[Number]]]] = {}
    for line in position.lines:
        if len(line.blanks) == 2:
            members = pair_members(position.unused, position.need(line))
            for cell in line.blanks:
                crossing.setdefault(cell, []).append((line, members))
    for cell, lines in crossing.items():
        common = set.intersection(*(members for _, members in lines))
        if len(common) == 1:
            value = common.pop()
            words = {"value": readable(value), "cell": position_text(cell)}
            lit = {one for line, _ in lines for one in line.line.cells(position.order)}
            return Deduction(
                cell,
                value,
                sentences(
                    *(_pairs_text(position, *entry) for entry in lines),
                    tr("Only {value} suits them all, at {cell}.", **words),
                ),
                tuple(sorted(lit)),
                tr("Look at the lines through {cell} that have two blanks.", **words),
                tr("Look at the lit lines. Which pairs of numbers could finish them?"),
                steps(
                    *(_pairs_step(position, *entry) for entry in lines),
                    tr("Only {value} suits them all, so it goes where they cross.", **words),
                ),
            )
    return None


def centre_of_three(position: Position) -> Deduction | None:
    """The centre of order 3 is a third of the sum."""
    if position.order != 3 or position.total is None or CENTRE_OF_3 not in position.blanks:
        return None
    value = simplest(Fraction(position.total, 3))
    where = tr("Look at the centre.")
    reason = tr(
        "The four lines through the centre cover the square once, and the centre three times "
        "more. So the centre is a third of the magic sum: {value}.",
        value=readable(value),
    )
    plain = step(
        tr("The centre of a 3 × 3 magic square is always a third of the total:"),
        equation(quotient(position.total, 3), value),
    )
    return Deduction(CENTRE_OF_3, value, reason, (CENTRE_OF_3,), where, where, plain)


def last_of_four(position: Position) -> Deduction | None:
    """Order 4 has sets of four cells that total the same as a line."""
    if position.order != 4 or position.total is None:
        return None
    for four, fact in zip(FOURS, _FACTS_OF_FOURS, strict=True):
        blanks = four - position.clues.keys()
        if len(blanks) == 1:
            filled = sum(position.clues.get(cell, 0) for cell in four)
            value = simplest(position.total - filled)
            where = translate(fact, total=readable(position.total))
            conclusion = tr(
                "Three of them total {filled}, so the fourth is {value}.",
                filled=readable(filled),
                value=readable(value),
            )
            reason = sentences(where, conclusion)
            plain_where = sentences(tr("Look at the four lit cells."), where)
            cells = tuple(sorted(four))
            group = next(each for each in position.sums if set(each.constraint.cells) == four)
            plain = steps(where, _subtraction(position, group))
            return Deduction(min(blanks), value, reason, cells, where, plain_where, plain)
    return None


def last_in_required(position: Position) -> Deduction | None:
    """A required property brings sums of its own, and one with one blank is a subtraction."""
    if position.total is None or not position.require:
        return None
    for group in position.sums[len(position.lines) :]:
        if len(group.blanks) == 1:
            value, where = simplest(position.need(group)), group.constraint.rule_text()
            conclusion = tr(
                "That is {total}. Take away the {filled} that is there, and the blank is {value}.",
                total=readable(group.filled + value),
                filled=readable(group.filled),
                value=readable(value),
            )
            plain_where = tr("Look at the lit cells. What must they total?")
            plain = tr(
                "The lit cells must total {total}, so the blank is {value}.",
                total=readable(group.filled + value),
                value=readable(value),
            )
            if not group.filled:
                conclusion = tr("So the blank is {value}.", value=readable(value))
            cells, reason = group.constraint.cells, sentences(where, conclusion)
            return Deduction(group.blanks[0], value, reason, cells, where, plain_where, plain)
    return None


def ring_of_pairs(position: Position) -> Deduction | None:
    """Lines with two blanks form an odd ring. Together they count each blank twice."""
    if position.total is None:
        return None
    lines = [line for line in position.lines if len(line.blanks) == 2]
    ring = odd_ring([line.blanks for line in lines], _LONGEST_RING)
    if ring is None:
        return None
    chain = [lines[link] for link in ring.links]
    needs = [position.need(line) for line in chain]
    twice = sum(needs)
    together = simplest(Fraction(twice, 2))
    others = needs[1::2]  # These pairs hold every blank but the first, once.
    cell, value = ring.cells[0], simplest(together - sum(others))
    added, halved = equation(addition(needs), twice), quotient(twice, 2)
    left = difference(together, others)
    letters = LETTERS[: len(chain)]
    pairs = (
        equation(f"{one} + {next_one}", difference(position.total, [line.filled]), need)
        for one, next_one, line, need in zip(
            letters, letters[1:] + letters[0], chain, needs, strict=True
        )
    )
    premises = (
        line.line.sentence(_TWO_BLANKS, position.order, need=readable(need))
        for line, need in zip(chain, needs, strict=True)
    )
    return Deduction(
        cell,
        value,
        sentences(
            *premises,
            tr("Together they need {sum}, which counts each blank twice.", sum=added),
            tr("So these blanks total {sum}.", sum=equation(halved, together)),
            tr(
                "Without the pairs that leave out {cell}, that is {sum}.",
                cell=position_text(cell),
                sum=equation(left, value),
            ),
        ),
        tuple(ring.cells),
        tr(
            "Look at the lines that join these blanks in a ring: {cells}.",
            cells=", ".join(map(position_text, ring.cells)),
        ),
        tr("A and B are the only blanks in their line. What must they add up to? And B and C?"),
        steps(
            step(tr("Take the rest of each line from the total:"), *pairs),
            step(
                tr("Add them. Every letter is there twice, so halve it:"),
                added,
                equation(" + ".join(letters), halved, together),
            ),
            step(
                trn("Take away the pair without A:", "Take away the pairs without A:", len(others)),
                equation(letters[0], left, value),
            ),
        ),
        tuple(ring.cells),
    )


RULES = (
    last_in_line,
    last_in_required,
    crossing_pairs,
    centre_of_three,
    last_of_four,
    ring_of_pairs,
)


def deduce(position: Position, rules: Sequence[Rule] = RULES) -> Deduction | None:
    """Apply the first of `rules` that fills a blank. By default, the simplest."""
    return next(filter(None, (rule(position) for rule in rules)), None)


def _subtraction(position: Position, group: OpenSum) -> str:
    """Work out the one blank among cells that make the magic sum."""
    assert position.total is not None
    numbers = [position.clues[cell] for cell in group.constraint.cells if cell in position.clues]
    rest = equation(difference(position.total, [group.filled]), position.need(group))
    if len(numbers) < 2:
        return step(tr("Take the rest from the total:"), rest)
    return steps(
        step(tr("Add the other numbers:"), equation(addition(numbers), group.filled)),
        step(tr("Take that from the total:"), rest),
    )


def _pairs_text(position: Position, line: OpenSum, members: set[Number]) -> str:
    need = position.need(line)
    return sentences(
        line.line.sentence(_TWO_BLANKS, position.order, need=readable(need)),
        _possible_pairs(need, members),
    )


def line_step(position: Position, line: OpenSum) -> str:
    """Work out what the blanks of a lit line need, and list the pairs that could finish it."""
    if position.total is None:
        return ""
    need = position.need(line)
    if len(line.blanks) == 2 and (members := pair_members(position.unused, need)):
        return _pairs_step(position, line, members)
    working = equation(difference(position.total, [line.filled]), need)
    return step(tr("Together, the blanks in the lit line need:"), working)


def _pairs_step(position: Position, line: OpenSum, members: set[Number]) -> str:
    assert position.total is not None
    need = position.need(line)
    working = equation(difference(position.total, [line.filled]), need)
    return step(
        line.line.sentence(_LIT_TWO_BLANKS, position.order, need=working),
        _possible_pairs(need, members),
    )


def _possible_pairs(need: Number, members: set[Number]) -> str:
    pairs = [addition([low, need - low]) for low in sorted(members) if 2 * low <= need]
    return tr("Possible: {pairs}.", pairs=", ".join(pairs))


class Ring(NamedTuple):
    """Blanks in a closed chain: `links[i]` is the pair that joins `cells[i]` to the next."""

    cells: list[Cell]
    links: list[int]


@cache
def line_cells(order: int) -> list[frozenset[Cell]]:
    return [frozenset(each.cells) for each in constraints(order) if each.line]


def odd_ring(pairs: Sequence[Sequence[Cell]], longest: int) -> Ring | None:
    """Find a shortest ring of an odd number of `pairs`, with at most `longest` of them.

    The totals of such pairs fix every cell of the ring.

    >>> odd_ring([[(0, 0), (0, 2)], [(0, 2), (2, 2)], [(0, 0), (2, 2)]], 3).links
    [0, 1, 2]
    """
    partners: dict[Cell, list[tuple[Cell, int]]] = {}
    for link, (first, second) in enumerate(pairs):
        partners.setdefault(first, []).append((second, link))
        partners.setdefault(second, []).append((first, link))

    def close(cells: list[Cell], links: list[int], length: int) -> Iterator[Ring]:
        for cell, link in partners[cells[-1]]:
            if len(cells) == length:
                if cell == cells[0]:
                    yield Ring(cells, [*links, link])
            elif cell not in cells:
                yield from close([*cells, cell], [*links, link], length)

    lengths = range(3, longest + 1, 2)
    return next((ring for n in lengths for cell in partners for ring in close([cell], [], n)), None)
