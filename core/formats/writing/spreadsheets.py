"""What a spreadsheet would do to a grid that reaches it as text."""

from magicknight.core.formats.workbooks.floats import is_fraction, is_too_long
from magicknight.core.grid import Grid, Region
from magicknight.core.numbers import Number
from magicknight.core.text import tr, trn

SPREADSHEET_COLUMNS = 16_384
_SAMPLE_SIDE = 32


def sampled_numbers(grid: Grid, region: Region) -> set[Number]:
    """Return the numbers of `region`: all up to order 32, and beyond that an even sample."""
    return set(grid.block(*region.sample(_SAMPLE_SIDE)).ravel().tolist()) - {None}


def width_warning(columns: int) -> str | None:
    """Return a warning if a spreadsheet has fewer columns than this, else None."""
    if columns <= SPREADSHEET_COLUMNS:
        return None
    return trn(
        "This has {count:,} column. Spreadsheets will cut it off after {limit:,}.",
        "This has {count:,} columns. Spreadsheets will cut it off after {limit:,}.",
        columns,
        limit=SPREADSHEET_COLUMNS,
    )


def number_warnings(grid: Grid, region: Region) -> list[str]:
    """Return a warning for each kind of number in `region` that a spreadsheet would change."""
    numbers, warnings = sampled_numbers(grid, region), []
    if any(map(is_fraction, numbers)):
        warnings.append(tr("A spreadsheet may turn fractions such as 1/3 into dates."))
    if any(map(is_too_long, numbers)):
        warnings.append(tr("A spreadsheet will round numbers past 15 digits."))
    return [*warnings, tr("Export a workbook to keep them as they are.")] if warnings else []
