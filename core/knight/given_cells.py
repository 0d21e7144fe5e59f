"""The fields of a program's output as machine integers, so that a large table stays small."""

import re
from decimal import Decimal

import numpy as np

from magicknight.core.formats.reading.sheets import Record
from magicknight.core.grid import Integers

# Codes below any number that is kept as one. Those after EMPTY stand for other texts.
MISSING = -(2**63)
EMPTY = MISSING + 1
_LARGEST = 10**18

_NUMBER = re.compile(r"[+-]?[0-9]{1,400}(\.[0-9]{0,400})?([eE][+-]?[0-9]{1,3})?")
_NO_ROUTE = re.compile(
    r"[-+]?(inf|infinity|∞)|none|null|nil|nan|n/?a|#n/a|undefined|false|no|no route|no path"
    r"|impossible|unreachable|[-–—_.·*#?x×]{0,2}|---",
    re.IGNORECASE,
)


class CellCodes:
    """Gives each field a code: a whole number is its own, and any other text gets a spare one.

    >>> codes = CellCodes()
    >>> codes.code("4.0"), codes.text(codes.code("inf"))
    (4, 'inf')
    """

    def __init__(self) -> None:
        self._texts = [""]
        self._codes = {"": EMPTY}

    def row(self, record: Record) -> Integers:
        if isinstance(record.fields, np.ndarray):
            return record.fields
        return np.array([self.code(text) for text in record.texts()], np.int64)

    def code(self, text: str) -> int:
        if text not in self._codes:
            number = _whole_number(text)
            if number is None or abs(number) >= _LARGEST:
                number = EMPTY + len(self._texts)
                self._texts.append(text)
            self._codes[text] = number
        return self._codes[text]

    def text(self, code: int) -> str:
        if is_number(code):
            return str(code)
        return "" if code == MISSING else self._texts[code - EMPTY]

    def may_mean_no_route(self, code: int) -> bool:
        """Return whether, on a board of any size, a program could mean that by it."""
        if is_number(code):
            return code <= 0 or code >= 10**8
        text = self.text(code)
        return code != MISSING and bool(_NO_ROUTE.fullmatch(text) or _whole_number(text))

    def is_word(self, code: int) -> bool:
        return not (is_number(code) or self.may_mean_no_route(code))


def is_number(code: int) -> bool:
    return code > -_LARGEST


def _whole_number(text: str) -> int | None:
    text = re.sub(r",00?$", "", text.replace("−", "-"))
    if not _NUMBER.fullmatch(text):
        return None
    number = Decimal(text)
    return int(number) if number == int(number) else None
