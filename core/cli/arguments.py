"""The command line's grammar."""

import argparse
import re
from collections.abc import Callable
from typing import Any, NoReturn, TypeVar

from magicknight.core import __version__
from magicknight.core.errors import InputError
from magicknight.core.formats.writing import DELIMITERS
from magicknight.core.magic.methods import METHODS
from magicknight.core.numbers import parse_number, parse_whole
from magicknight.core.solver.pools import parse_choice
from magicknight.core.solver.puzzles import LEVELS
from magicknight.core.solver.solve import DEFAULT_SECONDS
from magicknight.core.text import shorten

T = TypeVar("T")


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:  # noqa: ANN401
        # An abbreviation that works today could be broken by any new flag.
        super().__init__(allow_abbrev=False, **options)
        self._negative_number_matcher = re.compile(r"-\.?\d")  # So that -16:4 is a value.

    def error(self, message: str) -> NoReturn:
        raise InputError(message)


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="magicknight-cli",
        description="Magic squares, and the fewest moves of every (a, b) knight.",
        epilog="Exit codes: 0 done, 1 the answer is no, 2 bad input or failed write, 3 undecided.",
    )
    parser.add_argument("--version", action="version", version=f"Magic Knight {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, summary, add_arguments in (
        ("magic", "print a magic square", _magic),
        ("knight", "print the knight table, one cell of it, or a route", _knight),
        ("check", "report a square's properties", _check),
        ("solve", "fill a square's blanks", _solve),
        ("puzzle", "make a puzzle with exactly one solution", _puzzle),
    ):
        command = commands.add_parser(name, help=summary, description=summary.capitalize() + ".")
        add_arguments(command)
        command.add_argument("-o", "--output", metavar="FILE", help="write to FILE")
        if name != "check":
            command.add_argument(
                "--delimiter",
                type=_delimiter,
                default=",",
                help="comma (default), semicolon or tab",
            )
            command.add_argument("--headers", action="store_true", help="label rows and columns")
    return parser


def _magic(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("order", metavar="N", type=_whole, help="1, or 3 to 1,000,000")
    add("--method", metavar="NAME", help=", ".join(METHODS))
    add("--seed", type=_whole, help="another square of the same kind")
    add("--mirror", action="store_true", help="exchange left and right, before rotating")
    add("--rotate", type=_whole, choices=(0, 90, 180, 270), default=0, help="degrees clockwise")
    add("--complement", action="store_true", help="exchange the smallest and largest numbers")
    add("--first", type=_whole, help="the first number (default 1)")
    add("--step", type=_whole, help="from each number to the next (default 1)")
    add("--sum", type=_whole, help="find a first number and step that give this magic sum")


def _knight(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("size", metavar="N", type=_whole, help="2 to 5,000")
    add("--move", metavar="A,B", type=_pair, help="print just this piece's number of moves")
    add("--route", action="store_true", help="print one of its shortest routes instead")
    add("--from", dest="start", metavar="ROW,COLUMN", type=_pair, help="its start (default 0,0)")
    add("--to", dest="goal", metavar="ROW,COLUMN", type=_pair, help="its goal (default N-1,N-1)")


def _check(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a square, or - for standard input")
    parser.add_argument("--json", action="store_true", help="report as JSON")


def _solve(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="a square with blanks, or - for standard input")
    add(
        "--numbers",
        metavar="FIRST:STEP|LIST|any",
        type=_explained(parse_choice),
        help="by default 1 to N*N if the clues fit that, else any",
    )
    add("--sum", type=_explained(parse_number), help="the magic sum")
    add("--count", action="store_true", help="print how many solutions there are")
    add(
        "--time-limit",
        metavar="SECONDS",
        type=_seconds,
        default=DEFAULT_SECONDS,
        help="default %(default)g",
    )


def _puzzle(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("order", metavar="N", type=_whole, help="3 to 6")
    parser.add_argument("--seed", type=_whole, help="the same seed gives the same puzzle")
    parser.add_argument("--level", choices=LEVELS, default="medium", help="default %(default)s")


def _explained(parse: Callable[[str], T]) -> Callable[[str], T]:
    """Keep the parser's own message, which argparse would replace with a vague one."""

    def convert(text: str) -> T:
        try:
            return parse(text)
        except InputError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return convert


_whole = _explained(parse_whole)


def _pair(text: str) -> tuple[int, int]:
    parts = text.split(",")
    if len(parts) != 2:
        raise argparse.ArgumentTypeError(f"'{shorten(text)}' is not two numbers, such as 1,2")
    return _whole(parts[0]), _whole(parts[1])


def _seconds(text: str) -> float:
    seconds = _explained(parse_number)(text)
    if not 0 < seconds < 10**9:
        raise argparse.ArgumentTypeError(f"'{shorten(text)}' is not between 0 and a billion")
    return float(seconds)


def _delimiter(text: str) -> str:
    delimiter = DELIMITERS.get(text.lower(), text.replace("\\t", "\t"))
    if delimiter not in DELIMITERS.values():
        raise argparse.ArgumentTypeError(f"'{shorten(text)}' is not comma, semicolon or tab")
    return delimiter
