"""The entry point of `magicknight-cli`: its grammar, and an exit code for every way to end."""

import argparse
import io
import re
import signal
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from importlib import import_module
from typing import Any, NoReturn

from magicknight.core import __version__
from magicknight.core.cli.commands import Exit
from magicknight.core.cli.output import (
    ReaderLeft,
    note,
    number_style,
    shown_on_terminal,
    to_standard_output,
)
from magicknight.core.errors import InputError, UserError, WriteError, explain
from magicknight.core.kernels import slowness_warning
from magicknight.core.numbers import sentences_in
from magicknight.core.progress import Progress
from magicknight.core.safe_file import ending_signals

_COMMANDS = ("magic", "knight", "tour", "check", "solve", "puzzle")  # Modules in commands/.


def main(argv: Sequence[str] | None = None) -> int:
    progress = Progress()
    # These unwind like Ctrl+C, so that a half-written file is removed.
    handlers = {
        number: signal.signal(number, signal.default_int_handler) for number in ending_signals()
    }
    try:
        arguments = _parse(sys.argv[1:] if argv is None else argv)
        if warning := slowness_warning():
            note(warning)
        with shown_on_terminal(progress), sentences_in(number_style(arguments)):
            return int(arguments.run(arguments, progress))
    except (UserError, MemoryError) as error:
        return _fail(str(explain(error)))
    except ReaderLeft:
        return int(Exit.DONE)
    except KeyboardInterrupt:
        return int(Exit.INTERRUPTED)
    except OSError as error:
        return _fail(f"The system says: {error.strerror or error}.")
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


def _parse(argv: Sequence[str]) -> Namespace:
    # Importing all the commands would take longer than most of them do.
    named = [name for name in argv[:1] if name in _COMMANDS]
    printed = io.StringIO()
    try:
        with redirect_stdout(printed):  # argparse would hide a failure to write --help.
            return build_parser(named or _COMMANDS).parse_args(argv)
    except SystemExit:
        to_standard_output([printed.getvalue().encode()])
        raise


def _fail(message: str) -> int:
    with suppress(WriteError):  # With standard error closed, the exit code alone must tell.
        note(f"magicknight-cli: {' '.join(message.splitlines())}")
    return int(Exit.BAD_INPUT)


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:  # noqa: ANN401
        # An abbreviation that works today could be broken by any new flag.
        super().__init__(allow_abbrev=False, **options)
        self._negative_number_matcher = re.compile(r"-\.?\d")  # So that -16:4 is a value.

    def error(self, message: str) -> NoReturn:
        raise InputError(message)


def build_parser(names: Sequence[str] = _COMMANDS) -> argparse.ArgumentParser:
    parser = _Parser(
        prog="magicknight-cli",
        description="Magic squares, and the fewest moves of every (a, b) knight.",
        epilog="Exit codes: 0 done, 1 the answer is no, 2 bad input or failed write, 3 undecided.",
    )
    parser.add_argument("--version", action="version", version=f"Magic Knight {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    for name in names:
        module = import_module(f"magicknight.core.cli.commands.{name}")
        summary = module.SUMMARY
        command = commands.add_parser(name, help=summary, description=summary.capitalize() + ".")
        command.set_defaults(run=module.run)
        module.add_arguments(command)
        command.add_argument("-o", "--output", metavar="FILE", help="write to FILE")
    return parser
