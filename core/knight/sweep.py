"""One question, asked of many board sizes, which threads share out among them.

The listings are what `knight FIRST..LAST` prints. Each record is computed as it is read.
"""

import math
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from itertools import islice
from typing import ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

import numpy as np

from magicknight.core.errors import InputError
from magicknight.core.grid import Block, Listing, Region
from magicknight.core.knight.board.routes import Trip, explore, require_leaper
from magicknight.core.knight.table import (
    MAX_FORMULA_SIZE,
    MAX_SIZE,
    UNREACHABLE,
    KnightTable,
    fewest_moves,
    require_size,
)
from magicknight.core.knight.table.filling import POLL_SECONDS
from magicknight.core.knight.table.search_kernel import CornerSearch
from magicknight.core.progress import Progress, usable_cores
from magicknight.core.text import tr

Answer = TypeVar("Answer", covariant=True)
Piece: TypeAlias = tuple[int, int]

MAX_SIZES = 10**6  # In one range.

_MEMORY_FOR_THREADS = 512 * 2**20
_SIZES_AT_A_TIME = 1000
_LARGEST_FOR_ONE_THREAD = 500  # A smaller table is done too soon to repay threads of its own.
_FIRST_PROBE = 32
_PROBE_SECONDS = 0.1


def size_range(first: int, last: int, largest: int = MAX_SIZE) -> range:
    """Return the sizes from `first` to `last`. Raises InputError unless they are sizes, in order.

    >>> list(size_range(2, 4))
    [2, 3, 4]
    """
    require_size(first, largest)
    require_size(last, largest)
    if first > last:
        raise InputError(
            tr("Put the smaller size first: {last}..{first}.", first=first, last=last),
        )
    if last - first >= MAX_SIZES:
        raise InputError(tr("A range can have at most {limit:,} sizes.", limit=MAX_SIZES))
    return range(first, last + 1)


def moves_across(size: int, piece: Piece) -> int:
    """Like `fewest_moves`, for any piece: a or b may be 0, and one that doesn't fit has no route.

    >>> moves_across(7, (0, 2)), moves_across(7, (1, 7))
    (6, -1)
    """
    require_size(size, MAX_FORMULA_SIZE)
    require_leaper(*piece)
    a, b = sorted(piece)
    if b >= size:
        return UNREACHABLE
    if a == 0:  # It goes along two edges, or never arrives.
        return UNREACHABLE if (size - 1) % b else 2 * (size - 1) // b
    return fewest_moves(size, *piece)


class Question(Generic[Answer]):
    """Something to find out about a board of any size. Equal questions have equal answers."""

    growth: ClassVar[float]  # An answer takes time in proportion to the size to this power.
    is_instant: ClassVar[bool] = False  # Then it is worth neither threads nor an estimate.

    def answer(self, size: int, progress: Progress) -> Answer:
        raise NotImplementedError

    def telling_size(self, size: int) -> int:
        """Return a size close to `size` whose answer is no special case, to be timed."""
        return size


@dataclass(frozen=True)
class _OfPiece(Question[int | None]):
    """The answer is None where the piece doesn't fit the board."""

    piece: Piece


class FewestMoves(_OfPiece):
    """From corner to corner, or -1 if there is no route."""

    growth = 0
    is_instant = True

    def answer(self, size: int, progress: Progress) -> int | None:
        return moves_across(size, self.piece) if max(self.piece) < size else None


class RouteCount(_OfPiece):
    """How many shortest routes lead from corner to corner."""

    growth = 2.5

    def answer(self, size: int, progress: Progress) -> int | None:
        if max(self.piece) >= size:
            return None
        if moves_across(size, self.piece) == UNREACHABLE:
            return 0
        return explore(Trip.across(size, *self.piece), progress).route_count

    def telling_size(self, size: int) -> int:
        return max(2, size - (size - 1) % math.gcd(*self.piece))


@dataclass(frozen=True)
class WholeTable(Question[KnightTable]):
    growth = 2.8

    def answer(self, size: int, progress: Progress) -> KnightTable:
        table = KnightTable(size)
        if size > _LARGEST_FOR_ONE_THREAD:
            table.complete(Region.whole(table), progress)
            return table
        search, cells = CornerSearch(size, progress.stop), table.cells.reshape(-1).data
        for a in range(1, size):
            search.fill(cells, size - 1, a, a, size)
        progress.check()
        return table


class TableFacts(NamedTuple):
    reachable: int  # How many cells have a route.
    longest: int
    longest_pieces: tuple[Piece, ...]  # All that need so many moves: a ≤ b, in reading order.


