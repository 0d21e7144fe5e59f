"""Reading, step 4: peeling titles, labels, totals and empty cells off a block, down to its square.

A margin is known by its numbers and shape, and never by what a word in it means.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product
from typing import TypeAlias

from magicknight.core.formats.reading.blocks import ALL, CellBlock
from magicknight.core.formats.reading.results import ShapeError
from magicknight.core.formats.reading.sheets import (
    ABSENT,
    BOXED,
    EMPTY,
    LETTER,
    MARK,
    NUMBER,
    WORD,
    WRITTEN,
    are_labels,
    is_caption,
)
from magicknight.core.grid import KNIGHT_AXES, SQUARE_AXES, Region
from magicknight.core.numbers import Number
from magicknight.core.text import tr, trn

Line: TypeAlias = Sequence[Number | None]

# A block any smaller is more likely a puzzle's clues than a square with something around it.
SMALLEST_PEELED = 3

OWN_CORNERS = (SQUARE_AXES.corner, KNIGHT_AXES.corner)
_LARGEST_WITH_TOTALS = 1000


def peel(block: CellBlock) -> CellBlock:
    """Return the one square in `block`, or raise ShapeError. A typo in it is left to be named."""
    if block.is_square and set(block.kinds) == {NUMBER * block.width}:
        # A file that is just one full square may be a saved one, and those must open whole.
        inner, is_alone = without_totals(block), block.size == block.sheet.written
        return inner if inner and (not is_alone or _is_nearly_magic(inner)) else block
    if square := _with_own_headers(block) or _under_dashes(block):
        return square
    squares, errors = [], []
    for body in bodies(block):
        try:
            squares.append(_square_in(body, is_titled=block.has(WORD) or block.sheet.pads_text))
        except ShapeError as error:
            errors.append(error)
            if error.guess:
                break
        if squares and not squares[-1].has(WORD):
            return squares[-1]
    # A row with a typo can look like a title.
    whole = _as_rows(block).trimmed()
    if whole.is_square and whole.has(WORD) and not whole.has(ABSENT):
        is_among_numbers = set(whole.rows_with(WORD)) <= set(whole.rows_with(NUMBER))
        squares += [whole] if is_among_numbers or block.sheet.faults else []
    if squares:
        return squares[0]
    raise errors[0]


def without_captions(block: CellBlock, words: str = WORD) -> CellBlock:
    """Drop the titles above the rows and the remarks below them, with all that lies beyond."""
    width = _usual_length(block)
    captions = {
        at
        for at, kinds in enumerate(block.kinds)
        if is_caption(kinds, words) or (kinds.startswith(WORD) and len(kinds) != width)
    }
    for wanted in (NUMBER + MARK, BOXED, LETTER + EMPTY):
        if rows := [at for at in block.rows_with(wanted) if at not in captions]:
            start = max((at + 1 for at in captions if at < rows[0]), default=0)
            stop = min((at for at in captions if at > rows[-1]), default=block.height)
            body = _as_rows(block[start:stop, ALL])
            return body[1:, ALL] if _starts_with_heading(body) else body
    return block[:0, :0]


def not_square(block: CellBlock) -> ShapeError:
    """Name the first line that is longer or shorter than the others, or else the shape."""
    width = _usual_length(block)
    for row, kinds in zip(block.rows, block.kinds, strict=True):
        if kinds.strip(EMPTY) and (len(kinds) < width or kinds[width:].strip(EMPTY)):
            return ShapeError(
                trn(
                    "Line {line} has {count:,} value where the others have {width:,}.",
                    "Line {line} has {count:,} values where the others have {width:,}.",
                    len(kinds),
                    line=block.sheet.records[row].line,
                    width=width,
                )
            )
    return ShapeError(
        tr(
            "A grid of {rows:,} × {columns:,} (rows × columns) is not a square.",
            rows=block.height,
            columns=block.width,
        )
    )


def _with_own_headers(block: CellBlock) -> CellBlock | None:
    """Return the cells under our own export's headers, which may start at any number."""
    for at in block.rows_with(WORD)[:10]:
        first = block.kinds[at].index(WORD)
        if block[at : at + 1, first : first + 1].texts()[0] in OWN_CORNERS:
            square = _as_rows(block[at:, first:]).trimmed()[1:, 1:]
            return square if square.is_square and not square.has(ABSENT) else None
    return None


