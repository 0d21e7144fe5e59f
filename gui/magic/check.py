"""What is found out about the square on show: its properties, totals and differences."""

from functools import partial
from typing import BinaryIO

from PySide6.QtCore import QObject, Signal

from magicknight.core.grid import Cell, Grid, Region, holds_objects
from magicknight.core.magic.constructed import ConstructedSquare
from magicknight.core.magic.lines import Total, bimagic_sum, region_total
from magicknight.core.magic.number_path import MAX_PATH_ORDER, number_path
from magicknight.core.magic.properties import check
from magicknight.core.magic.report import Finding, Report
from magicknight.core.numbers import Number, NumberStyle, readable, sentences_in
from magicknight.core.progress import Progress
from magicknight.core.text import Message, sentences, shorten, tr, trn
from magicknight.gui.magic.looks import SquareLook, Sums, WalkLook, look_of, sums_of
from magicknight.gui.state.changes import one_change
from magicknight.gui.state.comparing import Comparing, Source
from magicknight.gui.state.grid import ShownGrid
from magicknight.gui.state.jobs import JobRunner, cost_of

# The largest constructed squares that are checked unasked, in well under a second.
_AUTOMATIC_ORDER = 2000
_AUTOMATIC_ORDER_FOR_HUGE_NUMBERS = 300
_PASSES = 4  # Roughly how often a check goes through the cells.
MAX_TOTALLED_CELLS = 30_000_000


class SquareCheck(QObject):
    """Which properties the square has, and the one whose evidence is on show."""

    changed = Signal()  # The mode should make a new look.

    def __init__(self, shown: ShownGrid) -> None:
        super().__init__(shown)
        self.shown = shown
        self._grid: Grid | None = None
        self._style = NumberStyle.DECIMALS  # Of the numbers in the report.
        self._target: Number | None = None
        self._failure = ""
        self.report: Report | None = None
        self.chosen: str | None = None  # A key of PROPERTIES or KINDS.
        self.pattern: str | None = None  # A key of `patterns`.
        self.special: Finding | None = None  # What the mode shows in place of the properties.
        self.shows_path = False
        self.jobs = shown.mode.session.long_job_runner(self)
        self.jobs.cancelled.connect(self.changed)
        self.jobs.failed.connect(self._fail)
        shown.mode.rewording.connect(self._reword)

    @property
    def can_show_path(self) -> bool:
        is_small = self._grid is not None and self._grid.shape[0] <= MAX_PATH_ORDER
        return is_small and not self._has_blanks

    @property
    def patterns(self) -> dict[str, Finding]:
        """The groups of cells that can be shown one at a time, by titles marked with `N_`."""
        whole = self._whole_finding
        return whole.patterns if whole else {}

    @property
    def finding(self) -> Finding | None:
        """What is marked on the square."""
        return self.patterns.get(self.pattern or "", self._whole_finding)

    @property
    def _whole_finding(self) -> Finding | None:
        if not self.report or self._has_blanks:
            return None
        if self.special:
            return self.special
        return self.report.explain(self.chosen) if self.chosen else None

    @property
    def product(self) -> Number | None:
        """What every line multiplies to, while that is on show in place of the sums."""
        return self.finding.product if self.finding else None

    @property
    def shows_squares(self) -> bool:
        """Whether the edges show the sums of the squares, which needs no check of every cell."""
        return self.chosen == "bimagic" and self._grid is not None and not self._has_blanks

    @property
    def _has_blanks(self) -> bool:
        """Only a full square has properties, or a line through its numbers, to be shown."""
        return self.report is not None and self.report.blanks > 0

    @property
    def awaits_request(self) -> bool:
        return self._grid is not None and not self.report and not self.jobs.busy

    @property
    def verdict(self) -> Message:
        if self._failure:
            return Message.error(self._failure)
        if self.report:
            is_own = not isinstance(self._grid, ConstructedSquare)
            return Message(sentences(self.report.verdict, self.report.place_text if is_own else ""))
        if not self._grid:
            return Message()
        if self.jobs.busy:
            return Message(tr("Checking…"))
        return Message(
            trn(
                "Not checked yet, as it has {count:,} cell to read.",
                "Not checked yet, as it has {count:,} cells to read.",
                Region.whole(self._grid).size,
            )
        )

    @property
    def chosen_evidence(self) -> str:
        """What the marks and the edges show, while a property is chosen."""
        edges = (
            tr("The edges show the sums after each number is multiplied by itself.")
            if self.shows_squares
            else ""
        )
        return sentences(self.finding.evidence if self.finding else "", edges)

    @property
    def evidence(self) -> Message:
        if self.finding or self.shows_squares:
            return Message(self.chosen_evidence)
        if self.report:
            return Message(tr("Click one to see it on the square."))
        return self.verdict

    def make_look(self, grid: Grid, target: Number | None) -> SquareLook:
        """Return how `grid` looks with what is known of it, its lines marked against `target`."""
        report, finding = self.report, self.finding
        wants_path = self.shows_path or (finding is not None and finding.is_path)
        base = look_of(grid, report.extremes if report else (), self._style)
        return SquareLook(
            base.scale,
            base.characters,
            grid.shape[0],
            sums=Sums(bimagic_sum(grid), power=2)
            if self.shows_squares
            else Sums(target, self.product),
            spotlight=finding,
            repeated=report.repeated if report else frozenset(),
            path=number_path(grid) if wants_path and self.can_show_path else None,
        )

    @one_change()
    def show_square(
        self, grid: Grid | None, style: NumberStyle, target: Number | None = None
    ) -> None:
        """Put `grid` on show, and check it unless that was done or would take long.

        `target` is the magic sum that its rules ask for.
        """
        if grid is self._grid and (style, target) == (self._style, self._target):
            self.changed.emit()
            return
        self.jobs.drop()
        self._grid, self._style, self.report, self._failure = grid, style, None, ""
        self._target = target
        self.shown.set_grid(grid)
        if grid and _is_quick(grid):
            self.run()
        else:
            self.changed.emit()

    def run(self) -> None:
        if grid := self._grid:
            self._failure, cost = "", _PASSES * cost_of(grid, Region.whole(grid))
            work = partial(check, grid, target=self._target)
            self.jobs.start(sentences_in(self._style)(work), self._take, cost=cost)
            if self.jobs.busy:
                self.changed.emit()

    @one_change()
    def choose(self, name: str | None) -> None:
        self.chosen, self.pattern = name, None
        self.pattern = next(iter(self.patterns), None) if name else None
        self.changed.emit()
        if (finding := self.finding) and self._grid:
            starts = [line.start(self._grid.shape[0]) for line in finding.lines]
            if places := [*finding.cells, *starts]:
                self.shown.reveal(places[0])

    def choose_pattern(self, title: str | None) -> None:
        self.pattern = title
        self.changed.emit()

    def show_path(self, is_shown: bool) -> None:
        self.shows_path = is_shown
        self.changed.emit()

    def _reword(self) -> None:
        if self.report or self._failure or self.jobs.busy:
            self.run()

    def _take(self, report: Report) -> None:
        self.report = report
        self.changed.emit()

    def _fail(self, message: str) -> None:
        self._failure = message
        self.changed.emit()


