import hashlib
import json
import math
import random
import subprocess
import sys
import threading
import weakref
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from magicknight.core.errors import InputError
from magicknight.core.formats.writing.csv_writing import csv_text
from magicknight.core.formats.writing.options import WriteOptions
from magicknight.core.grid import Region
from magicknight.core.knight.board import Board
from magicknight.core.knight.board.routes import Trip, explore
from magicknight.core.knight.table import KnightTable, fewest_moves
from magicknight.core.knight.table.filling import Filling
from magicknight.core.knight.table.search_kernel import CornerSearch
from magicknight.core.progress import Cancelled, Progress
from support import reference
from support.reference import cells, load


def full_table(size):
    table = KnightTable(size)
    table.complete(Region.whole(table), Progress())
    return table


def test_small_tables():
    for size, rows in load("knight_tables.json").items():
        assert cells(full_table(int(size))).tolist() == rows


@pytest.mark.parametrize(("size", "digest"), load("knight_sha256.json").items())
def test_large_tables(size, digest):
    table = KnightTable(int(size))
    text = csv_text(table, Region.whole(table), WriteOptions(), Progress())
    assert hashlib.sha256(text.encode()).hexdigest() == digest


@given(st.data(), st.integers(2, 70))
def test_one_cell_against_a_plain_search(data, size):
    a, b = (data.draw(st.integers(1, size - 1)) for _ in "ab")
    assert fewest_moves(size, a, b) == reference.knight_moves(size, a, b)


