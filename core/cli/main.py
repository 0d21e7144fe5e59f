"""The entry point of `magicknight-cli`: every way to end becomes an exit code."""

import io
import signal
from argparse import Namespace
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress

from magicknight.core.cli.arguments import build_parser
from magicknight.core.cli.exits import Exit
from magicknight.core.cli.output import (
    ReaderLeft,
    note,
    number_style,
    shown_on_terminal,
    to_standard_output,
)
from magicknight.core.errors import UserError, WriteError, explain
from magicknight.core.kernels import slowness_warning
from magicknight.core.numbers import sentences_in
from magicknight.core.progress import Progress

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    progress = Progress()
    # Being terminated unwinds like Ctrl+C, so that a half-written file is removed.
    on_terminate = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        arguments = _parse(argv)
        if warning := slowness_warning():
            note(warning)
        with shown_on_terminal(progress), sentences_in(number_style(arguments)):
            return int(arguments.run(arguments, progress))
    except (UserError, MemoryError) as error:
        return _fail(str(explain(error)))
    except ReaderLeft:
        return int(Exit.DONE)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        return _fail(f"The system says: {error.strerror or error}.")
    finally:
        signal.signal(signal.SIGTERM, on_terminate)


def _parse(argv: Sequence[str] | None) -> Namespace:
    printed = io.StringIO()
    try:
        with redirect_stdout(printed):  # argparse would hide a failure to write --help.
            return build_parser().parse_args(argv)
    except SystemExit:
        to_standard_output([printed.getvalue().encode()])
        raise


def _fail(message: str) -> int:
    with suppress(WriteError):  # With standard error closed, the exit code alone must tell.
        note(f"magicknight-cli: {' '.join(message.splitlines())}")
    return int(Exit.BAD_INPUT)
