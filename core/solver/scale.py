"""Turning a pool's numbers into the small whole numbers that the kernels work with."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from magicknight.core.errors import InputError
from magicknight.core.numbers import Number, simplest
from magicknight.core.text import tr

MAX_SPAN = 10**17  # Twelve such numbers, twice over, still add up in 64 bits.


class Scale(NamedTuple):
    """number = low + unit · whole."""

    low: Number = 0
    unit: Number = 1

    @classmethod
    def of(cls, numbers: Sequence[Number]) -> "Scale":
        """Return the coarsest scale on which `numbers` are whole, from 0 up.

        >>> Scale.of([7, 13, 22])
        Scale(low=7, unit=3)
        """
        low = min(numbers)
        gaps = [number - low for number in numbers]
        unit = Fraction(
            math.gcd(*(gap.numerator for gap in gaps)) or 1,
            math.lcm(*(gap.denominator for gap in gaps)),
        )
        return cls(low, simplest(unit))

    def whole(self, total: Number, count: int = 1) -> Number:
        """Convert a total of `count` numbers. It is a fraction if they can't make it."""
        gap = total - self.low * count
        return simplest(gap if self.unit == 1 else Fraction(gap) / self.unit)

    def wholes(self, numbers: Sequence[Number]) -> list[int]:
        """Convert numbers of the pool. Raises InputError if they are too far apart."""
        wholes = [int(self.whole(number)) for number in numbers]
        if max(wholes) > MAX_SPAN:
            raise InputError(
                tr("The listed numbers may span at most 10¹⁷ times the step that they share.")
            )
        return wholes

    def number(self, whole: int) -> Number:
        return self.low + self.unit * whole
