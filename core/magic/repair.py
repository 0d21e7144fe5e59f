"""Finding the one exchange, or the one changed cell, that makes a square magic."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from magicknight.core.grid import Cell, Grid, number_at
from magicknight.core.magic.lines import Direction
from magicknight.core.magic.report import Repair
from magicknight.core.magic.totals import LineTotals
from magicknight.core.numbers import Number, fits, quotient, readable, simplest
from magicknight.core.text import position_text, sentences, tr, trn


class _Excess(NamedTuple):
    """By how much lines exceed a wanted sum. Rows and columns that are right are left out."""

    rows: dict[int, Number]
    columns: dict[int, Number]
    diagonals: tuple[Number, Number]


def find_repair(grid: Grid, totals: LineTotals) -> Repair | None:
    """Return the edit that makes the complete square `grid` magic, if a single one does.

    The `totals` point to the cells, so at most two lines are read. A changed cell leaves
    one row off, and an exchange none or two, so the two kinds never compete. Several exchanges
    may work, but they all leave the same numbers: each gives a normal square, or none does.
    """
    return _changed_cell(grid, totals) or _exchange(grid, totals)


def _changed_cell(grid: Grid, totals: LineTotals) -> Repair | None:
    for wanted in totals.sums[Direction.ROW][:2].tolist():  # One of any two rows is right.
        excess = _excess(totals, wanted)
        if not excess or len(excess.rows) != 1 or len(excess.columns) != 1:
            continue
        ((row, amount),), (column,) = excess.rows.items(), excess.columns
        if excess.diagonals == _on_diagonals({(row, column): amount}, totals.order):
            old = number_at(grid, (row, column))
            if not fits(new := simplest(old - amount)):
                return None  # It could be neither typed nor read back from a file.
            advice = tr(
                "Change {old} at {cell} to {new}, and the square is magic.",
                old=readable(old),
                cell=position_text((row, column)),
                new=readable(new),
            )
            return Repair({(row, column): new}, advice)
    return None


def _exchange(grid: Grid, totals: LineTotals) -> Repair | None:
    wanted = quotient(sum(totals.sums[Direction.ROW].tolist()), totals.order)
    if not (excess := _excess(totals, wanted)) or not (excess.rows or excess.columns):
        return None
    amount = max((excess.rows or excess.columns).values())
    exchanges = [
        {large: low, small: high}
        for (large, high), (small, low) in _suspects(grid, excess, amount)
        if high - low == amount
        and excess.diagonals == _on_diagonals({large: amount, small: -amount}, totals.order)
    ]
    if not exchanges:
        return None
    changes = dict(sorted(exchanges[0].items()))
    first, second = changes
    advice = tr(
        "Swap {one} at {first} with {other} at {second}, and the square is magic.",
        one=readable(changes[second]),
        first=position_text(first),
        other=readable(changes[first]),
        second=position_text(second),
    )
    if others := len(exchanges) - 1:
        also = trn("{count:,} other swap works too.", "{count:,} other swaps work too.", others)
        advice = sentences(advice, also)
    return Repair(changes, advice)


def _suspects(
    grid: Grid, excess: _Excess, amount: Number
) -> Iterator[tuple[tuple[Cell, Number], tuple[Cell, Number]]]:
    """Yield pairs of cells with their values: one may be `amount` too large, the other too small.

    An exchange within a row leaves all rows right, so then any row may hold it. Likewise columns.
    """
    spans = []
    for lines in (excess.rows, excess.columns):
        line_of = {value: line for line, value in lines.items()}
        if lines and line_of.keys() != {amount, -amount}:
            return
        spans.append(
            [_only(line_of[by]) if lines else range(grid.shape[0]) for by in (amount, -amount)]
        )
    large, small = (_values(grid, rows, columns) for rows, columns in zip(*spans, strict=True))
    yield from zip(large, small, strict=True)


def _only(line: int) -> range:
    return range(line, line + 1)


def _values(grid: Grid, rows: range, columns: range) -> Iterator[tuple[Cell, Number]]:
    cells = [(row, column) for row in rows for column in columns]
    return zip(cells, grid.block(rows, columns).ravel().tolist(), strict=True)


def _excess(totals: LineTotals, wanted: Number) -> _Excess | None:
    """Return None if more lines are off than one edit can touch."""
    straight = []
    for direction in (Direction.ROW, Direction.COLUMN):
        sums = totals.sums[direction]
        wrong = np.flatnonzero(sums != wanted).tolist()
        if len(wrong) > 2:
            return None
        straight.append({line: sums.item(line) - wanted for line in wrong})
    falling, rising = (totals.sums[way].item(0) for way in (Direction.FALLING, Direction.RISING))
    return _Excess(straight[0], straight[1], (falling - wanted, rising - wanted))


def _on_diagonals(amounts: dict[Cell, Number], order: int) -> tuple[Number, Number]:
    return (
        sum(amount for (row, column), amount in amounts.items() if row == column),
        sum(amount for (row, column), amount in amounts.items() if row + column == order - 1),
    )
