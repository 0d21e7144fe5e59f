"""Which properties a square with blanks can no longer have, however it is filled in."""

import numpy as np

from magicknight.core.grid import Grid, Region, blanks_in
from magicknight.core.magic.lines import WRONG_TOTAL, Direction, Line
from magicknight.core.magic.report import Finding
from magicknight.core.magic.totals import LineTotals
from magicknight.core.numbers import Number, readable
from magicknight.core.progress import Progress
from magicknight.core.text import position_text, sentences, tr

_PATTERN_ORDER = 100  # Beyond this only the lines' totals are used, which costs no more reading.


def find_obstacles(
    grid: Grid,
    totals: LineTotals,
    usual: Number | None,
    known: dict[str, Finding],
    progress: Progress,
) -> dict[str, Finding]:
    """Return what rules out each property that the filled cells rule out.

    `usual` is the commonest total, and `known` has the findings `distinct` and `normal` for the
    filled cells. Each obstacle is a proof; the lack of one doesn't promise a completion.
    """
    order = totals.order
    found = {name: None if finding.holds else finding for name, finding in known.items()}
    found["semimagic"] = _unequal_lines(totals, usual, diagonals=0)
    magic = found["magic"] = _unequal_lines(totals, usual, diagonals=1)
    pandiagonal = found["pandiagonal"] = magic or _unequal_lines(totals, usual, diagonals=order)
    found["associative"] = found["bimagic"] = magic
    if not magic and order <= _PATTERN_ORDER:
        found["associative"] = _unequal_pairs(grid)
        found["bimagic"] = _unequal_squares(grid, progress)
    if order % 4:
        found["most_perfect"] = Finding(False, tr("The order is not a multiple of 4."))
    else:  # A most-perfect square is pandiagonal.
        found["most_perfect"] = found["normal"] or pandiagonal
    return {name: finding for name, finding in found.items() if finding}


def _unequal_lines(totals: LineTotals, usual: Number | None, diagonals: int) -> Finding | None:
    """Compare the full rows and columns, and `diagonals` diagonals each way."""
    full: dict[Line, Number] = {}
    for direction in Direction:
        count = totals.order if direction in (Direction.ROW, Direction.COLUMN) else diagonals
        for offset in np.flatnonzero(totals.blank_counts[direction][:count] == 0).tolist():
            full[Line(direction, offset)] = totals.sums[direction].item(offset)
    if len(set(full.values())) < 2:
        return None
    model = next((line for line, total in full.items() if total == usual), next(iter(full)))
    wrong = next(line for line, total in full.items() if total != full[model])
    evidence = wrong.sentence(
        WRONG_TOTAL, totals.order, sum=readable(full[wrong]), wanted=readable(full[model])
    )
    return Finding(False, evidence, lines=(wrong, model))


def _unequal_squares(grid: Grid, progress: Progress) -> Finding | None:
    if not (found := _unequal_lines(LineTotals(grid, progress, 2), None, diagonals=1)):
        return None
    evidence = sentences(
        tr("With each cell squared, the lines have different totals."), found.evidence
    )
    return Finding(False, evidence, lines=found.lines)


def _unequal_pairs(grid: Grid) -> Finding | None:
    block, last = grid.block(*Region.whole(grid)), grid.shape[0] - 1
    filled = ~blanks_in(block)
    pairs = {}
    for row, column in np.argwhere(filled & filled[::-1, ::-1]).tolist():
        pair = (row, column), (last - row, last - column)
        pairs[block.item(pair[0]) + block.item(pair[1])] = pair
        if len(pairs) == 2:
            (one, first), (other, second) = pairs.items()
            evidence = tr(
                "With the cell opposite, {first} totals {one}, but {second} totals {other}.",
                first=position_text(first[0]),
                one=readable(one),
                second=position_text(second[0]),
                other=readable(other),
            )
            return Finding(False, evidence, (*first, *second))
    return None