def _under_dashes(block: CellBlock) -> CellBlock | None:
    """Return the square under a header's rule, unless it needs those dashes as its blanks."""
    first = next(iter(block.rows_with(MARK)), 0)
    if not first or set("".join(block[first : first + 1, ALL].texts())) != {"-"}:
        return None
    above = [kinds for kinds in block.kinds[:first] if kinds.strip(EMPTY)]
    if above and all(is_caption(kinds, WORD + LETTER) for kinds in above):
        with suppress(ShapeError):
            square = peel(block[first + 1 :, ALL])
            return square if square.width >= SMALLEST_PEELED else None
    return None


def bodies(block: CellBlock) -> Iterator[CellBlock]:
    """Yield what is left without the text around it, the likeliest way to drop that first."""
    rows_first = _without_asides(without_captions(block))
    # The label of a puzzle's row makes that row look like a title.
    columns_first = without_captions(_without_asides(block))
    rows = [block.kinds[at].lstrip(EMPTY) for at in block.rows_with(NUMBER)]
    if all(kinds.startswith(WORD) for kinds in rows):
        yield from (columns_first, rows_first)
    else:
        yield from (rows_first, columns_first)
    if block.has(LETTER):
        yield _without_asides(without_captions(block, WORD + LETTER), WORD + LETTER)


def _without_asides(block: CellBlock, words: str = WORD) -> CellBlock:
    """Drop the columns of text to the left and right of the numbers."""
    rows = block.with_rows(block.rows_with(NUMBER + MARK))
    numbers, asides = rows.columns_with(NUMBER + MARK), block.columns_with(words)
    if not numbers:
        return block
    start = max((at + 1 for at in asides if at < numbers[0]), default=0)
    stop = min((at for at in asides if at > numbers[-1]), default=block.width)
    return block[ALL, start:stop]


def _as_rows(block: CellBlock) -> CellBlock:
    """Drop the empty lines, and the empty fields by which some lines overshoot the others."""
    lines = [at for at, kinds in enumerate(block.kinds) if kinds]
    if not lines:
        return block[:0, :0]
    width = max([_usual_length(block), *(len(kinds.rstrip(EMPTY)) for kinds in block.kinds)])
    if len(lines) < width == lines[-1] + 1 - lines[0]:
        return block[lines[0] : lines[-1] + 1, :width]  # Only with them as blanks is it square.
    return block[ALL, :width].with_rows(lines)


def _usual_length(block: CellBlock) -> int:
    rows = [kinds for kinds in block.kinds if NUMBER in kinds or MARK in kinds]
    if len(rows) < 2:
        rows = [kinds for kinds in block.kinds if not is_caption(kinds)]
    lengths = Counter(len(kinds) for kinds in rows if kinds)
    return max(lengths, key=lambda n: (lengths[n], n == len(rows), n), default=0)


def _starts_with_heading(block: CellBlock) -> bool:
    """Return whether the first row gives the size, or labels all columns but the row labels."""
    if block.height < 3:
        return False
    texts = list(filter(None, block[:1, ALL].texts()))
    if len(block.kinds[0]) == block.width - 1 and are_labels(texts):
        return block.is_square and are_labels(block[1:, :1].texts())
    order = str(block.width)
    return block.height > block.width and texts in ([order], [order] * 2, [order, "x", order])


def _square_in(body: CellBlock, is_titled: bool) -> CellBlock:
    core = body.trimmed()
    forms = [body, core]
    if is_titled or not body.is_square:  # An empty row may be only a gap.
        forms.append(core.with_rows(core.rows_with(WRITTEN + BOXED)))
    square = next(filter(None, map(_without_margins, forms)), None)
    square = square or _among_empty(body, core, is_titled)
    if any(kinds.strip(EMPTY) and len(kinds) < square.width for kinds in square.kinds):
        raise not_square(body)
    return square


def _without_margins(block: CellBlock) -> CellBlock | None:
    """Return the square within labels that are letters or count up, or totals, or both."""
    if min(block.height, block.width) < 2 or abs(block.height - block.width) > 3:
        return None
    # Labels may stop short of a margin of totals.
    for inner in (block, *_without_labels(block, ALL), *_without_labels(block, slice(-1))):
        core = inner.trimmed()
        # Targets can make up for a puzzle's empty first row or column.
        if square := without_totals(core) or (_before_targets(core) and without_totals(inner)):
            return without_totals(square) or square  # There may be a second row of them.
    return next((inner for inner in _without_labels(block, ALL) if inner.is_square), None)


