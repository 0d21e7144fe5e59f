"""What every format gives: sheets of cells, each of which is of one kind."""

import re
from collections.abc import Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeAlias

from magicknight.core.errors import InputError
from magicknight.core.formats.reading.number_rows import Decimals
from magicknight.core.grid import Cell, Integers, Region, column_index, column_letters
from magicknight.core.notation import is_blank, is_word
from magicknight.core.numbers import NumberStyle
from magicknight.core.text import shorten, tr

Fields: TypeAlias = list[str] | Integers | Decimals

# A kind of cell is a character, so that a row's kinds are a string.
NUMBER = "n"
MARK = "?"  # A blank that is written out.
LETTER = "a"
WORD = "w"
EMPTY = "."
BOXED = "b"  # Empty, but with a border.
ABSENT = " "  # Past the end of its line.
WRITTEN = NUMBER + MARK + LETTER + WORD

_CELL_NAME = re.compile(r"\$?([A-Za-z]{1,5})\$?([1-9][0-9]{0,7})")


class Record(NamedTuple):
    """One row of the input. Plain numbers, the bulk of any large file, are parsed at once."""

    line: int  # From 1, for messages.
    fields: Fields  # Stripped. An empty line has none, and an empty cell is "".

    @property
    def kinds(self) -> str:
        """Those of its cells.

        >>> Record(1, ["Sum", "", "1/2", "b", "_"]).kinds
        'w.na?'
        """
        if isinstance(self.fields, list):
            return "".join(map(_kind, self.fields))
        return _all_numbers(len(self.fields))

    def field(self, column: int) -> str:
        return str(self.fields[column]) if 0 <= column < len(self.fields) else ""

    def part(self, columns: Sequence[int]) -> Fields:
        """Return the fields in `columns`, which may reach beyond its ends."""
        if isinstance(columns, range) and columns.start >= 0 and columns.stop <= len(self.fields):
            return self.fields[columns.start : columns.stop]
        return [self.field(column) for column in columns]

    def texts(self) -> list[str]:
        return [self.field(column) for column in range(len(self.fields))]


@dataclass(frozen=True, eq=False)
class Sheet:
    """A table that need be neither square nor even."""

    records: Sequence[Record]
    delimiter: str = ""  # What separated the cells, if they came from lines of text.
    is_cut_off: bool = False  # Whether the input ends within its last row.
    # Only workbooks have the rest. Its cells count from A1, and the records start at `origin`.
    name: str = ""
    origin: Cell = (0, 0)
    is_hidden: bool = False
    style: NumberStyle | None = None  # In which it shows what the records write as fractions.
    bordered: Set[Cell] = frozenset()
    merged: Sequence[Region] = ()
    faults: Mapping[Cell, str] = field(default_factory=dict)  # Dates, errors and such, described.

    @cached_property
    def width(self) -> int:
        return max((len(record.fields) for record in self.records), default=0)

    @cached_property
    def kinds(self) -> list[str]:
        """Those of each record."""
        kinds = [record.kinds for record in self.records]
        for cell in self.bordered:
            row, column = cell[0] - self.origin[0], cell[1] - self.origin[1]
            if kinds[row][column] == EMPTY:
                kinds[row] = kinds[row][:column] + BOXED + kinds[row][column + 1 :]
        return kinds

    @cached_property
    def written(self) -> int:
        """How many cells hold anything."""
        return sum(len(kinds) - kinds.count(EMPTY) - kinds.count(BOXED) for kinds in self.kinds)

    @cached_property
    def pads_text(self) -> bool:
        """Whether empty cells fill up its titles, so that others may be mere filling too."""
        return any(WORD in kinds and EMPTY in kinds for kinds in self.kinds)

    def record(self, row: int) -> Record:
        """Return any row, counting from that of A1."""
        place = row - self.origin[0]
        return self.records[place] if 0 <= place < len(self.records) else Record(row + 1, [])

    def text(self, cell: Cell) -> str:
        """Return what any cell holds, counting from A1."""
        return self.record(cell[0]).field(cell[1] - self.origin[1])


def is_letter(text: str) -> bool:
    return len(text) == 1 and text.isalpha()


def is_caption(kinds: str, words: str = WORD) -> bool:
    """Return whether a row is a title or remark: a third of it is text, and it isn't an aside.

    >>> is_caption("nwn"), is_caption("wnnn"), is_caption("nnnwww"), is_caption("ana")
    (True, False, False, False)
    """
    if not any(kind in kinds for kind in words) or kinds.lstrip(EMPTY).startswith(3 * NUMBER):
        return False
    return 3 * sum(map(kinds.count, WORD + LETTER)) >= sum(map(kinds.count, WRITTEN))


def are_labels(texts: Sequence[str]) -> bool:
    """Return whether the texts are all words or letters, or count up from 0 or 1."""
    if len(texts) < 2:
        return False
    with suppress(ValueError):  # float takes any script's digits.
        first = float(texts[0])
        return first in (0, 1) and all(float(text) == first + at for at, text in enumerate(texts))
    return all(is_word(text) or is_letter(text) for text in texts) and any(map(is_word, texts))


def cell_name(cell: Cell) -> str:
    return f"{column_letters(cell[1]).upper()}{cell[0] + 1}"


def cells_name(region: Region) -> str:
    """Return what a spreadsheet calls some cells.

    >>> cells_name(Region(range(1, 4), range(1, 28)))
    'B2:AB4'
    """
    ends = [cell_name((region.rows[end], region.columns[end])) for end in (0, -1)]
    return ":".join(dict.fromkeys(ends))


def parse_cells(name: str) -> Region:
    """Undo `cells_name`. Raises InputError.

    >>> parse_cells("d4:$B$2")
    Region(rows=range(1, 4), columns=range(1, 4))
    """
    ends = [_CELL_NAME.fullmatch(end.strip()) for end in name.split(":", 1)]
    if not all(ends):
        raise InputError(tr("'{text}' is not a range of cells, such as B2:D4.", text=shorten(name)))
    rows = [int(end[2]) - 1 for end in ends if end]
    columns = [column_index(end[1]) for end in ends if end]
    return Region(range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1))


def _kind(text: str) -> str:
    if text.isdecimal():
        return NUMBER
    if is_blank(text):
        return MARK if text else EMPTY
    if is_letter(text):
        return LETTER
    return WORD if is_word(text) else NUMBER


@lru_cache(maxsize=16)  # The rows of a large square then share one string.
def _all_numbers(width: int) -> str:
    return NUMBER * width
