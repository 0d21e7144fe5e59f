"""Reading squares from what people save or paste. docs/reading.md lists what is understood.

The steps: a format's reader turns bytes into sheets of cells (`readers`), the squares are found
among whatever else is on them (`finding`), and their cells become numbers (`cell_values`).
"""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from magicknight.core.errors import InputError
from magicknight.core.formats.reading.blanks import with_blanks_for, zeros_as_blanks
from magicknight.core.formats.reading.cell_values import read_squares, written_style
from magicknight.core.formats.reading.finding import find_on_sheets
from magicknight.core.formats.reading.readers import reader_for
from magicknight.core.formats.reading.results import AS_FOUND, Reading, ReadOptions
from magicknight.core.formats.reading.sheets import Sheet
from magicknight.core.formats.reading.source import require_size, watched
from magicknight.core.magic.square import Square
from magicknight.core.numbers import NumberStyle
from magicknight.core.progress import Progress
from magicknight.core.text import sentences, tr

_LARGEST_WITH_TOTALS = 100


def read_file(
    path: Path, progress: Progress | None = None, options: ReadOptions = AS_FOUND
) -> Reading:
    """Read the squares in a file of any supported format.

    Raises InputError, naming the cause, if the file can't be read or holds no square. That is an
    AmbiguousInput if other `options` would settle it.
    """
    with opened(path) as stream:
        return read_stream(stream, progress, options, path.stat().st_size)


@contextmanager
def opened(path: Path) -> Iterator[BinaryIO]:
    """Open a file for reading. A failure, now or while it is read, becomes an InputError."""
    try:
        with path.open("rb") as stream:
            yield stream
    except OSError as error:
        raise InputError(_failure_text(path, error)) from error


def _failure_text(path: Path, error: OSError) -> str:
    if path.is_dir():  # Windows reports a folder as a refused permission.
        return tr("Can't read {path}: it is a folder.", path=path)
    if isinstance(error, FileNotFoundError):
        return tr("Can't read {path}: no such file or directory.", path=path)
    if isinstance(error, PermissionError):
        return tr("Can't read {path}: permission denied.", path=path)
    return tr(
        "Can't read {path}. The system says: {message}.", path=path, message=error.strerror or error
    )


def read_stream(
    stream: BinaryIO,
    progress: Progress | None = None,
    options: ReadOptions = AS_FOUND,
    size: int = 0,
) -> Reading:
    """Like `read_file`. `size` is the stream's length in bytes, or 0 if that is unknown."""
    progress = progress or Progress()
    sheets = read_sheets(stream, progress, size)
    frames, skipped = find_on_sheets(sheets, progress)
    delimiter = sheets[0].delimiter
    squares, doubt, alternatives = read_squares(frames, delimiter, progress, options)
    if options.blank is not None:
        squares = [with_blanks_for(square, options.blank) for square in squares]
    notes = [*skipped, doubt]
    if any(map(_ends_in_totals, squares)):
        notes.append(tr("The last row and column look like totals, but were read as cells."))
    style = written_style(frames, progress)
    if style and any(sheet.shows_decimals for sheet in sheets):
        style = NumberStyle.DECIMALS
    return Reading(
        squares,
        sentences(*notes),
        is_bare_csv=delimiter == ","
        and len(squares) == 1
        and not skipped
        and options.blank is None,
        alternatives=(*alternatives, *zeros_as_blanks(squares, options)),
        style=style,
    )


def read_text(
    text: str, progress: Progress | None = None, options: ReadOptions = AS_FOUND
) -> Reading:
    r"""Like `read_file`, for pasted text.

    >>> read_text("Homework\n8;;6\n3;5;7\n0,5;9;2").square.rows()
    [[8, None, 6], [3, 5, 7], [Fraction(1, 2), 9, 2]]
    """
    require_size(len(text))
    data = text.encode("utf-8", "replace")
    return read_stream(io.BytesIO(data), progress, options, len(data))


def read_sheets(stream: BinaryIO, progress: Progress, size: int = 0) -> list[Sheet]:
    r"""Return the input as rows of cells, whatever its format and shape. Raises InputError.

    >>> [sheet] = read_sheets(io.BytesIO(b"[[4, 4, 2], [4, 2]]"), Progress())
    >>> [row.texts() for row in sheet.records if len(row.fields)]
    [['4', '4', '2'], ['4', '2']]
    """
    progress.begin(tr("Reading"))
    source = watched(stream, size, progress)
    return list(reader_for(source.peek(512)[:512]).sheets(source, progress))


def _ends_in_totals(square: Square) -> bool:
    if not 3 < square.order <= _LARGEST_WITH_TOTALS:
        return False
    rows = square.rows()
    lines = [*rows[:-1], *list(zip(*rows, strict=True))[:-1]]
    return all(line[-1] and line[-1] == sum(filter(None, line[:-1])) for line in lines)
