"""The kinds of number that a puzzle can have, and magic squares made of them.

Every kind is a square of whole numbers times a unit, such as 5, 0.1 or 1/12.
"""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import permutations, product
from typing import NamedTuple, TypeVar

from magicknight.core.errors import InputError, require_within
from magicknight.core.grid import Cell
from magicknight.core.magic.constructed import magic_sum
from magicknight.core.magic.square import Square
from magicknight.core.numbers import Number, readable, simplest
from magicknight.core.progress import Progress
from magicknight.core.puzzles.levels import Answer
from magicknight.core.seeded_random import SeededRandom
from magicknight.core.solver.deductions import line_cells
from magicknight.core.solver.pools import Choice, Progression, resolve
from magicknight.core.solver.position import Position
from magicknight.core.solver.whole_pool import WholePoolSearch
from magicknight.core.text import N_, tr

T = TypeVar("T")

MAX_SUM = 10_000
MAX_LARGEST = 10_000
MAX_FACTOR = 100  # Of a times table, and of a denominator.
_SLICES_PER_SET = 3  # Many sets of numbers make no magic square, so move on soon.
_SPREADING_MOVES = 60
_TWO_BELOW_ZERO = -3  # Added to 1, 2, 3…, this leaves two numbers negative.


class Kind(NamedTuple):
    """The numbers of a puzzle. Show both fields through `translate`."""

    title: str
    description: str


KINDS = {
    "normal": Kind(N_("1 to n²"), N_("Each of the numbers from 1 to n², once.")),
    "whole": Kind(N_("Whole numbers"), N_("Small whole numbers, for adding and taking away.")),
    "multiples": Kind(N_("Multiples"), N_("Multiples of one number, as in a times table.")),
    "negatives": Kind(N_("Negative numbers"), N_("Small whole numbers, some of them below zero.")),
    "decimals": Kind(N_("Decimals"), N_("Numbers with one or two decimal places.")),
    "fractions": Kind(N_("Fractions"), N_("Fractions with one small common denominator.")),
}

# For the kinds whose rules list no numbers.
INSTRUCTIONS = {
    "whole": N_(
        "Fill the blanks with whole numbers, so that every row, column and diagonal totals {sum}."
    ),
    "multiples": N_(
        "Fill the blanks with multiples of {unit}, so that every row, column and diagonal "
        "totals {sum}."
    ),
    "negatives": N_(
        "Fill the blanks with whole numbers, which may be negative, so that every row, column and "
        "diagonal totals {sum}."
    ),
    "decimals": N_(
        "Fill the blanks with decimals or whole numbers, so that every row, column and diagonal "
        "totals {sum}."
    ),
    "fractions": N_(
        "Fill the blanks with fractions or whole numbers, so that every row, column and diagonal "
        "totals {sum}."
    ),
}
# The same, for a rule that states the total apart, or not at all.
WHICH_NUMBERS = {
    "whole": N_("Use whole numbers."),
    "multiples": N_("Use multiples of {unit}."),
    "negatives": N_("Use whole numbers, which may be negative."),
    "decimals": N_("Use decimals or whole numbers."),
    "fractions": N_("Use fractions or whole numbers."),
}


class _Units(NamedTuple):
    usual: Sequence[Number]
    spare: Sequence[Number] = ()  # For a given sum that suits none of the usual ones.


def _parts(*denominators: int) -> list[Number]:
    return [Fraction(1, denominator) for denominator in denominators]


_UNITS = {
    "normal": _Units([1]),
    "whole": _Units([1]),
    "multiples": _Units([2, 3, 4, 5, 6, 7, 8, 9, 10], [11, 12]),
    "negatives": _Units([1]),
    "decimals": _Units(_parts(10, 10, 10, 5, 4, 20), _parts(100)),
    "fractions": _Units(_parts(3, 4, 6, 8, 12), _parts(*range(5, 41))),
}


