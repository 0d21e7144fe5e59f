"""Reading squares from what people save or paste. docs/reading.md lists what is understood.

    bytes ─▶ text ─▶ sheets of cells ─▶ blocks ─▶ squares ─▶ numbers
        source   syntaxes, splitting   blocks    margins    values
                 or workbooks          └── finding ──┘

Only the first two steps know the format, so one layout reads alike in all of them.
"""

import io
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from magicknight.core.errors import InputError
from magicknight.core.formats.reading.blocks import CellBlock
from magicknight.core.formats.reading.finding import find_squares, pointed_square
from magicknight.core.formats.reading.margins import OWN_CORNERS, possible_inner_square
from magicknight.core.formats.reading.results import (
    AS_FOUND,
    Choice,
    Reading,
    ReadOptions,
    ShapeError,
)
from magicknight.core.formats.reading.sheets import (
    BOXED,
    LETTER,
    MARK,
    NUMBER,
    WRITTEN,
    Sheet,
    cells_name,
)
from magicknight.core.formats.reading.source import (
    TextLine,
    decode,
    opened,
    require_size,
    sample,
    text_lines,
    watched,
)
from magicknight.core.formats.reading.splitting import declared_delimiter, split
from magicknight.core.formats.reading.syntaxes import latex, literals, printouts, web
from magicknight.core.formats.reading.values import read_values
from magicknight.core.formats.reading.workbooks.loading import is_workbook, workbook_sheets
from magicknight.core.notation import DecimalMark
from magicknight.core.progress import Progress
from magicknight.core.text import N_, sentences, shorten, tr, translate

# For the Open dialog only: the content decides how a file is read.
SUFFIXES = (
    ".xlsx",
    ".xls",
    ".ods",
    ".csv",
    ".tsv",
    ".txt",
    ".md",
    ".tex",
    ".json",
    ".html",
    ".htm",
)

# A test of the first lines, and a reader of all of them. The first that fits is used.
_SYNTAXES = (
    (web.is_html, web.html_sheets),
    (web.is_wiki, web.wiki_sheets),
    (printouts.is_r_matrix, printouts.r_matrix_sheets),
    (printouts.is_wrapped, printouts.wrapped_sheets),
    (printouts.has_bracketed_cells, printouts.bracketed_sheets),
    (latex.is_latex, latex.latex_sheets),
    (literals.is_literal, literals.literal_sheets),
)
_MOST_NAMED = 4


def read_file(
    path: Path, progress: Progress | None = None, options: ReadOptions = AS_FOUND
) -> Reading:
    """Read the squares in a file of any supported format.

    Raises InputError, naming the cause, if the file can't be read or holds no square. That is an
    AmbiguousInput or a ShapeError if other `options` would settle it.
    """
    with opened(path) as stream:
        return read_stream(stream, progress, options, path.stat().st_size)


def read_stream(
    stream: BinaryIO,
    progress: Progress | None = None,
    options: ReadOptions = AS_FOUND,
    size: int = 0,
) -> Reading:
    """Like `read_file`. `size` is the stream's length in bytes, or 0 if that is unknown."""
    progress = progress or Progress()
    return _read_squares(read_sheets(stream, progress, size, options.decimal), progress, options)


def read_text(
    text: str, progress: Progress | None = None, options: ReadOptions = AS_FOUND
) -> Reading:
    r"""Like `read_file`, for pasted text.

    >>> read_text("Homework\n8;;6\n3;5;7\n0,5;9;2").square.rows()
    [[8, None, 6], [3, 5, 7], [Fraction(1, 2), 9, 2]]
    """
    require_size(len(text))
    progress = progress or Progress()
    progress.begin(tr("Reading"))
    source = watched(io.BytesIO(text.encode("utf-8", "replace")), len(text), progress)
    lines = text_lines(io.TextIOWrapper(source, "utf-8"))
    return _read_squares(_text_sheets(lines, options.decimal), progress, options)


def read_sheets(
    stream: BinaryIO, progress: Progress, size: int = 0, decimal: DecimalMark | None = None
) -> list[Sheet]:
    r"""Return the input as rows of cells, whatever its format and shape. Raises InputError.

    >>> [sheet] = read_sheets(io.BytesIO(b"[[4, 4, 2], [4, 2]]"), Progress())
    >>> [row.texts() for row in sheet.records if len(row.fields)]
    [['4', '4', '2'], ['4', '2']]
    """
    progress.begin(tr("Reading"))
    source = watched(stream, size, progress)
    if is_workbook(source.peek()):
        return workbook_sheets(source, progress)
    return _text_sheets(text_lines(decode(source)), decimal)


def sheet_names(sheets: Sequence[Sheet]) -> list[str]:
    """Return what each is called. The tables in a text have numbers."""
    return [sheet.name or str(number) for number, sheet in enumerate(sheets, start=1)]


def _text_sheets(lines: Iterator[TextLine], decimal: DecimalMark | None) -> list[Sheet]:
    head = sample(lines)
    lines, texts = chain(head, lines), [line.text for line in head]
    for recognises, read in _SYNTAXES:
        if not declared_delimiter(head) and recognises(texts):
            return read(lines)
    return [split(lines, decimal)]


