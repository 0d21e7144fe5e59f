"""Reading a program's output as a knight table. Whatever is assumed about its layout is noted."""

import re
from collections import Counter
from math import isqrt
from typing import BinaryIO

import numpy as np

from magicknight.core.errors import InputError
from magicknight.core.formats.reading.blocks import CellBlock
from magicknight.core.formats.reading.read import read_sheets
from magicknight.core.formats.reading.sheets import LETTER, MARK, NUMBER, Record, Sheet
from magicknight.core.grid import Integers
from magicknight.core.knight.table import MAX_SIZE
from magicknight.core.knight.table.comparison import (
    EMPTY,
    MISSING,
    CellCodes,
    GivenTable,
    is_number,
)
from magicknight.core.progress import Progress
from magicknight.core.text import shorten, tr, trn

_LABEL = re.compile(r"(?:[abr]|row)? ?=? ?([0-9]{1,4}) ?[:|]?", re.IGNORECASE)


def read_given_table(stream: BinaryIO, progress: Progress, size: int = 0) -> GivenTable:
    """Read a table in any supported format. `size` is the stream's length in bytes, if known.

    Raises InputError if there is no table, several, or one whose shape gives no board size.

    >>> import io
    >>> given = read_given_table(io.BytesIO(b"2 4 4 1"), Progress())
    >>> given.size, given.cells.tolist()
    (3, [[2, 4], [4, 1]])
    """
    read = read_sheets(stream, progress, size)
    sheets = [records for sheet in read if (records := _filled_rows(sheet))]
    if len(sheets) > 1:
        raise InputError(tr("There is more than one table here. Compare one at a time."))
    codes = CellCodes()
    rows: list[Integers] = []
    for record in sheets[0] if sheets else []:
        progress.report(len(rows) / len(sheets[0]))
        rows.append(_coded_row(record, codes))
    return _Layout(rows, codes, any(sheet.is_cut_off for sheet in read)).table()


def _coded_row(record: Record, codes: CellCodes) -> Integers:
    if isinstance(record.fields, np.ndarray):
        return record.fields
    return np.array([codes.code(text) for text in record.texts()], np.int64)


def _filled_rows(sheet: Sheet) -> list[Record]:
    rows = [row for row in sheet.records if len(row.fields)]
    if sheet.delimiter == "|" and all(len(row.fields) <= 2 for row in rows):
        # The bar only sets off the row headers, and spaces separate the cells.
        return [Record(row.line, " ".join(row.texts()).split() or [""]) for row in rows]
    if sheet.name:  # A workbook's table may stand anywhere, on any visible sheet.
        block = CellBlock.whole(sheet).trimmed(NUMBER + MARK + LETTER)
        is_wanted = block.has(NUMBER) and not sheet.is_hidden
        return [Record(row + 1, block.fields(row)) for row in block.rows if is_wanted]
    return rows


