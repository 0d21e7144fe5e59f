"""Tours are real, and "none" agrees with trying every path."""

import random
import threading
from itertools import pairwise, product

import numpy as np
import pytest

from magicknight.core.errors import InputError
from magicknight.core.knight.chess_names import chess_name
from magicknight.core.knight.tours.checking import check_numbers
from magicknight.core.knight.tours.finding import another_tour, complete_tour, find_tour
from magicknight.core.progress import Cancelled, Progress
from support.tours import (
    answers,
    every_route,
    free_squares,
    is_move,
    known_cases,
    question_of,
    random_small_question,
)


def assert_decides(question, exists, seed=0):
    outcome = find_tour(question, seed=seed, seconds=10)
    assert (outcome.tour is not None, outcome.reason is not None) == (exists, not exists), question
    if exists:
        assert answers(question, outcome.tour.route.tolist()), question
    else:
        assert "{" not in outcome.summary()


def has_closed_tour(rows, columns):
    """Schwenk's theorem."""
    narrow, wide = sorted((rows, columns))
    is_odd = narrow * wide % 2
    return not (is_odd or narrow in (1, 2, 4) or (narrow == 3 and wide in (4, 6, 8)))


def has_open_tour(rows, columns):
    narrow, wide = sorted((rows, columns))
    return wide == 1 or (narrow > 2 and (narrow, wide) not in ((3, 3), (3, 5), (3, 6), (4, 4)))


def line_of(route, closed):
    squares = [tuple(square) for square in route]
    return frozenset(map(frozenset, pairwise(squares + squares[:closed])))


def test_the_known_cases():
    for question, exists in known_cases():
        assert_decides(question, exists)


@pytest.mark.parametrize("boards", [250, pytest.param(5000, marks=pytest.mark.slow)])
def test_verdicts_agree_with_trying_every_path(boards):
    chance = random.Random(boards)
    for seed in range(boards):
        question = random_small_question(chance)
        assert_decides(question, any(every_route(question)), seed)


@pytest.mark.parametrize("largest", [11, pytest.param(30, marks=pytest.mark.slow)])
def test_the_ordinary_knight_on_every_rectangle(largest):
    for shape in product(range(1, largest + 1), repeat=2):
        assert_decides(question_of(*shape, closed=True), has_closed_tour(*shape))
        assert_decides(question_of(*shape), has_open_tour(*shape))


@pytest.mark.slow
@pytest.mark.parametrize("narrow", [1, 2, 3, 4, 5, 6, 7, 8])
def test_long_thin_rectangles(narrow):
    for wide in (*range(63, 69), 85, 86, 1001, 5000):
        for shape in ((narrow, wide), (wide, narrow)):
            assert_decides(question_of(*shape, closed=True), has_closed_tour(*shape), wide)
            assert_decides(question_of(*shape), has_open_tour(*shape), wide)


@pytest.mark.parametrize("shape", [(3, 66), (67, 3), (5, 71), (66, 65), (67, 69)])
def test_a_tiled_tour_starts_anywhere_that_the_colours_allow(shape):
    chance = random.Random(str(shape))
    corners = product((0, shape[0] - 1), (0, shape[1] - 1))
    for start in (*corners, *(tuple(map(chance.randrange, shape)) for _ in range(4))):
        is_odd = shape[0] * shape[1] % 2 == 1
        closed = not is_odd and chance.random() < 0.5
        question = question_of(*shape, closed=closed, start=start)
        assert_decides(question, not (is_odd and sum(start) % 2))


def test_a_board_beyond_the_search_is_tiled_or_refused():
    tour = find_tour(question_of(1002, 1001, closed=True)).tour
    assert check_numbers(tour.places).is_closed
    assert "the same number of each" in find_tour(question_of(1001, 1001, closed=True)).summary()
    with pytest.raises(InputError, match="up to 1,000,000 squares"):
        find_tour(question_of(1002, 1001, (2, 3)))


