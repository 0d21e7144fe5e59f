"""The entry point of `magicknight-cli`: every way to end becomes an exit code."""

import errno
import os
import signal
import sys
from collections.abc import Sequence

from magicknight.core.cli.arguments import build_parser
from magicknight.core.cli.exits import Exit
from magicknight.core.cli.output import note, shown_on_terminal
from magicknight.core.errors import UserError, explain
from magicknight.core.formats.safe_file import write_failure
from magicknight.core.kernels import slowness_warning
from magicknight.core.progress import Progress

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    progress = Progress()
    # Being terminated unwinds like Ctrl+C, so that a half-written file is removed.
    on_terminate = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        arguments = build_parser().parse_args(argv)
        if warning := slowness_warning():
            note(warning)
        with shown_on_terminal(progress):
            return int(arguments.run(arguments, progress))
    except (UserError, MemoryError) as error:
        note(f"magicknight-cli: {' '.join(str(explain(error)).splitlines())}")
        return int(Exit.BAD_INPUT)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Python flushes again as it exits, and would complain a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):  # A closed pipe is EINVAL on Windows.
            return int(Exit.DONE)
        note(f"magicknight-cli: Can't write the output: {write_failure(error)}.")
        return int(Exit.BAD_INPUT)
    finally:
        signal.signal(signal.SIGTERM, on_terminate)
