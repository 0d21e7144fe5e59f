"""What a typed or read field is, and what commas and points in numbers mean."""

import re
from collections.abc import Iterable
from copy import copy
from typing import Literal, TypeAlias

from magicknight.core.errors import InputError
from magicknight.core.numbers import POWER, Number, parse_number
from magicknight.core.text import tr

DecimalMark: TypeAlias = Literal["point", "comma"]

BLANK_MARKS = frozenset(
    {"?", "_", "__", "___", ".", "-", "--", "*", "x", "□", "none", "null", "nan", "na"}
)
DECIMAL_MARKS: dict[DecimalMark, str] = {"point": ".", "comma": ","}
_AMBIGUOUS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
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
    return not is_blank(field) and not (_NUMERIC.fullmatch(field) or POWER.fullmatch(field))


def may_be_thousands(field: str) -> bool:
    """Return whether a field is like 1.600 or 1,600, whose mark could be of either kind."""
    return bool(_AMBIGUOUS.fullmatch(field))


def ambiguity_text(field: str) -> str:
    """Say how to write a field that `may_be_thousands`, so that it has one meaning."""
    return tr(
        "'{text}' can be read in two ways. Write {whole} for the whole number, or {text}0 for "
        "the decimal.",
        text=field,
        whole=re.sub("[.,]", "", field),
    )


class Notation:
    """Works out the decimal mark from all the `fields`, which stood between `delimiter`s.

    A field such as 0,5 shows the mark. Failing that, `decimal` chooses it. Failing that too, a
    field such as 1.600 is the `doubtful_field`, and is read with the `likelier` mark, if any.

    >>> Notation(["1.600", "0,5"], ";").parse("1.600"), Notation(["1.600", "200"], ";").likelier
    (1600, 'comma')
    """

    def __init__(
        self, fields: Iterable[str], delimiter: str, decimal: DecimalMark | None = None
    ) -> None:
        evidence = _Evidence(fields)
        shown = next(iter(evidence.shown)) if len(evidence.shown) == 1 else None
        self.doubtful_field = "" if shown or decimal else evidence.first_doubtful
        # Exports have points, and no zero at the end of a decimal. They must read back the same.
        self.may_be_own_csv = (
            delimiter in (",", "\t") and evidence.doubtful == {"."} and not evidence.ends_in_zero
        )
        self.likelier = self._likelier(evidence, delimiter) if self.doubtful_field else None
        chosen = decimal or self.likelier
        self.mark = shown or (DECIMAL_MARKS[chosen] if chosen else None)

    def with_mark(self, decimal: DecimalMark | None) -> "Notation":
        """Return a copy that reads the doubtful fields so, or with None refuses them."""
        other = copy(self)
        other.mark = DECIMAL_MARKS[decimal] if decimal else None
        return other

    def parse(self, field: str) -> Number | None:
        """Like `number`, but a blank is None."""
        return None if is_blank(field) else self.number(field)

    def number(self, field: str) -> Number:
        """Read a field. Raises InputError if it is no number, or has two readings."""
        if field.isdecimal():
            return parse_number(field)
        if not self.mark and may_be_thousands(field):
            raise InputError(ambiguity_text(field))
        decimal = _decimal_mark(field) or self.mark or "."
        text = field
        if _GROUPED[decimal].fullmatch(text):
            text = re.sub(rf"[^\d+\-{decimal}]", "", text)
        if decimal == "," and _NUMERIC.fullmatch(text) and "." not in text and text.count(",") == 1:
            text = text.replace(",", ".")
        return parse_number(text)

    def _likelier(self, evidence: "_Evidence", delimiter: str) -> DecimalMark | None:
        if self.may_be_own_csv:
            return "point"
        if len(evidence.doubtful) > 1:
            return None
        is_point = "." in evidence.doubtful
        if evidence.longest_whole > 3:  # Thousands aren't grouped here.
            return "point" if is_point else "comma"
        if evidence.longest_whole == 3 and evidence.ends_in_zero:  # As 1.600 is beside 200.
            return "comma" if is_point else "point"
        # Programs print points. Semicolons and tabs come from spreadsheets, in any language.
        return "point" if is_point and delimiter not in (";", "\t") else None


class _Evidence:
    """What some fields tell about their decimal mark."""

    def __init__(self, fields: Iterable[str]) -> None:
        self.shown: set[str] = set()  # The decimal marks of the fields that have one reading.
        self.doubtful: set[str] = set()  # The marks in those that have two.
        self.first_doubtful = ""
        self.ends_in_zero = False  # Whether one of the latter does.
        self.longest_whole = 0  # In digits.
        for field in fields:
            if (digits := field.lstrip("+-")).isdecimal():
                self.longest_whole = max(self.longest_whole, len(digits))
            elif may_be_thousands(field):
                self.doubtful.add(field[-4])
                self.first_doubtful = self.first_doubtful or field
                self.ends_in_zero |= int(field[-1]) == 0
            elif mark := _decimal_mark(field):
                self.shown.add(mark)


def _decimal_mark(field: str) -> str | None:
    """Return the decimal mark, if this field can be read with only one of the two."""
    if may_be_thousands(field):
        return None
    if decimal := _PLAIN_DECIMAL.fullmatch(field):
        return decimal[1]
    marks = [mark for mark, pattern in _GROUPED.items() if pattern.fullmatch(field)]
    return marks[0] if len(marks) == 1 else None
