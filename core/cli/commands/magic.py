"""The `magic` command."""

from argparse import ArgumentParser, Namespace
from contextlib import suppress

from magicknight.core.cli.commands import Exit
from magicknight.core.cli.output import add_fractions_argument, add_grid_arguments, note, write_grid
from magicknight.core.cli.values import explained, whole
from magicknight.core.errors import InputError, WriteError
from magicknight.core.magic.constructed import ConstructedSquare, numbers_for_sum
from magicknight.core.magic.methods import METHODS
from magicknight.core.progress import Progress
from magicknight.core.solver.pools import is_worth_solving
from magicknight.core.typed_numbers import typed_unambiguous

SUMMARY = "print a magic square"


def add_arguments(parser: ArgumentParser) -> None:
    add, number = parser.add_argument, explained(typed_unambiguous)
    add("order", metavar="N", type=whole, help="the order (size): 1, or 3 to 1,000,000")
    add("--method", metavar="NAME", help=", ".join(METHODS))
    add("--seed", type=whole, help="another square of the same kind")
    add("--mirror", action="store_true", help="swap left and right, before rotating")
    add("--rotate", type=whole, choices=(0, 90, 180, 270), default=0, help="degrees clockwise")
    add("--complement", action="store_true", help="swap the smallest and largest numbers")
    add("--first", type=number, help="the first number (default 1)")
    add("--step", type=number, help="from each number to the next (default 1)")
    add("--sum", type=number, help="find a first number and step that give this magic sum")
    add_grid_arguments(parser)
    add_fractions_argument(parser)


def run(arguments: Namespace, progress: Progress) -> Exit:
    first, step = arguments.first, arguments.step
    if arguments.sum is not None:
        try:
            first, step = numbers_for_sum(arguments.order, arguments.sum, first, step)
        except InputError as error:
            if advice := _solver_advice(arguments):
                raise InputError(f"{error} {advice}") from error
            raise
    square = ConstructedSquare(
        arguments.order,
        arguments.method,
        seed=arguments.seed,
        mirror=arguments.mirror,
        turns=arguments.rotate // 90,
        complement=arguments.complement,
        first=1 if first is None else first,
        step=1 if step is None else step,
    )
    write_grid(square, arguments, progress)
    if square.first <= 0 and (advice := _solver_advice(arguments)):
        with suppress(WriteError):  # The square is written, and that is what was asked.
            note(advice)
    return Exit.DONE


def _solver_advice(arguments: Namespace) -> str:
    """Point to the solver, if only a sum was asked for and positive numbers may make it."""
    order, total = arguments.order, arguments.sum
    is_sum_alone = total is not None and arguments.first is None and arguments.step is None
    if not (is_sum_alone and is_worth_solving(order, total)):
        return ""
    return (
        "For different positive whole numbers, not evenly spaced, run "
        f"`solve --numbers positive --sum {total}` on a blank square of order {order}."
    )