class _Layout:
    """Takes away what surrounds the cells, and then finds the place of each."""

    def __init__(self, rows: list[Integers], codes: CellCodes, is_cut_off: bool) -> None:
        self._rows, self._codes, self._is_cut_off = rows, codes, is_cut_off
        self._notes: list[str] = []

    def table(self) -> GivenTable:
        self._drop_last_separators()
        self._drop_prompt()
        self._drop_text_lines()
        if not self._rows:
            raise InputError(tr("There is no table of numbers here."))
        self._drop_size_line()
        self._gather_listed_cells()
        self._drop_headers()
        side = self._side_of_cut_first_row()
        if side is None:
            self._fold_single_line()
            side = self._drop_index_zero()
        cells = self._as_triangle() if side is None else None
        if cells is None:
            cells = self._as_rows(side)
        return GivenTable(cells, self._codes, self._notes)

    @property
    def _width(self) -> int:
        """The length of most rows."""
        counts = Counter(map(len, self._rows))
        return max(counts, key=lambda width: (counts[width], width), default=0)

    def _drop_last_separators(self) -> None:
        width = self._width
        if width > 1 and all(row[-1] == EMPTY for row in self._rows if len(row) == width):
            self._rows = [
                row[:-1] if len(row) > 1 and row[-1] == EMPTY else row for row in self._rows
            ]

    def _drop_prompt(self) -> None:
        """A program whose n is piped in prints its first row straight after "Enter n:"."""
        if len(self._rows) < 2:
            return
        first, width = self._rows[0], len(self._rows[1])
        prompt = " ".join(map(self._codes.text, first[:-width].tolist()))
        if width > 1 and prompt.endswith((":", "?", "=", ">")) and not _LABEL.fullmatch(prompt):
            self._rows[0] = first[-width:]
            self._notes.append(tr("The prompt “{text}” was skipped.", text=shorten(prompt, 30)))

    def _drop_text_lines(self) -> None:
        rows, width = self._rows, self._width
        for end in (0, -1):
            while rows and self._is_text(rows[end], width if len(rows) != 2 else 0):
                text = " ".join(map(self._codes.text, rows.pop(end)[:12].tolist())).strip()
                if text and len(self._notes) < 3:
                    self._notes.append(tr("The line “{text}” was skipped.", text=shorten(text, 30)))

    def _is_text(self, row: Integers, width: int) -> bool:
        fields = [code for code in row.tolist() if code != EMPTY]
        words = sum(map(self._codes.is_word, fields))
        if not words or self._counts_up(row[1:], 1 if self._width == 2 else 2):
            return not fields
        if len(row) != width:
            return len(fields) <= 4 * words
        return self._codes.is_word(fields[0]) and 2 * words > len(fields) >= len(row) - 1

    def _drop_size_line(self) -> None:
        first, *rest = self._rows
        if len(first) != 1 or not rest or (len(rest[0]) <= 2 and first[0] != 3):
            return
        side = int(first[0]) - 1
        if side > 1 and len(rest[0]) in (side, side**2):
            self._rows = rest
            self._notes.append(tr("The first line was read as the board size."))

    def _gather_listed_cells(self) -> None:
        """Read lines of `a b moves`."""
        rows = self._rows
        if len(rows) < 4 or any(len(row) != 3 for row in rows):
            return
        a, b, moves = np.array(rows).T
        places, side = np.array([a, b]), int(max(a.max(), b.max()))
        if places[:, 0].tolist() != [1, 1] or places.min() < 1 or side > len(rows):
            return
        if len(np.unique(a * side + b)) == len(rows):
            cells = _missing_cells(side)
            cells[a - 1, b - 1] = moves
            self._rows = list(cells)
            self._notes.append(tr("Each line was read as a, b and the number of moves."))

    def _drop_headers(self) -> None:
        # No true row or column counts up from 0 or 1: the first cell is n - 1.
        rows = self._rows
        has_corner = self._counts_up(rows[0][1:], 1) and not is_number(rows[0][0])
        is_square = all(len(row) == len(rows) for row in rows)
        is_framed = (has_corner or self._counts_up(rows[0], 3)) and self._counts_up(
            np.array([row[0] for row in rows[1:]]), 1
        )
        if is_square and not is_framed:
            return  # A square has both headers or neither.
        if len(rows) > 1 and (has_corner or self._counts_up(rows[0], 2)):
            rows = rows[1:]
            self._notes.append(tr("The column headers were skipped."))
        labels = np.array([row[0] for row in rows])
        if min(map(len, rows)) > 1 and self._counts_up(labels, 1 if has_corner else 2):
            rows = [row[1:] for row in rows]
            self._notes.append(tr("The row headers were skipped."))
            if all(len(row) > 1 and self._codes.text(row[0]) in ("|", ":") for row in rows):
                rows = [row[1:] for row in rows]
        self._rows = rows

    def _counts_up(self, labels: Integers, at_least: int) -> bool:
        numbers: list[int] = []
        for code in labels:
            label = _LABEL.fullmatch(self._codes.text(code))
            if not label or int(label[1]) not in ([numbers[-1] + 1] if numbers else [0, 1]):
                return False
            numbers.append(int(label[1]))
        return len(numbers) >= at_least

    def _side_of_cut_first_row(self) -> int | None:
        """The first cell is n - 1, which tells the side even if little else is there."""
        first, *rest = self._rows
        return int(first[0]) if self._is_cut_off and not rest and len(first) < first[0] else None

    def _fold_single_line(self) -> None:
        if len(self._rows) > 1 and any(len(row) > 1 for row in self._rows):
            return
        values = np.concatenate(self._rows)
        count, first = len(values), int(values[0])  # The (1, 1) knight needs n - 1 moves.
        if count in (1, first):
            return
        side = isqrt(count)
        is_short = side**2 != count or (self._is_cut_off and side < first)
        if is_short or (_starts_symmetric(values, first) and not _starts_symmetric(values, side)):
            side = first
        if not 0 < side < count <= side**2:
            raise InputError(
                tr(
                    "A list of {count:,} values makes no table: a board of size n has (n − 1)².",
                    count=count,
                )
            )
        self._notes.append(
            tr("The table is on a single line. It was read in rows of {side:,}.", side=side)
            if len(self._rows) == 1
            else tr(
                "Each value has a line of its own. They were read in rows of {side:,}.", side=side
            )
        )
        self._rows = [values[start : start + side] for start in range(0, count, side)]

    def _drop_index_zero(self) -> int | None:
        """Drop a row and a column for a = 0 and b = 0, and then return the table's side."""
        rows = self._rows
        if len(rows) < 2 or min(map(len, rows)) < 2:
            return None
        side, width = int(rows[1][1]), len(rows[0])
        if side not in (width - 1, width) or len(rows) > width:
            return None
        is_blank = self._codes.may_mean_no_route
        for edge in (rows[0].tolist(), [int(row[0]) for row in rows]):
            # Unused places of an array, or the answers for the (0, b) knights.
            if not all(
                is_blank(code) or (leg and side % leg == 0 and code == 2 * side // leg)
                for leg, code in enumerate(edge)
            ):
                return None
        self._rows = [row[1:] for row in rows[1:]]
        self._notes.append(
            tr("Your table starts at a = 0 and b = 0. That row and that column were skipped.")
        )
        return side

    def _as_triangle(self) -> Integers | None:
        rows, side = self._rows, len(self._rows)
        lengths = [len(row) for row in rows]
        if side < 3:
            return None
        if lengths == [side] * side:
            if _is_padding([row[:a] for a, row in enumerate(rows)]):
                rows = [row[a:] for a, row in enumerate(rows)]
            elif _is_padding([row[a + 1 :] for a, row in enumerate(rows)]):
                rows = [row[: a + 1] for a, row in enumerate(rows)]
            lengths = [len(row) for row in rows]
        is_upper = lengths == list(range(side, 0, -1))
        if not is_upper and lengths != list(range(1, side + 1)):
            return None
        cells = _missing_cells(side)
        for a, row in enumerate(rows):
            cells[a, a * is_upper :][: len(row)] = row
        self._notes.append(
            tr("Yours is only the triangle with a ≤ b. The other half is its mirror image.")
            if is_upper
            else tr("Yours is only the triangle with a ≥ b. The other half is its mirror image.")
        )
        return cells

    def _as_rows(self, side: int | None) -> Integers:
        rows, width = self._rows, self._width
        side = side or max(len(rows), width)
        cells = _missing_cells(side)
        for a, row in enumerate(rows):
            if len(row) > side:
                raise InputError(
                    tr(
                        "Row {row:,} of your table has {count:,} values, but most have {width:,}.",
                        row=a + 1,
                        count=len(row),
                        width=width,
                    )
                )
            cells[a, : len(row)] = row
        if len(rows) < side:
            self._notes.append(
                trn(
                    "Your table is cut short: its last row is missing.",
                    "Your table is cut short: its last {count:,} rows are missing.",
                    side - len(rows),
                )
            )
        short = [a for a, row in enumerate(rows) if len(row) < side]
        if len(rows) == side and all(len(row) == width < side for row in rows):
            self._notes.append(
                tr(
                    "Yours has {rows:,} rows of only {width:,}. It is cut short at the right, or "
                    "it is cut short and has its rows and columns swapped.",
                    rows=side,
                    width=width,
                )
            )
        elif short == [len(rows) - 1]:
            self._notes.append(tr("Row {row:,} is cut short.", row=len(rows)))
        elif short:
            self._notes.append(
                tr("Some rows are too short. Their values were placed from the left.")
            )
        return cells


def _missing_cells(side: int) -> Integers:
    if side >= MAX_SIZE:
        raise InputError(
            tr("Your table needs a board larger than the limit of {limit:,}.", limit=MAX_SIZE)
        )
    return np.full((side, side), MISSING, np.int64)


def _starts_symmetric(values: Integers, side: int) -> bool:
    """Return whether, in rows of `side`, the first column repeats the first row."""
    if not 1 < side < len(values) <= side**2:
        return False
    column = values[::side]
    return np.array_equal(column, values[: len(column)])


def _is_padding(parts: list[Integers]) -> bool:
    return any(all((part == filler).all() for part in parts) for filler in (0, EMPTY))
