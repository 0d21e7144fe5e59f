"""The breadth-first search, step by step: wave by wave, or square by square with its queue.

Both stop when the goal gets its distance, and then trace the way back, a move a step.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from magicknight.core.errors import InputError
from magicknight.core.grid import Cell, Mask, Region, as_slice
from magicknight.core.knight.board.routes import Exploration
from magicknight.core.progress import Progress
from magicknight.core.text import position_text, sentences, tr, trn

MAX_TRACED_SQUARES = 400

SquareNamer: TypeAlias = Callable[[Cell], str]
Wording: TypeAlias = Callable[[SquareNamer], str]


class Fate(Enum):
    """What the search finds one move away from the square that it has taken."""

    NEW = auto()
    SEEN = auto()
    OFF_BOARD = auto()
    BLOCKED = auto()


class SearchStep(NamedTuple):
    """How things stand after a step."""

    wording: Wording
    wave: int  # The greatest distance that a square has by now.
    taken: Cell | None  # The square that this step took from the queue.
    neighbours: list[tuple[Cell, Fate]]  # Of that square, one for each move.
    queue: list[Cell]  # Front first. Waves show none.
    way_back: int  # How many moves of the route are traced, from the goal.

    def sentence(self, name: SquareNamer = position_text) -> str:
        """Explain the step, with each square worded by `name`."""
        return self.wording(name)


class SearchSteps(ABC):
    """The steps from 0 to `length` - 1, any of which is there at once."""

    def __init__(self, found: Exploration, last_outward: int) -> None:
        self.found = found
        self._last_outward = last_outward
        # With no route, one more step says so. A blocked start has nothing else to show.
        closing_steps = found.moves if found.moves >= 0 else 1
        self.length = last_outward + 1 + closing_steps if found.reached else 1

    def step(self, index: int) -> SearchStep:
        """Raises IndexError unless `index` is from 0 to `length` - 1."""
        if not 0 <= index < self.length:
            raise IndexError(index)
        found = self.found
        if not found.reached:
            return SearchStep(lambda _: found.obstacle(), 0, None, [], [], 0)
        if index <= self._last_outward:
            return self._outward(index)
        last = self._outward(self._last_outward)
        if found.moves < 0:
            return SearchStep(lambda _: self._dead_end_text(), last.wave, None, [], [], 0)
        traced = index - self._last_outward
        return SearchStep(
            lambda name: _way_back_text(found, traced, name),
            last.wave,
            None,
            [],
            last.queue,
            traced,
        )

    def seen(self, region: Region, index: int) -> Mask:
        """Return which squares of `region` have their distance after step `index`."""
        given_at = self._given_at()[as_slice(region.rows), as_slice(region.columns)]
        return (given_at >= 0) & (given_at <= min(index, self._last_outward))

    @abstractmethod
    def _outward(self, index: int) -> SearchStep: ...

    @abstractmethod
    def _given_at(self) -> NDArray[np.intc]:
        """Return the step at which each square gets its distance, or -1."""

    @abstractmethod
    def _dead_end_text(self) -> str: ...


class Waves(SearchSteps):
    """Step d gives the distance d to all its squares. Raises Cancelled if `progress` is.

    >>> from magicknight.core.knight.board.routes import Trip, explore
    >>> Waves(explore(Trip.across(8, 1, 2))).step(1).sentence()
    'Wave 1: 2 new squares are one move from wave 0, and get the distance 1.'
    """

    def __init__(self, found: Exploration, progress: Progress | None = None) -> None:
        super().__init__(found, found.moves if found.moves >= 0 else found.farthest)
        progress = progress or Progress()
        self._sizes = np.zeros(found.farthest + 1, np.intc)
        for row in found.distances:
            progress.check()
            np.add.at(self._sizes, row[row >= 0], np.intc(1))

    def _outward(self, index: int) -> SearchStep:
        return SearchStep(lambda name: self._wave_text(index, name), index, None, [], [], 0)

    def _given_at(self) -> NDArray[np.intc]:
        return self.found.distances

    def _wave_text(self, wave: int, name: SquareNamer) -> str:
        if wave == 0:
            spread = tr(
                "Wave 0 is the start, {square}, which gets the distance 0.",
                square=name(self.found.trip.start),
            )
        else:
            spread = trn(
                "Wave {wave:,}: {count:,} new square is one move from wave {previous:,}, and gets "
                "the distance {wave:,}.",
                "Wave {wave:,}: {count:,} new squares are one move from wave {previous:,}, and get "
                "the distance {wave:,}.",
                int(self._sizes[wave]),
                wave=wave,
                previous=wave - 1,
            )
        return sentences(spread, _arrival_text(self.found, name) * (wave == self.found.moves))

    def _dead_end_text(self) -> str:
        return tr(
            "No new square is one move from wave {wave:,}, and the goal was never reached. "
            "There is no route: the answer is −1.",
            wave=self.found.farthest,
        )


class QueueSteps(SearchSteps):
    """Step 0 puts the start in the queue, and each later one takes a square from it.

    Raises InputError if the board has more than MAX_TRACED_SQUARES squares.

    >>> from magicknight.core.knight.board.routes import Trip, explore
    >>> QueueSteps(explore(Trip.across(8, 1, 2))).step(1).queue
    [(1, 2), (2, 1)]
    """

    def __init__(self, found: Exploration) -> None:
        if found.distances.size > MAX_TRACED_SQUARES:
            raise InputError(
                trn(
                    "The queue is shown on boards of up to {count:,} square.",
                    "The queue is shown on boards of up to {count:,} squares.",
                    MAX_TRACED_SQUARES,
                )
            )
        self.found = found
        trip = found.trip
        self._queued_at = np.full(trip.board.shape, -1, np.intc)
        self._steps = [SearchStep(self._opening_text, 0, None, [], [trip.start], 0)]
        if found.reached:
            self._queued_at[trip.start] = 0
            while self._steps[-1].queue and self._queued_at[trip.goal] < 0:
                self._take_next()
        super().__init__(found, len(self._steps) - 1)

    def _take_next(self) -> None:
        taken, *queue = self._steps[-1].queue
        wave = self._steps[-1].wave
        ends = [(taken[0] + down, taken[1] + right) for down, right in self.found.trip.moves]
        neighbours = [(end, self._fate(end)) for end in ends]
        new = [end for end, fate in neighbours if fate is Fate.NEW]
        for end in new:
            self._queued_at[end] = len(self._steps)
            wave = int(self.found.distances[end])
        wording = partial(self._taking_text, taken, new)
        self._steps.append(SearchStep(wording, wave, taken, neighbours, queue + new, 0))

    def _fate(self, square: Cell) -> Fate:
        board = self.found.trip.board
        if square not in board:
            return Fate.OFF_BOARD
        if board.is_blocked(square):
            return Fate.BLOCKED
        return Fate.NEW if self._queued_at[square] < 0 else Fate.SEEN

    def _outward(self, index: int) -> SearchStep:
        return self._steps[index]

    def _given_at(self) -> NDArray[np.intc]:
        return self._queued_at

    def _opening_text(self, name: SquareNamer) -> str:
        opening = tr(
            "The start, {square}, gets the distance 0 and joins the queue.",
            square=name(self.found.trip.start),
        )
        return sentences(opening, _arrival_text(self.found, name) * (self.found.moves == 0))

    def _taking_text(self, taken: Cell, new: list[Cell], name: SquareNamer) -> str:
        distance = int(self.found.distances[taken])
        taking = tr(
            "Take {square}, at distance {distance:,}, from the front of the queue.",
            square=name(taken),
            distance=distance,
        )
        if not new:
            return sentences(taking, tr("No move from it reaches a new square."))
        joining = trn(
            "{count:,} neighbour is new: it gets the distance {distance:,} and joins the queue.",
            "{count:,} neighbours are new: they get the distance {distance:,} and join the queue.",
            len(new),
            distance=distance + 1,
        )
        has_arrived = self.found.trip.goal in new
        return sentences(taking, joining, _arrival_text(self.found, name) if has_arrived else "")

    def _dead_end_text(self) -> str:
        return tr(
            "The queue is empty, and the goal was never reached. There is no route: the answer is "
            "−1."
        )


def _arrival_text(found: Exploration, name: SquareNamer) -> str:
    return trn(
        "The goal, {square}, is reached in {count:,} move, so the search stops.",
        "The goal, {square}, is reached in {count:,} moves, so the search stops.",
        found.moves,
        square=name(found.trip.goal),
    )


def _way_back_text(found: Exploration, traced: int, name: SquareNamer) -> str:
    distance = found.moves - traced
    earlier, later = (
        (row, column) for row, column in found.route[distance : distance + 2].tolist()
    )
    stepping = tr(
        "Go back from {later} to a neighbour whose distance is one less: {earlier}, at "
        "{distance:,}.",
        later=name(later),
        earlier=name(earlier),
        distance=distance,
    )
    return sentences(stepping, "" if distance else tr("That is the start: the route is complete."))