def _without_labels(block: CellBlock, labelled: slice) -> Iterator[CellBlock]:
    top, left = block[:1, ALL].texts()[labelled], block[ALL, :1].texts()[labelled]
    if are_labels(top[1:]) and are_labels(left[1:]):
        corner, is_counted = block.kinds[0][:1], NUMBER in block.kinds[1][:1]
        # Letters all round are a puzzle's blanks, but A, B, C, D over numbered rows are not.
        is_lettered = corner in (LETTER, MARK) and top[0].isalpha() and is_counted
        if corner in (EMPTY, BOXED, WORD) or (is_lettered and block.height > SMALLEST_PEELED):
            yield block[1:, 1:]
    if are_labels(top):
        yield block[1:, ALL]
    if are_labels(left):
        yield block[ALL, 1:]


def without_totals(block: CellBlock) -> CellBlock | None:
    """Return the square within margins of totals, on any of its sides."""
    height, width = block.height, block.width
    if min(height, width) < SMALLEST_PEELED or abs(height - width) > 2:
        return None
    if height > _LARGEST_WITH_TOTALS or (block.is_square and not _may_end_in_totals(block)):
        return None
    if block.is_square and block.is_magic():
        return None
    # Totals at the corners, of diagonals, may leave a row and a column otherwise empty.
    return min(_within_totals(block), key=lambda square: square.has(EMPTY), default=None)


def possible_inner_square(square: CellBlock) -> Region | None:
    """Return the cells that may be meant by a square which was read as it stands."""
    if not square.is_square or square.width > _LARGEST_WITH_TOTALS:
        return None
    inner = _within_doubtful_edge(square) if square.width > SMALLEST_PEELED else None
    return _before_targets(square) or (inner.region if inner else None)


def _within_doubtful_edge(square: CellBlock) -> CellBlock | None:
    if inner := without_totals(square) or _beside_lone_target(square):
        return inner
    if not square.kinds[0].strip(EMPTY):
        core = square.trimmed()
        return core if core.is_square and core.width >= SMALLEST_PEELED else None
    # Totals that are partly missing or wrong still repeat a number larger than any cell.
    inner, edge = square[:-1, :-1], square[-1:, ALL].values() + square[:-1, -1:].values()
    if repeated := [value for value, count in Counter(edge).items() if count > 1]:
        inner = without_totals(inner) or inner  # They may be the second of two margins.
        if _is_above_all(max(repeated), inner) and not square.is_magic():
            return inner
    return None


def _beside_lone_target(square: CellBlock) -> CellBlock | None:
    """Return the rest, if a corner is alone in its row and column, and could be the rest's sum."""
    ends = [(slice(-1, None), slice(-1)), (slice(1), slice(1, None))]
    for (row, rows), (column, columns) in product(ends, repeat=2):
        if square[row, columns].has(WRITTEN + BOXED) or square[rows, column].has(WRITTEN + BOXED):
            continue
        inner = square[rows, columns]
        least_sum = inner.width * (inner.size - 1) // 2  # That of a magic square of 0, 1, 2, …
        for target in square[row, column].values():
            if _is_above_all(target, inner) and target >= max(least_sum, *inner.line_sums()):
                return inner
    return None


def _before_targets(square: CellBlock) -> Region | None:
    """Return the cells one step up or left, if the last row or column only repeats a target."""
    if not square.is_square or square.width < SMALLEST_PEELED:
        return None
    rows, columns = square.region
    up, left = (range(span.start - 1, span.stop - 1) for span in (rows, columns))
    for edge, rest, cells in (
        (square[-1:, ALL], square[:-1, ALL], Region(up, columns)),
        (square[ALL, -1:], square[ALL, :-1], Region(rows, left)),
    ):
        if min(cells.rows.start, cells.columns.start) >= 0:
            totals = edge.values()
            is_repeated = len(totals) == edge.size and len(set(totals)) == 1
            if is_repeated and _is_above_all(totals[0], rest):
                return cells
    return None


def _is_above_all(target: Number, block: CellBlock) -> bool:
    return target > max(block.values(), default=target)


def _within_totals(block: CellBlock) -> Iterator[CellBlock]:
    """Yield each way to take a square out of `block` that leaves totals, the largest first."""
    rows = block.numbers()
    for top, left, bottom, right in sorted(product((0, 1), repeat=4), key=sum)[1:]:
        down, across = slice(top, block.height - bottom), slice(left, block.width - right)
        square = block[down, across]
        if not square.is_square or square.width < SMALLEST_PEELED:
            continue
        if block.count(MARK) > square.count(MARK) and block.is_square:
            continue  # A mark pins a blank down as the puzzle's own.
        cells: list[Line] = [row[across] for row in rows[down]]
        columns: list[Line] = list(zip(*cells, strict=True))
        sides: list[tuple[Line, list[Line]]] = [
            ([row[at] for row in rows[down]], cells) for at in [0] * left + [-1] * right
        ]
        sides += [(rows[at][across], columns) for at in [0] * top + [-1] * bottom]
        written = [(totals, lines) for totals, lines in sides if set(totals) != {None}]
        are_totals = written and all(
            _are_totals(totals, lines, is_only_side=len(written) == 1) for totals, lines in written
        )
        if are_totals or _has_only_its_sum_around(square, block):
            yield square


