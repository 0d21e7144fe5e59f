r"""Somebody's tour, as a numbered grid in any format that squares come in, or as a list of squares.

>>> read_tour("a1 c2 b2").check().summary()
"This is not a tour. A knight can't jump from 2 at (0, 2) to 3 at (0, 1)."
"""

import io
import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import BinaryIO

import numpy as np

from magicknight.core.errors import InputError
from magicknight.core.formats.board_map import BLOCKED_SIGNS
from magicknight.core.formats.reading.read import read_sheets
from magicknight.core.formats.reading.sheets import Record, Sheet
from magicknight.core.formats.reading.source import decode, opened, watched
from magicknight.core.formats.reading.workbooks.loading import is_workbook
from magicknight.core.grid import SQUARE_AXES, Integers, column_index
from magicknight.core.knight.board import Board
from magicknight.core.knight.tours.checking import EMPTY, TourCheck, check_numbers, check_route
from magicknight.core.notation import is_blank, is_word
from magicknight.core.numbers import plain
from magicknight.core.progress import Progress
from magicknight.core.text import sentences, shorten, tr, trn

MAX_LISTED = 1_000_000  # Squares in a list. A grid may be as large as any board.

_HEAD = 10_000  # So many characters show whether a text is a list.
_NUMBER = re.compile(r"(?<![^\W_])[0-9]+(?![^\W_])")
# N, S or Kt may name the piece. The x of 5x8 is no column, but that of Nxe5 is a capture.
_CHESS_NAME = re.compile(r"\b(?:(?:N|S|Kt)x?(?=[a-z]))?([a-z]{1,3}|[A-Z]{1,3})([0-9]{1,9})\b")
_PAIR_PATTERNS = (
    re.compile(r"[(\[{] *(-?[0-9]{1,9}) *[,; ] *(-?[0-9]{1,9}) *[)\]}]"),
    re.compile(r"^[ \t]*(-?[0-9]{1,9})[,; \t]+(-?[0-9]{1,9})[,; \t]*$", re.MULTILINE),
    re.compile(r"(?<![^\s;>])([0-9]{1,9}),([0-9]{1,9})(?![^\s;-])"),
)
# Our own routes with headers, which number the moves.
_ROUTE_HEADER = re.compile(r"\W*move\\square\W")
_NUMBERED_PAIR = re.compile(r"^[0-9]+[,; \t]([0-9]{1,9})[,; \t]([0-9]{1,9})$", re.MULTILINE)
_WHOLE = re.compile(r"(-?[0-9]{1,18})(?:\.0*)?")
_TEXT = -2  # In place of a number, until the labels are peeled off.


@dataclass(frozen=True, eq=False)
class NumberedGrid:
    numbers: Integers  # EMPTY where there is none.
    note: str = ""  # On what was left out, or how it was understood.

    def check(self, board: Board | None = None, a: int = 1, b: int = 2) -> TourCheck:
        """Without a `board`, empty squares are blocked. Raises InputError if it doesn't fit."""
        return check_numbers(self.numbers, board, a, b)


@dataclass(frozen=True, eq=False)
class SquareList:
    squares: Integers  # Rows and columns from 0. With chess names, rows count from the bottom.
    has_chess_names: bool = False
    note: str = ""

    def check(self, board: Board | None = None, a: int = 1, b: int = 2) -> TourCheck:
        """Without a `board`, take the smallest that holds the list, or raise InputError."""
        board = board or Board.open(*(self.squares.max(axis=0).clip(0) + 1).tolist())
        route = self.squares.astype(np.intc)
        if self.has_chess_names:
            route[:, 0] = board.rows - 1 - route[:, 0]
        return check_route(route, board, a, b)


WrittenTour = NumberedGrid | SquareList


def read_tour(text: str, progress: Progress | None = None) -> WrittenTour:
    """Raises InputError, naming the cause, if `text` is neither a grid nor a list of squares."""
    return read_tour_stream(io.BytesIO(text.encode("utf-8", "replace")), progress)


