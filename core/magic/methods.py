"""The list of constructions, which the menu, the command line and the tests all read."""

from collections.abc import Callable
from dataclasses import dataclass

from magicknight.core.errors import InputError, require_within
from magicknight.core.grid import Integers
from magicknight.core.magic import formulas, shuffles
from magicknight.core.magic.bimagic import bimagic, bimagic_orders, nearest_bimagic_orders
from magicknight.core.magic.walkthrough import (
    DoublyEvenWalk,
    LoubereWalk,
    LuxWalk,
    SiameseWalk,
    Walkthrough,
)
from magicknight.core.seeded_random import SeededRandom
from magicknight.core.text import N_, sentences, shorten, tr, translate

MAX_ORDER = 1_000_000


@dataclass(frozen=True)
class Method:
    """One construction. Its texts are marked with `N_`: show them through `translate`."""

    name: str
    title: str
    wrong_order: str  # The error for an {order} that it doesn't cover.
    covers: Callable[[int], bool]
    formula: Callable[[int, Integers, Integers], Integers]
    shuffle: Callable[[int, Integers, Integers, SeededRandom], shuffles.Positions]
    explanation: str
    walkthrough: type[Walkthrough] | None = None
    advice: Callable[[int], str] | None = None  # Follows `wrong_order`.


def _bimagic_advice(order: int) -> str:
    first, second = nearest_bimagic_orders(order, MAX_ORDER)
    return sentences(
        tr("The nearest that work are {first:,} and {second:,}.", first=first, second=second),
        tr("No bimagic square of 1 to n² has an order from 2 to 7."),
    )


