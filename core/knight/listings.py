"""What `knight FIRST..LAST` prints. Each record is computed as it is read."""

from collections.abc import Iterator

import numpy as np

from magicknight.core.formats.writing.listing import Listing
from magicknight.core.grid import Block, Region
from magicknight.core.knight.sweep import FewestMoves, Piece, TableSummary, WholeTable, sweep
from magicknight.core.knight.table import MAX_SIZE, UNREACHABLE, require_piece
from magicknight.core.progress import Progress


def cell_listing(sizes: range, progress: Progress) -> Listing:
    """List every cell of the table of each size."""

    def blocks() -> Iterator[Block]:
        for size, table in sweep(WholeTable(), sizes, progress):
            for band in Region.whole(table).bands():
                rows, columns = band.coordinates()
                fields = np.broadcast_arrays(size, rows + 1, columns + 1, table.block(*band))
                yield np.stack(fields, axis=-1).reshape(-1, len(fields))

    return Listing(("n", "a", "b", "moves"), sum((size - 1) ** 2 for size in sizes), blocks())


def move_listing(sizes: range, piece: Piece, progress: Progress) -> Listing:
    """List the moves of `piece`: -1 where it has no route, or doesn't fit.

    Raises InputError if it fits no board of any size.
    """
    require_piece(MAX_SIZE, *piece)
    answers = sweep(FewestMoves(piece), sizes, progress)
    blocks = (np.array([[size, moves or UNREACHABLE]]) for size, moves in answers)
    return Listing(("n", "moves"), len(sizes), blocks)


def straight_move_listing(sizes: range, b: int) -> Listing:
    """Like `move_listing`, for the (0, b) piece, which goes along two edges or never arrives."""
    rows = [(size, UNREACHABLE if (size - 1) % b else 2 * (size - 1) // b) for size in sizes]
    return Listing(("n", "moves"), len(sizes), iter([np.array(rows)]))


def summary_listing(sizes: range, progress: Progress) -> Listing:
    """List how many cells have a route, the most moves, and the first piece that needs them."""
    blocks = (np.array([[size, *facts]]) for size, facts in sweep(TableSummary(), sizes, progress))
    return Listing(("n", "reachable", "longest", "a", "b"), len(sizes), blocks)
