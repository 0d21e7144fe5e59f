"""The order in which the walk chooses blanks, and what each choice settles."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from magicknight.core.grid import Integers
from magicknight.core.progress import Progress
from magicknight.core.solver.forms import Forms
from magicknight.core.solver.position import Position

_MAX_TOTAL = 2**61


class Plan(NamedTuple):
    """The first two arguments of a Walker."""

    forms: Integers
    starts: Integers


def make_plan(
    position: Position,
    forms: Forms,
    least: Sequence[int],
    most: Sequence[int],
    progress: Progress,
) -> Plan | None:
    """Plan a walk in which any k blanks total from `least[k]` to `most[k]`.

    Returns None if the walk's arithmetic wouldn't fit 64 bits. `forms` is rearranged.
    """
    index = {cell: i for i, cell in enumerate(position.blanks)}
    groups = [[index[cell] for cell in group.blanks] for group in position.sums]
    # With a list, the first full line gives the sum. Without one, small sums are tried first.
    sum_columns = np.flatnonzero(forms.weights[forms.sum]) if position.pool.positive else ()
    columns = [int(column) for column in sum_columns[:1]]
    if columns:
        forms.exchange(forms.sum, columns[0])
    chooses_sum = bool(columns)
    while len(columns) < len(forms.free):
        progress.check()
        columns.append(_choose_next(forms, columns, groups))
    table = np.column_stack([forms.constants, forms.weights[:, columns]])
    if not chooses_sum:
        table = np.insert(table, 1, 0, axis=1)
    levels = [_level(row) for row in table.tolist()]

    def form(blanks: list[int]) -> list[int]:
        divisor = math.lcm(*forms.divisors[blanks])
        terms = (divisor // forms.divisors[blanks]) @ table[blanks]
        bounds = (least[len(blanks)] * divisor, most[len(blanks)] * divisor)
        return [blanks[0] if len(blanks) == 1 else -1, divisor, *bounds, *terms]

    by_level: list[list[list[int]]] = [[] for _ in range(table.shape[1] - 1)]
    for blank in range(forms.sum):
        by_level[levels[blank]].append(form([blank]))
    for group in [*groups, list(range(forms.sum))]:
        # Once the sum is known, so is the total of the blanks that a group still has open.
        for level in {max(levels[unknown], levels[forms.sum]) for unknown in [*group, forms.sum]}:
            if len(rest := [blank for blank in group if levels[blank] > level]) > 1:
                by_level[level].append(form(rest))
    rows = [row for level_rows in by_level for row in level_rows]
    largest = max(row[3] + abs(row[4]) + most[1] * sum(map(abs, row[5:])) + row[1] for row in rows)
    if largest > _MAX_TOTAL:
        return None
    return Plan(np.array(rows, np.int64), np.cumsum([0, *map(len, by_level)], dtype=np.int64))


def _choose_next(forms: Forms, chosen: list[int], groups: list[list[int]]) -> int:
    """Make free the blank that settles most others, or else is in the fullest groups."""
    open_columns = [column for column in range(len(forms.free)) if column not in chosen]
    weights = forms.weights[: forms.sum, open_columns].tolist()
    directions = {blank: _direction(row) for blank, row in enumerate(weights) if any(row)}
    settled_together = Counter(directions.values())
    tightness: dict[tuple[int, ...], float] = dict.fromkeys(settled_together, 0)
    for group in groups:
        rest = {directions[blank] for blank in group if blank in directions}
        for direction in rest if len(rest) > 1 else ():
            tightness[direction] += 0.25 ** len(rest)
    blank = max(
        directions, key=lambda b: (settled_together[directions[b]], tightness[directions[b]])
    )
    column = min(
        (column for column in open_columns if forms.weights[blank, column]),
        key=lambda column: abs(forms.weights[blank, column]),
    )
    forms.exchange(blank, column)
    return column


def _direction(weights: list[int]) -> tuple[int, ...]:
    """Return the same for all multiples of `weights`."""
    common = math.gcd(*weights) * (1 if next(filter(None, weights)) > 0 else -1)
    return tuple(weights if common == 1 else [weight // common for weight in weights])


def _level(terms: list[int]) -> int:
    """Return the last level on which a constant and weights depend."""
    return max((level for level, weight in enumerate(terms[1:]) if weight), default=0)
