"""Exact numbers as text."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from typing import TypeAlias

from magicknight.core.errors import InputError
from magicknight.core.text import shorten, tr, trn

Number: TypeAlias = int | Fraction

MAX_DIGITS = 400  # Room for any double-precision number written out in full.
_TOO_LARGE: int = 10**MAX_DIGITS

_DECIMAL = re.compile(r"([+-]?)(\d*)(?:\.(\d*))?(?:[eE]([+-]?\d+))?")
_FRACTION = re.compile(r"([+-]?)(?:(\d+) )?(\d+) ?/ ?(\d+)")
# Such as 68^2, 68² and (-3)^2. A sign outside brackets belongs to the whole power.
POWER = re.compile(r"([+-]?)(\d++|\(-\d++\))(?:\^(-?\d++)|(⁻?[⁰¹²³⁴-⁹]++))")
_VULGAR_FRACTION = re.compile(r"(\d?) ?([¼-¾⅐-⅞])")
_SHOWS_DECIMALS = re.compile(r"^[^/]*[.,]\d[^/]*$")
_SHOWS_FRACTION = re.compile(r"\d ?/ ?\d|[¼-¾⅐-⅞]")
_SHOWS_MIXED_NUMBER = re.compile(r"(?<![\d/.,])[1-9]\d*( \d+ ?/ ?\d| ?[¼-¾⅐-⅞])")
_MONTH = r"(jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*\.?"
_DATE = re.compile(
    rf"\d+\.?[-/ ]?{_MONTH}([-/ ]\d+)?|{_MONTH}[-/ ]\d+|\d{{1,4}}([-/.])\d\d?\4\d{{1,4}}( .*)?",
    re.IGNORECASE,
)
# Typographic minus signs, spaces and slashes, and direction marks that are never seen.
_PLAIN = str.maketrans(
    dict.fromkeys("\u2212\u2012\u2013\u2014\u2010\u2011\uff0d", "-")
    | dict.fromkeys("\u00a0\u2007\u2009\u202f\u3000", " ")
    | {"\u2044": "/", "\uff0c": ",", "\uff0e": ".", "\u066b": "."}
    | dict.fromkeys("\u200b\u200e\u200f\u2060\u061c\ufeff", "")
)


class NumberStyle(StrEnum):
    """How a number that isn't whole is written. Files and settings hold the values."""

    DECIMALS = "decimals"  # 0.25, but 1/3, which no decimal equals.
    FRACTIONS = "fractions"  # 1/4, and 3/2
    MIXED = "mixed"  # 1/4, and 1 1/2


_sentence_style = ContextVar("sentence_style", default=NumberStyle.DECIMALS)


@contextmanager
def sentences_in(style: NumberStyle) -> Iterator[None]:
    """Make `readable`, and so every sentence that this thread words meanwhile, use `style`.

    >>> with sentences_in(NumberStyle.FRACTIONS):
    ...     readable(Fraction(1, 4))
    '1/4'
    """
    token = _sentence_style.set(style)
    try:
        yield
    finally:
        _sentence_style.reset(token)


def plain(text: str) -> str:
    """Replace typographic characters by those on a keyboard."""
    return text if text.isascii() else text.translate(_PLAIN)


def simplest(value: Number) -> Number:
    return value.numerator if value.denominator == 1 else value


def quotient(numerator: Number, denominator: int) -> Number:
    """Divide exactly."""
    return simplest(Fraction(numerator, denominator))


def parse_number(text: str) -> Number:
    """Read an integer, decimal, fraction or power exactly, in the digits of any script.

    Raises InputError if `text` is none of those, or needs more than MAX_DIGITS digits.

    >>> parse_number("8.0e+00"), parse_number("−0.3"), parse_number("1 1/2")
    (8, Fraction(-3, 10), Fraction(3, 2))
    """
    text = plain(text).strip()
    if len(text) > 2 * MAX_DIGITS + 10:
        raise _too_long(text)
    spelled = text if text.isascii() else _VULGAR_FRACTION.sub(_spell_fraction, text)
    if (match := _DECIMAL.fullmatch(spelled)) and (match[2] or match[3]):
        decimals = match[3] or ""
        exponent = int(match[4] or 0) - len(decimals)
        if abs(exponent) > 2 * MAX_DIGITS:
            raise _too_long(text)
        digits = int(match[1] + match[2] + decimals)
        value: Number = digits * 10**exponent if exponent >= 0 else Fraction(digits, 10**-exponent)
    elif match := _FRACTION.fullmatch(spelled):
        if int(match[4]) == 0:
            raise InputError(tr("'{text}' divides by zero.", text=shorten(text)))
        value = int(match[2] or 0) + Fraction(int(match[3]), int(match[4]))
        value = -value if match[1] == "-" else value
    elif match := POWER.fullmatch(text):
        value = _power(match)
    elif _DATE.fullmatch(text):
        raise InputError(
            tr(
                "'{text}' looks like a date. A spreadsheet may have made it from a fraction.",
                text=text,
            )
        )
    else:
        raise InputError(tr("'{text}' is not a number.", text=shorten(text)))
    if not fits(value):
        raise _too_long(text)
    return simplest(value)


