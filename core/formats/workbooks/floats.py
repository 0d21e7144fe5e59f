"""Between exact numbers and the floats of a spreadsheet, which keeps 15 digits."""

import math
from decimal import Decimal
from fractions import Fraction

from magicknight.core.numbers import Number, number_text, simplest

DIGITS = 15
# How likely it may be that a fraction so simple fits the digits by chance.
_CHANCE_IF_COMPUTED = Fraction(1, 10**3)
_CHANCE_IF_TYPED = Fraction(1, 10**6)


def exact_number(value: float) -> Number:
    """Return the number that a finite `value` stands for.

    That is a simple fraction if one fits all 15 digits, and otherwise the decimal they spell.

    >>> exact_number(1 / 3), exact_number(0.1 + 0.2), exact_number(0.3333)
    (Fraction(1, 3), Fraction(3, 10), Fraction(3333, 10000))
    """
    if value.is_integer() and abs(value) <= 2**53:
        return int(value)
    shown = Decimal(f"{value:.{DIGITS}g}")
    last_place = Fraction(10) ** (shown.adjusted() + 1 - DIGITS)
    chance = _CHANCE_IF_TYPED if float(shown) == value else _CHANCE_IF_COMPUTED
    if largest_denominator := math.isqrt(chance // last_place):
        fraction = Fraction(value).limit_denominator(largest_denominator)
        if abs(fraction - Fraction(value)) <= last_place * Fraction(3, 5):
            return simplest(fraction)
    return simplest(Fraction(shown))


def is_fraction(value: Number) -> bool:
    """Return whether no decimal spells `value`."""
    return value.denominator != 1 and "/" in number_text(value)


def is_too_long(value: Number) -> bool:
    """Return whether `value` is an integer or decimal with more digits than a spreadsheet keeps."""
    if value.denominator == 1:
        return bool(abs(value.numerator) >= 10**DIGITS)
    text = number_text(value)
    return "/" not in text and len(text.replace(".", "").lstrip("-0")) > DIGITS
