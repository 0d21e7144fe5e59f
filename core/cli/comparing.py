"""`knight N --compare FILE`."""

import csv
import io
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from magicknight.core.cli.exits import Exit
from magicknight.core.cli.input import standard_input
from magicknight.core.cli.output import chosen_delimiter, note, write_chunks
from magicknight.core.errors import InputError
from magicknight.core.formats.reading.read import opened
from magicknight.core.grid import BAND_CELLS
from magicknight.core.knight.comparison import TableComparison
from magicknight.core.knight.given_table import read_given_table
from magicknight.core.knight.table import KnightTable
from magicknight.core.progress import Progress


def compare_table(size: int, arguments: Namespace, progress: Progress) -> Exit:
    """List the wrong and missing cells. Raises InputError if FILE is no table for `size`."""
    table, name, output = KnightTable(size), arguments.compare, arguments.output
    if output and output.lower().endswith(".xlsx"):
        raise InputError("--compare writes CSV, not a workbook.")
    with standard_input() if name == "-" else opened(Path(name)) as stream:
        given = read_given_table(stream, progress)
    if given.size != size:
        for sentence in given.notes:
            note(sentence)
        raise InputError(
            f"The table is {given.size - 1} × {given.size - 1}, which is for N = {given.size}. "
            f"For N = {size} it would be {size - 1} × {size - 1}."
        )
    found = TableComparison(given, table, progress)
    for sentence in found.notes:
        note(sentence)
    write_chunks(_chunks(found, chosen_delimiter(arguments)), arguments)
    return Exit.NO if found.count else Exit.DONE


def _chunks(found: TableComparison, delimiter: str) -> Iterator[bytes]:
    yield (delimiter.join(("a", "b", "given", "right")) + "\n").encode()
    for start in range(0, found.count, BAND_CELLS):
        text = io.StringIO()
        csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(
            (cell[0] + 1, cell[1] + 1, found.given_text(cell), found.right[cell])
            for cell in map(found.cell, range(found.count)[start : start + BAND_CELLS])
        )
        yield text.getvalue().encode()
