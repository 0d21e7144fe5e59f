"""The table of formats that a grid can be exported in. A new one is a function and an entry."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from magicknight.core.errors import WriteError
from magicknight.core.formats.writing import csv_writing, xlsx_writing
from magicknight.core.formats.writing.options import WriteOptions
from magicknight.core.grid import Grid, Region, complete
from magicknight.core.progress import Progress
from magicknight.core.safe_file import FileStamp, replacing
from magicknight.core.text import N_, tr


class Writer(NamedTuple):
    title: str
    suffix: str
    # The file's bytes, in order. It is given a region with no pending cell.
    chunks: Callable[[Grid, Region, WriteOptions, Progress], Iterable[bytes | memoryview]]
    estimated_size: Callable[[Grid, Region], int] = csv_writing.estimated_size
    warnings: Callable[[Grid, Region, WriteOptions], list[str]] = lambda grid, region, options: []
    # Why the region is past the format's limits, if it is.
    refusal: Callable[[Region, WriteOptions], str | None] = lambda region, options: None

    def export(
        self,
        grid: Grid,
        path: Path,
        options: WriteOptions,
        progress: Progress,
        region: Region | None = None,
        unchanged_since: FileStamp | None = None,
    ) -> None:
        """Write `region` (by default, all) to a file, computing pending cells first.

        Raises WriteError if the region is refused or the file can't be written, or Cancelled.
        Either leaves it as it was. `unchanged_since` guards against a change by another program,
        as in `replacing`.
        """
        region = region or Region.whole(grid)
        if reason := self.refusal(region, options):
            raise WriteError(reason)
        with replacing(path, self.estimated_size(grid, region), unchanged_since) as stream:
            progress.begin(tr("Computing cells to export"))
            complete(grid, region, progress)
            progress.begin(tr("Exporting"))
            for chunk in self.chunks(grid, region, options, progress):
                stream.write(chunk)
            progress.check()


WRITERS = {
    "csv": Writer(
        N_("CSV file"),
        ".csv",
        csv_writing.csv_chunks,
        csv_writing.estimated_size,
        csv_writing.warnings,
    ),
    "xlsx": Writer(
        N_("Excel workbook"),
        ".xlsx",
        xlsx_writing.xlsx_chunks,
        xlsx_writing.estimated_size,
        xlsx_writing.warnings,
        xlsx_writing.refusal,
    ),
}
export_csv = WRITERS["csv"].export


def writer_for(path: Path) -> Writer:
    """Return the writer that the suffix of `path` names, or else that of CSV.

    >>> writer_for(Path("Square.XLSX")).title, writer_for(Path("square.txt")).title
    ('Excel workbook', 'CSV file')
    """
    named = (writer for writer in WRITERS.values() if writer.suffix == path.suffix.lower())
    return next(named, WRITERS["csv"])
