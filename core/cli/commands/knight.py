"""The `knight` command."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from magicknight.core.cli.commands import knight_board
from magicknight.core.cli.commands.knight_board import Rectangle
from magicknight.core.cli.comparing import compare_table
from magicknight.core.cli.exits import Exit
from magicknight.core.cli.output import (
    add_grid_arguments,
    chosen_delimiter,
    to_standard_output,
    write_grid,
)
from magicknight.core.cli.values import whole
from magicknight.core.errors import InputError
from magicknight.core.formats.writing.csv_writing import CsvOptions
from magicknight.core.formats.writing.listing import Listing, export_listing, listing_chunks
from magicknight.core.knight.listings import (
    cell_listing,
    move_listing,
    straight_move_listing,
    summary_listing,
)
from magicknight.core.knight.sweep import size_range
from magicknight.core.knight.table import KnightTable
from magicknight.core.progress import Progress
from magicknight.core.text import shorten

SUMMARY = "print the knight table, one cell of it, a route, or a range of sizes"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "size",
        metavar="N",
        type=_sizes,
        help="2 to 5,000, a range such as 2..40, or a rectangle such as 5x8",
    )
    knight_board.add_arguments(parser)
    add(
        "--summary", action="store_true", help="print each size's reachable cells and longest route"
    )
    add("--compare", metavar="FILE", help="list the wrong cells of your table (- for stdin)")
    add_grid_arguments(parser)


def run(arguments: Namespace, progress: Progress) -> Exit:
    size = arguments.size
    if arguments.compare is not None:
        others = (arguments.move, arguments.summary, knight_board.option_given(arguments))
        if not isinstance(size, int) or any(others):
            raise InputError("--compare checks the whole table of one N, with no piece or range.")
        return compare_table(size, arguments, progress)
    if isinstance(size, Rectangle):
        if arguments.move is None or arguments.summary:
            raise InputError("A rectangle has no table, so it needs --move A,B and no --summary.")
        return knight_board.run(arguments, progress)
    if isinstance(size, tuple) or arguments.summary:
        first, last = size if isinstance(size, tuple) else (size, size)
        _write_listing(_listing(size_range(first, last), arguments, progress), arguments, progress)
        return Exit.DONE
    if arguments.move is not None:
        return knight_board.run(arguments, progress)
    if arguments.route or arguments.start or arguments.goal:
        raise InputError("--route, --from and --to need a piece: add --move A,B.")
    if option := knight_board.option_given(arguments):
        raise InputError(f"{option} needs a piece: add --move A,B.")
    write_grid(KnightTable(size), arguments, progress)
    return Exit.DONE


def _sizes(text: str) -> int | Rectangle | tuple[int, int]:
    if ".." not in text:
        return knight_board.board_size(text)
    first, _, last = text.partition("..")
    if not (first and last) or ".." in last or last.startswith("."):
        raise ArgumentTypeError(f"'{shorten(text)}' is not a range, such as 2..40")
    return whole(first), whole(last)


def _listing(sizes: range, arguments: Namespace, progress: Progress) -> Listing:
    if option := knight_board.option_given(arguments):
        raise InputError(f"{option} is for one board, with no range or --summary.")
    if arguments.summary and arguments.move:
        raise InputError("--summary is of all pieces, and --move of one: leave one of them out.")
    if arguments.summary:
        return summary_listing(sizes, progress)
    if arguments.move:
        a, b, is_named = arguments.move
        if is_named and a == 0:
            return straight_move_listing(sizes, b)
        return move_listing(sizes, (a, b), progress)
    return cell_listing(sizes, progress)


def _write_listing(listing: Listing, arguments: Namespace, progress: Progress) -> None:
    options = CsvOptions(chosen_delimiter(arguments))
    if arguments.output in (None, "-"):
        to_standard_output(listing_chunks(listing, options))
    else:
        export_listing(listing, Path(arguments.output), options, progress)
