"""What every format's reader gives: tables of cells, in which squares are then looked for."""

from collections.abc import Sequence
from typing import NamedTuple

from magicknight.core.formats.number_rows import Decimals
from magicknight.core.grid import Integers


class Record(NamedTuple):
    """One row of the input. Plain numbers, the bulk of any large file, are parsed at once."""

    line: int  # From 1, for messages.
    # Stripped. An empty line has none, and an empty cell is "".
    fields: list[str] | Integers | Decimals

    @property
    def is_empty(self) -> bool:
        return isinstance(self.fields, list) and not any(self.fields)

    def field(self, column: int) -> str:
        return str(self.fields[column]) if column < len(self.fields) else ""

    def texts(self) -> list[str]:
        return [self.field(column) for column in range(len(self.fields))]


class Extent(NamedTuple):
    lines: range  # Counted like `Record.line`.
    columns: range  # From 0.


class Sheet(NamedTuple):
    """A table that need be neither square nor even."""

    records: Sequence[Record]
    name: str = ""
    delimiter: str = ""  # What parted the cells, if they came from lines of text.
    extent: Extent | None = None  # What the source calls its used area, empty edges included.

    def rows(self) -> Sequence[Record]:
        """Return the records, fitted to the extent. Nothing written is ever cut off.

        >>> Sheet([Record(2, ["", "5"])], extent=Extent(range(2, 4), range(1, 3))).rows()
        [Record(line=2, fields=['5', '']), Record(line=3, fields=['', ''])]
        """
        if self.extent is None:
            return self.records
        lines, columns = self.extent
        texts = {record.line: record.texts() for record in self.records}
        if any(
            text and (line not in lines or column not in columns)
            for line, row in texts.items()
            for column, text in enumerate(row)
        ):
            return self.records
        padding = [""] * columns.stop
        return [
            Record(line, (texts.get(line, []) + padding)[columns.start : columns.stop])
            for line in lines
        ]
