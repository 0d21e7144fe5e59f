"""Choosing round values to mark on an axis or a colour bar."""

import math
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from itertools import count
from typing import NamedTuple

from magicknight.core.numbers import Number, number_text, readable
from magicknight.gui.drawing.colours import Scale

_LONGEST_TEXT = 17
_MOST_ON_A_BAR = 11


class Tick(NamedTuple):
    place: float  # From 0 to 1.
    text: str


def tick_text(value: Number) -> str:
    """Return `value` in full if that is short, and else rounded.

    >>> tick_text(12_000), tick_text(10**30 + 1)
    ('12,000', '≈1e+30')
    """
    if len(text := readable(value)) <= _LONGEST_TEXT:
        return text
    rounded = Decimal(f"{Decimal(value.numerator) / value.denominator:.3e}").normalize()
    return f"{'' if Fraction(rounded) == value else '≈'}{rounded:g}"


def round_numbers(low: int, high: int, most: int) -> range:
    """Return at most `most` whole numbers from `low` to `high`, at a round step.

    >>> list(round_numbers(1, 99, 5))
    [20, 40, 60, 80]
    """
    first_power = max(0, int(math.log10(high - low or 1)) - 4)
    steps = (digit * 10**power for power in count(first_power) for digit in (1, 2, 5))
    choices = (range(-(-low // step) * step, high + 1, step) for step in steps)
    return next(values for values in choices if len(values) <= max(1, most))


def scale_ticks(scale: Scale, length: float, room: Callable[[str], float]) -> list[Tick]:
    """Return the ends of `scale` and round values between, in order, each where its colour is.

    The bar is `length` long, and `room` says how much of that a label takes.
    """

    def tick(value: Number) -> Tick:
        return Tick(scale.place(value), tick_text(value))

    def are_apart(one: Tick, other: Tick) -> bool:
        return abs(one.place - other.place) * length >= (room(one.text) + room(other.text)) / 2

    if scale.low == scale.high:
        return [tick(scale.low)]
    ticks = [tick(scale.low), tick(scale.high)]
    most = int(length / max(room(end.text) for end in ticks))
    values = _even_values(scale, most) if scale.is_linear else _spread_values(scale)
    for candidate in map(tick, values):
        if all(are_apart(candidate, other) for other in ticks):
            ticks.append(candidate)
    return sorted(ticks)


def _even_values(scale: Scale, most: int) -> list[Number]:
    parts = 1
    if scale.low.denominator != 1 or scale.high.denominator != 1:
        parts = 10 ** len(number_text(math.ceil(100 / Fraction(scale.high - scale.low))))
    low, high = math.ceil(scale.low * parts), math.floor(scale.high * parts)
    values = round_numbers(low, high, min(most, _MOST_ON_A_BAR))
    return [value if parts == 1 else Fraction(value, parts) for value in values]


def _spread_values(scale: Scale) -> list[Number]:
    """Return the roundest first, so that they get the room."""
    powers = range(len(number_text(int(scale.high))))
    values = (digit * 10**power for digit in (1, 5, 2) for power in powers)
    return [value for value in values if scale.low < value < scale.high]