def _read_squares(sheets: list[Sheet], progress: Progress, options: ReadOptions) -> Reading:
    if any(sheet.is_cut_off for sheet in sheets):
        raise InputError(tr("A bracket is opened but never closed."))
    places = _places_to_read(sheets, options)
    found: dict[int, list[CellBlock]] = {}
    failures: dict[int, ShapeError] = {}
    for place in places:
        try:
            if options.cells:
                found[place] = [pointed_square(sheets[place], options.cells)]
            else:
                found[place] = find_squares(sheets[place], progress)
                _refuse_lone_number(found[place][0], is_only_sheet=len(places) == 1)
        except ShapeError as error:
            found.pop(place, None)
            failures[place] = error
    numbers = {place: CellBlock.whole(sheets[place]).count(NUMBER) for place in failures}
    if not found:
        place = max(numbers, key=numbers.__getitem__)
        if not (numbers[place] or options.cells or any(sheet.is_hidden for sheet in sheets)):
            raise InputError(str(failures[place]))  # There is nothing to point at.
        failures[place].choice = Choice(sheets, place, options.cells or failures[place].guess)
        raise failures[place]
    blocks = [block for squares in found.values() for block in squares]
    reading = read_values(blocks, progress, options)
    names = sheet_names(sheets)
    notes = [
        sentences(tr("The sheet {name} was skipped.", name=shorten(names[place])), str(error))
        for place, error in failures.items()
        if numbers[place] > 1
    ]
    if not options.sheet:
        hidden = (shorten(sheet.name) for sheet in sheets if sheet.is_hidden and sheet.written)
        notes += [tr("The hidden sheet {name} was skipped.", name=name) for name in hidden]
    is_part = _leaves_cells_out(blocks, sheets)
    marked = blocks[0].region if is_part else None
    cells_note = partial(_cells_text, found, names)
    if not marked and len(blocks) == 1 and (marked := possible_inner_square(blocks[0])):
        template = N_("Cells {cells} may be the square, but those around them were read too.")
        cells_note = partial(translate, template, cells=cells_name(marked))
    layout = [cells_note()] if marked else []
    choice = Choice(sheets, next(iter(found)), marked, cells_note) if marked else None
    if not all(block.is_square for block in blocks):
        layout.append(
            tr("The list was read as a square, row by row.")
            if len(blocks) == 1
            else tr("Each line was read as a square.")
        )
    return reading._replace(
        note=sentences(*layout, *notes[:_MOST_NAMED], reading.note),
        is_bare_csv=sheets[0].delimiter == ","
        and len(blocks) == 1
        and blocks[0].is_square
        and not (is_part or blocks[0].has(LETTER))
        and options.blank is None,
        choice=choice,
    )


def _places_to_read(sheets: list[Sheet], options: ReadOptions) -> list[int]:
    """Return where the sheet that was asked for is among `sheets`, or else the visible ones."""
    if not sheets:
        raise InputError(tr("There are no numbers in it."))
    if options.sheet is not None:
        names = sheet_names(sheets)
        numbers = [str(number) for number in range(1, len(sheets) + 1)]
        for known in ([name.casefold() for name in names], numbers):
            if options.sheet.casefold() in known:
                return [known.index(options.sheet.casefold())]
        raise InputError(
            tr(
                "There is no sheet '{name}'. The sheets are: {names}.",
                name=shorten(options.sheet),
                names=shorten(", ".join(names), 200),
            )
        )
    visible = [place for place, sheet in enumerate(sheets) if not sheet.is_hidden] or [0]
    used = [place for place in visible if CellBlock.whole(sheets[place]).has(WRITTEN + BOXED)]
    if options.cells:
        used = [place for place in used if CellBlock.whole(sheets[place]).has(NUMBER + MARK)]
    return used or visible[:1]


def _refuse_lone_number(square: CellBlock, is_only_sheet: bool) -> None:
    """Order 1 is a number with nothing else in its workbook or line, or under our own headers."""
    sheet = square.sheet
    # A workbook's empty cells are everywhere, so without borders they make no puzzle of it.
    is_lone = square.order == 1 or (sheet.name and square.count(WRITTEN + BOXED) == 1)
    if not is_lone or any(record.field(0) in OWN_CORNERS for record in sheet.records[:2]):
        return
    others = sheet.written if sheet.name else len(sheet.records[square.rows[0]].fields)
    if others > 1 or not is_only_sheet:
        raise ShapeError(tr("There is no square in it, only a single number."))


def _leaves_cells_out(blocks: list[CellBlock], sheets: list[Sheet]) -> bool:
    """Return whether any cell, even an empty one, is in none of the squares."""
    if len(blocks) > 1:  # The gaps between squares are no news.
        return sum(block.count(WRITTEN) for block in blocks) < sum(s.written for s in sheets)
    cells = sum(len(record.fields) for sheet in sheets for record in sheet.records)
    return blocks[0].size < cells or blocks[0].count(WRITTEN) < sum(s.written for s in sheets)


def _cells_text(found: dict[int, list[CellBlock]], names: list[str]) -> str:
    ranges = [
        (f"{shorten(names[place])}!" if len(names) > 1 else "") + cells_name(block.region)
        for place, blocks in found.items()
        for block in blocks[: _MOST_NAMED + 1]
    ]
    listed = ", ".join(ranges[:_MOST_NAMED]) + ", …" * (len(ranges) > _MOST_NAMED)
    return tr("Only cells {cells} were read.", cells=listed)
