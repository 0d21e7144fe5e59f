"""Searches on rectangles with blocked squares, against a plain one."""

import json
import math
import random
import re
from collections import Counter, deque
from itertools import pairwise, product
from pathlib import Path

import numpy as np
import pytest

from magicknight.core.errors import InputError
from magicknight.core.formats.board_map import read_map
from magicknight.core.grid import Region
from magicknight.core.knight.board import Board
from magicknight.core.knight.board.routes import Trip, explore
from magicknight.core.knight.board.search_steps import Fate, QueueSteps, Waves
from magicknight.core.knight.board.shortest_routes import ShortestRoutes
from magicknight.core.knight.chess_names import chess_name
from magicknight.core.progress import Cancelled, Progress

COUNTS = Path(__file__).parents[4] / "shared/data/public/counts.json"


class PlainSearch:
    def __init__(self, shape, blocked, a, b, start):
        self.squares = set(product(*map(range, shape)))
        self.blocked, self.start = blocked, start
        span = range(-max(a, b), max(a, b) + 1)
        self.moves = [m for m in product(span, span) if sorted(map(abs, m)) == sorted((a, b))]
        self.distances = {} if start in blocked else {start: 0}
        self.turns = []  # The square taken, its neighbours' fates, and the queue afterwards.
        queue = deque(self.distances)
        while queue:
            square = queue.popleft()
            fates = [(end, self.fate(end)) for end in self.around(square)]
            for end, fate in fates:
                if fate is Fate.NEW:
                    self.distances[end] = self.distances[square] + 1
                    queue.append(end)
            self.turns.append((square, fates, list(queue)))

    def around(self, square):
        return [(square[0] + down, square[1] + right) for down, right in self.moves]

    def fate(self, square):
        if square not in self.squares:
            return Fate.OFF_BOARD
        if square in self.blocked:
            return Fate.BLOCKED
        return Fate.SEEN if square in self.distances else Fate.NEW

    def routes(self, goal):
        if goal not in self.distances:
            return []
        if goal == self.start:
            return [[goal]]
        nearer = [s for s in self.around(goal) if self.distances.get(s) == self.distances[goal] - 1]
        return [[*route, goal] for square in nearer for route in self.routes(square)]


@pytest.fixture(scope="module")
def cases():
    rng, cases = random.Random(13), []
    for _ in range(400):
        shape = rng.randint(1, 10), rng.randint(1, 10)
        squares = list(product(*map(range, shape)))
        density = rng.choice([0, 0.1, 0.3])
        blocked = {square for square in squares if rng.random() < density}
        a, b = rng.sample([rng.choice([0, 1, 1, 2]), rng.choice([1, 1, 2, 2, 3, 4])], 2)
        start, goal = rng.choices(squares, k=2)
        trip = Trip(Board.open(*shape).with_blocked(blocked, True), a, b, start, goal)
        cases.append((explore(trip), PlainSearch(shape, blocked, a, b, start)))
    return cases


def whole(found):
    return Region(*map(range, found.trip.board.shape))


def listed(squares):
    return [tuple(square) for square in squares.tolist()]


def marked(mask):
    return set(listed(np.argwhere(mask)))


def test_distances_and_targets(cases):
    for found, plain in cases:
        trip = found.trip
        expected = {square: plain.distances.get(square, -1) for square in plain.squares}
        assert dict(np.ndenumerate(found.distances)) == expected
        assert (found.moves, found.reached) == (expected[trip.goal], len(plain.distances))
        free = plain.squares - plain.blocked
        assert trip.targets(trip.start) == [s for s in plain.around(trip.start) if s in free]


@pytest.mark.parametrize("memory", [10**8, 2500, 1100])
def test_every_rank_is_its_route(cases, memory):
    for found, plain in cases:
        routes, expected = ShortestRoutes(found, memory=memory), plain.routes(found.trip.goal)
        assert [listed(routes.route(rank)) for rank in range(routes.count)] == expected
        assert marked(routes.on_any(whole(found))) == {s for route in expected for s in route}
        for rank in (-1, routes.count):
            with pytest.raises(IndexError):
                routes.route(rank)


