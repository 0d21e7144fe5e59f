"""Find a tour, or prove that there is none.

>>> from magicknight.core.knight.board import Board
>>> find_tour(TourQuestion(Board.open(6, 6), closed=True)).tour.is_closed
True
>>> find_tour(TourQuestion(Board.open(3, 3))).summary()
'There is no tour. No move leads to or from (1, 1).'
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from magicknight.core.errors import InputError
from magicknight.core.grid import Cell
from magicknight.core.knight.tours import SquareNamer, Tour, TourQuestion
from magicknight.core.knight.tours.checking import FaultKind, check_route
from magicknight.core.knight.tours.graph import MoveGraph
from magicknight.core.knight.tours.reasons import SEARCHED, Reason, board_obstacle, graph_obstacle
from magicknight.core.knight.tours.search import Clock, OutOfTime, TourSearch
from magicknight.core.knight.tours.tiling import suits_tiling, tiled_tour
from magicknight.core.progress import Progress
from magicknight.core.text import position_text, sentences, tr

DEFAULT_SECONDS = 30.0
# Of the board, blocked squares included. The ordinary knight on a whole rectangle has no limit.
MAX_SEARCHED_SQUARES = 1_000_000
_SEEDS_FOR_ANOTHER = 8  # If so many all give the same tour, there are few enough to list.


@dataclass(frozen=True, eq=False)
class TourOutcome:
    """A `tour`, or the `reason` why there is none. With neither, the time ran out."""

    question: TourQuestion
    tour: Tour | None = None
    reason: Reason | None = None
    is_only: bool = False  # Set by `another_tour`, if there is no other.

    @property
    def is_undecided(self) -> bool:
        return self.tour is None and self.reason is None

    def summary(self, name: SquareNamer = position_text) -> str:
        if self.reason:
            closed = self.question.closed
            verdict = tr("There is no closed tour.") if closed else tr("There is no tour.")
            return sentences(verdict, self.reason.text(name))
        if self.tour is None:
            return tr("Time ran out, so it isn't known whether there is a tour.")
        if self.is_only:
            return tr("This is the only tour.")
        return tr("Found a closed tour.") if self.tour.is_closed else tr("Found an open tour.")


def find_tour(
    question: TourQuestion,
    *,
    seed: int = 0,
    seconds: float = DEFAULT_SECONDS,
    progress: Progress | None = None,
) -> TourOutcome:
    """Answer `question`. The same `seed` gives the same tour, on any machine.

    Raises InputError beyond MAX_SEARCHED_SQUARES, and Cancelled if `progress` is cancelled.
    """
    try:
        return answer(question, seed, Clock(seconds, progress))
    except OutOfTime:
        return TourOutcome(question)


def another_tour(
    question: TourQuestion,
    known: Tour,
    *,
    seed: int,
    seconds: float = DEFAULT_SECONDS,
    progress: Progress | None = None,
) -> TourOutcome:
    """Like `find_tour`, for one that draws another line than `known`, which answers `question`.

    If there is no other, the outcome has `known` again, and `is_only`.
    """
    clock = Clock(seconds, progress)
    try:
        for attempt in range(_SEEDS_FOR_ANOTHER):
            outcome = answer(question, seed + attempt, clock)
            if outcome.tour is None or not _is_same_line(outcome.tour, known, question.closed):
                return outcome
        if question.square_count > 1:
            for tour in TourSearch(
                MoveGraph.of(question, clock.progress), seed, clock
            ).every_tour():
                if not _is_same_line(tour, known, question.closed):
                    return TourOutcome(question, tour)
    except OutOfTime:
        return TourOutcome(question)
    return TourOutcome(question, known, is_only=True)


def complete_tour(
    question: TourQuestion,
    path: Sequence[Cell],
    *,
    seed: int = 0,
    seconds: float = DEFAULT_SECONDS,
    progress: Progress | None = None,
) -> TourOutcome:
    """Like `find_tour`, for one that begins with `path`, whatever the question's start.

    The tour is whole, so `tour.route[len(path)]` is a good next move. A reason speaks of the
    squares that are left. Raises InputError if `path` breaks the rules.
    """
    visited = np.array(path, np.intc).reshape(-1, 2)
    check = check_route(visited, question.board, question.a, question.b)
    if check.fault and check.fault.kind is not FaultKind.MISSED_SQUARE:
        raise InputError(check.summary())
    rest = replace(question, start=path[-1]) if path else question
    if len(path) > 1:
        # A closed tour's first square stays free, as the end of what is left.
        behind, end = (path[1:-1], path[0]) if question.closed else (path[:-1], question.end)
        board = question.board.with_blocked(behind, True)
        rest = replace(rest, board=board, closed=False, end=end)
    if question.closed and question.square_count == 2:
        rest = question  # Going back along the only move doesn't close a tour.
    outcome = find_tour(rest, seed=seed, seconds=seconds, progress=progress)
    if outcome.tour is None:
        return replace(outcome, question=question)
    route = np.vstack([visited[:-1], outcome.tour.route])[: question.square_count]
    return TourOutcome(question, Tour.along(route, question))


def answer(question: TourQuestion, seed: int, clock: Clock) -> TourOutcome:
    """Like `find_tour`, as a part of other work. Raises OutOfTime rather than be undecided."""
    if reason := board_obstacle(question):
        return TourOutcome(question, reason=reason)
    if question.square_count == 1:
        places = question.free_squares().astype(np.intc)
        return TourOutcome(question, Tour(places, question.a, question.b))
    if suits_tiling(question):
        return TourOutcome(question, _tiled(question, seed, clock))
    _require_searchable(question)
    graph = MoveGraph.of(question, clock.progress)
    clock.progress.check()
    if reason := graph_obstacle(graph):
        return TourOutcome(question, reason=reason)
    tour = TourSearch(graph, seed, clock).first_tour()
    return TourOutcome(question, tour, None if tour else SEARCHED)


def _tiled(question: TourQuestion, seed: int, clock: Clock) -> Tour:
    def search_tile(tile: TourQuestion, attempt: int) -> Tour:
        tour = TourSearch(MoveGraph.of(tile, clock.progress), seed + attempt, clock).first_tour()
        if tour is None:
            raise AssertionError(f"every tile has a tour, but not {tile}")
        return tour

    return tiled_tour(question, search_tile, clock)


def _require_searchable(question: TourQuestion) -> None:
    if question.board.rows * question.board.columns > MAX_SEARCHED_SQUARES:
        raise InputError(
            tr(
                "With blocked squares, or with any piece but the ordinary knight, a tour's board "
                "can have up to {limit:,} squares.",
                limit=MAX_SEARCHED_SQUARES,
            )
        )


def _is_same_line(tour: Tour, other: Tour, is_loop: bool) -> bool:
    """Return whether each move of `tour` joins squares that follow each other in `other` too."""
    gaps = np.abs(np.diff(other.places[tour.route[:, 0], tour.route[:, 1]]))
    return bool(np.isin(gaps, (1, len(gaps)) if is_loop else 1).all())
