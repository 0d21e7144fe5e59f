"""The repair that a check names, against trying every edit."""

import random
from fractions import Fraction
from itertools import combinations, product

import pytest

from magicknight.core.magic.constructed import ConstructedSquare
from magicknight.core.magic.gallery import famous_squares
from magicknight.core.magic.properties import check
from magicknight.core.magic.square import Square
from support.reference import cells


def is_magic(rows):
    diagonals = [[row[i] for i, row in enumerate(side)] for side in (rows, rows[::-1])]
    return len({sum(line) for line in (*rows, *zip(*rows, strict=True), *diagonals)}) == 1


def edited(rows, changes):
    return [[changes.get((r, c), v) for c, v in enumerate(row)] for r, row in enumerate(rows)]


def every_repair(rows):
    places = list(product(range(len(rows)), repeat=2))
    edits = [{(r, c): rows[r][c] + sum(rows[r - 1]) - sum(rows[r])} for r, c in places]
    edits += [{p: rows[q[0]][q[1]], q: rows[p[0]][p[1]]} for p, q in combinations(places, 2)]
    return [] if is_magic(rows) else [edit for edit in edits if is_magic(edited(rows, edit))]


SMALL = [famous.square.rows() for famous in famous_squares() if famous.square.order <= 5]


@pytest.mark.parametrize("rows", [*SMALL, [[5] * 2] * 2, [[5] * 3] * 3])
def test_a_repair_is_found_exactly_when_there_is_one(rows):
    chance = random.Random(1)
    places = list(product(range(len(rows)), repeat=2))
    for _ in range(60):
        scale = chance.choice([1, 1, Fraction(1, 3), -(2**62)])
        spoilt = [[value * scale for value in row] for row in rows]
        for _ in range(chance.choice([1, 1, 2])):
            p, q = chance.sample(places, 2)
            swap = {p: spoilt[q[0]][q[1]], q: spoilt[p[0]][p[1]]}
            spoilt = edited(spoilt, chance.choice([swap, swap, {p: chance.randrange(20)}]))
        repair, wanted = check(Square.of(spoilt)).repair, every_repair(spoilt)
        assert repair.changes in wanted if repair else not wanted
        assert not repair or ("other exchange" in repair.advice) == (len(wanted) > 1)


@pytest.mark.parametrize(
    ("p", "q"), [((3, 9), (70, 41)), ((5, 5), (5, 94)), ((0, 7), (99, 7)), ((2, 2), (60, 60))]
)
def test_an_exchange_at_order_100_is_undone(p, q):
    rows = cells(ConstructedSquare(100, "bordered", seed=3)).tolist()
    spoilt = edited(rows, {p: rows[q[0]][q[1]], q: rows[p[0]][p[1]]})
    mended = check(Square.of(edited(spoilt, check(Square.of(spoilt)).repair.changes)))
    assert mended.holds("magic")
    assert mended.holds("normal")


def test_a_repair_in_words_and_json():
    typo = check(Square.of([[4, 9, 2], [3, 5, 7], [8, 1, Fraction(1, 2)]]))
    assert typo.repair.advice == "Change 0.5 at (2, 2) to 6, and the square is magic."
    assert typo.as_json()["repair"] == [[2, 2, "6"]]
    swap = check(Square.of([[4, 3, 2], [9, 5, 7], [8, 1, 6]]))
    assert swap.repair.advice == "Swap 3 at (0, 1) with 9 at (1, 0), and the square is magic."
    assert swap.as_json()["repair"] == [[0, 1, "9"], [1, 0, "3"]]
    assert check(Square.of([[4, 3, 2], [9, 5, 7], [8, 1, None]])).as_json()["repair"] is None