def _is_nearly_magic(square: CellBlock) -> bool:
    sums = square.line_sums()
    return 2 * max(Counter(sums).values()) >= len(sums)


def _may_end_in_totals(block: CellBlock) -> bool:
    """A quick test of two rows of a square block, which spares nearly all a closer look."""
    if block.width <= SMALLEST_PEELED:
        return False
    one, other = block[1:3, ALL].numbers()
    return any(
        one[end] == other[end]
        or any(_sum(row) in (2 * (row[end] or 0), 3 * (row[end] or 0)) for row in (one, other))
        for end in (0, -1)
    )


def _are_totals(totals: Line, lines: Sequence[Line], is_only_side: bool) -> bool:
    """Return whether they are the sums of their lines, or one target repeated beside them."""
    cells = [value for line in lines for value in line]
    if not any(totals) and min(filter(None, cells), default=0) >= 0:
        return False  # More likely zeros that stand for blanks.
    right = sum(
        total == _sum(line) and set(line) != {0} for total, line in zip(totals, lines, strict=True)
    )
    is_target = len(set(totals)) == 1 and (totals[0] not in cells or not totals[0])
    if None not in cells:
        # A wrong answer keeps its puzzle's target, which some line or their average still meets.
        is_missed_target = is_target and (right > 0 or _sum(totals) == _sum(cells))
        return is_missed_target or right >= len(lines) - 1  # One may be added up wrongly.
    # Beside a line with one clue, the sum only repeats it, which proves little.
    additions = sum(len(list(filter(None, line))) > 1 for line in lines)
    return is_target or (right == len(lines) and (additions > 1 or not is_only_side))


def _has_only_its_sum_around(square: CellBlock, block: CellBlock) -> bool:
    """Return whether `square` is magic, and the rest of `block` gives its sum here and there."""
    inside = Counter(square.values())
    around = set(Counter(block.values()) - inside)
    return len(inside) > 1 and square.is_magic() and around == set(square.line_sums())


def _sum(line: Line) -> Number:
    return sum(filter(None, line))


def _among_empty(body: CellBlock, core: CellBlock, is_titled: bool) -> CellBlock:
    """Tell a puzzle's own empty rows and columns from those around it. `core` is without any."""
    if not body.size:
        raise ShapeError(tr("There are no numbers in it."))
    smallest, largest = max(core.height, core.width), min(body.height, body.width)
    if core.is_square and not core.has(EMPTY + ABSENT):
        return core if smallest >= SMALLEST_PEELED or not body.is_square else body
    may_be_padded = is_titled and core.is_square and smallest >= SMALLEST_PEELED
    if body.is_square and not may_be_padded:
        return body
    packed = core.with_rows(core.rows_with(WRITTEN))
    if packed.is_square and not packed.has(EMPTY + ABSENT + BOXED):
        return packed
    if smallest > largest:
        raise not_square(core)
    is_likely = smallest == largest or (smallest >= SMALLEST_PEELED and not _ends_empty(body))
    if core.is_square and is_likely:
        return core
    if not core.size:
        raise not_square(body)
    # The first and the last place at which a square around the core could start, each way.
    (top, last_top), (left, last_left) = (
        (
            max(0, outer.index(inner[-1]) + 1 - smallest),
            min(outer.index(inner[0]), len(outer) - smallest),
        )
        for outer, inner in ((body.rows, core.rows), (body.columns, core.columns))
    )
    square = body[last_top : last_top + smallest, last_left : last_left + smallest]
    if smallest == largest and (top, left) == (last_top, last_left):
        return square
    raise ShapeError(
        tr(
            "It isn't clear which of the empty cells in lines {first} to {last} belong to the "
            "square. Remove those around it, or put a ? in each of its blanks.",
            first=body.sheet.records[body.rows[0]].line,
            last=body.sheet.records[body.rows[-1]].line,
        ),
        square.region,
    )


def _ends_empty(block: CellBlock) -> bool:
    """Return whether its sheet ends in empty cells. Spreadsheets pad only above and to the left."""
    rows = [kinds for kinds in block.sheet.kinds if kinds]
    return not rows[-1].strip(EMPTY) or all(kinds.endswith(EMPTY) for kinds in rows)