def require_whole(value: Number, text: str) -> int:
    """Return `value`, or raise InputError, quoting the `text` it came from, if it isn't whole."""
    if not isinstance(value, int):
        raise InputError(tr("'{text}' is not a whole number.", text=shorten(text.strip())))
    return value


def fits(value: Number) -> bool:
    """Return whether `value` is within the limit on digits."""
    return abs(value.numerator) < _TOO_LARGE and value.denominator < _TOO_LARGE


def number_text(value: Number, style: NumberStyle = NumberStyle.DECIMALS) -> str:
    """Write a number exactly. Decimals are the default, since spreadsheets turn 3/10 into a date.

    >>> number_text(Fraction(-3, 10)), number_text(Fraction(1, 3)), number_text(7)
    ('-0.3', '1/3', '7')
    >>> number_text(Fraction(5, 4), NumberStyle.FRACTIONS)
    '5/4'
    >>> number_text(Fraction(-5, 4), NumberStyle.MIXED)
    '-1 1/4'
    """
    # Decimal, unlike str(), writes integers of any length.
    numerator, denominator = int(value.numerator), int(value.denominator)
    if denominator == 1:
        return str(Decimal(numerator))
    if style == NumberStyle.MIXED and abs(numerator) > denominator:
        whole, rest = divmod(abs(numerator), denominator)
        return (
            f"{'-' if numerator < 0 else ''}{Decimal(whole)} {Decimal(rest)}/{Decimal(denominator)}"
        )
    most_places = min(denominator.bit_length(), MAX_DIGITS) if style == NumberStyle.DECIMALS else 0
    for places in range(1, most_places + 1):
        if 10**places % denominator == 0:
            digits = str(Decimal(abs(numerator) * 10**places // denominator)).zfill(places + 1)
            return f"{'-' if numerator < 0 else ''}{digits[:-places]}.{digits[-places:]}"
    return f"{Decimal(numerator)}/{Decimal(denominator)}"


def readable(value: Number, style: NumberStyle | None = None) -> str:
    """Write a number for a sentence: grouped in thousands, and cut short if very long.

    Without a `style` it uses that of `sentences_in`, or else decimals.

    >>> readable(32024006001)
    '32,024,006,001'
    """
    if value.denominator == 1:
        return shorten(f"{Decimal(value.numerator):,}", 61)
    return shorten(number_text(value, style or _sentence_style.get()), 61)


def style_shown(texts: Iterable[str]) -> NumberStyle | None:
    """Return the style in which some numbers are written, or None if all are whole.

    One decimal settles it, since that style too writes 1/3. Failing that, one mixed number does.

    >>> print(style_shown(["1", "½"]), style_shown(["1/3", "0,5"]), style_shown(["7", "?"]))
    fractions decimals None
    >>> print(style_shown(["1 1/2", "1/4"]))
    mixed
    """
    style = None
    for text in texts:
        if _SHOWS_DECIMALS.search(plain(text)):
            return NumberStyle.DECIMALS
        if _SHOWS_MIXED_NUMBER.search(plain(text)):
            style = NumberStyle.MIXED
        elif _SHOWS_FRACTION.search(plain(text)):
            style = style or NumberStyle.FRACTIONS
    return style


def style_beside(style: NumberStyle, written: NumberStyle | None) -> NumberStyle:
    """Return the style of a square of `style` once a number is `written` into it.

    It keeps its own, but 1/2 can't show whether mixed numbers are wanted, and 1 1/2 does.
    """
    is_mixing = style is NumberStyle.FRACTIONS and written is NumberStyle.MIXED
    return NumberStyle.MIXED if is_mixing else style


def _power(match: re.Match[str]) -> Number:
    base = int(match[2].strip("()"))
    exponent = int(match[3] or plain(unicodedata.normalize("NFKC", match[4])))
    if base == 0 and exponent < 0:
        raise InputError(tr("'{text}' divides by zero.", text=shorten(match[0])))
    if abs(exponent) * max(1, base.bit_length() - 1) > _TOO_LARGE.bit_length():
        raise _too_long(match[0])
    return Fraction(base) ** exponent * (-1 if match[1] == "-" else 1)


def _spell_fraction(match: re.Match[str]) -> str:
    fraction = plain(unicodedata.normalize("NFKC", match[2]))
    return f"{match[1]} {fraction}".lstrip()


def _too_long(text: str) -> InputError:
    return InputError(
        trn(
            "'{text}' needs more than {count} digit.",
            "'{text}' needs more than {count} digits.",
            MAX_DIGITS,
            text=shorten(text),
        )
    )
