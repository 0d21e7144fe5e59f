"""Reading, step 5: from the cells of squares to exact numbers, all with one decimal mark."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice

import numpy as np

from magicknight.core.errors import InputError
from magicknight.core.formats.reading.blocks import CellBlock
from magicknight.core.formats.reading.number_rows import Decimals
from magicknight.core.formats.reading.results import (
    Alternative,
    AmbiguousInput,
    Reading,
    ReadOptions,
)
from magicknight.core.formats.reading.sheets import LETTER, NUMBER, cell_name, is_letter
from magicknight.core.magic.square import (
    Row,
    Square,
    pack_row,
    require_own_order,
    require_small_denominator,
)
from magicknight.core.notation import DECIMAL_MARKS, DecimalMark, Notation, ambiguity_text
from magicknight.core.numbers import Number, NumberStyle, number_text, style_shown
from magicknight.core.progress import Progress
from magicknight.core.text import N_, sentences, tr, translate

_FIELDS_FOR_STYLE = 10_000
_MOST_CELLS_TRIED = 10_000
_LARGEST_PUZZLE = 100


def read_values(blocks: Sequence[CellBlock], progress: Progress, options: ReadOptions) -> Reading:
    """Return the square in each block.

    Raises InputError for a cell that is no number, or AmbiguousInput if the mark is in doubt.
    """
    progress.begin(tr("Reading numbers"))
    for block in blocks:
        require_own_order(block.order)
    reading = _with_likelier_mark(
        Notation(_evidence(blocks, progress), blocks[0].sheet.delimiter, options.decimal),
        lambda notation: [_square(block, notation, progress) for block in blocks],
        options,
    )
    squares, alternatives = reading.squares, reading.alternatives
    if options.blank is not None:
        squares = [_with_blanks_for(square, options.blank) for square in squares]
    elif any(map(_zeros_may_be_blanks, squares)):
        title = partial(translate, N_("Read the zeros as blanks"))
        alternatives = [*alternatives, Alternative(title, options._replace(blank=0), "--blank 0")]
    style = style_shown(islice(_evidence(blocks, progress), _FIELDS_FOR_STYLE))
    formatted = {block.sheet.style for block in blocks}
    if style and NumberStyle.DECIMALS in formatted:
        style = NumberStyle.DECIMALS
    elif style is NumberStyle.FRACTIONS and NumberStyle.MIXED in formatted:
        style = NumberStyle.MIXED
    has_letters = any(block.has(LETTER) for block in blocks)
    note = sentences(tr("The letters were read as blanks.") if has_letters else "", reading.note)
    return Reading(squares, note, alternatives, style)


def _evidence(blocks: Sequence[CellBlock], progress: Progress) -> Iterator[str]:
    """Yield the fields, or for a row that is parsed already, a few that speak for it."""
    for block in blocks:
        for row in block.rows:
            progress.check()
            fields = block.fields(row)
            if isinstance(fields, list):
                yield from fields
            elif isinstance(fields, Decimals):
                yield from fields.samples()
            else:
                yield str(np.abs(fields).max(initial=0))


def _square(block: CellBlock, notation: Notation, progress: Progress) -> Square:
    # One letter in an otherwise full square is probably a typo.
    letters_are_blanks = block.has(LETTER) and 0 < block.count(NUMBER) < block.order**2 - 1
    rows = []
    for index, row in enumerate(block.rows):
        progress.report(index / block.height)
        rows.append(_row(block, row, notation, letters_are_blanks))
    if not block.is_square:
        values, order = [value for row in rows for value in row.tolist()], block.order
        rows = [pack_row(values[start : start + order]) for start in range(0, order**2, order)]
    require_small_denominator(rows)
    return Square(rows)


def _row(block: CellBlock, row: int, notation: Notation, letters_are_blanks: bool) -> Row:
    fields = block.fields(row)
    if isinstance(fields, np.ndarray):
        return fields
    if isinstance(fields, Decimals) and (numbers := fields.as_row(notation.mark)) is not None:
        return numbers
    values: list[Number | None] = []
    for column, text in zip(block.columns, fields, strict=True):
        try:
            values.append(None if letters_are_blanks and is_letter(text) else notation.parse(text))
        except InputError as error:
            raise InputError(_with_place(error, block, row, column)) from None
    return pack_row(values)


def _with_place(error: InputError, block: CellBlock, row: int, column: int) -> str:
    sheet = block.sheet
    if not sheet.name:
        line = sheet.records[row].line
        place = sheet.origin[1] + column + 1
        return sentences(str(error), tr("See line {line}, value {place}.", line=line, place=place))
    cell = sheet.origin[0] + row, sheet.origin[1] + column
    if cell not in sheet.faults:
        where = tr("See cell {cell} of sheet '{sheet}'.", cell=cell_name(cell), sheet=sheet.name)
        return sentences(str(error), where)
    return tr(
        "Cell {cell} of sheet '{sheet}' holds no number: {content}.",
        cell=cell_name(cell),
        sheet=sheet.name,
        content=sheet.faults[cell],
    )


def _with_likelier_mark(
    notation: Notation, parse: Callable[[Notation], Sequence[Square]], options: ReadOptions
) -> Reading:
    """Choose between 1.6 and 1600, where no value shows what 1.600 means, and note the doubt.

    Raises AmbiguousInput if neither mark is likelier, and whatever `parse` raises.
    """
    if not (field := notation.doubtful_field):
        return Reading(parse(notation))
    squares = {mark: parse(notation.with_mark(mark)) for mark in [notation.likelier or "point"]}
    magic: list[DecimalMark] = []
    if sum(square.order**2 for square in next(iter(squares.values()))) <= _MOST_CELLS_TRIED:
        squares |= {
            mark: parse(notation.with_mark(mark)) for mark in DECIMAL_MARKS if mark not in squares
        }
        magic = [mark for mark in DECIMAL_MARKS if all(map(_full_lines_agree, squares[mark]))]
    only_magic = magic[0] if len(magic) == 1 else None
    chosen = notation.likelier if notation.may_be_own_csv else only_magic or notation.likelier
    values = {mark: number_text(notation.with_mark(mark).number(field)) for mark in DECIMAL_MARKS}
    others = [
        Alternative(
            partial(translate, N_("Read {text} as {value}"), text=field, value=values[mark]),
            options._replace(decimal=mark),
            f"--decimal {mark}",
        )
        for mark in DECIMAL_MARKS
        if mark != chosen
    ]
    if not chosen:
        raise AmbiguousInput(_doubt_text(notation, parse), others)
    other: DecimalMark = "comma" if chosen == "point" else "point"
    note = tr(
        "{text} was read as {value}, not {other}.",
        text=field,
        value=values[chosen],
        other=values[other],
    )
    if only_magic == other:
        note = sentences(note, tr("The totals agree only with {other}.", other=values[other]))
    return Reading(squares[chosen], note, others)


def _doubt_text(notation: Notation, parse: Callable[[Notation], Sequence[Square]]) -> str:
    """Return the complaint about the doubtful field, in which `parse` says where that is."""
    try:
        parse(notation.with_mark(None))
    except InputError as error:
        return str(error)
    return ambiguity_text(notation.doubtful_field)


def _full_lines_agree(square: Square) -> bool:
    return len(square.line_sums()) <= 1


def _with_blanks_for(square: Square, value: Number) -> Square:
    def emptied(index: int, row: Row) -> Row:
        values = square.block(range(index, index + 1), range(square.order))[0]
        marked = values == value
        return np.where(marked, np.array(None), values) if marked.any() else row

    return Square(emptied(index, row) for index, row in enumerate(square.packed_rows))


def _zeros_may_be_blanks(square: Square) -> bool:
    if not 1 < square.order <= _LARGEST_PUZZLE:
        return False
    rows = square.rows()
    values = [value for row in rows for value in row]
    if None in values:
        return values.count(0) > 1  # Beside other blanks, a single zero is a clue.
    if 0 not in values:
        return False
    sums = {sum(filter(None, line)) for line in [*rows, *zip(*rows, strict=True)]}
    return len(sums) > 1 or not any(values)