def read_tour_file(path: Path, progress: Progress | None = None) -> WrittenTour:
    """Like `read_tour`. Also raises InputError if the file can't be read."""
    with opened(path) as stream:
        return read_tour_stream(stream, progress)


def read_tour_stream(stream: BinaryIO, progress: Progress | None = None) -> WrittenTour:
    """Like `read_tour`, for bytes in any format and encoding that squares are read in."""
    progress = progress or Progress()
    data = watched(stream, 0, progress).read()
    if not is_workbook(data[:512]):
        # A list is no table: it may be on one line, or on more than any sheet has.
        text = decode(watched(io.BytesIO(data), len(data), progress))
        if listed := _square_list(plain(text.read(_HEAD)), lambda: plain(text.read())):
            return listed
    sheets = read_sheets(io.BytesIO(data), progress, len(data))
    if any(sheet.is_cut_off for sheet in sheets):
        raise InputError(tr("A bracket is opened but never closed."))
    sheet = next((sheet for sheet in sheets if re.search("[0-9]", _text_of(sheet, _HEAD))), None)
    if sheet is None:
        raise InputError(tr("A tour is a numbered grid, or a list of squares such as a1 b3 c1."))
    head = _text_of(sheet, _HEAD)
    return _square_list(head, lambda: _text_of(sheet).removeprefix(head)) or _grid(sheet)


def _text_of(sheet: Sheet, length: float = np.inf) -> str:
    """Return the sheet's first rows, until they have this `length`."""
    lines = []
    for record in sheet.records:
        lines.append("\t".join(record.texts()) + "\n")
        if (length := length - len(lines[-1])) <= 0:
            break
    return "".join(lines)


def _square_list(head: str, rest: Callable[[], str]) -> SquareList | None:
    """Return the list that begins with `head`, or None if that is not how a list begins."""
    numbers = _NUMBER.findall(head)
    names = _CHESS_NAME.findall(head)
    spare = 3  # A title may hold a few numbers, and the head may end within a square.
    if names and len(names) + spare * (len(names) > spare) >= len(numbers):
        found = _all_squares(_CHESS_NAME, head + rest())
        squares = [(int(rank) - 1, column_index(letters)) for letters, rank in found]
        return SquareList(_without_doubles(np.array(squares)), has_chess_names=True)
    if _ROUTE_HEADER.match(head):
        return _pair_list(_all_squares(_NUMBERED_PAIR, head + rest()))
    for pattern in _PAIR_PATTERNS:
        pairs = pattern.findall(head)
        parts = [part for pair in pairs for part in pair]
        # A grid of two columns looks the same, but doesn't repeat its numbers.
        if len(set(parts)) < len(parts) and len(numbers) - len(parts) <= len(pairs) + spare:
            return _pair_list(_all_squares(pattern, head + rest()))
    return None


def _all_squares(pattern: re.Pattern[str], text: str) -> list[tuple[str, str]]:
    found = [(match[1], match[2]) for match in islice(pattern.finditer(text), MAX_LISTED + 2)]
    if len(found) > MAX_LISTED + 1:  # A closed tour may name its start twice.
        raise InputError(
            tr(
                "A list can have up to {limit:,} squares. Give a longer tour as a numbered grid.",
                limit=MAX_LISTED,
            )
        )
    return found


def _pair_list(pairs: list[tuple[str, str]]) -> SquareList | None:
    if not pairs:
        return None
    squares = _without_doubles(np.array(pairs, np.int64))
    if (squares.min(axis=0) == 1).all():
        return SquareList(squares - 1, note=tr("Rows and columns were taken to count from 1."))
    return SquareList(squares)


def _without_doubles(squares: Integers) -> Integers:
    """Moves such as a1-b3 b3-c1 name each square twice, except the ends."""
    if len(squares) > 3 and np.array_equal(squares[1:-1:2], squares[2::2]):
        return np.vstack([squares[:1], squares[1::2]])
    return squares