@pytest.mark.parametrize("memory", [10**8, 30_000])
def test_ranks_outgrow_64_bits(memory):
    routes = ShortestRoutes(
        explore(Trip(Board.open(70, 90), 0, 1, (0, 0), (69, 89))), memory=memory
    )
    assert routes.count == math.comb(69 + 89, 69)
    for rank in (1, routes.count // 3, routes.count - 1):
        route = listed(routes.route(rank))
        # A move to the right passes over all the routes that arrive from above.
        passed = [math.comb(r - 1 + c, c) for (top, _), (r, c) in pairwise(route) if top == r > 0]
        assert (len(route), sum(passed)) == (69 + 89 + 1, rank)


def test_every_reason_for_no_route_is_true(cases):
    reasons = Counter()
    for found, plain in cases:
        if found.moves >= 0:
            continue
        trip, text = found.trip, found.obstacle()
        numbers = [int(number) for number in re.findall(r"\d+", text)]
        gaps = [abs(end - begin) for begin, end in zip(trip.start, trip.goal, strict=True)]
        unblocked = PlainSearch(trip.board.shape, set(), trip.a, trip.b, trip.start).distances
        number = numbers[0] if numbers else 1
        claims = {
            "start is a blocked": trip.start in plain.blocked,
            "goal is a blocked": trip.goal in plain.blocked,
            "jumps too far": not any(plain.squares & set(plain.around(s)) for s in plain.squares),
            "doesn't divide": not (trip.a % number or trip.b % number)
            and any(gap % number and gap in numbers for gap in gaps),
            "row + column": sum(gaps) % number and not any(sum(m) % number for m in plain.moves),
            "cut the way": unblocked.get(trip.goal) == number,
            "even with no square blocked": trip.goal not in unblocked,
            "edges keep the": not plain.blocked,
        }
        [reason] = [words for words in claims if words in text]
        assert claims[reason], text
        if "keep the piece to" in text or "can reach only" in text:
            assert numbers[-1] == len(plain.distances)
        reasons[reason] += 1
    assert len(reasons) == len(claims)


def test_the_queue_step_by_step(cases):
    for found, plain in cases:
        if not plain.distances:
            continue
        trip, steps = found.trip, QueueSteps(found)
        seen, index = {trip.start}, 0
        assert steps.step(0).queue == [trip.start]
        for turn in plain.turns:
            assert marked(steps.seen(whole(found), index)) == seen
            if trip.goal in seen:
                break
            index += 1
            step = steps.step(index)
            seen |= set(step.queue)
            assert (step.taken, step.neighbours, step.queue) == turn
            assert step.wave == max(plain.distances[square] for square in seen)
        closing = [steps.step(later) for later in range(index + 1, steps.length)]
        assert marked(steps.seen(whole(found), steps.length - 1)) == seen
        if found.moves < 0:
            assert [(step.queue, "queue is empty" in step.sentence()) for step in closing] == [
                ([], True)
            ]
        else:
            assert "search stops" in steps.step(index).sentence()
            assert [step.way_back for step in closing] == list(range(1, found.moves + 1))
            assert seen >= set(listed(found.route))


def test_wave_by_wave(cases):
    for found, plain in cases:
        if not plain.distances:
            continue
        waves, sizes = Waves(found), Counter(plain.distances.values())
        last = plain.distances.get(found.trip.goal, max(sizes))
        assert waves.length == (last + 2 if found.moves < 0 else 2 * last + 1)
        for index in range(waves.length):
            step, wave = waves.step(index), min(index, last)
            seen = {square for square, distance in plain.distances.items() if distance <= wave}
            assert marked(waves.seen(whole(found), index)) == seen
            assert (step.wave, step.way_back) == (wave, index - wave if found.moves > 0 else 0)
            assert not 0 < index <= last or f": {sizes[wave]} new" in step.sentence()


@pytest.mark.parametrize("kind", [Waves, QueueSteps])
def test_a_blocked_start_is_one_step(kind):
    found = explore(Trip(read_map("#.").board, 0, 1, (0, 0), (0, 1)))
    steps = kind(found)
    assert (steps.length, steps.step(0).sentence()) == (1, "The start is a blocked square.")
    assert not steps.seen(whole(found), 0).any()
    with pytest.raises(IndexError):
        steps.step(1)


def test_sentences_use_the_names_given():
    steps = QueueSteps(explore(Trip(Board.open(8, 8), 1, 2, (6, 4), (4, 4))))
    texts = [steps.step(i).sentence(lambda cell: chess_name(cell, 8)) for i in range(steps.length)]
    assert [re.findall(r"[a-h]\d", text) for text in texts] == [
        ["e2"],
        ["e2"],
        ["d4"],
        ["f4"],
        ["c3", "e4"],
        ["e4", "c3"],
        ["c3", "e2"],
    ]


def test_the_queue_is_for_small_boards():
    with pytest.raises(InputError, match="up to 400 squares"):
        QueueSteps(explore(Trip.across(21, 1, 2)))


def test_cancelling():
    progress, found = Progress(), explore(Trip.across(30, 1, 2))
    routes = ShortestRoutes(found)
    progress.cancel()
    for work, subject in (
        (explore, found.trip),
        (Waves, found),
        (ShortestRoutes, found),
        (routes.route, 1),
    ):
        with pytest.raises(Cancelled):
            work(subject, progress)


@pytest.mark.skipif(not COUNTS.exists(), reason="needs the published counts")
def test_published_counts():
    published = {entry["source"]: entry.get("values") for entry in json.loads(COUNTS.read_text())}
    for source, piece in (("OEIS A018842", (1, 2)), ("OEIS A018839", (2, 3))):
        distances = explore(Trip(Board.open(101, 121), *piece, (50, 60), (0, 0))).distances
        sizes = published[source]
        assert [np.count_nonzero(distances == wave) for wave in range(len(sizes))] == sizes
    distances = explore(Trip(Board.open(20, 30), 1, 2, (0, 0), (0, 0))).distances
    by_antidiagonals = [
        distances[row, total - row] for total in range(7) for row in range(total + 1)
    ]
    assert by_antidiagonals == published["OEIS A049604"]
    for size, count in enumerate(published["OEIS A120399"], start=1):
        trip = Trip(Board.open(size, size), 1, 2, (0, 0), (size - 1, size - 1))
        assert ShortestRoutes(explore(trip)).count == count
