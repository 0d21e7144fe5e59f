"""Reading a square from what people save or paste. docs/files.md lists what is understood."""

import io
from pathlib import Path
from typing import BinaryIO

from magicknight.core.errors import InputError
from magicknight.core.formats.cell_values import read_squares
from magicknight.core.formats.framing import find_square
from magicknight.core.formats.readers import reader_for
from magicknight.core.formats.readings import AS_FOUND, Reading, ReadOptions
from magicknight.core.formats.sheets import Sheet
from magicknight.core.formats.source import require_size, watched
from magicknight.core.magic.square import (
    Square,
)
from magicknight.core.progress import Progress
from magicknight.core.text import sentences, tr

_LARGEST_WITH_TOTALS = 100


def read_file(
    path: Path, progress: Progress | None = None, options: ReadOptions = AS_FOUND
) -> Reading:
    """Read the square in a text file of any supported layout and encoding.

    Raises InputError, naming the cause, if the file can't be read or holds no square.
    """
    try:
        with path.open("rb") as stream:
            return read_stream(stream, progress, options, path.stat().st_size)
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
    failures = []
    for sheet in read_sheets(stream, progress, size):
        try:
            return _read(sheet, progress, options)
        except InputError as error:
            failures.append(error)
    raise failures[0] if failures else InputError(tr("There are no numbers in it."))


def read_sheets(stream: BinaryIO, progress: Progress, size: int = 0) -> list[Sheet]:
    """Return the input as rows of cells, whatever its format and shape. Raises InputError."""
    progress.begin(tr("Reading"))
    source = watched(stream, size, progress)
    return list(reader_for(source.peek(512)[:512]).sheets(source, progress))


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


def _read(sheet: Sheet, progress: Progress, options: ReadOptions) -> Reading:
    delimiter = sheet.delimiter
    frame = find_square(list(sheet.rows()))
    squares, doubt, alternatives = read_squares([frame], delimiter, progress, options)
    notes = [*frame.skipped, doubt]
    if _ends_in_totals(squares[0]):
        notes.append(tr("The last row and column look like totals, but were read as cells."))
    return Reading(squares, sentences(*notes), delimiter == "," and not frame.skipped, alternatives)


def _ends_in_totals(square: Square) -> bool:
    if not 3 < square.order <= _LARGEST_WITH_TOTALS:
        return False
    rows = square.rows()
    lines = [*rows[:-1], *list(zip(*rows, strict=True))[:-1]]
    return all(line[-1] and line[-1] == sum(filter(None, line[:-1])) for line in lines)