@pytest.mark.parametrize(
    ("question", "words", "marked"),
    [
        (question_of(5, 5, closed=True), "13 of one colour and 12 of the other", []),
        (question_of(5, 5, start=(0, 1)), "more squares, but b5 has the other colour", [(0, 1)]),
        (question_of(8, 8, (1, 3)), "never leaves its colour", []),
        (question_of(3, 3, (1, 4)), "jumps too far", []),
        (question_of(3, 3), "No move leads to or from b2", [(1, 1)]),
        (question_of(2, 4, start=(0, 0)), "no route leads from a2 to b2", [(0, 0), (1, 2)]),
        (question_of(5, 5, start=(0, 0), blocked=[(0, 0)]), "start is a blocked", [(0, 0)]),
        (
            question_of(8, 8, closed=True, blocked=[(1, 2), (4, 4)]),
            "a8 has only one move",
            [(0, 0)],
        ),
        (
            question_of(6, 6, start=(5, 1), blocked=[(2, 4), (3, 4)]),
            "Each of f6, f1 has only one move",
            [(0, 5), (5, 5)],
        ),
        (
            question_of(4, 3, closed=True),
            "four squares wide",
            [(0, 0), (0, 1), (0, 2), (3, 0), (3, 1), (3, 2)],
        ),
        (
            question_of(5, 10, (1, 4), closed=True),
            "one of them leads to e3",
            [(1, 0), (1, 8), (2, 4), (3, 0), (3, 8)],
        ),
        (
            question_of(3, 6, closed=True),
            "form a loop",
            [(0, 2), (1, 0), (1, 4), (2, 2)],
        ),
        (question_of(8, 8, (1, 4)), "Every way was tried", []),
    ],
)
def test_reasons_name_and_mark_their_squares(question, words, marked):
    outcome = find_tour(question)
    assert words in outcome.summary(lambda square: chess_name(square, question.board.rows))
    assert sorted(map(tuple, outcome.reason.squares.tolist())) == marked


@pytest.mark.parametrize("question", [question_of(8, 8), question_of(70, 70, closed=True)])
def test_a_seed_keeps_its_tour_and_other_seeds_give_others(question):
    tours = [find_tour(question, seed=seed).tour.places.tobytes() for seed in (*range(-2, 8), 7)]
    assert tours[-1] == tours[-2]
    assert len(set(tours)) == 10


def test_another_tour_is_another_line_unless_there_is_only_one():
    chance, seen = random.Random(3), set()
    for seed in range(200):
        question = random_small_question(chance, 10)
        lines = {line_of(route, question.closed) for route in every_route(question)}
        if known := find_tour(question).tour:
            outcome = another_tour(question, known, seed=seed)
            line = line_of(outcome.tour.route, question.closed)
            assert line in lines
            assert outcome.is_only == (len(lines) == 1)
            assert outcome.is_only == (line == line_of(known.route, question.closed))
            seen.add(outcome.is_only)
    assert seen == {True, False}


def test_a_path_can_be_completed_exactly_if_some_tour_begins_with_it():
    chance, seen = random.Random(4), set()
    for _ in range(200):
        question = random_small_question(chance, 10)
        routes, squares = list(every_route(question)), free_squares(question)
        path = [question.start or chance.choice(squares)]
        while path[-1] is not None:
            outcome = complete_tour(question, path)
            tours = [route for route in routes if route[: len(path)] == path]
            assert (outcome.reason is None) == bool(tours), (question, path)
            assert not tours or list(map(tuple, outcome.tour.route.tolist())) in tours
            seen.add((question.closed, bool(tours)))
            onward = [
                one for one in squares if one not in path and is_move(question, path[-1], one)
            ]
            path.append(chance.choice(onward or [None]))
    assert len(seen) == 4


def test_a_path_that_breaks_the_rules_is_refused():
    with pytest.raises(InputError, match="knight can't jump"):
        complete_tour(question_of(5, 5), [(0, 0), (1, 1)])


def test_a_tour_is_a_grid_that_is_blank_where_blocked():
    tour = find_tour(question_of(3, 3, start=(0, 0), blocked=[(1, 1)])).tour
    block = tour.block(range(3), range(3))
    assert (block[0, 0], block[1, 1]) == (1, None)
    assert np.array_equal(np.sort(tour.places, axis=None), np.arange(9))


def test_out_of_time_is_undecided_and_never_none():
    outcome = find_tour(question_of(8, 8, (1, 4)), seconds=-1)
    assert outcome.is_undecided
    assert "Time ran out" in outcome.summary()


@pytest.mark.parametrize("delay", [0, 0.002, 0.02, 0.05])
@pytest.mark.parametrize("question", [question_of(400, 400, (2, 3)), question_of(5000, 5000)])
def test_cancelling_gives_no_answer(question, delay):
    progress = Progress()
    threading.Timer(delay, progress.cancel).start()
    with pytest.raises(Cancelled):
        find_tour(question, progress=progress)
