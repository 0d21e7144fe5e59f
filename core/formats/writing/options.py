"""What every format is told about how to write, and the fields and labels that follow from it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from magicknight.core.grid import Block, Grid, Region
from magicknight.core.numbers import Number, NumberStyle, number_text
from magicknight.core.text import N_

DELIMITERS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " "}
DELIMITER_TITLES = {
    "comma": N_("Comma"),
    "semicolon": N_("Semicolon"),
    "tab": N_("Tab"),
    "space": N_("Space"),
}
DECIMAL_MARKS = {"point": ".", "comma": ","}
DECIMAL_TITLES = {"point": N_("Point (1.5)"), "comma": N_("Comma (1,5)")}
_LIKE_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}\.\d{3}")


class CellColours(NamedTuple):
    fill: str  # As #rrggbb.
    ink: str


Colouring = Callable[[Block, Region], list[list[CellColours]]]


@dataclass(frozen=True)
class WriteOptions:
    """The options of all formats together. Each `Writer` uses those that it needs."""

    delimiter: str = ","
    headers: bool = False
    decimal: str = "."
    colouring: Colouring | None = None
    style: NumberStyle = field(default=NumberStyle.DECIMALS, kw_only=True)


def column_labels(grid: Grid, region: Region) -> list[str | int]:
    """Return the names of the region's columns, or their numbers if they have none."""
    names, origin = grid.axes.column_names, grid.axes.origin
    return [names[column] if names else column + origin for column in region.columns]


def number_field(value: Number, options: WriteOptions) -> str:
    """Write `value` with the chosen decimal mark, so that it can be read in only one way.

    >>> from fractions import Fraction
    >>> number_field(Fraction(9, 8), WriteOptions(";", decimal=","))
    '1,1250'
    """
    text = number_text(value, options.style)
    # In many countries 1.234 or 1,234 means 1234. A fourth decimal settles it.
    if (options.delimiter in "; " or options.decimal == ",") and _LIKE_THOUSANDS.fullmatch(text):
        text += "0"
    return quoted(text.replace(".", options.decimal), options.delimiter)


def quoted(text: str, delimiter: str) -> str:
    return '"' + text.replace('"', '""') + '"' if delimiter in text or '"' in text else text
