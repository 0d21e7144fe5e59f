"""Writing any number of squares to one file, without holding them all."""

from collections.abc import Iterable
from pathlib import Path

from magicknight.core.formats.safe_file import replacing
from magicknight.core.formats.writing import CsvOptions, number_field
from magicknight.core.magic.square import Square


def export_squares(squares: Iterable[Square], path: Path, options: CsvOptions) -> None:
    """Write `squares` as CSV, with an empty line between them, which the reader takes apart.

    Raises WriteError, or whatever `squares` raises. In both cases `path` is left as it was.
    """
    with replacing(path) as stream:
        for index, square in enumerate(squares):
            stream.write((("\n" if index else "") + _text(square, options)).encode())


def _text(square: Square, options: CsvOptions) -> str:
    rows = (
        ("" if value is None else number_field(value, options) for value in row)
        for row in square.rows()
    )
    return "".join(options.delimiter.join(fields) + "\n" for fields in rows)
