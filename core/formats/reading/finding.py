"""Finding the squares on a sheet, by cutting it into blocks and peeling each; or by pointing."""

from contextlib import suppress
from dataclasses import replace
from math import isqrt
from typing import NamedTuple

from magicknight.core.errors import InputError
from magicknight.core.formats.reading.blocks import ALL, CellBlock
from magicknight.core.formats.reading.lists import are_different, is_damaged_square, listed_squares
from magicknight.core.formats.reading.margins import (
    SMALLEST_PEELED,
    bodies,
    not_square,
    peel,
    without_captions,
)
from magicknight.core.formats.reading.results import ShapeError
from magicknight.core.formats.reading.sheets import (
    BOXED,
    EMPTY,
    MARK,
    NUMBER,
    WORD,
    WRITTEN,
    Record,
    Sheet,
    cells_name,
)
from magicknight.core.formats.reading.source import MAX_ROWS, too_large
from magicknight.core.grid import Grid, Region, blanks_in
from magicknight.core.magic.square import require_own_order
from magicknight.core.notation import is_word
from magicknight.core.numbers import Number
from magicknight.core.progress import Progress
from magicknight.core.text import sentences, shorten, tr

_LARGEST_TRIED = 100
_DEEPEST_CUT = 6


class _Found(NamedTuple):
    squares: list[CellBlock]
    strays: list[CellBlock]  # Single numbers, rows and columns that stand apart.


def find_squares(sheet: Sheet, progress: Progress) -> list[CellBlock]:
    """Return at least one block, each a square or a flat list.

    Raises ShapeError, with the cause, unless the other cells are text, labels or totals.
    """
    try:
        return _squares_in(CellBlock.whole(sheet), progress, depth=0).squares
    except ShapeError as error:
        if sheet.bordered and not error.guess:  # The borders may be only the sheet's background.
            with suppress(ShapeError):
                return find_squares(replace(sheet, bordered=frozenset()), progress)
        _require_numbers(sheet)
        raise


def pointed_square(sheet: Sheet, cells: Region) -> CellBlock:
    """Return just `cells`, which may reach beyond those in use. Raises ShapeError."""
    require_own_order(isqrt(cells.size))
    if len(cells.rows) > max(MAX_ROWS, len(sheet.records)) or len(cells.columns) > max(
        MAX_ROWS, sheet.width
    ):
        raise too_large(cells.rows.stop)
    top, left = cells.rows.start, cells.columns.start
    columns = range(left - sheet.origin[1], cells.columns.stop - sheet.origin[1])
    records = [Record(row.line, row.part(columns)) for row in map(sheet.record, cells.rows)]
    block = CellBlock.whole(
        replace(sheet, records=records, origin=(top, left), bordered=frozenset())
    )
    packed = block.with_rows(block.rows_with(WRITTEN))
    if not block.order and packed.order:
        return packed  # The empty rows were only gaps.
    if not block.order:
        raise not_square(block)
    return block


def blanks_look_like_layout(grid: Grid, region: Region) -> bool:
    """Return whether empty fields might make this square read back as something else."""
    order = len(region.rows)
    if order != len(region.columns):
        return False
    if order > _LARGEST_TRIED:
        corners = (grid.block(region.rows[end:][:1], region.columns[end:][:1]) for end in (0, -1))
        return any(blanks_in(corner).any() for corner in corners)
    cells = grid.block(*region)
    if not blanks_in(cells).any():
        return False
    rows = [["" if value is None else str(value) for value in row] for row in cells.tolist()]
    try:
        found = find_squares(Sheet([Record(0, row) for row in rows]), Progress())
    except InputError:
        return True
    return order == 1 or found[0].order != order