_METHODS = (
    Method(
        name="siamese",
        title=N_("Siamese"),
        wrong_order=N_("“Siamese” works only for odd orders, not for order {order:,}."),
        covers=lambda order: order % 2 == 1,
        formula=formulas.siamese,
        shuffle=shuffles.mirror_pairs,
        walkthrough=SiameseWalk,
        explanation=N_(
            "Count along diagonals, up and to the right, wrapping at the edges. "
            "When the way is blocked, step aside and start the next diagonal."
        ),
    ),
    Method(
        name="loubere",
        title=N_("Siamese, from the top"),
        wrong_order=N_(
            "“Siamese, from the top” works only for odd orders, not for order {order:,}."
        ),
        covers=lambda order: order % 2 == 1,
        formula=formulas.top_siamese,
        shuffle=shuffles.mirror_pairs,
        walkthrough=LoubereWalk,
        explanation=N_(
            "De la Loubère brought this method from Siam, and most books teach it. Start in the "
            "middle of the top row, and count up and to the right. When the way is blocked, go "
            "down one."
        ),
    ),
    Method(
        name="doubly-even",
        title=N_("Doubly even"),
        wrong_order=N_("“Doubly even” works only for multiples of 4, not for order {order:,}."),
        covers=lambda order: order % 4 == 0,
        formula=formulas.doubly_even,
        shuffle=shuffles.mirror_pairs,
        walkthrough=DoublyEvenWalk,
        explanation=N_(
            "Cross each 4 × 4 block along its diagonals. Count forwards through the "
            "plain cells, and backwards through the crossed ones."
        ),
    ),
    Method(
        name="lux",
        title=N_("Conway's LUX"),
        wrong_order=N_(
            "“Conway's LUX” works only for orders 6, 10, 14, …, not for order {order:,}."
        ),
        covers=lambda order: order % 4 == 2,
        formula=formulas.lux,
        shuffle=shuffles.mirror_pairs,
        walkthrough=LuxWalk,
        explanation=N_(
            "Mark each 2 × 2 block L, U or X. Go from block to block the Siamese way, and write "
            "four numbers in each, in the shape of its letter."
        ),
    ),
    Method(
        name="matlab",
        title=N_("MATLAB magic(n)"),
        wrong_order=N_("“MATLAB magic(n)” doesn't work for order {order:,}."),
        covers=lambda order: True,
        formula=formulas.matlab,
        shuffle=shuffles.mirror_pairs,
        explanation=N_(
            "This is the square that MATLAB and Octave print. Odd orders use “Siamese, from the "
            "top”, and multiples of 4 use “Doubly even”. The rest put four odd squares together, "
            "and swap some columns between the top and bottom halves."
        ),
    ),
    Method(
        name="bordered",
        title=N_("Bordered"),
        wrong_order=N_("“Bordered” works only for orders from 3 up, not for order {order:,}."),
        covers=lambda order: order >= 3,
        formula=formulas.bordered,
        shuffle=shuffles.along_rings,
        explanation=N_(
            "Each ring takes the smallest and largest numbers left, in pairs that face "
            "each other and total n² + 1. Peeling a ring takes one pair from every line, so what "
            "remains is magic too, down to order 3 or 4."
        ),
    ),
    Method(
        name="pandiagonal",
        title=N_("Pandiagonal"),
        wrong_order=N_(
            "“Pandiagonal” works only for odd orders from 5 up and multiples of 4, not for order "
            "{order:,}."
        ),
        covers=lambda order: order % 4 == 0 or (order % 2 == 1 and order >= 5),
        formula=formulas.pandiagonal,
        shuffle=shuffles.around_torus,
        explanation=N_(
            "Take 1 from each number, and write it as two digits in base n. Each digit is laid out "
            "so that it adds up the same along every row, column and broken diagonal. No pair of "
            "digits comes twice."
        ),
    ),
    Method(
        name="most-perfect",
        title=N_("Most-perfect"),
        wrong_order=N_("“Most-perfect” works only for multiples of 4, not for order {order:,}."),
        covers=lambda order: order % 4 == 0,
        formula=formulas.most_perfect,
        shuffle=shuffles.around_torus,
        explanation=N_(
            "Take 1 from each number, and write it as two digits in base n. A digit's partner adds "
            "up with it to n − 1. One digit takes turns with its partner down the columns, and "
            "the other along the rows. So every 2 × 2 block has the same total."
        ),
    ),
    Method(
        name="franklin",
        title=N_("Franklin"),
        wrong_order=N_("“Franklin” works only for multiples of 8, not for order {order:,}."),
        covers=lambda order: order % 8 == 0,
        formula=formulas.franklin,
        shuffle=shuffles.within_fours,
        explanation=N_(
            "Take 1 from each number, and write it as two digits in base n. A digit's partner adds "
            "up with it to n − 1. It is the next cell in one direction, and two cells away in the "
            "other. So half lines, bent diagonals and 2 × 2 blocks all balance. So do the "
            "diagonals, which Franklin's own square misses."
        ),
    ),
    Method(
        name="bimagic",
        title=N_("Bimagic"),
        wrong_order=N_(
            "“Bimagic” works only for 8, 9, 16, 25, 27, … (a prime squared, cubed and so on, "
            "except 4) and their products, not for order {order:,}."
        ),
        advice=_bimagic_advice,
        covers=lambda order: order in bimagic_orders(MAX_ORDER),
        formula=bimagic,
        shuffle=shuffles.mirror_pairs,
        explanation=N_(
            "If the order is a power of a prime, take 1 from each number and write it in that "
            "prime's base. Along every line, any two digits take all pairs of values equally "
            "often, so the squared numbers add up the same too. Order 8 is Pfeffermann's square. "
            "For a product of such orders, each cell of one square holds a copy of the other."
        ),
    ),
    Method(
        name="semimagic",
        title=N_("Semi-magic"),
        wrong_order=N_("“Semi-magic” works only for orders from 3 up, not for order {order:,}."),
        covers=lambda order: order >= 3,
        formula=formulas.semimagic,
        shuffle=shuffles.mirror_pairs,
        explanation=N_(
            "Take a magic square and swap its top two rows. Every row and column keeps its "
            "numbers, but the diagonals don't."
        ),
    ),
)
METHODS = {method.name: method for method in _METHODS}


def choose_method(order: int, name: str | None = None) -> Method:
    """Return the named method, or else the classic one for `order`.

    Raises InputError if there is no such order or method, or the method doesn't cover the order.

    >>> choose_method(10).name
    'lux'
    """
    require_within(
        order, 1, MAX_ORDER, N_("The order must be from {low:,} to {high:,}, not {value}.")
    )
    if order == 2 and name != "bimagic":  # Its own refusal says more.
        raise InputError(
            tr(
                "There is no magic square of order 2. A row and a column share one cell, so their "
                "other two cells would need the same number."
            )
        )
    if name is None:
        return next(method for method in _METHODS if method.covers(order))
    if name not in METHODS:
        raise InputError(
            tr(
                "There is no method '{name}'. Choose from {names}.",
                name=shorten(name),
                names=", ".join(METHODS),
            )
        )
    method = METHODS[name]
    if not method.covers(order):
        advice = method.advice(order) if method.advice else ""
        raise InputError(sentences(translate(method.wrong_order, order=order), advice))
    return method