@dataclass(frozen=True)
class TableSummary(Question[TableFacts]):
    growth = WholeTable.growth

    def answer(self, size: int, progress: Progress) -> TableFacts:
        summary = WholeTable().answer(size, progress).summary()
        pieces = tuple((row + 1, column + 1) for row, column in summary.longest_ties)
        return TableFacts(summary.reachable, summary.longest, pieces)


def sweep(
    question: Question[Answer],
    sizes: Sequence[int],
    progress: Progress,
    report: Callable[[float], None] | None = None,
) -> Generator[tuple[int, Answer], None, None]:
    """Yield each of the rising `sizes` with its answer, while threads work on the next few.

    The share that is done goes to `report`, by default that of `progress`. Raises Cancelled if
    `progress` is cancelled. Closing the generator stops the threads.

    >>> list(sweep(FewestMoves((1, 2)), range(2, 6), Progress()))
    [(2, None), (3, 4), (4, 2), (5, 4)]
    """
    if not sizes:
        return
    report = report or progress.report
    if question.is_instant:
        for index, size in enumerate(sizes):
            report(index / len(sizes))
            yield size, question.answer(size, progress)
        return
    own = Progress()
    threads, total, done = _threads(sizes), effort(question, sizes), 0.0
    unstarted = iter(sizes)
    started: deque[Future[Answer]] = deque()
    with ThreadPoolExecutor(threads, "knight") as pool:
        try:
            for size in sizes:
                for later in islice(unstarted, 3 * threads - len(started)):
                    started.append(pool.submit(question.answer, later, own.unwatched()))
                report(done / total)
                while not wait([started[0]], POLL_SECONDS).done:
                    progress.check()
                progress.check()
                yield size, started.popleft().result()
                done += size**question.growth
        finally:
            own.cancel()
            pool.shutdown(cancel_futures=True)


def effort(question: Question[object], sizes: Sequence[int]) -> float:
    """Return the work of a sweep, in units that compare only for one kind of question."""
    return float(sum(size**question.growth for size in sizes))


def estimate_seconds(question: Question[object], sizes: Sequence[int], progress: Progress) -> float:
    """Return roughly how long `sweep` would take, by timing a few answers. Raises Cancelled."""
    if not sizes or question.is_instant:
        return 0.0
    size = min(_FIRST_PROBE, sizes[-1])

    def time_answer(size: int) -> float:
        began = time.perf_counter()
        question.answer(question.telling_size(size), progress.unwatched())
        progress.check()
        return time.perf_counter() - began

    while True:
        seconds = time_answer(size)
        if seconds > _PROBE_SECONDS or size == sizes[-1]:
            break
        size = min(size * 3 // 2, sizes[-1])
    # The first answer also waits for fresh memory, and a quick one is easily disturbed.
    repeats = 1 if seconds > _PROBE_SECONDS / 4 else 3
    seconds = min(seconds, *(time_answer(size) for _ in range(repeats)))
    was_shared = isinstance(question, TableSummary) and size > _LARGEST_FOR_ONE_THREAD
    speed_up = 1 if was_shared else _threads(sizes)
    return seconds * effort(question, sizes) / effort(question, [size]) / speed_up


def _threads(sizes: Sequence[int]) -> int:
    # Tables and distances take four bytes a square, and several wait their turn.
    return max(1, min(usable_cores(), _MEMORY_FOR_THREADS // (18 * sizes[-1] ** 2)))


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

    Raises InputError if some size would need a search that is too large.
    """
    require_leaper(*piece)
    # Ask for the largest search first, so that a refusal comes before any output.
    searched = min(sizes[-1], 2 * min(piece) + max(piece))
    searched -= (searched - 1) % math.gcd(*piece)
    if searched in sizes:
        moves_across(searched, piece)

    def blocks() -> Iterator[Block]:
        for start in range(0, len(sizes), _SIZES_AT_A_TIME):
            progress.report(start / len(sizes))
            part = sizes[start : start + _SIZES_AT_A_TIME]
            yield np.array([(size, moves_across(size, piece)) for size in part])

    return Listing(("n", "moves"), len(sizes), blocks())


def route_count_listing(sizes: range, piece: Piece, progress: Progress) -> Listing:
    """List the number of shortest routes of `piece`: 0 where it has none, or doesn't fit."""
    require_leaper(*piece)
    answers = sweep(RouteCount(piece), sizes, progress)
    blocks = (np.array([[size, count or 0]], dtype=object) for size, count in answers)
    return Listing(("n", "routes"), len(sizes), blocks)


def summary_listing(sizes: range, progress: Progress) -> Listing:
    """List how many cells have a route, the most moves, and the first piece that needs them."""
    blocks = (
        np.array([[size, facts.reachable, facts.longest, *facts.longest_pieces[0]]])
        for size, facts in sweep(TableSummary(), sizes, progress)
    )
    return Listing(("n", "reachable", "longest", "a", "b"), len(sizes), blocks)