def _squares_in(block: CellBlock, progress: Progress, depth: int) -> _Found:
    """Try `block` as one square, as pieces, and as a list.

    What is one square as it stands is taken for several only if their numbers say so.
    """
    progress.check()
    if above := _above_numbers_to_use(block, progress, depth):
        return above
    whole, failure = None, None
    try:
        whole = _bordered_square(block) or peel(block)
        if not whole.has(WORD) and not _has_gap(whole):
            return _Found([whole], [])
    except ShapeError as error:
        failure = error
    found = _Found([], [])
    try:
        _add_pieces(found, block, progress, depth)
        if found.squares and (not whole or whole.has(WORD) or _are_separate(found, whole)):
            _require_explained(found, block)
            return found
    except ShapeError as error:
        failure = error if found.squares and not (failure and failure.guess) else failure
    if whole:
        return _Found([whole], [])
    for body in reversed(list(bodies(block))):  # Letters over a list are more likely its header.
        if listed := listed_squares(body):
            return _Found(listed, [])
    assert failure
    raise failure


def _above_numbers_to_use(block: CellBlock, progress: Progress, depth: int) -> _Found | None:
    """Return the squares over a last row that lists their numbers, and is no square of its own."""
    if block.is_square or len(rows := block.rows_with(NUMBER + MARK)) < SMALLEST_PEELED:
        return None
    line, above = block[rows[-1] : rows[-1] + 1, ALL].trimmed(NUMBER + MARK), block[: rows[-1], ALL]
    if line.order < SMALLEST_PEELED or line.count(NUMBER) < line.size or line.is_magic():
        return None
    if above.trimmed(NUMBER + MARK).width > line.order + 1:  # One more may hold targets.
        return None
    try:
        found = _squares_in(above, progress, depth)
    except ShapeError as error:
        if error.guess:
            raise
        return None
    is_sorted = line.values() == sorted(line.values())
    is_for_them = all(
        square.width == line.order and (is_sorted or square.count(NUMBER) < square.size)
        for square in found.squares
    )
    return found if is_for_them else None


def _add_pieces(found: _Found, block: CellBlock, progress: Progress, depth: int) -> None:
    """Add what the pieces of `block` hold. Raises ShapeError if one is neither square nor stray."""
    pieces = block.cut() if depth < _DEEPEST_CUT else [block]
    if len(pieces) == 1 or is_damaged_square(block):
        return
    errors = []
    for piece in pieces:
        core, body = piece.trimmed(), without_captions(piece)
        if not body.is_square or body.width == 1:  # Else it is a puzzle, however empty.
            if not piece.has(NUMBER + MARK + BOXED):
                continue
            if core.is_line and not _may_be_flat_list(core):
                found.strays.append(core)
                continue
        try:
            squares, strays = _squares_in(piece, progress, depth + 1)
            found.squares.extend(squares)
            found.strays.extend(strays)
        except ShapeError as error:
            parts = [part.trimmed() for part in piece.cut()]
            if all(part.is_line for part in parts) or not body.has(NUMBER):
                found.strays.extend(parts)
                continue
            line = block.sheet.records[piece.rows[0]].line
            which = tr("The square that starts on line {line} can't be read.", line=line)
            errors.append(ShapeError(sentences(which, str(error)), error.guess))
        if errors and (found.squares or len(errors) > 2):
            raise errors[0]
    if errors:
        raise errors[0]


def _may_be_flat_list(line: CellBlock) -> bool:
    """Totals repeat, as a square's numbers don't."""
    return line.size >= SMALLEST_PEELED**2 and len(set(line.texts())) > line.size / 2


def _bordered_square(block: CellBlock) -> CellBlock | None:
    """Return the square that borders draw, if no numbers but its totals stand outside them."""
    top, left = block.sheet.origin
    rows, columns = set(block.rows), set(block.columns)
    cells = [(row - top, column - left) for row, column in block.sheet.bordered]
    if not (cells := [cell for cell in cells if cell[0] in rows and cell[1] in columns]):
        return None
    down, across = (
        slice(lines.index(min(drawn)), lines.index(max(drawn)) + 1)
        for lines, drawn in zip((block.rows, block.columns), zip(*cells, strict=True), strict=True)
    )
    square = block[down, across]
    if not square.is_square or square.width < SMALLEST_PEELED or square.has(WORD):
        return None
    strips = [block[: down.start, ALL], block[down.stop :, ALL]]
    strips += [block[down, : across.start], block[down, across.stop :]]
    outside = set(_numbers_in(strips))
    is_target = len(outside) == 1 and outside.isdisjoint(square.values())
    return peel(square) if outside and (is_target or outside <= _totals_of([square])) else None


