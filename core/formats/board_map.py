"""A board as text: a line per row, with # for a blocked square and . for a free one.

That is how maps are written. Other people's are read too: with other signs, a size line, letters
for the start and the goal, or as a list in a program.
"""

import io
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

from magicknight.core.errors import InputError
from magicknight.core.formats.reading.source import TextLine, decode, opened, text_lines, watched
from magicknight.core.formats.reading.workbooks.loading import is_workbook
from magicknight.core.grid import Cell
from magicknight.core.knight.board import MAX_SIDE, Board
from magicknight.core.progress import Progress
from magicknight.core.text import N_, sentences, tr, translate, trn

BLOCKED_SIGNS = "#*Xx1■█"
_FREE_SIGNS = ".0-_·□"
_START_SIGNS = "SKNA@skn"
_GOAL_SIGNS = "GEHTFDBge"
_MEANINGS = {
    BLOCKED_SIGNS: N_("These signs were read as blocked squares: {signs}."),
    _FREE_SIGNS: N_("These signs were read as free squares: {signs}."),
    _START_SIGNS: N_("This sign was read as the start: {signs}."),
    _GOAL_SIGNS: N_("This sign was read as the goal: {signs}."),
}
_OWN_SIGNS = "#."
_SEPARATORS = " \t\n,;|\"'"

_STRAY = re.compile(f"[^{re.escape(''.join(_MEANINGS) + _SEPARATORS)}]")
_WITHOUT_SEPARATORS = str.maketrans("", "", _SEPARATORS)
_TO_BITS = str.maketrans({sign: "01"[sign in BLOCKED_SIGNS] for sign in "".join(_MEANINGS)})
_FROM_BITS = str.maketrans("10", "#.")

_SIZE_LINE = re.compile(r"\s*([0-9]{1,9})(?:(?: *[x×,] *|[ \t]+)([0-9]{1,9}))?[ \t]*\n")
_LIST_START = re.compile(r"\s*(?:[^=\n]{1,80}=\s*)?(?:[\w.]{1,20}\()?(?=[\[{])")
_LINE = re.compile(r"[^\n]+")
_QUOTED_ROW = re.compile(r"""(?<=["'])[^"',\s\[\]{}]{2,}(?=["'])""")
_NESTED = re.compile(r"[\[{]\s*[\[{(]")
_BRACKETED_ROW = re.compile(r"[^\[\]{}()]+")
_MATRIX_ROW = re.compile(r"[^\[\]{}();\n]+")
_EMPTY_FIELD = re.compile(r"(?:^|(?<=[,;\t])) *(?=[,;\t])|(?<=[,;\t]) *$", re.MULTILINE)


class BoardMap(NamedTuple):
    board: Board
    start: Cell | None = None
    goal: Cell | None = None
    note: str = ""  # What each sign was taken for, unless there are only # and . in the map.


class _Row(NamedTuple):
    offset: int  # In the text.
    signs: str  # One for each square.


def read_map(text: str) -> BoardMap:
    """Return what `text` draws. Spaces and empty lines are passed over.

    Raises InputError, naming the line and column, if it is not a map.

    >>> drawn = read_map("S.*\\n...")
    >>> drawn.board.shape, drawn.board.is_blocked((0, 2)), drawn.start
    ((2, 3), True, (0, 0))
    """
    return _read_lines(text_lines(io.StringIO(text, newline=None)))


def read_map_file(path: Path, progress: Progress | None = None) -> BoardMap:
    """Like `read_map`. Also raises InputError if the file can't be read."""
    with opened(path) as stream:
        return read_map_stream(stream, progress)


def read_map_stream(stream: BinaryIO, progress: Progress | None = None) -> BoardMap:
    """Like `read_map`, for bytes in any encoding that squares are read in."""
    source = watched(stream, 0, progress or Progress())
    if is_workbook(source.peek(512)):
        raise InputError(
            tr("This is a workbook, not text. Save the sheet as CSV, or paste its cells.")
        )
    return _read_lines(text_lines(decode(source)))


def map_text(board: Board) -> str:
    """Return the text from which `read_map` makes the same board."""
    rows = (f"{bits:0{board.columns}b}"[::-1].translate(_FROM_BITS) for bits in board.blocked)
    return "".join(f"{row}\n" for row in rows)