@pytest.mark.slow
def test_awkward_pieces_on_large_boards():
    rng = random.Random(1)
    for _ in range(40):
        size = rng.randrange(300, 1500)
        a = rng.randrange(1, size // 2)
        for piece in ((a, min(size - 1, size - a + rng.randint(-3, 3))), (1, a), (a, a + 1)):
            assert fewest_moves(size, *piece) == explore(Trip.across(size, *piece)).moves


@pytest.mark.parametrize("widths", [(0, 0.1), (0.1, 1), (1, 2), (2, 8)])
def test_boards_of_any_width_against_a_plain_search(widths):
    """The board is a + b wide and so many times a more, which decides the method."""
    rng = random.Random(2)
    for _ in range(60):
        a = rng.randrange(1, 70)
        b = rng.randrange(a, 270)
        size = a + b + round(a * rng.uniform(*widths))
        assert fewest_moves(size, a, b) == explore(Trip.across(size, a, b)).moves


@pytest.mark.parametrize("piece", [(40, 61), (37, 60), (35, 47)])
def test_a_stopped_search_gives_no_answer_and_can_be_used_again(piece):
    stop = bytearray([1])
    search = CornerSearch(101, stop)
    assert search.fewest_moves(100, *piece) == 0
    stop[0] = 0
    assert search.fewest_moves(100, *piece) == reference.knight_moves(101, *piece)


@pytest.mark.parametrize("scale", [10**7, 10**16])
def test_unlimited_integers_give_what_machine_integers_do(scale):
    """A common divisor takes the piece past the limit of the one, and is divided out at once."""
    for size in (24, 31):
        for (row, column), moves in np.ndenumerate(full_table(size).cells):
            piece = (row + 1) * scale, (column + 1) * scale
            assert fewest_moves((size - 1) * scale + 1, *piece) == moves


@pytest.mark.parametrize("size", [10**8 + 1, 10**8 + 2, 10**12, 10**18])
def test_huge_boards_follow_what_is_known_of_some_pieces(size):
    assert fewest_moves(size, 1, 2) == 2 * ((size + 1) // 3)
    assert fewest_moves(np.int64(size), np.int64(1), np.int64(1)) == size - 1
    assert fewest_moves(size, size - 2, size - 2) == -1


def test_a_family_with_a_band_keeps_its_pattern_on_huge_boards():
    def searched(m):
        return explore(Trip.across(6 * m + 1, 1, 4 * m)).moves

    assert [searched(m) for m in range(3, 40)] == [4 * m + 4 for m in range(3, 40)]
    assert all(fewest_moves(6 * m + 1, 1, 4 * m) == 4 * m + 4 for m in (10**7, 10**17))


def test_a_huge_board_that_needs_a_search_is_refused_with_the_reason():
    with pytest.raises(InputError, match=r"larger than 10,001.*needs a search"):
        fewest_moves(10_001, 3000, 4001)
    assert fewest_moves(10_002, 3000, 4001) > 0


PLAIN_PYTHON = """
import importlib.machinery as machinery, json, os, sys
import cython, numpy
from magicknight.core import knight
folder = os.path.join(knight.__path__[0], "table")
sources = (machinery.SourceFileLoader, [".py"])
sys.path_importer_cache[folder] = machinery.FileFinder(folder, sources)
from magicknight.core.knight.table import highway_kernel, search_kernel
assert not search_kernel.COMPILED and not highway_kernel.COMPILED
if len(sys.argv) > 1:
    highway_kernel.PROFILES = int(sys.argv[1])
from magicknight.core.knight.table import fewest_moves
print(json.dumps([[fewest_moves(48, a, b) for b in range(1, 48)] for a in range(1, 48)]))
"""


@pytest.mark.parametrize("profiles", [[], ["9"]], ids=["as it is", "with no room for profiles"])
def test_the_kernels_run_as_plain_python(profiles):
    """Python also checks the upper end of every index, which the compiled kernels don't."""
    output = subprocess.check_output([sys.executable, "-c", PLAIN_PYTHON, *profiles])
    assert json.loads(output) == cells(full_table(48)).tolist()


def test_facts_of_the_ordinary_knight():
    assert all(fewest_moves(n, 1, 2) == 2 * ((n + 1) // 3) for n in [*range(4, 60), 5000])
    counts = [explore(Trip.across(n, 1, 2)).route_count for n in range(3, 13)]
    assert counts == [2, 2, 8, 4, 6, 108, 40, 20, 858, 252]
    assert len(Trip.across(5, 1, 2).targets((2, 2))) == 8


def test_route_counts_outgrow_64_bits():
    # With 600 to cover each way, every shortest route is 200 moves of each forward kind.
    assert explore(Trip.across(601, 1, 2)).route_count == math.comb(400, 200)


@given(st.data(), st.integers(2, 30))
def test_routes_between_any_squares(data, size):
    a, b = (data.draw(st.integers(1, size - 1)) for _ in "ab")
    start, goal = (data.draw(st.tuples(*[st.integers(0, size - 1)] * 2)) for _ in range(2))
    found = explore(Trip(Board.open(size, size), a, b, start, goal))
    distances, routes = reference.search(size, a, b, start)
    assert {(r, c): d for (r, c), d in np.ndenumerate(found.distances) if d >= 0} == distances
    assert (found.moves, found.route_count) == (distances.get(goal, -1), routes.get(goal, 0))
    assert found.reached == len(distances)
    route = [tuple(square) for square in found.route.tolist()]
    assert not route or (route[0], route[-1]) == (start, goal)
    for (r, c), (s, d) in pairwise(route):
        assert sorted([abs(r - s), abs(c - d)]) == sorted([a, b])
        assert (s, d) in distances


@pytest.mark.parametrize(
    ("trip", "words"),
    [
        (Trip.across(6, 2, 4), "2 doesn't divide 5"),
        (Trip.across(6, 3, 4), "keep the piece to 3 squares"),
        (Trip(Board.open(8, 8), 1, 3, (0, 0), (0, 1)), "multiple of 2"),
    ],
)
def test_why_there_is_no_route(trip, words):
    assert words in explore(trip).obstacle()


def test_summary():
    assert full_table(6).summary() == (25, 12, 5, ((0, 0), (0, 4)))
    assert full_table(101).summary().longest == 808


def test_an_impatient_filling_computes_the_view_and_estimates_the_rest():
    table, view = KnightTable(5000), Region(range(4000, 4010), range(100, 110))
    filling = Filling(table.cells, Region.whole(table), patience=1)
    filling.focus(view)
    filling.run(Progress())
    assert table.pending(view) == 0
    assert table.pending(Region.whole(table)) > 0
    assert filling.seconds_left > 1


def test_cancelling_leaves_only_right_cells_and_resuming_finishes():
    table, progress = KnightTable(500), Progress()
    threading.Timer(0.005, progress.cancel).start()
    with pytest.raises(Cancelled):
        table.complete(Region.whole(table), progress)
    partial = cells(table)
    table.complete(Region.whole(table), Progress())
    assert table.pending(Region.whole(table)) == 0
    assert ((partial == 0) | (partial == cells(table))).all()


def test_an_abandoned_filling_is_freed_without_the_collector():
    table = KnightTable(50)
    filling = Filling(table.cells, Region.whole(table))
    filling.focus(Region.whole(table))
    watched = weakref.ref(filling)
    del filling
    assert watched() is None
