"""When to send someone who wants a certain magic sum from a construction to the solver."""

from magicknight.core.magic.constructed import magic_sum
from magicknight.core.numbers import Number
from magicknight.core.solver.pools import MAX_SOLVER_ORDER


def is_worth_solving(order: int, total: Number) -> bool:
    """Return whether the solver may find different positive whole numbers that make `total`.

    At order 3 it finds them only for the sums that evenly spaced ones make too.

    >>> is_worth_solving(4, 75), is_worth_solving(4, 33), is_worth_solving(3, 16)
    (True, False, False)
    """
    return 4 <= order <= MAX_SOLVER_ORDER and total.denominator == 1 and total >= magic_sum(order)
