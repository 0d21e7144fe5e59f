"""From what a script passes to the exact values that the rest of the package takes."""

import math
from collections.abc import Iterable, Mapping, Set
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from magicknight.core.errors import InputError, UserError
from magicknight.core.grid import INT64_MAX
from magicknight.core.magic.square import (
    MAX_OWN_ORDER,
    Square,
    pack_row,
    require_own_order,
    require_small_denominator,
)
from magicknight.core.numbers import MAX_DIGITS, Number, fits, parse_number, simplest
from magicknight.core.text import shorten

Array: TypeAlias = NDArray[Any]
WholeLike: TypeAlias = int | np.integer[Any]
NumberLike: TypeAlias = float | Fraction | Decimal | str | np.number[Any]
# Type checkers see a row that mixes numbers with None as a mere object, so rows are left open.
SquareLike: TypeAlias = Iterable[Any]

# How Python, NumPy, its masked arrays and pandas print a missing value.
_BLANKS = {"", "None", "nan", "NaN", "--", "<NA>"}


class Undecided(UserError, TimeoutError):
    """The time limit was reached with no answer. A larger `time_limit` may find one."""


def number(value: object, name: str) -> Number:
    """Take a float as it prints, so that 0.1 is exactly a tenth.

    >>> number(0.1, "step"), number("2/3", "step"), number(np.float32(4), "step")
    (Fraction(1, 10), Fraction(2, 3), 4)
    """
    if type(value) is int or type(value) is Fraction:
        if not fits(value):
            raise InputError(f"{name} has more than {MAX_DIGITS} digits.")
        return simplest(value)
    try:
        return parse_number(str(value))
    except InputError as error:
        raise InputError(f"{name}: {error}") from None


def optional_number(value: object, name: str) -> Number | None:
    return None if value is None else number(value, name)


def whole(value: object, name: str) -> int:
    if not isinstance(exact := number(value, name), int):
        raise InputError(f"{name} must be a whole number, not {shorten(str(value))}.")
    return exact


def seconds(time_limit: object) -> float:
    """None means no limit."""
    if time_limit is None or (isinstance(time_limit, float) and time_limit == math.inf):
        return math.inf
    if not 0 < (limit := number(time_limit, "time_limit")) < 10**9:
        raise InputError("time_limit must be between 0 and a billion seconds, or None.")
    return float(limit)


def items(values: object, name: str, limit: int) -> list[Any]:
    """List an iterable that may be endless, or may be no collection at all."""
    is_scalar = isinstance(values, str | bytes) or getattr(values, "ndim", None) == 0
    if is_scalar or isinstance(values, Mapping) or not isinstance(values, Iterable):
        raise InputError(f"{name} must be a list, not {_described(values)}.")
    if len(listed := list(islice(values, limit + 1))) > limit:
        raise InputError(f"{name} can have at most {limit:,} items.")
    return listed


def to_square(rows: object) -> Square:
    """Take nested lists, or anything that NumPy makes an array of, such as a DataFrame."""
    if hasattr(rows, "__array__"):
        require_own_order(max(getattr(rows, "shape", ()), default=1))
        rows = rows if isinstance(rows, np.ma.MaskedArray) else np.asarray(rows)
    listed = items(rows, "The square", MAX_OWN_ORDER)
    packed = [_row(values, index, len(listed)) for index, values in enumerate(listed)]
    require_small_denominator(packed)
    return Square(packed)


def _row(values: object, row: int, order: int) -> Array:
    if isinstance(values, Set):
        raise InputError(f"Row {row} must be a list, not a set, which has no order.")
    if type(values) is np.ndarray and values.shape == (order,) and _are_machine_wholes(values):
        return values.astype(np.int64)
    listed = items(values, f"Row {row}", MAX_OWN_ORDER)
    if len(listed) != order:
        raise InputError(
            f"A square with {order:,} rows needs {order:,} values in each, "
            f"but row {row} has {len(listed):,}."
        )
    return pack_row([_cell(value, row, column) for column, value in enumerate(listed)])


def _are_machine_wholes(values: Array) -> bool:
    if values.dtype == np.float64:  # As read from a file. Larger ones don't print as they are.
        return bool((np.abs(values) < 2**53).all() and (values == np.rint(values)).all())
    return (
        values.dtype.kind in "iu"
        and -INT64_MAX <= int(values.min()) <= int(values.max()) <= INT64_MAX
    )


def _cell(value: object, row: int, column: int) -> Number | None:
    if type(value) is int and -INT64_MAX <= value <= INT64_MAX:
        return value  # Most are, and this spares wording their names.
    if not isinstance(value, int | Fraction) and str(value).strip() in _BLANKS:
        return None
    return number(value, f"The cell at ({row}, {column})")


def _described(value: object) -> str:
    return f"a value of type {type(value).__name__}"
