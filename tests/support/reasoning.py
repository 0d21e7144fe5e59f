"""Solving a puzzle with the rules that word the hints, which never see its answer."""

from magicknight.core.solver.deductions import deduce
from magicknight.core.solver.pools import resolve
from magicknight.core.solver.position import Position


def is_solved_by(square, rules, numbers=None, total=None):
    pool = resolve(square, numbers, total)
    while deduction := deduce(Position(square, pool), rules):
        square = square.with_cells({deduction.cell: deduction.value})
    return not square.blanks()
