"""The `knight` command."""

from argparse import ArgumentParser, Namespace

from magicknight.core.cli.exits import Exit
from magicknight.core.cli.output import add_grid_arguments, note, write_grid, write_line
from magicknight.core.cli.values import pair, whole
from magicknight.core.errors import InputError
from magicknight.core.knight.routes import Trip, explore
from magicknight.core.knight.table import KnightTable, fewest_moves
from magicknight.core.progress import Progress

SUMMARY = "print the knight table, one cell of it, or a route"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("size", metavar="N", type=whole, help="2 to 5,000")
    add("--move", metavar="A,B", type=pair, help="print just this piece's number of moves")
    add("--route", action="store_true", help="print one of its shortest routes instead")
    add("--from", dest="start", metavar="ROW,COLUMN", type=pair, help="its start (default 0,0)")
    add("--to", dest="goal", metavar="ROW,COLUMN", type=pair, help="its goal (default N-1,N-1)")
    add_grid_arguments(parser)


def run(arguments: Namespace, progress: Progress) -> Exit:
    size = arguments.size
    if arguments.move is None:
        if arguments.route or arguments.start or arguments.goal:
            raise InputError("--route, --from and --to need a piece: add --move A,B.")
        write_grid(KnightTable(size), arguments, progress)
        return Exit.DONE
    a, b = arguments.move
    trip = Trip(size, a, b, arguments.start or (0, 0), arguments.goal or (size - 1, size - 1))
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