class SelectionTotal(QObject):
    """What the status bar says of a square: the current cell, or the total of several."""

    def __init__(self, shown: ShownGrid) -> None:
        super().__init__(shown)
        self._shown = shown
        self._total: Total | None = None
        self._jobs = JobRunner(self)
        shown.selection_changed.connect(self._add_up)

    @property
    def text(self) -> str:
        shown = self._shown
        if not (shown.selection and shown.selection.size > 1 and sums_of(shown.look)):
            return self._describe_cell(shown.current) if shown.current else ""
        size = {"rows": len(shown.selection.rows), "columns": len(shown.selection.columns)}
        if shown.selection.size > MAX_TOTALLED_CELLS:
            return tr("{rows:,} × {columns:,} cells: too many to total", **size)
        if not self._total:
            return tr("{rows:,} × {columns:,} cells…", **size)
        total = readable(self._total.value, shown.style)
        return tr("{rows:,} × {columns:,} cells: total {total}", **size, total=total)

    def _describe_cell(self, cell: Cell) -> str:
        grid, look, region = self._shown.grid, self._shown.look, Region.at(cell)
        assert grid
        if isinstance(look, WalkLook) and look.is_ahead(cell):
            value = tr("not placed yet")
        else:
            value = shorten(look.texts(grid.block(*region), region)[0][0], 60) or tr("blank")
        return tr("{position}: {value}", position=look.position(cell), value=value)

    def _add_up(self) -> None:
        grid, region, self._total = self._shown.grid, self._shown.selection, None
        self._jobs.drop()
        if grid and region and 1 < region.size <= MAX_TOTALLED_CELLS:
            work = partial(region_total, grid, region)
            self._jobs.start(work, self._take, cost=cost_of(grid, region))

    def _take(self, total: Total) -> None:
        self._total = total
        self._shown.mode.changed.emit()


class SquareComparing(Comparing):
    @property
    def invitation(self) -> str:
        return tr("Paste or open a square, to see where it differs from this one.")

    @one_change()
    def start(self, source: Source) -> None:
        # Here, so that the first screen can do without the reader.
        from magicknight.core.formats.reading.read import read_stream
        from magicknight.core.magic.comparison import SquareComparison

        self.end()  # Also ends a walk-through, which shows another grid.
        if not (grid := self._shown.grid):
            return

        def compare(stream: BinaryIO, progress: Progress, size: int) -> SquareComparison:
            reading = read_stream(stream, progress, size=size)
            return SquareComparison(reading.squares, grid, progress, reading.style, reading.note)

        self._read(source, compare, self._show)

    def end_for_new_square(self) -> None:
        if self.forget():
            self._mode.show_notice(tr("The comparison has ended, because the square has changed."))


def _is_quick(grid: Grid) -> bool:
    if not isinstance(grid, ConstructedSquare):
        return True  # What someone typed or opened is there to be checked.
    is_huge = holds_objects(grid, Region.whole(grid))
    return grid.order <= (_AUTOMATIC_ORDER_FOR_HUGE_NUMBERS if is_huge else _AUTOMATIC_ORDER)
