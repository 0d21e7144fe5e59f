"""Where the command line's results, notes and progress go."""

import sys
import threading
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from magicknight.core.cli.values import delimiter
from magicknight.core.formats.safe_file import replacing
from magicknight.core.formats.writing import CsvOptions, csv_chunks, export_csv, spreadsheet_warning
from magicknight.core.grid import Grid, Region
from magicknight.core.progress import Progress

_ERASE_LINE = "\r" + " " * 70 + "\r"


def add_grid_arguments(parser: ArgumentParser) -> None:
    """Add the options of a command that writes a grid."""
    add = parser.add_argument
    add("--delimiter", type=delimiter, default=",", help="comma (default), semicolon or tab")
    add("--headers", action="store_true", help="label rows and columns")


def note(message: str) -> None:
    print(_ERASE_LINE * sys.stderr.isatty() + message, file=sys.stderr)


def write_grid(grid: Grid, arguments: Namespace, progress: Progress) -> None:
    options = CsvOptions(arguments.delimiter, arguments.headers)
    if arguments.output in (None, "-"):
        _to_standard_output(csv_chunks(grid, Region.whole(grid), options, progress))
        return
    export_csv(grid, Path(arguments.output), options, progress)
    if warning := spreadsheet_warning(Region.whole(grid), options):
        note(warning)


def write_line(text: object, arguments: Namespace) -> None:
    data = f"{text}\n".encode()
    if arguments.output in (None, "-"):
        _to_standard_output([data])
        return
    with replacing(Path(arguments.output)) as stream:
        stream.write(data)


def _to_standard_output(chunks: Iterable[bytes | memoryview]) -> None:
    for chunk in chunks:
        if sys.stdout.isatty():
            sys.stdout.buffer.write(_ERASE_LINE.encode())
        sys.stdout.buffer.write(chunk)
        sys.stdout.buffer.flush()


@contextmanager
def shown_on_terminal(progress: Progress) -> Iterator[None]:
    finished = threading.Event()

    def show() -> None:
        while not finished.wait(0.5):
            print(_ERASE_LINE + progress.text(), end="", file=sys.stderr, flush=True)
        print(_ERASE_LINE, end="", file=sys.stderr, flush=True)

    display = threading.Thread(target=show, daemon=True)
    if sys.stderr.isatty():
        display.start()
    try:
        yield
    finally:
        finished.set()
        if display.is_alive():
            display.join()
