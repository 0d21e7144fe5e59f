"""Reading the FILE of a command."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from magicknight.core.cli.output import note, standard_input
from magicknight.core.cli.values import explained
from magicknight.core.errors import InputError
from magicknight.core.formats.reading.read import read_file, read_stream, sheet_names
from magicknight.core.formats.reading.results import (
    Alternative,
    AmbiguousInput,
    Choice,
    Reading,
    ReadOptions,
    ShapeError,
)
from magicknight.core.formats.reading.sheets import cells_name, parse_cells
from magicknight.core.numbers import parse_number
from magicknight.core.progress import Progress
from magicknight.core.text import sentences, shorten


def add_input_arguments(parser: ArgumentParser, *, writes_grid: bool = False) -> None:
    """Add the options of a command that reads squares. One that writes a grid has --decimal."""
    add = parser.add_argument
    add("--blank", metavar="VALUE", type=explained(parse_number), help="marks a blank, such as 0")
    add("--cells", metavar="B2:D4", type=explained(parse_cells), help="read only these cells")
    add("--sheet", metavar="NAME", help="read only this sheet, or the table with this number")
    if not writes_grid:
        add("--decimal", choices=("point", "comma"), help="the decimal mark, if it is in doubt")


def read_input(arguments: Namespace, progress: Progress) -> Reading:
    """Read FILE, and note what was skipped. Raises InputError, with any option that would help."""
    options = ReadOptions(arguments.decimal, arguments.blank, arguments.sheet, arguments.cells)
    try:
        if arguments.file == "-":
            with standard_input() as stream:
                reading = read_stream(stream, progress, options)
        else:
            reading = read_file(Path(arguments.file), progress, options)
    except AmbiguousInput as error:
        raise InputError(f"{error} {choices_text(error.alternatives)}") from error
    except ShapeError as error:
        raise InputError(f"{error} {_pointing_text(error.choice)}") from error
    is_guess = reading.choice and not options.cells
    if text := sentences(reading.note, "To read others, use --cells." if is_guess else ""):
        note(text)
    return reading


def choices_text(alternatives: Sequence[Alternative]) -> str:
    """Offer other readings, as in: To read the zeros as blanks, add --blank 0."""
    offers = ((choice.title, choice.flag) for choice in alternatives)
    return " ".join(f"To {title[0].lower()}{title[1:]}, add {flag}." for title, flag in offers)


def _pointing_text(choice: Choice) -> str:
    example = cells_name(choice.cells) if choice.cells else "B2:D4"
    text = f"Name the square's cells with --cells, such as --cells {example}"
    if len(choice.sheets) > 1 or choice.sheets[0].name:
        names = shorten(", ".join(sheet_names(choice.sheets)), 200)
        return f"{text}, and its sheet with --sheet ({names})."
    return f"{text}."
