"""Numbers that someone typed: in a cell, in a field, or after an option."""

import math
import re

from magicknight.core.errors import InputError
from magicknight.core.notation import DecimalMark, Notation, ambiguity_text, may_be_thousands
from magicknight.core.numbers import Number, plain, require_whole
from magicknight.core.text import shorten, tr

# No group starts with 0, so each could be a number of its own.
_ROW_OR_GROUPS = re.compile(
    r"[+-]?[1-9]\d{0,2}(?:(?: [1-9]\d\d)++|(?:,[1-9]\d\d){2,}+)(?:[.,]\d++)?"
)
_TYPESET_GROUPS = re.compile(
    r"\s*+[+\u2212-]?(?:\d{1,3}[\u2009\u202f]|\d\d?\u00a0)\d{3}(?!\d)[^ \t]*+\s*+"
)
_DECIMAL_COMMA = re.compile(r"[+-]?\d++,\d++(?:[eE][+-]?\d++)?")
_WHOLE = re.compile(r"[+-]?\d++")
_PROPER_FRACTION = re.compile(r"(\d{1,400})/(\d{1,400})|[¼-¾⅐-⅞]")


def typed_number(text: str) -> Number:
    """Read one number, with either decimal mark. Raises InputError if it is none, or in doubt.

    >>> typed_number("0,5"), typed_number("1 1/2"), typed_number("1 000")
    (Fraction(1, 2), Fraction(3, 2), 1000)
    """
    field = plain(text).strip()
    if may_be_row(text):
        raise InputError(
            tr(
                "'{text}' could be one number or several. Write {number} if it is one.",
                text=shorten(field),
                number=shorten(field.replace(" " if " " in field else ",", "")),
            )
        )
    return Notation([field], "", "point" if "," not in field else None).number(field)


def typed_whole(text: str) -> int:
    """Like `typed_unambiguous`, but also raises InputError for a number that isn't whole."""
    return require_whole(typed_unambiguous(text), text)


def typed_unambiguous(text: str) -> Number:
    """Like `typed_number`, but also raises InputError for 1.500, which may mean 1500."""
    if may_be_thousands(field := plain(text).strip()):
        raise InputError(ambiguity_text(field))
    return typed_number(text)


def typed_count(text: str) -> int:
    """Like `typed_whole`, for a size or count, where any mark before three digits groups them.

    >>> typed_count("1,500"), typed_count("1.500"), typed_count("1 500")
    (1500, 1500, 1500)
    """
    field = plain(text).strip()
    decimal: DecimalMark = "comma" if "." in field else "point"
    return require_whole(Notation([field], "", decimal).number(field), text)


def may_be_row(text: str) -> bool:
    """Return whether `text` is as good a row of numbers as one number grouped in thousands."""
    return bool(_ROW_OR_GROUPS.fullmatch(plain(text).strip())) and not is_typeset_number(text)


def is_typeset_number(text: str) -> bool:
    """Return whether digits are grouped with a space that no keyboard has."""
    return bool(_TYPESET_GROUPS.fullmatch(text))


def typed_list(text: str) -> list[Number]:
    """Read the numbers of a square, between commas, semicolons or spaces.

    Raises InputError for a non-number, or if it is in doubt where a number ends.

    >>> typed_list("1,2,3"), typed_list("0,5; 1 1/2; 2")
    ([1, 2, 3], [Fraction(1, 2), Fraction(3, 2), 2])
    """
    text = plain(text)
    parts = re.findall(r"[^,;\s]+", text)
    groups = [join_mixed_numbers(group.split()) for group in _between_separators(text)]
    items = [item for group in groups for item in group]
    if len(items) != len(parts) and _fills_a_square(parts):
        # Both 1,2 and 1 1/2 may be two numbers. Cutting numbers up tends to repeat their parts.
        has_repeats = len(set(parts)) < len(parts)
        if not has_repeats and not _fills_a_square(items):
            items = parts
        elif any(len(group) > 1 for group in groups) and not (
            has_repeats and _fills_a_square(items)
        ):
            raise InputError(
                tr(
                    "'{text}' could be one number or two. Put a semicolon after each number.",
                    text=shorten(next(item for item in items if "," in item or " " in item)),
                )
            )
    notation = Notation(items, "", None if any("," in item for item in items) else "point")
    return [notation.number(item) for item in items]


def join_mixed_numbers(words: list[str]) -> list[str]:
    """Join each whole number to the proper fraction that follows it, if one does."""
    joined: list[str] = []
    for word in words:
        fraction = _PROPER_FRACTION.fullmatch(word)
        is_proper = fraction and (not fraction[1] or 0 < int(fraction[1]) < int(fraction[2]))
        if is_proper and joined and _WHOLE.fullmatch(joined[-1]) and joined[-1] != "0":
            joined[-1] += f" {word}"
        else:
            joined.append(word)
    return joined


def has_decimal_commas(text: str) -> bool:
    """Return whether every comma within a word could be a decimal mark."""
    words = [word.strip(",") for word in re.findall(r"[^;\s]+", text)]
    return "." not in text and all(_DECIMAL_COMMA.fullmatch(word) for word in words if "," in word)


def _between_separators(text: str) -> list[str]:
    return re.split(r";|(?<!\d),|,(?!\d)" if has_decimal_commas(text) else "[;,]", text)


def _fills_a_square(items: list[str]) -> bool:
    return math.isqrt(len(items)) ** 2 == len(items)
