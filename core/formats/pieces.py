"""Reading less than a square: one value, or some cells copied from a table."""

from contextlib import suppress

from magicknight.core.errors import InputError
from magicknight.core.formats.notation import Notation
from magicknight.core.formats.reading import read_text
from magicknight.core.numbers import Number, plain

_MAX_LENGTH = 20_000  # Short enough to read without a worker.


def read_value(text: str) -> Number | None:
    """Read what was typed for one cell. None is a blank. Raises InputError for a non-number."""
    return Notation([], "").parse(plain(text).strip())


def read_piece(text: str) -> list[list[Number | None]] | None:
    r"""Return tab-separated values, unless they are a square of their own, or aren't values.

    >>> read_piece("8\t\t6\n"), read_piece("1\t2\n3\t4")
    ([[8, None, 6]], None)
    """
    if len(text) > _MAX_LENGTH or not text.strip():
        return None
    rows = [line.split("\t") for line in text.splitlines()]
    if len({len(row) for row in rows}) > 1:
        return None
    if len(rows) > 1 and "\t" not in text and "," in text:
        return None  # CSV, not a column of decimals.
    with suppress(InputError):
        if len(rows) == len(rows[0]) > 1 or read_text(text).square.order > 1:
            return None
    try:
        return [[read_value(field) for field in row] for row in rows]
    except InputError:
        return None
