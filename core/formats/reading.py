"""Reading a square from what people save or paste. docs/files.md lists what is understood."""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

from magicknight.core.errors import InputError
from magicknight.core.formats.decoding import TextLine, decode, text_lines
from magicknight.core.formats.framing import Frame, find_square
from magicknight.core.formats.notation import Notation
from magicknight.core.formats.readings import Reading
from magicknight.core.formats.splitting import Record, split
from magicknight.core.grid import Block
from magicknight.core.magic.square import (
    Square,
    pack_row,
    require_own_order,
    require_small_denominator,
)
from magicknight.core.numbers import Number
from magicknight.core.progress import Progress
from magicknight.core.text import sentences, size_text, tr

MAX_BYTES = 700_000_000  # Order 5,000 at the 25 bytes a cell that numpy.savetxt spends.
_LARGEST_WITH_TOTALS = 100


def read_file(path: Path, progress: Progress | None = None) -> Reading:
    """Read the square in a text file of any supported layout and encoding.

    Raises InputError, naming the cause, if the file can't be read or holds no square.
    """
    try:
        with path.open("rb") as stream:
            return read_stream(stream, progress, path.stat().st_size)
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
    stream: io.BufferedReader, progress: Progress | None = None, size: int = 0
) -> Reading:
    """Like `read_file`. `size` is the stream's length in bytes, or 0 if that is unknown."""
    with decode(stream) as text:
        return _read(text, size, progress or Progress())


def read_text(text: str, progress: Progress | None = None) -> Reading:
    r"""Like `read_file`, for pasted text.

    >>> read_text("Homework\n8;;6\n3;5;7\n0,5;9;2").square.rows()
    [[8, None, 6], [3, 5, 7], [Fraction(1, 2), 9, 2]]
    """
    _require_size(len(text))
    data = text.encode("utf-8", "replace")
    return read_stream(io.BufferedReader(io.BytesIO(data)), progress, len(data))


def _read(text: TextIO, size: int, progress: Progress) -> Reading:
    _require_size(size)
    progress.begin(tr("Reading"))
    delimiter, records = split(_watched(text_lines(text), size, progress))
    frame = find_square(list(records))
    require_own_order(len(frame.columns))
    rows = list(_parse_rows(frame, delimiter, progress))
    require_small_denominator(rows)
    square = Square(rows)
    notes = list(frame.skipped)
    if _ends_in_totals(square):
        notes.append(tr("The last row and column look like totals, but were read as cells."))
    return Reading([square], sentences(*notes), delimiter == "," and not frame.skipped)


def _ends_in_totals(square: Square) -> bool:
    if not 3 < square.order <= _LARGEST_WITH_TOTALS:
        return False
    rows = square.rows()
    lines = [*rows[:-1], *list(zip(*rows, strict=True))[:-1]]
    return all(line[-1] and line[-1] == sum(filter(None, line[:-1])) for line in lines)


def _require_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(
            tr("The input is larger than the limit of {limit}.", limit=size_text(MAX_BYTES))
        )


def _watched(lines: Iterator[TextLine], size: int, progress: Progress) -> Iterator[TextLine]:
    done = 0
    for line in lines:
        done += len(line.text) + 1
        _require_size(done)  # A pipe doesn't tell its size in advance.
        progress.report(done / max(size, done))
        yield line


def _parse_rows(frame: Frame, delimiter: str, progress: Progress) -> Iterator[Block]:
    progress.begin(tr("Reading numbers"))
    columns = slice(frame.columns.start, frame.columns.stop)

    def text_fields() -> Iterator[str]:
        for record in frame.records:
            progress.check()
            if isinstance(record.fields, list):
                yield from record.fields[columns]

    notation = Notation(text_fields(), delimiter)
    for index, record in enumerate(frame.records):
        progress.report(index / len(frame.records))
        if isinstance(record.fields, list):
            yield pack_row([_parse_field(record, column, notation) for column in frame.columns])
        else:
            yield record.fields[columns]


def _parse_field(record: Record, column: int, notation: Notation) -> Number | None:
    try:
        return notation.parse(record.field(column))
    except InputError as error:
        raise InputError(
            tr(
                "line {line}, value {place}: {message}",
                line=record.line,
                place=column + 1,
                message=error,
            )
        ) from None