def _read_lines(lines: Iterable[TextLine]) -> BoardMap:
    text = "".join(f"{line.text}\n" for line in lines)
    size_line = _size_line(text)
    begin = size_line.end() if size_line else 0
    has_empty_fields = _leaves_free_cells_empty(text[begin:])
    if has_empty_fields:
        text = text[:begin] + _EMPTY_FIELD.sub(".", text[begin:])
    rows = _even_rows(text, begin)
    blocked = tuple(int(row.signs.translate(_TO_BITS)[::-1], 2) for row in rows)
    board = Board(len(rows), len(rows[0].signs), blocked)
    if size_line:
        _require_size(board, size_line)
    signs = "".join(row.signs for row in rows)
    start = _only_square(signs, _START_SIGNS, board, N_("The map has several starts: {signs}."))
    goal = _only_square(signs, _GOAL_SIGNS, board, N_("The map has several goals: {signs}."))
    note = sentences(
        tr("The first line was taken as the size.") if size_line else "",
        tr("Empty cells were taken as free.") if has_empty_fields else "",
        _meanings(signs.replace(".", "") if has_empty_fields else signs),
    )
    return BoardMap(board, start, goal, note)


def _size_line(text: str) -> re.Match[str] | None:
    """Return a first line of one or two numbers, unless it is a row of 0 and 1 like the next."""
    found = _SIZE_LINE.match(text)
    if found is None or _STRAY.search(found[0]):
        return found
    following = next(_rows(text, found.end()), None)
    width = len(found[0].translate(_WITHOUT_SEPARATORS))
    return found if following and len(following.signs) != width else None


def _leaves_free_cells_empty(text: str) -> bool:
    """Return whether it is a table, as from a spreadsheet, in which only the blocks are marked."""
    if any(sign in text for sign in _FREE_SIGNS) or _LIST_START.match(text):
        return False
    is_own_map = not text.strip("# \t\n")  # In which tabs are only spaces.
    return not is_own_map and any(separator in text for separator in ",;\t")


def _rows(text: str, begin: int) -> Iterator[_Row]:
    """Yield the rows from `begin` on. Raises InputError at a sign that means nothing."""
    pattern = _LINE
    if opening := _LIST_START.match(text, begin):
        begin = opening.end()
        if _QUOTED_ROW.search(text, begin):
            pattern = _QUOTED_ROW
        else:
            pattern = _BRACKETED_ROW if _NESTED.match(text, begin) else _MATRIX_ROW
    for found in pattern.finditer(text, begin):
        if stray := _STRAY.search(text, *found.span()):
            raise InputError(
                tr(
                    "'{text}' is neither # (blocked) nor . (free). "
                    "See line {line}, column {column}.",
                    line=_line_at(text, stray.start()),
                    column=stray.start() - text.rfind("\n", 0, stray.start()),
                    text=stray[0],
                )
            )
        if signs := found[0].translate(_WITHOUT_SEPARATORS):
            yield _Row(found.start(), signs)


def _even_rows(text: str, begin: int) -> list[_Row]:
    """Raises InputError unless the rows make a board."""
    rows: list[_Row] = []
    for row in _rows(text, begin):
        rows.append(row)
        columns = len(rows[0].signs)
        if max(columns, len(rows)) > MAX_SIDE:
            raise InputError(
                tr(
                    "The map is too large at line {line}. A side can be up to {limit:,} squares.",
                    line=_line_at(text, row.offset),
                    limit=MAX_SIDE,
                )
            )
        if len(row.signs) != columns:
            raise InputError(
                trn(
                    "Line {line} has {count:,} square, but the first row has {columns:,}.",
                    "Line {line} has {count:,} squares, but the first row has {columns:,}.",
                    len(row.signs),
                    line=_line_at(text, row.offset),
                    columns=columns,
                )
            )
    if not rows:
        raise InputError(tr("The map is empty. It needs a line of # and . for each row."))
    return rows


def _require_size(board: Board, size_line: re.Match[str]) -> None:
    """The line may give the height and the width in either order, or only the height."""
    sides = [int(side) for side in size_line.groups() if side]
    if sides not in ([board.rows], [board.rows, board.columns], [board.columns, board.rows]):
        raise InputError(
            tr(
                "The first line gives the size as '{text}', but the map is {rows:,} × {columns:,}.",
                text=size_line[0].strip(),
                rows=board.rows,
                columns=board.columns,
            )
        )


def _only_square(signs: str, wanted: str, board: Board, complaint: str) -> Cell | None:
    present = [sign for sign in wanted if sign in signs]
    if sum(map(signs.count, present)) > 1:
        raise InputError(translate(complaint, signs=_quoted(present)))
    return divmod(signs.index(present[0]), board.columns) if present else None


def _meanings(signs: str) -> str:
    present = {group: [sign for sign in group if sign in signs] for group in _MEANINGS}
    if all(sign in _OWN_SIGNS for group in present.values() for sign in group):
        return ""
    return sentences(
        *(
            translate(_MEANINGS[group], signs=_quoted(found))
            for group, found in present.items()
            if found
        )
    )


def _quoted(signs: list[str]) -> str:
    return ", ".join(f"'{sign}'" for sign in signs)


def _line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
