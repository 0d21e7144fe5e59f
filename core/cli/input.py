"""Reading the FILE of a command."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from magicknight.core.cli.output import note
from magicknight.core.cli.values import explained
from magicknight.core.errors import InputError
from magicknight.core.formats.reading.read import read_file, read_stream
from magicknight.core.formats.reading.results import (
    Alternative,
    AmbiguousInput,
    Reading,
    ReadOptions,
)
from magicknight.core.numbers import parse_number
from magicknight.core.progress import Progress


def add_input_arguments(parser: ArgumentParser, *, writes_grid: bool = False) -> None:
    """Add the options of a command that reads squares. One that writes a grid has --decimal."""
    add = parser.add_argument
    add("--blank", metavar="VALUE", type=explained(parse_number), help="marks a blank, such as 0")
    if not writes_grid:
        add("--decimal", choices=("point", "comma"), help="the decimal mark, if it is in doubt")


def read_input(arguments: Namespace, progress: Progress) -> Reading:
    """Read FILE, and note what was skipped. Raises InputError, with any option that would help."""
    options = ReadOptions(arguments.decimal, arguments.blank)
    try:
        if arguments.file == "-":
            with standard_input() as stream:
                reading = read_stream(stream, progress, options)
        else:
            reading = read_file(Path(arguments.file), progress, options)
    except AmbiguousInput as error:
        message = str(error).removesuffix(".")
        raise InputError(f"{message}. {choices_text(error.alternatives)}") from error
    if reading.note:
        note(reading.note)
    return reading


def read_one(arguments: Namespace, progress: Progress) -> Reading:
    """Like `read_input`, for a command that can't work on several squares."""
    reading = read_input(arguments, progress)
    if (count := len(reading.squares)) > 1:
        raise InputError(f"The input holds {count:,} squares, but {arguments.command} needs one.")
    return reading


def choices_text(alternatives: Sequence[Alternative]) -> str:
    return " ".join(f"{choice.title}: add {choice.flag}." for choice in alternatives)


@contextmanager
def standard_input() -> Iterator[BinaryIO]:
    """Raises InputError if it is closed, or reading it fails."""
    if sys.stdin is None or sys.stdin.closed:
        raise InputError("Can't read standard input: it is closed.")
    try:
        yield sys.stdin.buffer
    except OSError as error:
        cause = error.strerror or error
        raise InputError(f"Can't read standard input. The system says: {cause}.") from error
