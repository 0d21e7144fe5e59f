"""The bimagic method, against plain sums in Python's own integers."""

from fractions import Fraction

import numpy as np
import pytest

from magicknight.core.errors import InputError
from magicknight.core.magic.bimagic import bimagic, bimagic_orders
from magicknight.core.magic.constructed import ConstructedSquare
from magicknight.core.magic.gallery import famous_squares
from magicknight.core.magic.lines import bimagic_sum, line_total, main_lines
from magicknight.core.magic.methods import MAX_ORDER, METHODS
from magicknight.core.progress import Progress
from magicknight.core.seeded_random import SeededRandom
from support import reference
from support.reference import cells

ORDERS = bimagic_orders(MAX_ORDER)
SECOND_ROWS = {9: [49, 74, 27], 16: [91, 248, 142], 72: [33, 20, 54], 1000000: [3447, 3567, 2497]}
slow = pytest.mark.slow


def sums(line):
    return sum(line), sum(number * number for number in line)


def normal_sums(order):
    last = order**2
    return order * (last + 1) // 2, order * (last + 1) * (2 * last + 1) // 6


def test_the_orders_are_the_products_of_prime_powers_from_8():
    primes = [n for n in range(2, 100) if all(n % d for d in range(2, n))]
    powers = [p**k for p in primes for k in range(2, 14) if p**k >= 8]
    products = {1}
    for power in powers:
        products |= {product * power for product in products if product * power <= 10_000}
    assert [n for n in range(1, 10_001) if METHODS["bimagic"].covers(n)] == sorted(products - {1})
    assert ORDERS[-1] == MAX_ORDER


@pytest.mark.parametrize("orders", [range(73), pytest.param(range(73, 401), marks=slow)], ids=str)
@pytest.mark.parametrize("seed", [None, 5])
def test_every_line_of_small_orders(orders, seed):
    for order in set(orders) & set(ORDERS):
        square = cells(ConstructedSquare(order, "bimagic", seed=seed))
        assert np.array_equal(np.sort(square, axis=None), np.arange(1, order**2 + 1))
        assert set(map(sums, reference.lines(square.tolist()))) == {normal_sums(order)}


@pytest.mark.parametrize("order", [8, 9, 16, 72])
def test_other_numbers_and_variations_stay_bimagic(order):
    square = ConstructedSquare(
        order, "bimagic", seed=-3, mirror=True, turns=1, complement=True, first=-7, step=10**12
    )
    for each in (square, ConstructedSquare(order, "bimagic", first=2, step=Fraction(1, 3))):
        expected = (each.line_sum, bimagic_sum(each))
        assert set(map(sums, reference.lines(cells(each).tolist()))) == {expected}
        for line in main_lines(order)[-3:]:
            assert line_total(each, line, Progress(), power=2).value == expected[1]


@slow
@pytest.mark.parametrize("order", [2**19, 3**12, 5**8, 97**3, 997**2, 8 * 9 * 25 * 529, 10**6])
@pytest.mark.parametrize("seed", [None, 11])
def test_lines_of_huge_orders(order, seed):
    square, every = ConstructedSquare(order, "bimagic", seed=seed), range(order)
    one = range(order // 3, order // 3 + 1)
    lines = [square.block(one, every).ravel(), square.block(every, one).ravel()]
    for columns in (np.arange(order), np.arange(order)[::-1]):
        places = np.arange(order), columns
        if seed:
            places = METHODS["bimagic"].shuffle(order, *places, SeededRandom(seed))
        lines.append(bimagic(order, *places))
    assert {sums(line.tolist()) for line in lines} == {normal_sums(order)}


def test_an_order_keeps_its_square():
    """Nothing else pins the forms, which are drawn at random."""
    starts = {n: ConstructedSquare(n, "bimagic").block(range(1, 2), range(3)) for n in SECOND_ROWS}
    assert {order: start.ravel().tolist() for order, start in starts.items()} == SECOND_ROWS
    pfeffermann = next(each for each in famous_squares() if each.name == "Pfeffermann")
    assert cells(ConstructedSquare(8, "bimagic")).tolist() == pfeffermann.square.rows()


@pytest.mark.parametrize(
    ("order", "nearest"),
    [(1, "8 and 9"), (2, "8 and 9"), (7, "8 and 9"), (10, "9 and 16"), (36, "32 and 49")],
)
def test_other_orders_are_told_the_nearest(order, nearest):
    with pytest.raises(InputError, match=f"not for order {order}.*{nearest}.*from 2 to 7"):
        ConstructedSquare(order, "bimagic")
