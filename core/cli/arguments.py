"""The command line's grammar."""

import argparse
import re
from typing import Any, NoReturn

from magicknight.core import __version__
from magicknight.core.cli.commands import check, knight, magic, puzzle, solve
from magicknight.core.errors import InputError

_COMMANDS = {"magic": magic, "knight": knight, "check": check, "solve": solve, "puzzle": puzzle}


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
    for name, module in _COMMANDS.items():
        summary = module.SUMMARY
        command = commands.add_parser(name, help=summary, description=summary.capitalize() + ".")
        command.set_defaults(run=module.run)
        module.add_arguments(command)
        command.add_argument("-o", "--output", metavar="FILE", help="write to FILE")
    return parser