def _has_gap(square: CellBlock) -> bool:
    if not square.has(EMPTY):
        return False
    core, held = square.trimmed(), WRITTEN + BOXED
    rows, columns = core.region if core.size else ((), ())
    return len(core.rows_with(held)) < len(rows) or len(core.columns_with(held)) < len(columns)


def _are_separate(found: _Found, whole: CellBlock) -> bool:
    """Return whether these are squares of their own, and not the corners of one puzzle."""
    squares, strays = found.squares, _numbers_in(found.strays)
    if sum(square.size for square in squares) > whole.size:
        return True
    if any(square.order < SMALLEST_PEELED for square in squares):
        return False
    if len(squares) == 1:
        return set(strays) <= _totals_of(squares) or _is_target(strays)
    return any(map(CellBlock.is_magic, squares)) or not are_different(_numbers_in(squares))


def _require_explained(found: _Found, block: CellBlock) -> None:
    """Raise ShapeError unless each stray is totals, a size, an end mark or a lone number."""
    squares = found.squares
    sizes: set[Number] = {-1, 0, 1, len(squares), *(square.order for square in squares)}
    strays = [stray for stray in found.strays if not set(stray.values()) <= sizes]
    totals = _totals_of(squares) | sizes if strays else sizes
    is_clear = all(square.order >= SMALLEST_PEELED for square in squares) and (
        len(squares) > 1 or not squares[0].has(EMPTY)
    )
    for stray in strays:
        numbers = without_captions(stray).values()
        is_apart = len(squares) > 1 or not _touches(stray, squares[0])
        if not (
            set(numbers) <= totals
            or _is_target(numbers)
            or (len(numbers) == 1 and is_clear and is_apart)
        ):
            message = tr(
                "Cells {cells} may be a square, but {others} has other numbers.",
                cells=cells_name(squares[0].region),
                others=cells_name(stray.region),
            )
            raise ShapeError(message, squares[0].region)
    if len(squares) == 1 and squares[0].order < SMALLEST_PEELED and strays:
        raise not_square(block)


def _touches(stray: CellBlock, square: CellBlock) -> bool:
    return stray.rows[-1] + 1 == square.rows[0] or stray.rows[0] == square.rows[-1] + 1


def _numbers_in(blocks: list[CellBlock]) -> list[Number]:
    return [value for block in blocks for value in block.values()]


def _totals_of(squares: list[CellBlock]) -> set[Number]:
    """Return the sum of each line, and of each whole square."""
    sums = ((square.line_sums(), square.order) for square in squares)
    return {total for lines, order in sums for total in (*lines, sum(lines[:order]))}


def _is_target(numbers: list[Number]) -> bool:
    return len(numbers) >= SMALLEST_PEELED and len(set(numbers)) == 1


def _require_numbers(sheet: Sheet) -> None:
    """Raise a better error than one about shape for a sheet that is too large, or all text."""
    for count, record in enumerate(record for record in sheet.records if len(record.fields)):
        if max(count, len(record.fields)) > MAX_ROWS and all(sheet.kinds[:MAX_ROWS]):
            raise too_large(record.line)
    if without_captions(CellBlock.whole(sheet)).has(NUMBER + MARK + BOXED):
        return
    for record in sheet.records:
        texts = record.texts()
        if any(map(str.isdigit, "".join(texts))) and (word := next(filter(is_word, texts), "")):
            raise ShapeError(
                tr(
                    "There is no row of numbers: '{text}' on line {line} is not a number.",
                    text=shorten(word),
                    line=record.line,
                )
            )
    raise ShapeError(tr("There are no numbers in it."))
