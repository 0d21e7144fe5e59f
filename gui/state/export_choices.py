"""What the user chooses before a grid is exported."""

from dataclasses import dataclass

from magicknight.core.formats.writing import (
    DELIMITERS,
    CsvOptions,
    estimated_size,
    spreadsheet_warning,
)
from magicknight.core.grid import Grid, LazyGrid, Region
from magicknight.core.text import sentences, size_text, tr, trn


@dataclass
class ExportChoices:
    grid: Grid
    selection: Region | None
    only_selection: bool
    delimiter: str  # A key of DELIMITERS.
    headers: bool

    @property
    def region(self) -> Region:
        return self.selection if self.selection and self.only_selection else Region.whole(self.grid)

    @property
    def options(self) -> CsvOptions:
        return CsvOptions(DELIMITERS[self.delimiter], self.headers)

    def estimate(self) -> str:
        size = tr("About {size}.", size=size_text(estimated_size(self.grid, self.region)))
        pending = self.grid.pending(self.region) if isinstance(self.grid, LazyGrid) else 0
        if not pending:
            return size
        wait = trn(
            "{count:,} cell will be computed first.",
            "{count:,} cells will be computed first.",
            pending,
        )
        return sentences(size, wait)

    def warning(self) -> str:
        return spreadsheet_warning(self.region, self.options) or ""
