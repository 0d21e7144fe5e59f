"""The `solve` command."""

from argparse import ArgumentParser, Namespace

from magicknight.core.cli.exits import Exit
from magicknight.core.cli.input import add_input_arguments, choices_text, read_one
from magicknight.core.cli.output import (
    add_fractions_argument,
    add_grid_arguments,
    note,
    write_grid,
    write_line,
)
from magicknight.core.cli.values import explained, seconds
from magicknight.core.formats.typed import typed_number
from magicknight.core.progress import Progress
from magicknight.core.solver.pools import parse_choice
from magicknight.core.solver.solve import DEFAULT_SECONDS, Verdict, solve

SUMMARY = "fill a square's blanks"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="a square with blanks, or - for standard input")
    add(
        "--numbers",
        metavar="FIRST:STEP|LIST|any",
        type=explained(parse_choice),
        help="by default 1 to N*N if the clues fit that, else any",
    )
    add("--sum", type=explained(typed_number), help="the magic sum")
    add("--count", action="store_true", help="print how many solutions there are")
    add(
        "--time-limit",
        metavar="SECONDS",
        type=seconds,
        default=DEFAULT_SECONDS,
        help="default %(default)g",
    )
    add_input_arguments(parser, writes_grid=True)
    add_grid_arguments(parser)
    add_fractions_argument(parser)


def run(arguments: Namespace, progress: Progress) -> Exit:
    reading = read_one(arguments, progress)
    progress.begin("Searching")
    outcome = solve(
        reading.square,
        arguments.numbers,
        arguments.sum,
        count_all=arguments.count,
        seconds=arguments.time_limit,
        progress=progress,
    )
    note(outcome.summary())
    if outcome.verdict is Verdict.NONE and any(
        other.options.blank != arguments.blank for other in reading.alternatives
    ):
        note("The zeros may be blanks.")
    if reading.alternatives:
        note(choices_text(reading.alternatives))
    if arguments.count and not outcome.is_final:
        note("The count was not finished within the time limit; --time-limit raises it.")
        return Exit.UNDECIDED
    if arguments.count:
        write_line("infinite" if outcome.freedom else outcome.count, arguments)
    elif outcome.solutions:
        write_grid(outcome.solutions[0], arguments, progress)
    return {Verdict.NONE: Exit.NO, Verdict.UNDECIDED: Exit.UNDECIDED}.get(
        outcome.verdict, Exit.DONE
    )
