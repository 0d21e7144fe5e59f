"""Adding up the selection for the status bar."""

from collections.abc import Callable

from magicknight.core.grid import Grid, Region
from magicknight.core.magic.lines import Total, region_total
from magicknight.core.numbers import readable
from magicknight.core.text import tr
from magicknight.gui.state.jobs import JobRunner

MAX_TOTALLED_CELLS = 30_000_000
_TRIVIAL_CELLS = 1000


def announce_total(jobs: JobRunner, grid: Grid, region: Region, say: Callable[[str], None]) -> None:
    size = tr("{rows:,} × {columns:,} cells", rows=len(region.rows), columns=len(region.columns))
    if region.size > MAX_TOTALLED_CELLS:
        say(tr("{size}: too many to total", size=size))
        return

    def show(total: Total) -> None:
        say(tr("{size}: total {total}", size=size, total=readable(total.value)))

    say(f"{size}…")
    jobs.start(
        lambda progress: region_total(grid, region, progress),
        show,
        trivial=region.size <= _TRIVIAL_CELLS,
    )
