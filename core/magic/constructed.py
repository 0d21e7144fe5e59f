"""A magic square that is computed cell by cell, and so takes no memory."""

import math
from dataclasses import KW_ONLY, dataclass, replace
from fractions import Fraction
from numbers import Integral, Rational

import numpy as np
from numpy.typing import DTypeLike

from magicknight.core.errors import InputError
from magicknight.core.grid import INT64_MAX, SQUARE_AXES, Block, Integers, Region
from magicknight.core.magic.methods import Method, choose_method
from magicknight.core.magic.walkthrough import Walkthrough
from magicknight.core.memory import whole_array
from magicknight.core.numbers import MAX_DIGITS, Number, fits, readable, simplest
from magicknight.core.seeded_random import SeededRandom
from magicknight.core.text import tr, trn


def magic_sum(order: int) -> int:
    """Return what every line of a normal magic square adds up to.

    >>> magic_sum(7)
    175
    """
    return order * (order**2 + 1) // 2


@dataclass(frozen=True)
class ConstructedSquare:
    """The square of `method`, varied by `seed`, mirrored, turned, complemented and renumbered.

    `method` is a name such as "lux", or None for the classic one of that order. The numbers run
    from `first` in steps of `step`, which may be Fractions. Raises InputError if the method doesn't
    cover the order, the step is 0, or the numbers get too long.

    >>> ConstructedSquare(3).block(range(3), range(3)).tolist()
    [[2, 7, 6], [9, 5, 1], [4, 3, 8]]
    """

    order: int
    method: str | None = None
    _: KW_ONLY
    seed: int | None = None
    mirror: bool = False  # Left to right.
    turns: int = 0  # Quarter turns, clockwise.
    complement: bool = False
    first: Number = 1
    step: Number = 1

    axes = SQUARE_AXES

    def __post_init__(self) -> None:
        is_exact = all(isinstance(value, Rational) for value in (self.first, self.step))
        if not (isinstance(self.order, Integral) and is_exact):  # Only a script can cause this.
            raise InputError("The order must be an int, and first and step an int or a Fraction.")
        choose_method(self.order, self.method)
        if self.step == 0:
            raise InputError(tr("The step can't be 0: every cell would hold the same number."))
        if not all(fits(value * self.denominator) for value in (1, self.first, self.last)):
            raise InputError(
                trn(
                    "The numbers would need more than {count} digit.",
                    "The numbers would need more than {count} digits.",
                    MAX_DIGITS,
                )
            )

    @property
    def shape(self) -> tuple[int, int]:
        return self.order, self.order

    @property
    def construction(self) -> Method:
        return choose_method(self.order, self.method)

    @property
    def last(self) -> Number:
        return simplest(self.first + self.step * (self.order**2 - 1))

    @property
    def line_sum(self) -> Number:
        return simplest(Fraction(self.order * (self.first + self.last), 2))

    @property
    def denominator(self) -> int:
        """The common denominator of the first value and the step."""
        return math.lcm(self.first.denominator, self.step.denominator)

    def numerators(self) -> "ConstructedSquare":
        """Return the square times its `denominator`: whole numbers are far quicker to add."""
        factor = self.denominator
        return replace(self, first=int(self.first * factor), step=int(self.step * factor))

    def block(self, rows: range, columns: range) -> Block:
        if (denominator := self.denominator) > 1:
            numerators = self.numerators().block(rows, columns)
            values = [simplest(Fraction(top, denominator)) for top in numerators.ravel().tolist()]
            return np.array(values, dtype=object).reshape(numerators.shape)
        ranks = self._ranks(*Region(rows, columns).coordinates())
        first, step = map(
            int, (self.last, -self.step) if self.complement else (self.first, self.step)
        )
        if (first, step) == (1, 1):
            return ranks
        if abs(first) + abs(step) * self.order**2 > INT64_MAX:
            ranks = ranks.astype(object)
        return (ranks - 1) * step + first

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> Block:
        """Let `np.array` take the whole square. Raises InputError if memory can't hold it."""
        if copy is False:
            raise ValueError("The cells are computed, so there is no array to share.")
        return np.asarray(whole_array(self), dtype)

    def walkthrough(self) -> Walkthrough | None:
        """Return the steps that build this method's unvaried square, if the method has them.

        >>> steps = ConstructedSquare(3, "loubere").walkthrough()
        >>> [steps.step(number).cell for number in (1, 2, 3, 4)]
        [(0, 1), (2, 2), (1, 0), (2, 0)]
        """
        method = self.construction
        if method.walkthrough is None:
            return None
        return method.walkthrough(ConstructedSquare(self.order, method.name))

    def turned(self) -> "ConstructedSquare":
        return replace(self, turns=(self.turns + 1) % 4)

    def mirrored(self) -> "ConstructedSquare":
        """Return the mirror image of the square as it stands, turns included."""
        return replace(self, mirror=not self.mirror, turns=-self.turns % 4)

    def another(self) -> "ConstructedSquare":
        """Return the variation with the next seed that looks different."""
        sample = Region.whole(self).sample(16)
        other = replace(self, seed=(self.seed or 0) + 1)
        if self.order > 1 and np.array_equal(other.block(*sample), self.block(*sample)):
            return other.another()
        return other

    def with_sum(self, total: Number) -> "ConstructedSquare":
        """Renumber the square so that its lines make `total`, keeping the step if that works.

        Whole numbers stay whole if `total` is. Raises InputError if no evenly spaced ones do.
        """
        if self.denominator > 1 or total.denominator > 1:
            kept = self.step if self.denominator > 1 else None
            first, step = _fractions_for_sum(self.order, total, None, kept)
            return replace(self, first=first, step=step)
        try:
            first, step = numbers_for_sum(self.order, total, step=self.step)
        except InputError:
            first, step = numbers_for_sum(self.order, total)
        return replace(self, first=first, step=step)

    def _ranks(self, rows: Integers, columns: Integers) -> Integers:
        method = self.construction
        rows, columns = _orient(self.order, rows, columns, self.turns, self.mirror)
        if self.seed is not None:
            random = SeededRandom(self.seed)
            rows, columns = _orient(
                self.order, rows, columns, random.below(4), random.below(2) == 1
            )
            rows, columns = method.shuffle(self.order, rows, columns, random)
        return method.formula(self.order, rows, columns)