class NumberSpec(NamedTuple):
    """What is asked of the numbers of a square. `kind` is a key of KINDS."""

    order: int
    kind: str
    times: int | None = None  # They are multiples of this.
    up_to: int | None = None  # None is further from zero than this.
    denominator: int | None = None

    @property
    def units(self) -> _Units:
        if self.times:
            return _Units([self.times])
        return _Units(_parts(self.denominator)) if self.denominator else _UNITS[self.kind]

    @property
    def least_up_to(self) -> int:
        """The lowest limit that leaves room for n² different numbers."""
        if self.kind == "negatives":
            return self.order**2 // 2
        return math.ceil(self.order**2 * min((*self.units.usual, *self.units.spare)))

    def span(self, unit: Number) -> range:
        """Return the numbers, in units, that `up_to` allows. It must be given."""
        assert self.up_to is not None
        high = int(self.up_to // unit)
        return range(-high if self.kind == "negatives" else 1, high + 1)


def require_numbers(spec: NumberSpec, total: Number | None) -> None:
    """Raise InputError, with the reason, unless some magic square is as asked."""
    if spec.times is not None:
        complaint = N_("The times table must be from {low:,} to {high:,}, not {value}.")
        require_within(spec.times, 2, MAX_FACTOR, complaint)
        if spec.kind != "multiples":
            raise InputError(tr("Only a puzzle of multiples has a times table."))
    if spec.denominator is not None:
        complaint = N_("The denominator must be from {low:,} to {high:,}, not {value}.")
        require_within(spec.denominator, 2, MAX_FACTOR, complaint)
        if spec.kind != "fractions":
            raise InputError(tr("Only a puzzle of fractions has a denominator."))
    if spec.up_to is not None:
        complaint = N_(
            "To leave room for a different number in every cell, the largest number must be from "
            "{low:,} to {high:,}, not {value}."
        )
        require_within(spec.up_to, spec.least_up_to, MAX_LARGEST, complaint)
    if total is not None and (reason := _sum_refusal(spec, total)):
        raise InputError(reason)


def _sum_refusal(spec: NumberSpec, total: Number) -> str | None:
    """Say why no such square has the magic sum `total`, or return None if one has."""
    order, kind = spec.order, spec.kind
    words = {"order": order, "sum": readable(total)}
    if kind == "normal":
        if total == magic_sum(order):
            return None
        return tr(
            "The numbers 1 to {last} always make the sum {usual}. For {sum}, choose another kind.",
            last=order**2,
            usual=magic_sum(order),
            **words,
        )
    highest = _highest_with_negatives(order) if kind == "negatives" else MAX_SUM
    if not -MAX_SUM <= total <= MAX_SUM:
        return tr(
            "The sum {sum} is too far from zero: the limit is {limit:,}.", limit=MAX_SUM, **words
        )
    if total > highest:
        return tr(
            "For small numbers with some below zero, the sum of order {order} can be at most "
            "{highest}, not {sum}.",
            highest=highest,
            **words,
        )
    units = [*spec.units.usual, *spec.units.spare]
    if any(_suits(spec, total, unit) for unit in units):
        return None
    if any(_suits(spec._replace(up_to=None), total, unit) for unit in units):
        return tr(
            "With {largest:,} as the largest number, order {order} can't have the sum {sum}.",
            largest=spec.up_to,
            **words,
        )
    lowest = magic_sum(order) * min(units)
    if spec.times or spec.denominator:
        return tr(
            "With these numbers, the sum of order {order} must be a multiple of {step} and at "
            "least {lowest}, not {sum}.",
            step=readable(_sum_step(order) * units[0]),
            lowest=readable(lowest),
            **words,
        )
    if kind != "negatives" and total < lowest:
        return tr(
            "Different positive numbers of this kind make a sum of at least {lowest} in order "
            "{order}, not {sum}.",
            lowest=readable(lowest),
            **words,
        )
    if order == 3 and any(_is_whole(Fraction(total, 1) / unit) for unit in units):
        third = Fraction(total, 3)
        if not any(_is_whole(third / unit) for unit in units):
            return tr(
                "The centre of order 3 is a third of the sum, and {third} is not a number of this "
                "kind. Choose a sum that divides by 3.",
                third=readable(third),
            )
    if kind == "multiples":
        return tr(
            "Different numbers from one times table, 2 to 12, can't make the sum {sum}.", **words
        )
    if kind == "decimals":
        return tr("Numbers with two decimal places can't make the sum {sum}.", **words)
    if kind == "fractions":
        return tr(
            "Different fractions with a common denominator up to 40 can't make the sum {sum}.",
            **words,
        )
    return tr("Whole numbers can't make the sum {sum}.", **words)


def random_sum(spec: NumberSpec, random: SeededRandom) -> Number:
    """Choose a magic sum that keeps the numbers small, or else spreads them up to their limit."""
    if spec.kind == "normal":
        return magic_sum(spec.order)
    usual, spare = ([unit for unit in units if _good_sums(spec, unit)] for units in spec.units)
    unit = _pick(usual or [max(spare)], random)
    return simplest(unit * _pick(_good_sums(spec, unit), random))


def random_unit(spec: NumberSpec, total: Number, random: SeededRandom) -> Number:
    """Choose a unit for a sum that `require_numbers` accepts."""
    usual, spare = ([unit for unit in units if _suits(spec, total, unit)] for units in spec.units)
    good = [unit for unit in usual if total // unit in _good_sums(spec, unit)]
    return _pick(good or [max(usual or spare)], random)


def random_answer(
    spec: NumberSpec, total: Number, unit: Number, random: SeededRandom, progress: Progress
) -> Answer:
    """Make a magic square of different whole numbers, which times `unit` has the sum `total`."""
    order, whole_total = spec.order, int(total // unit)
    answer: Answer | None
    while True:
        progress.check()
        if order == 3 and spec.up_to:
            answer = _order_3_within(whole_total // 3, spec.span(unit), random)
        elif order == 3:
            answer = _random_order_3(whole_total // 3, spec.kind, random)
        elif spec.up_to:
            numbers = _close_numbers(order, whole_total, spec.kind)
            answer = _arranged(order, numbers, _SLICES_PER_SET, random, progress)
            answer = answer and _spread(answer, spec.span(unit), random)
        else:
            numbers = _random_numbers(order, whole_total, spec.kind, random)
            answer = _arranged(order, numbers, _SLICES_PER_SET, random, progress)
        if answer and _shows_its_kind(answer, spec, unit):
            return answer


def random_normal_answer(order: int, random: SeededRandom, progress: Progress) -> Answer:
    """Make a magic square of 1 to n²."""
    answer = _arranged(order, Progression(), 2**62, random, progress)
    assert answer is not None
    return answer


def _suits(spec: NumberSpec, total: Number, unit: Number) -> bool:
    in_units = Fraction(total, 1) / unit
    if not _is_whole(in_units / _sum_step(spec.order)):
        return False
    if spec.up_to:
        return int(in_units) in _sums_within(spec.order, spec.span(unit))
    return spec.kind == "negatives" or in_units >= magic_sum(spec.order)


def _sum_step(order: int) -> int:
    """The centre of order 3 is a third of the sum. Other orders can have any sum."""
    return 3 if order == 3 else 1


def _good_sums(spec: NumberSpec, unit: Number) -> Sequence[int]:
    """Return the sums, in units, that leave room for many different sets of numbers."""
    order, step = spec.order, _sum_step(spec.order)
    near_zero = range(-3 * order, 3 * order + 1, step)
    if not spec.up_to:
        if spec.kind == "negatives":
            return near_zero
        return range(magic_sum(order) + order, magic_sum(order) + 8 * order + 1, step)
    sums = _sums_within(order, spec.span(unit))
    if spec.kind == "negatives":
        return [total for total in near_zero if total in sums]
    return sums[len(sums) // 5 : len(sums) - len(sums) // 5]


def _sums_within(order: int, span: range) -> range:
    """Return the sums that different numbers from `span` can make, two negative if it has any."""
    if len(span) < order**2:
        return range(0)
    least, most = span[0] - 1, span[-1] - order**2  # What can be added to each of 1 to n².
    highest = order * most
    if span[0] < 0 and order == 3:
        # The second lowest number is twice the centre less the second highest.
        highest = min(highest, 3 * ((span[-1] - 2) // 2) - magic_sum(3))
    elif span[0] < 0:
        highest = min(most, _TWO_BELOW_ZERO) + (order - 1) * most
    return range(magic_sum(order) + order * least, magic_sum(order) + highest + 1, _sum_step(order))


def _highest_with_negatives(order: int) -> int:
    return 2 * magic_sum(order)


def _shows_its_kind(answer: Answer, spec: NumberSpec, unit: Number) -> bool:
    if spec.kind == "negatives":
        return sum(value < 0 for value in answer.values.values()) >= 2
    denominators = [(value * unit).denominator for value in answer.values.values()]
    if spec.denominator and spec.denominator not in denominators:
        return False
    return _is_whole(unit) or sum(denominator > 1 for denominator in denominators) >= answer.order


def _random_order_3(centre: int, kind: str, random: SeededRandom) -> Answer:
    reach = max(9, 2 * centre + 3) if kind == "negatives" else min(centre - 1, 12)
    pairs = product(range(-reach, reach + 1), repeat=2)
    a, b = _pick([(a, b) for a, b in pairs if _are_steps(a, b, reach)], random)
    return _order_3(centre, a, b)


def _order_3_within(centre: int, span: range, random: SeededRandom) -> Answer:
    reach = min(centre - span[0], span[-1] - centre)
    while True:  # There may be too many pairs to list.
        a, b = (random.below(2 * reach + 1) - reach for _ in range(2))
        if _are_steps(a, b, reach):
            return _order_3(centre, a, b)


def _are_steps(a: int, b: int, reach: int) -> bool:
    """Return whether `_order_3` gives different numbers, none further from the centre than this."""
    return abs(a) + abs(b) <= reach and len({0, abs(a), abs(b), abs(a + b), abs(a - b)}) == 5


def _order_3(centre: int, a: int, b: int) -> Answer:
    """Every square of order 3 is its centre, plus and minus a, b, a + b and a − b."""
    offsets = [a, -a - b, b, b - a, 0, a - b, -b, a + b, -a]
    return Answer(3, {divmod(index, 3): centre + offset for index, offset in enumerate(offsets)})


def _close_numbers(order: int, total: int, kind: str) -> list[Number]:
    """Cut 1 to n² into n runs, and shift them as evenly as the sum allows."""
    numbers: list[Number] = []
    left = total - magic_sum(order)
    for run in range(order):
        shift = left // (order - run)
        if kind == "negatives" and run == 0:
            shift = min(shift, _TWO_BELOW_ZERO)
        numbers += [run * order + place + shift for place in range(1, order + 1)]
        left -= shift
    return numbers


def _spread(answer: Answer, span: range, random: SeededRandom) -> Answer:
    """Scatter the numbers over `span`, which is far quicker than to arrange scattered numbers.

    Each move adds an amount to one cell of every line, and takes it from another.
    """
    values, transversals = dict(answer.values), _transversals(answer.order)
    for _ in range(_SPREADING_MOVES):
        one, other = _pick(transversals, random), _pick(transversals, random)
        rising, falling = one - other, other - one
        rooms = [span[-1] - values[cell] for cell in rising]
        rooms += [values[cell] - span[0] for cell in falling]
        amount = random.below(min(rooms, default=0) + 1)
        moved = values | {cell: values[cell] + amount for cell in rising}
        moved |= {cell: values[cell] - amount for cell in falling}
        if len(set(moved.values())) == len(moved):
            values = moved
    return Answer(answer.order, values)


@cache
def _transversals(order: int) -> list[frozenset[Cell]]:
    """Return the sets that have exactly one cell in every row, column and diagonal."""
    sets = (frozenset(enumerate(columns)) for columns in permutations(range(order)))
    return [cells for cells in sets if all(len(cells & line) == 1 for line in line_cells(order))]


def _random_numbers(order: int, total: int, kind: str, random: SeededRandom) -> list[Number]:
    """Start from consecutive numbers that total too little, and open gaps until they don't."""
    count = order**2
    first = 1 + (total - magic_sum(order)) // order - random.below(order + 1)
    first = min(first, -2 - random.below(order)) if kind == "negatives" else max(first, 1)
    numbers = list(range(first, first + count))
    while missing := order * total - sum(numbers):
        if missing > order * count:  # Wide gaps leave a square possible between runs of n.
            raised = order * (1 + random.below(order - 1))
        else:
            raised = 1 + random.below(min(count - 1, missing))
        numbers[-raised:] = [number + 1 for number in numbers[-raised:]]
    return list(numbers)


def _arranged(
    order: int, numbers: Choice, slices: int, random: SeededRandom, progress: Progress
) -> Answer | None:
    blank = Square.blank(order)
    position = Position(blank, resolve(blank, numbers, None))
    search = WholePoolSearch(position, keep=1, seed=random.seed())
    for _ in range(slices):
        progress.check()
        search.advance(1)
        if search.count:
            values = search.solutions()[0].filled()
            return Answer(order, {cell: int(value) for cell, value in values.items()})
    return None


def _is_whole(number: Number) -> bool:
    return number.denominator == 1


def _pick(items: Sequence[T], random: SeededRandom) -> T:
    return items[random.below(len(items))]
