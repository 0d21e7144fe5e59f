"""One cell of a solution, with the simplest reason for it."""

from magicknight.core.errors import InputError
from magicknight.core.magic.square import Square
from magicknight.core.numbers import Number, readable
from magicknight.core.progress import Progress
from magicknight.core.solver.deductions import Deduction, deduce, line_step
from magicknight.core.solver.linear import LinearSystem
from magicknight.core.solver.pools import Choice
from magicknight.core.solver.position import Position
from magicknight.core.solver.solve import Verdict, solve
from magicknight.core.solver.working import steps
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
    elif forced:
        template = N_(
            "Adding and subtracting whole lines leaves just {cell}, which must be {value}."
        )
    elif outcome.verdict is Verdict.ONE:
        template = N_(
            "No short rule applies. At {cell}, every number but {value} leads to a dead end."
        )
    else:
        template = N_(
            "No simple rule decides a cell. {value} at {cell} is a choice that works out."
        )
    if forced or outcome.verdict is Verdict.ONE:
        plain = N_("Try each choice at A and carry on. Every number but {value} gets you stuck.")
    else:
        plain = N_("You have to choose here, and {value} at A works out.")
    through = (line for line in position.lines if cell in line.blanks)
    line = min(through, key=lambda line: len(line.blanks))
    return Deduction(
        cell,
        value,
        translate(template, cell=position_text(cell), value=readable(value)),
        line.constraint.cells,
        tr("Look at {cell}, and the lines through it.", cell=position_text(cell)),
        tr("Which numbers could finish the lit line? Try one at A, and see what follows."),
        steps(line_step(position, line), translate(plain, value=readable(value))),
        (cell,),
    )