def _orient(
    order: int, rows: Integers, columns: Integers, turns: int, mirror: bool
) -> tuple[Integers, Integers]:
    """Return where the cells were before the square was mirrored and then turned."""
    for _ in range(turns % 4):
        rows, columns = order - 1 - columns, rows
    return rows, order - 1 - columns if mirror else columns


def numbers_for_sum(
    order: int, total: Number, first: Number | None = None, step: Number | None = None
) -> tuple[Number, Number]:
    """Return a first value and step that give the magic sum `total`, keeping those given.

    They are whole if all that is given is whole. Raises InputError if there are none.

    >>> numbers_for_sum(3, 0), numbers_for_sum(4, 100)
    ((-4, 1), (10, 2))
    """
    choose_method(order)
    if any(value is not None and value.denominator > 1 for value in (total, first, step)):
        return _fractions_for_sum(order, total, first, step)
    per_step = magic_sum(order) - order  # total = order · first + per_step · step
    if first is not None and step is None and per_step:
        steps: list[Number] = [(total - order * first) // per_step]
    else:
        steps = [1, 2] if step is None else [step]
    for candidate in steps:
        start = Fraction(total - per_step * candidate, order)
        if candidate and start.denominator == 1 and first in (None, start):
            return start.numerator, candidate
    divisor = order if order % 2 else order // 2
    if total % divisor:
        raise InputError(
            tr(
                "With evenly spaced whole numbers, the magic sum of order {order:,} is a "
                "multiple of {divisor:,}. The nearest to {total} are {below} and {above}.",
                order=order,
                divisor=divisor,
                total=readable(total),
                below=readable(total - total % divisor),
                above=readable(total - total % divisor + divisor),
            )
        )
    raise InputError(
        tr(
            "The magic sum is {order:,} × first value + {per_step:,} × step. With the first value "
            "or step that you gave, different whole numbers can't make it {total}.",
            order=order,
            per_step=per_step,
            total=readable(total),
        )
    )


def _fractions_for_sum(
    order: int, total: Number, first: Number | None, step: Number | None
) -> tuple[Number, Number]:
    per_step = magic_sum(order) - order
    if step is None and first is not None and per_step:
        step = Fraction(total - order * first, per_step)
    elif step is None:
        step = Fraction(total, magic_sum(order)) or 1  # The normal square, scaled.
    start = Fraction(total - per_step * step, order)
    if not step or first not in (None, start):
        raise InputError(
            tr(
                "The magic sum is {order:,} × first value + {per_step:,} × step. With the first "
                "value or step that you gave, different numbers can't make it {total}.",
                order=order,
                per_step=per_step,
                total=readable(total),
            )
        )
    return simplest(start), simplest(step)
