from dataclasses import replace

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from magicknight.core.errors import InputError
from magicknight.core.magic.constructed import ConstructedSquare, magic_sum, numbers_for_sum
from magicknight.core.magic.lines import DIAGONALS, Direction, Line, line_total
from magicknight.core.magic.methods import METHODS
from magicknight.core.magic.properties import check
from magicknight.core.progress import Progress
from support import reference
from support.reference import cells, load

PROMISES = {
    "siamese": {"magic", "associative"},
    "loubere": {"magic", "associative"},
    "doubly-even": {"magic", "associative"},
    "lux": {"magic"},
    "matlab": {"magic"},
    "bordered": {"magic"},
    "pandiagonal": {"magic", "pandiagonal"},
    "most-perfect": {"magic", "pandiagonal", "most_perfect"},
    "franklin": {"magic", "pandiagonal"},  # And what test_kinds.py checks.
    "bimagic": {"magic", "bimagic"},
    "semimagic": {"semimagic"},
}


def covered(name, orders):
    return [order for order in orders if order != 2 and METHODS[name].covers(order)]


def assert_promises(name, found, square):
    assert {key for key, holds in found.items() if holds} >= PROMISES[name] | {"distinct"}
    assert found["magic"] == (name != "semimagic")
    inner = cells(square)
    while name == "bordered" and len(inner) > 4:
        inner = inner[1:-1, 1:-1]
        sums = {*inner.sum(axis=0), *inner.sum(axis=1), inner.trace(), inner[::-1].trace()}
        assert len(sums) == 1


@pytest.mark.parametrize(("method", "data"), [(None, "siamese"), ("matlab", "octave_magic")])
def test_matches_reference_data(method, data):
    for order, rows in load(f"{data}.json").items():
        assert cells(ConstructedSquare(int(order), method)).tolist() == rows


@given(st.integers(0, 30))
def test_siamese_formula_is_the_walk(half):
    square = cells(ConstructedSquare(2 * half + 1))
    assert all(square[cell] == number for number, cell, _ in reference.siamese_walk(2 * half + 1))


@pytest.mark.parametrize(
    "orders", [range(1, 41), pytest.param(range(41, 201), marks=pytest.mark.slow)], ids=str
)
@pytest.mark.parametrize("name", METHODS)
def test_every_order_up_to_200(name, orders):
    for order in covered(name, orders):
        square = ConstructedSquare(order, name)
        found = {key: finding.holds for key, finding in check(square).findings.items()}
        assert found["normal"], order
        assert_promises(name, found, square)


@pytest.mark.slow
@pytest.mark.parametrize("seed", [None, 7])
@pytest.mark.parametrize("name", METHODS)
def test_sampled_lines_near_the_largest_order(name, seed):
    for order in covered(name, range(999_997, 1_000_001)):
        square = ConstructedSquare(order, name, seed=seed)
        lines = [Line(Direction.ROW, order // 2), Line(Direction.COLUMN, order - 1)]
        assert {line_total(square, line, Progress()).value for line in lines} == {magic_sum(order)}
        rows = np.arange(order)
        slants = [rows, rows[::-1]] + [(rows + 12345) % order] * ("pandiagonal" in PROMISES[name])
        totals = {int(METHODS[name].formula(order, rows, columns).sum()) for columns in slants}
        assert (totals == {magic_sum(order)}) == (name != "semimagic")


@pytest.mark.slow
def test_diagonals_of_the_largest_order():
    square = ConstructedSquare(1_000_000, first=10**6)
    assert {line_total(square, line, Progress()).value for line in DIAGONALS} == {square.line_sum}


@st.composite
def varied_squares(draw):
    name = draw(st.sampled_from(list(METHODS)))
    return ConstructedSquare(
        draw(st.sampled_from(covered(name, range(1, 22)))),
        name,
        seed=draw(st.none() | st.integers()),
        mirror=draw(st.booleans()),
        turns=draw(st.integers(0, 3)),
        complement=draw(st.booleans()),
    )


@given(varied_squares())
def test_variations_keep_the_promises(square):
    found = reference.properties(cells(square).tolist())
    assert found["normal"]
    assert_promises(square.method, found, square)


@given(varied_squares())
def test_transformations_act_on_what_is_shown(square):
    before = cells(square)
    assert (cells(square.turned()) == np.rot90(before, -1)).all()
    assert (cells(square.mirrored()) == np.fliplr(before)).all()
    complemented = replace(square, complement=not square.complement)
    assert (cells(complemented) + before == square.order**2 + 1).all()
    assert square.order == 1 or (cells(square.another()) != before).any()


@given(varied_squares(), st.integers(-(2**70), 2**70), st.integers(-(2**62), 2**62))
def test_other_numbers_are_exact(square, first, step):
    assume(step)
    expected = [[first + step * (rank - 1) for rank in row] for row in cells(square).tolist()]
    other = replace(square, first=first, step=step)
    assert cells(other).tolist() == expected
    assert sum(expected[0]) == other.line_sum


@st.composite
def rising_slices(draw, length):
    start = draw(st.integers(0, length - 1))
    return slice(start, draw(st.integers(start + 1, length)), draw(st.integers(1, length)))


@given(varied_squares(), st.data())
def test_any_block_is_part_of_the_whole(square, data):
    down, across = (data.draw(rising_slices(square.order)) for _ in range(2))
    rows, columns = range(square.order)[down], range(square.order)[across]
    assert (square.block(rows, columns) == cells(square)[down, across]).all()


@given(st.integers(3, 12), st.integers(-500, 500))
def test_wanted_sum_is_found_whenever_it_can_be(order, total):
    possible = any(
        (total - step * (magic_sum(order) - order)) % order == 0 for step in range(1, 30)
    )
    if not possible:
        with pytest.raises(InputError, match="multiple of"):
            numbers_for_sum(order, total)
        return
    first, step = numbers_for_sum(order, total)
    assert cells(ConstructedSquare(order, first=first, step=step))[0].sum() == total


def test_wanted_sum_keeps_what_is_given():
    assert numbers_for_sum(3, 27, first=1) == (1, 2)
    assert numbers_for_sum(3, 0, step=4) == (-16, 4)
    with pytest.raises(InputError, match="different whole numbers can't"):
        numbers_for_sum(3, 18, first=1)


@pytest.mark.parametrize("name", METHODS)
def test_a_method_refuses_orders_it_does_not_cover(name):
    for order in set(range(1, 20)) - set(covered(name, range(1, 20))):
        words = "order 2" if order == 2 else f"“{METHODS[name].title}” works only for"
        with pytest.raises(InputError, match=words):
            ConstructedSquare(order, name)
