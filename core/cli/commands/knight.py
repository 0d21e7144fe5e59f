"""The `knight` command."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from magicknight.core.cli.exits import Exit
from magicknight.core.cli.output import (
    add_grid_arguments,
    note,
    to_standard_output,
    write_grid,
    write_line,
)
from magicknight.core.cli.values import pair, whole
from magicknight.core.errors import InputError
from magicknight.core.formats.listing import Listing, export_listing, listing_chunks
from magicknight.core.formats.writing import CsvOptions
from magicknight.core.knight.board import Board
from magicknight.core.knight.listings import cell_listing, move_listing, summary_listing
from magicknight.core.knight.routes import Trip, explore
from magicknight.core.knight.sweep import size_range
from magicknight.core.knight.table import KnightTable, fewest_moves, require_piece
from magicknight.core.progress import Progress
from magicknight.core.text import shorten

SUMMARY = "print the knight table, one cell of it, a route, or a range of sizes"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("size", metavar="N", type=_sizes, help="2 to 5,000, or a range such as 2..40")
    add("--move", metavar="A,B", type=pair, help="print just this piece's number of moves")
    add("--route", action="store_true", help="print one of its shortest routes instead")
    add("--from", dest="start", metavar="ROW,COLUMN", type=pair, help="its start (default 0,0)")
    add("--to", dest="goal", metavar="ROW,COLUMN", type=pair, help="its goal (default N-1,N-1)")
    add(
        "--summary", action="store_true", help="print each size's reachable cells and longest route"
    )
    add_grid_arguments(parser)


def run(arguments: Namespace, progress: Progress) -> Exit:
    size = arguments.size
    if isinstance(size, tuple) or arguments.summary:
        first, last = size if isinstance(size, tuple) else (size, size)
        _write_listing(_listing(size_range(first, last), arguments, progress), arguments, progress)
        return Exit.DONE
    if arguments.move is None:
        if arguments.route or arguments.start or arguments.goal:
            raise InputError("--route, --from and --to need a piece: add --move A,B.")
        write_grid(KnightTable(size), arguments, progress)
        return Exit.DONE
    a, b = arguments.move
    require_piece(size, a, b)
    trip = Trip(
        Board.open(size, size),
        a,
        b,
        arguments.start or (0, 0),
        arguments.goal or (size - 1, size - 1),
    )
    if not arguments.route:
        moves = fewest_moves(size, a, b) if trip.is_across else explore(trip, progress).moves
        write_line(moves, arguments)
        return Exit.NO if moves < 0 else Exit.DONE
    found = explore(trip, progress)
    if found.moves < 0:
        note(f"There is no route. {found.obstacle()}")
        return Exit.NO
    write_grid(found.route_grid(), arguments, progress)
    return Exit.DONE


def _sizes(text: str) -> int | tuple[int, int]:
    if ".." not in text:
        return whole(text)
    first, _, last = text.partition("..")
    if not (first and last) or ".." in last or last.startswith("."):
        raise ArgumentTypeError(f"'{shorten(text)}' is not a range, such as 2..40")
    return whole(first), whole(last)


def _listing(sizes: range, arguments: Namespace, progress: Progress) -> Listing:
    if arguments.route or arguments.start or arguments.goal:
        raise InputError("--route, --from and --to are for one board, with no range or --summary.")
    if arguments.summary and arguments.move:
        raise InputError("--summary is of all pieces, and --move of one: leave one of them out.")
    if arguments.summary:
        return summary_listing(sizes, progress)
    if arguments.move:
        return move_listing(sizes, arguments.move, progress)
    return cell_listing(sizes, progress)


def _write_listing(listing: Listing, arguments: Namespace, progress: Progress) -> None:
    options = CsvOptions(arguments.delimiter or (";" if arguments.decimal == "comma" else ","))
    if arguments.output in (None, "-"):
        to_standard_output(listing_chunks(listing, options))
    else:
        export_listing(listing, Path(arguments.output), options, progress)
