"""One cell of a solution, with the simplest reason for it."""

from magicknight.core.errors import InputError
from magicknight.core.magic.square import Square
from magicknight.core.numbers import Number, readable
from magicknight.core.progress import Progress
from magicknight.core.solver.deductions import Deduction, deduce
from magicknight.core.solver.linear import LinearSystem
from magicknight.core.solver.pools import Choice
from magicknight.core.solver.position import Position
from magicknight.core.solver.solve import Verdict, solve
from magicknight.core.text import N_, position_text, tr, translate


def hint(
    square: Square,
    numbers: Choice | None = None,
    total: Number | None = None,
    progress: Progress | None = None,
    *,
    require: frozenset[str] = frozenset(),
) -> Deduction:
    """Fill one blank. The arguments are those of `solve`.

    Raises InputError, with the reason, if the square has no solution or no blank.

    >>> hint(Square.of([[8, 1, None], [None, 5, None], [None] * 3]))[:2]
    ((0, 2), 6)
    """
    outcome = solve(square, numbers, total, require=require, progress=progress)
    position = Position(square, outcome.pool, require)
    if not outcome.solutions:
        raise InputError(outcome.summary())
    if not position.blanks:
        raise InputError(tr("There is no blank left to fill."))
    if deduction := deduce(position):
        return deduction
    forced = LinearSystem(position).forced()
    tightest = min((line.blanks for line in position.lines if line.blanks), key=len)
    cell = next(iter(forced), tightest[0])
    value = outcome.solutions[0].value(cell)
    assert value is not None
    if forced and require:
        template = N_(
            "Adding and subtracting the required sums leaves just {cell}, which must be {value}."
        )
        plain = N_("Adding and taking away the sums leaves just the lit cell. It is {value}.")
    elif forced:
        template = N_(
            "Adding and subtracting whole lines leaves just {cell}, which must be {value}."
        )
        plain = N_("Adding and taking away whole lines leaves just the lit cell. It is {value}.")
    elif outcome.verdict is Verdict.ONE:
        template = N_(
            "No short rule applies. At {cell}, every number but {value} leads to a dead end."
        )
        plain = N_("In the lit cell, every number but {value} gets you stuck later on.")
    else:
        template = N_("No simple rule forces a cell. {value} at {cell} is a choice that works out.")
        plain = N_("You have to choose here, and {value} in the lit cell works out.")
    return Deduction(
        cell,
        value,
        translate(template, cell=position_text(cell), value=readable(value)),
        (cell,),
        tr("Look at {cell}, and the lines through it.", cell=position_text(cell)),
        tr("Look at the lit cell. Try a number there, and see what follows."),
        translate(plain, value=readable(value)),
    )
