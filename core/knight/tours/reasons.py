"""Proofs that there is no tour, of the kind that a pupil can follow."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from magicknight.core.grid import Cell, Mask
from magicknight.core.knight.tours import SquareNamer, Squares, TourQuestion, cell_of
from magicknight.core.knight.tours.graph import MoveGraph
from magicknight.core.text import N_, position_text, sentences, translate

_CHANGES_COLOUR = N_("Every move changes the colour of the square.")
_CHANGES_GROUP = N_("Think of the squares in two colours, so that every move changes colour.")


@dataclass(frozen=True, eq=False)
class Reason:
    """Why there is no tour. It is worded when shown, in the language and names of that moment."""

    wording: tuple[str, ...]  # Sentences, marked with `N_`.
    squares: Squares = field(default_factory=lambda: np.empty((0, 2), np.intc))  # To be marked.
    named: Mapping[str, Cell | Squares] = field(default_factory=dict)  # Fields for squares.
    counts: Mapping[str, int] = field(default_factory=dict)  # Fields for numbers.

    def text(self, name: SquareNamer = position_text) -> str:
        names = {
            key: ", ".join(name(cell_of(square)) for square in np.reshape(squares, (-1, 2)))
            for key, squares in self.named.items()
        }
        return sentences(*(translate(part, **names, **self.counts) for part in self.wording))


SEARCHED = Reason((N_("Every way was tried, and none works."),))


def board_obstacle(question: TourQuestion) -> Reason | None:
    """Return a reason that needs no graph, and so suits a board of any size."""
    board, start, end = question.board, question.start, question.end
    if not question.square_count:
        return Reason((N_("Every square is blocked."),))
    if start and board.is_blocked(start):
        return Reason((N_("The start is a blocked square."),), _listed(start))
    if end and board.is_blocked(end):
        return Reason((N_("The goal is a blocked square."),), _listed(end))
    if question.square_count == 1:
        lone = Reason((N_("A single square leaves no move to come back by."),))
        return lone if question.closed else None
    if start and start == end:
        return Reason((N_("The start can't be visited again as the goal."),), _listed(start))
    if not question.trip().fitting_moves:
        return Reason((N_("The piece jumps too far to make any move on this board."),))
    is_free = question.free_squares()
    is_even = np.equal.outer(np.arange(board.rows) % 2, np.arange(board.columns) % 2)
    even = int(np.count_nonzero(is_free & is_even))
    odd = question.square_count - even
    if (question.a + question.b) % 2:
        is_commoner = is_even if even >= odd else ~is_even
        return _colour_obstacle(question, is_commoner, max(even, odd), _CHANGES_COLOUR)
    if even and odd:
        return Reason((N_("This piece never leaves its colour, so it can't reach the other one."),))
    return None


def graph_obstacle(graph: MoveGraph) -> Reason | None:
    """Return a reason that lies in the moves, the simplest first. Ask `board_obstacle` before."""
    return (
        _unreachable(graph)
        or _uneven_groups(graph)
        or _dead_ends(graph)
        or _four_lines(graph)
        or _crowded_square(graph)
        or _short_loop(graph)
    )


def possible_ends(graph: MoveGraph) -> Mask:
    """Return which squares are not ruled out as the start or end of an open tour."""
    has_colour = graph.is_light | (graph.size % 2 == 0)
    is_outer = _outer_of_four_lines(graph)
    return has_colour if is_outer is None else has_colour & is_outer


def _colour_obstacle(
    question: TourQuestion, is_commoner: Mask, more: int, premise: str
) -> Reason | None:
    """`is_commoner` gives each square of the board its colour, which `more` free squares have."""
    fewer = question.square_count - more
    counts = {"more": more, "fewer": fewer}
    tally = N_("The squares to visit are {more:,} of one colour and {fewer:,} of the other.")
    ends = question.given_ends
    if question.closed and more > fewer:
        rule = N_("A closed tour needs the same number of each.")
        return Reason((premise, tally, rule), counts=counts)
    if more > fewer + 1:
        rule = N_("In a tour they can differ by one at most.")
        return Reason((premise, tally, rule), counts=counts)
    if more > fewer and (wrong := [end for end in ends if not is_commoner[end]]):
        rule = N_(
            "So a tour starts and ends on the colour with more squares, but {square} has the "
            "other colour."
        )
        return Reason((premise, tally, rule), _listed(wrong[0]), {"square": wrong[0]}, counts)
    if more == fewer and len(ends) == 2 and is_commoner[ends[0]] == is_commoner[ends[1]]:
        rule = N_(
            "So a tour starts on one colour and ends on the other, but {squares} have the "
            "same colour."
        )
        return Reason((premise, tally, rule), _listed(*ends), {"squares": _listed(*ends)}, counts)
    return None


def _unreachable(graph: MoveGraph) -> Reason | None:
    is_reached = graph.distances >= 0
    if is_reached.all():
        return None
    if (alone := graph.squares[graph.degrees == 0]).size:
        return Reason((N_("No move leads to or from {square}."),), alone, {"square": alone[:1]})
    is_smaller = is_reached if 2 * np.count_nonzero(is_reached) < graph.size else ~is_reached
    return Reason(
        (N_("The board falls apart: no route leads from {origin} to {square}."),),
        graph.squares[is_smaller],
        {"origin": graph.squares[graph.distances == 0], "square": graph.squares[~is_reached][:1]},
    )


def _uneven_groups(graph: MoveGraph) -> Reason | None:
    """The colour argument, for a piece whose two colours are not those of a chessboard."""
    is_light = graph.is_light[graph.numbers]
    more = int(np.count_nonzero(graph.is_light))
    return _colour_obstacle(graph.question, is_light, more, _CHANGES_GROUP)


def _dead_ends(graph: MoveGraph) -> Reason | None:
    """A square with one move must be an end of the tour."""
    question = graph.question
    is_dead_end = graph.degrees == 1
    if question.closed:
        if not (squares := graph.squares[is_dead_end]).size:
            return None
        wording = N_("{square} has only one move, but a closed tour needs a way in and a way out.")
        return Reason((wording,), squares, {"square": squares[:1]})
    given = graph.given_ends
    is_dead_end[given] = False
    ends_left = 2 - len(given)
    squares = graph.squares[is_dead_end]
    if len(squares) > ends_left:
        wording = (
            N_("{squares} has only one move, so the piece could never leave it again."),
            N_("Each of {squares} has only one move, so the tour would have to end on both."),
            N_("Each of {squares} has only one move, but a tour has only two ends."),
        )[ends_left]
        return Reason((wording,), squares, {"squares": squares[: ends_left + 1]})
    ends = [*given, *np.flatnonzero(is_dead_end)]
    lights = np.count_nonzero(graph.is_light[ends])
    darks = len(ends) - lights
    if darks > 0 if graph.size % 2 else max(lights, darks) > 1:
        wording = N_(
            "A square with only one move must be an end of the tour. That holds for {squares}, "
            "but the colours, which change with every move, don't allow it."
        )
        return Reason((wording,), squares, {"squares": squares})
    return None


def _outer_of_four_lines(graph: MoveGraph) -> Mask | None:
    """For the ordinary knight on a board four squares wide, return which are on its long edges."""
    shape = graph.question.board.shape
    if not graph.question.is_plain or 4 not in shape:
        return None
    return np.isin(graph.squares[:, shape.index(4)], (0, 3))


def _four_lines(graph: MoveGraph) -> Reason | None:
    """Pósa's argument."""
    question, is_outer = graph.question, _outer_of_four_lines(graph)
    if is_outer is None:
        return None
    if question.closed:
        consequence = N_("So a closed tour would be on an outer line at every second move.")
    elif not is_outer[graph.given_ends].all():
        consequence = N_(
            "So a tour that starts or ends on an inner line would be on an outer one at every "
            "second move."
        )
    else:
        return None
    premise = N_(
        "The board is four squares wide. Its two outer lines hold half the squares, and every "
        "move from them leads to an inner line."
    )
    absurdity = N_("Those squares would all have one colour, but the outer lines have both.")
    return Reason((premise, consequence, absurdity), graph.squares[is_outer])


