"""Which numbers may fill the blanks, and the small whole numbers that kernels use for them."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from magicknight.core.errors import InputError
from magicknight.core.magic.constructed import magic_sum
from magicknight.core.magic.square import Square, pack_row, require_small_denominator
from magicknight.core.numbers import Number, readable, simplest
from magicknight.core.text import shorten, tr, trn
from magicknight.core.typed_numbers import typed_list, typed_number

MAX_SOLVER_ORDER = 12

MAX_SPAN = 10**17  # Twelve such numbers, twice over, still add up in 64 bits.


class Progression(NamedTuple):
    first: Number = 1
    step: Number = 1


@dataclass(frozen=True)
class AnyNumbers:
    """No pool: any numbers at all, repeats included."""


@dataclass(frozen=True)
class PositiveNumbers:
    """Different whole numbers from 1 up.

    With `clues_may_repeat`, clues may equal each other or be 0, as the parts of a date do. The
    blanks still differ from them and from each other. With `only_primes`, all are primes, and the
    smallest magic sum comes first.
    """

    clues_may_repeat: bool = False
    only_primes: bool = False


# Each entry of a list is used at most once, so a number that is listed twice may appear twice.
Choice: TypeAlias = Progression | list[Number] | AnyNumbers | PositiveNumbers

# The choices that are one word. None leaves the choice to the solver.
NAMED_CHOICES: dict[str, Choice | None] = {
    "automatic": None,
    "normal": Progression(),
    "positive": PositiveNumbers(),
    "positive-blanks": PositiveNumbers(clues_may_repeat=True),
    "primes": PositiveNumbers(only_primes=True),
    "any": AnyNumbers(),
}


class Pool(NamedTuple):
    """The numbers to take the square's from, or None if they are endless, and its sum if known."""

    numbers: list[Number] | None  # At least n² of them.
    total: Number | None
    description: str  # A whole sentence, translated.
    positive: PositiveNumbers | None = None  # Limits an endless pool.

    @property
    def is_primes(self) -> bool:
        return self.positive is not None and self.positive.only_primes


def parse_choice(text: str) -> Choice | None:
    """Read a key of NAMED_CHOICES, FIRST:STEP or a list. Raises InputError for anything else.

    >>> parse_choice("-16:4"), parse_choice("1, 2 3"), parse_choice("any")
    (Progression(first=-16, step=4), [1, 2, 3], AnyNumbers())
    """
    name = text.strip().lower()
    if name in NAMED_CHOICES:
        return NAMED_CHOICES[name]
    if name.replace("-", "").isalpha():
        raise InputError(
            tr(
                "'{name}' is not a choice of numbers. Give a list, first:step, or one of {names}.",
                name=shorten(text),
                names=", ".join(NAMED_CHOICES),
            )
        )
    return parse_steps_or_list(text)


def parse_steps_or_list(text: str) -> Choice:
    """Read FIRST:STEP or a list. Raises InputError for anything else."""
    first, colon, step = text.partition(":")
    if colon:
        return Progression(typed_number(first), typed_number(step))
    return typed_list(text)


def resolve(square: Square, choice: Choice | None, total: Number | None) -> Pool:
    """Turn a choice into numbers. With none, take 1..n² if the clues fit it, else any.

    `total` is the magic sum, or None to work it out. Raises InputError if the square is too
    large for the solver, the step is 0, or a list has fewer than n² numbers.
    """
    order, count = square.order, square.order**2
    if order > MAX_SOLVER_ORDER:
        raise InputError(
            tr(
                "The solver goes up to order {limit}, not {order:,}.",
                limit=MAX_SOLVER_ORDER,
                order=order,
            )
        )
    if choice is None:
        clues = Counter(square.filled().values())
        if clues <= Counter(range(1, count + 1)) and total in (None, magic_sum(order)):
            return resolve(square, Progression(), total)
        return Pool(
            None,
            total,
            tr("Any numbers are allowed, because 1 to {last} can't work here.", last=count),
        )
    if isinstance(choice, AnyNumbers):
        return Pool(None, total, tr("Any numbers are allowed."))
    if isinstance(choice, PositiveNumbers) and choice.only_primes:
        return Pool(None, total, tr("Allowed numbers: different primes."), choice)
    if isinstance(choice, PositiveNumbers):
        description = (
            tr("The blanks take different positive whole numbers that aren't among the clues.")
            if choice.clues_may_repeat
            else tr("Allowed numbers: different positive whole numbers.")
        )
        return Pool(None, total, description, choice)
    if isinstance(choice, Progression):
        if choice.step == 0:
            raise InputError(tr("The step can't be 0: every cell would hold the same number."))
        numbers = [simplest(choice.first + choice.step * i) for i in range(count)]
        ends = {"first": readable(numbers[0]), "last": readable(numbers[-1])}
        description = (
            tr("Allowed numbers: {first} to {last}.", **ends)
            if choice.step == 1
            else tr(
                "Allowed numbers: {first} to {last} in steps of {step}.",
                step=readable(choice.step),
                **ends,
            )
        )
    elif len(choice) == count:
        numbers, description = choice, tr("Only the listed numbers are allowed.")
    elif len(choice) > count:
        require_small_denominator([pack_row(choice)])
        description = tr("The numbers are chosen from the list, each entry at most once.")
        return Pool(choice, total, description)
    else:
        raise InputError(
            trn(
                "Order {order} needs a list of {count} number, clues included, not {given:,}.",
                "Order {order} needs a list of {count} numbers, clues included, not {given:,}.",
                count,
                order=order,
                given=len(choice),
            )
        )
    require_small_denominator([pack_row(numbers)])
    return Pool(
        numbers, simplest(Fraction(sum(numbers), order)) if total is None else total, description
    )


def is_worth_solving(order: int, total: Number) -> bool:
    """Return whether the solver may find different positive whole numbers that make `total`.

    At order 3 it finds them only for the sums that evenly spaced ones make too.

    >>> is_worth_solving(4, 75), is_worth_solving(4, 33), is_worth_solving(3, 16)
    (True, False, False)
    """
    return 4 <= order <= MAX_SOLVER_ORDER and total.denominator == 1 and total >= magic_sum(order)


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
                tr(
                    "The listed numbers are too far apart. The limit is 10¹⁷ times the step that "
                    "they share."
                )
            )
        return wholes

    def number(self, whole: int) -> Number:
        return self.low + self.unit * whole
