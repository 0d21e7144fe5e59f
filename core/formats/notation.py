"""Reading, step 3: what a field is, and what commas and points in numbers mean."""

import re
from collections.abc import Iterable

from magicknight.core.errors import InputError
from magicknight.core.formats.readings import DecimalMark
from magicknight.core.numbers import Number, parse_number
from magicknight.core.text import shorten, tr

BLANK_MARKS = frozenset(
    {"?", "_", "__", "___", ".", "-", "--", "*", "x", "□", "none", "null", "nan", "na"}
)
AMBIGUOUS_POINT = re.compile(r"[+-]?[1-9]\d{0,2}\.\d{3}")

_AMBIGUOUS_COMMA = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
_GROUPED = {
    decimal: re.compile(
        rf"[+-]?[1-9]\d{{0,2}}(([{group} '’])\d{{3}}(\2\d{{3}})*|(,\d\d)+,\d{{3}})([{decimal}]\d+)?"
    )
    for decimal, group in ((".", ","), (",", "."))
}
_NUMERIC = re.compile(r"[+-]?[.,]?[\d¼-¾⅐-⅞][\d¼-¾⅐-⅞.,/ '’]*([eE][+-]?\d+)?")
_PLAIN_DECIMAL = re.compile(r"[+-]?\d*([.,])\d+([eE][+-]?\d+)?")


def is_blank(field: str) -> bool:
    return not field or field.lower() in BLANK_MARKS


def is_word(field: str) -> bool:
    """Return whether a field is neither a blank nor anything like a number."""
    return not is_blank(field) and not _NUMERIC.fullmatch(field)


class Notation:
    """Settles the decimal mark from all the fields, and never guesses what 1,234 is."""

    def __init__(
        self, fields: Iterable[str], delimiter: str, decimal: DecimalMark | None = None
    ) -> None:
        marks = {_decimal_mark(field) for field in fields if "," in field or "." in field} - {None}
        self._decimal = marks.pop() if len(marks) == 1 else None
        if decimal:
            self._decimal = "." if decimal == "point" else ","
        self._delimiter = delimiter

    def parse(self, field: str) -> Number | None:
        if is_blank(field):
            return None
        decimal = self._decimal or _decimal_mark(field) or self._undisputed_mark(field)
        text = field
        if _GROUPED[decimal].fullmatch(text):
            text = re.sub(rf"[^\d+\-{decimal}]", "", text)
        if decimal == "," and _NUMERIC.fullmatch(text) and "." not in text and text.count(",") == 1:
            text = text.replace(",", ".")
        return parse_number(text)

    def _undisputed_mark(self, field: str) -> str:
        if _AMBIGUOUS_COMMA.fullmatch(field) or (
            self._delimiter == ";" and AMBIGUOUS_POINT.fullmatch(field)
        ):
            raise InputError(
                tr(
                    "'{text}' is ambiguous. Write {whole} for the whole number, or {text}0 for "
                    "the decimal",
                    text=shorten(field),
                    whole=re.sub("[.,]", "", field),
                )
            )
        return "."


def _decimal_mark(field: str) -> str | None:
    """Return the decimal mark, if this field can be read with only one of the two."""
    if _AMBIGUOUS_COMMA.fullmatch(field) or AMBIGUOUS_POINT.fullmatch(field):
        return None
    if decimal := _PLAIN_DECIMAL.fullmatch(field):
        return decimal[1]
    marks = [mark for mark, pattern in _GROUPED.items() if pattern.fullmatch(field)]
    return marks[0] if len(marks) == 1 else None
