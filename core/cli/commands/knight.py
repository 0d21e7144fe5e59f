"""The `knight` command."""

import csv
import io
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from pathlib import Path

from magicknight.core.cli.boards import Rectangle, board_size
from magicknight.core.cli.commands import Exit, knight_board
from magicknight.core.cli.commands.knight_board import Endless
from magicknight.core.cli.output import (
    add_grid_arguments,
    chosen_delimiter,
    note,
    note_foreign_suffix,
    standard_input,
    to_standard_output,
    write_chunks,
    write_grid,
)
from magicknight.core.cli.values import whole
from magicknight.core.errors import InputError
from magicknight.core.formats.reading.source import opened
from magicknight.core.formats.writing.listing import export_listing, listing_chunks
from magicknight.core.formats.writing.options import WriteOptions
from magicknight.core.grid import BAND_CELLS, Listing
from magicknight.core.knight.sweep import (
    cell_listing,
    move_listing,
    route_count_listing,
    size_range,
    summary_listing,
)
from magicknight.core.knight.table import MAX_FORMULA_SIZE, MAX_SIZE, KnightTable
from magicknight.core.knight.table.comparison import TableComparison
from magicknight.core.progress import Progress
from magicknight.core.text import shorten

SUMMARY = "print the knight table, one cell of it, a route, or a range of sizes"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "size",
        metavar="N",
        type=_sizes,
        help="the board size: 2 to 5,000 (with --move, to 10^18), a range such as 2..40, "
        "a rectangle such as 5x8, or endless",
    )
    knight_board.add_arguments(parser)
    add(
        "--summary", action="store_true", help="print each size's reachable cells and longest route"
    )
    add("--compare", metavar="FILE", help="list the wrong cells of your table (- for stdin)")
    add_grid_arguments(parser)


def run(arguments: Namespace, progress: Progress) -> Exit:
    size = arguments.size
    if len(arguments.pieces) > 1:
        note("--move was given more than once. Only the last is used.")
    arguments.move = arguments.pieces[-1] if arguments.pieces else None
    if arguments.chess and not arguments.route:
        raise InputError("--chess goes with --route.")
    if arguments.compare is not None:
        others = (arguments.move, arguments.summary, knight_board.option_given(arguments))
        if not isinstance(size, int) or any(others):
            raise InputError("--compare checks the whole table of one N, with no piece or range.")
        return _compare_table(size, arguments, progress)
    if isinstance(size, Endless):
        if arguments.move is None or arguments.summary:
            raise InputError(
                "The endless board has no table, so it needs --move A,B and no --summary."
            )
        return knight_board.run_endless(arguments, progress)
    if isinstance(size, Rectangle):
        if arguments.move is None or arguments.summary:
            raise InputError("A rectangle has no table, so it needs --move A,B and no --summary.")
        return knight_board.run(arguments, progress)
    if isinstance(size, tuple) or arguments.summary:
        first, last = size if isinstance(size, tuple) else (size, size)
        _write_listing(_listing(first, last, arguments, progress), arguments, progress)
        return Exit.DONE
    if arguments.move is not None:
        return knight_board.run(arguments, progress)
    if arguments.route or arguments.start or arguments.goal:
        raise InputError("--route, --from and --to need a piece: add --move A,B.")
    if option := knight_board.option_given(arguments):
        raise InputError(f"{option} needs a piece: add --move A,B.")
    if MAX_SIZE < size <= MAX_FORMULA_SIZE:
        raise InputError(
            f"The board size must be from 2 to {MAX_SIZE:,} for a whole table, not {size:,}. "
            "One piece can go further: add --move A,B."
        )
    write_grid(KnightTable(size), arguments, progress)
    return Exit.DONE


def _sizes(text: str) -> int | Rectangle | Endless | tuple[int, int]:
    if text.strip().lower() == "endless":
        return Endless()
    if ".." not in text:
        return board_size(text)
    first, _, last = text.partition("..")
    if not (first and last) or ".." in last or last.startswith("."):
        raise ArgumentTypeError(f"'{shorten(text)}' is not a range, such as 2..40")
    return whole(first), whole(last)


def _listing(first: int, last: int, arguments: Namespace, progress: Progress) -> Listing:
    if (option := knight_board.option_given(arguments)) not in (None, "--count"):
        raise InputError(f"{option} is for one board, with no range or --summary.")
    if arguments.summary and arguments.move:
        raise InputError("--summary is of all pieces, and --move of one: leave one of them out.")
    if arguments.move:
        piece = arguments.move.a, arguments.move.b
        if arguments.count:
            return route_count_listing(size_range(first, last), piece, progress)
        return move_listing(size_range(first, last, MAX_FORMULA_SIZE), piece, progress)
    if arguments.count:
        raise InputError("--count needs a piece: add --move A,B.")
    listing = summary_listing if arguments.summary else cell_listing
    return listing(size_range(first, last), progress)


def _write_listing(listing: Listing, arguments: Namespace, progress: Progress) -> None:
    options = WriteOptions(chosen_delimiter(arguments))
    if arguments.output in (None, "-"):
        to_standard_output(listing_chunks(listing, options))
    else:
        export_listing(listing, Path(arguments.output), options, progress)
        note_foreign_suffix(Path(arguments.output))


def _compare_table(size: int, arguments: Namespace, progress: Progress) -> Exit:
    """List the wrong and missing cells. Raises InputError if FILE is no table for `size`."""
    # Only here, as the reader takes longer to import than a small table to compute.
    from magicknight.core.formats.given_table import read_given_table

    table, name, output = KnightTable(size), arguments.compare, arguments.output
    if output and output.lower().endswith(".xlsx"):
        raise InputError("--compare writes CSV, not a workbook.")
    with standard_input() if name == "-" else opened(Path(name)) as stream:
        given = read_given_table(stream, progress)
    if given.size != size:
        for sentence in given.notes:
            note(sentence)
        raise InputError(
            f"The table is {given.size - 1} × {given.size - 1}, which is for N = {given.size}. "
            f"For N = {size} it would be {size - 1} × {size - 1}."
        )
    found = TableComparison(given, table, progress)
    for sentence in found.notes:
        note(sentence)
    write_chunks(_difference_chunks(found, chosen_delimiter(arguments)), arguments)
    return Exit.NO if found.count else Exit.DONE


def _difference_chunks(found: TableComparison, delimiter: str) -> Iterator[bytes]:
    yield (delimiter.join(("a", "b", "given", "right")) + "\n").encode()
    for start in range(0, found.count, BAND_CELLS):
        text = io.StringIO()
        csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(
            (cell[0] + 1, cell[1] + 1, found.given_text(cell), found.right[cell])
            for cell in map(found.cell, range(found.count)[start : start + BAND_CELLS])
        )
        yield text.getvalue().encode()