def _crowded_square(graph: MoveGraph) -> Reason | None:
    """A square with two moves uses both, unless it is an end. No square can serve three such."""
    question = graph.question
    is_tight = graph.degrees <= 2
    given = graph.given_ends
    if not question.closed:
        is_tight[given] = False
    one, other = graph.moves
    served = np.concatenate([one[is_tight[other]], other[is_tight[one]]])
    demands = np.bincount(served, minlength=graph.size)
    loose_ends = 0 if question.closed else 2 - len(given)
    hub = int(demands.argmax())
    if demands[hub] <= 2 + loose_ends:
        return None
    neighbours = graph.neighbours(hub)
    tight = graph.squares[neighbours[is_tight[neighbours]]]
    wording = N_(
        "Each of {squares} has at most two moves, and one of them leads to {square}. A tour "
        "visits that square only once, which is too few for them all."
    )
    named = {"squares": tight, "square": graph.squares[hub]}
    return Reason((wording,), np.vstack([graph.squares[hub], tight]), named)


def _short_loop(graph: MoveGraph) -> Reason | None:
    """The moves of the squares that have only two may form a loop that leaves others out."""
    if not graph.question.closed:
        return None
    links: dict[int, list[int]] = {}
    for one, other in graph.moves[:, (graph.degrees[graph.moves] == 2).any(axis=0)].T.tolist():
        links.setdefault(one, []).append(other)
        links.setdefault(other, []).append(one)
    while links:
        first = next(iter(links))
        chain, onward = [first], links.pop(first)
        is_loop = len(onward) == 2
        while following := [square for square in onward if square in links]:
            chain.append(following[0])
            onward = links.pop(following[0])
            is_loop = is_loop and len(onward) == 2
        if is_loop and first in onward and 2 < len(chain) < graph.size:
            premise = N_("A closed tour must use both moves of a square that has only two.")
            wording = N_("Those moves form a loop through {square} that leaves other squares out.")
            loop = graph.squares[chain]
            return Reason((premise, wording), loop, {"square": loop[:1]})
    return None


def _listed(*squares: Cell) -> Squares:
    return np.array(squares, np.intc)