def _grid(sheet: Sheet) -> NumberedGrid:
    """Return the numbers, without any titles, labels and totals around them."""
    records = [record for record in sheet.records if len(record.fields)]
    rows = [(record, _numbers_in(record)) for record in records if not _is_caption(record)]
    for end in (0, -1):
        if len(rows) > 1 and _is_margin(rows[end][1], [row for _, row in rows], end):
            del rows[end]
    if not rows:
        raise InputError(tr("No square has a number."))
    width = len(rows[0][1])
    for record, row in rows:
        if len(row) != width:
            raise InputError(
                trn(
                    "Line {line} has {count:,} square, but the first row has {columns:,}.",
                    "Line {line} has {count:,} squares, but the first row has {columns:,}.",
                    len(row),
                    line=record.line,
                    columns=width,
                )
            )
    grid = np.array([row for _, row in rows])
    columns = list(range(width))
    for end in (0, -1):
        if len(columns) > 1 and _is_margin(grid[:, columns[end]], list(grid.T[columns]), end):
            del columns[end]
    grid = grid[:, columns[0] : columns[-1] + 1]
    for row_index, column in np.argwhere(grid == _TEXT)[:1].tolist():
        record = rows[row_index][0]
        raise InputError(
            tr(
                "'{text}' on line {line} is not a place in a tour.",
                line=record.line,
                text=shorten(record.field(column + columns[0])),
            )
        )
    is_peeled = grid.shape != (len(records), width)
    if is_peeled or sheet.name:
        grid = _without_padding(grid)
    has_zeros = np.count_nonzero(grid == 0) > 1
    note = sentences(
        tr("Titles, labels or totals around the grid were left out.") if is_peeled else "",
        tr("Squares with 0 were taken as empty.") if has_zeros else "",
    )
    return NumberedGrid(np.where(grid == 0, EMPTY, grid) if has_zeros else grid, note)


def _numbers_in(record: Record) -> Integers:
    if isinstance(record.fields, np.ndarray):
        return np.maximum(record.fields, EMPTY)
    return np.array([_number(text) for text in record.texts()], np.int64)


def _number(text: str) -> int:
    if whole := _WHOLE.fullmatch(text):
        return max(int(whole[1]), EMPTY)
    return EMPTY if is_blank(text) or not text.strip(BLOCKED_SIGNS) else _TEXT


def _is_caption(record: Record) -> bool:
    """Return whether a row is a title, or the columns' letters. A row may have one label."""
    if not isinstance(record.fields, list):
        return False
    written = [_number(text) for text in record.fields if text]
    words = sum(is_word(text) and _number(text) == _TEXT for text in record.fields)
    return words > 0 and (2 * words >= len(written) or record.field(0) == SQUARE_AXES.corner)


def _is_margin(line: Integers, lines: list[Integers], end: int) -> bool:
    """Return whether `line`, at this `end` of the rows or columns `lines`, is labels or totals."""
    others = lines[1:] if end == 0 else lines[:-1]
    numbers = line[line >= 0]
    if not len(numbers):
        return int(np.count_nonzero(line == _TEXT)) > 1
    steps = set(np.diff(numbers).tolist())
    if steps in ({1}, {-1}) and numbers.min() <= 1:
        # The piece may have gone along the edge, but then these numbers are nowhere else.
        return bool(np.isin(numbers[numbers > 0], np.concatenate(others)).all())
    if end == 0 or len(others) < 3 or len({len(other) for other in others}) > 1:
        return False
    if numbers.min() <= len(others) * len(numbers):  # A total is larger than any place.
        return False
    totals = np.sum([other.clip(0) for other in others], axis=0)
    return bool(np.isin(numbers, totals).mean() > 0.5)


def _without_padding(grid: Integers) -> Integers:
    """Drop the empty rows and columns around the numbers."""
    squares = np.argwhere(grid != EMPTY)
    if not len(squares):
        return grid
    (top, left), (bottom, right) = squares.min(axis=0), squares.max(axis=0)
    return grid[top : bottom + 1, left : right + 1]
