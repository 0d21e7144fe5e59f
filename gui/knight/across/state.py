"""The range, the measure and the pieces, the points so far, and the one that is current."""

import math
from collections.abc import Callable
from itertools import count

from PySide6.QtGui import QGuiApplication

from magicknight.core.formats.writing.listing import export_listing, listing_chunks
from magicknight.core.formats.writing.options import DECIMAL_MARKS, WriteOptions
from magicknight.core.grid import Listing
from magicknight.core.knight.series import AnswerBook, Measure, Topic
from magicknight.core.knight.sweep import Piece, cell_listing
from magicknight.core.progress import Progress
from magicknight.core.text import N_, Message, duration_text, tr
from magicknight.gui.drawing.chart import Point
from magicknight.gui.drawing.chart_painting import MAX_LINES, chart_figure
from magicknight.gui.drawing.figure import Figure
from magicknight.gui.knight.across.wording import (
    chart_of,
    describe_point,
    explanation,
    figure_title,
    series_title,
)
from magicknight.gui.knight.phase import Phase
from magicknight.gui.state.commands import Command, Commands, CommandSpec, Group
from magicknight.gui.state.export_choices import local_decimal
from magicknight.gui.state.handovers import ShowPiece
from magicknight.gui.state.mode import ModeState
from magicknight.gui.state.session import Session

EXPORT_TABLES = CommandSpec(Group.OTHER_EXPORTS, N_("Export whole &tables…"))
COPY_B_FILE = CommandSpec(Group.COPY_AS, N_("Copy as OEIS &b-file"))
PATIENCE_SECONDS = 10.0
_FIRST_TOPIC = Topic(Measure.MOVES, range(2, 51), ((1, 2), (1, 3), (4, 5)))


class AcrossState(ModeState):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.topic, self.phase = _FIRST_TOPIC, Phase.NOT_BEGUN
        self.current: Point | None = None
        self.jobs = session.long_job_runner(self)
        self._book = AnswerBook()
        self._seconds_needed = 0.0
        self.series = self._book.series(self.topic)
        self.chart = chart_of(self.series)
        self.jobs.ticked.connect(self._take_stock)
        self.jobs.cancelled.connect(self._pause)
        self.jobs.failed.connect(self._pause)
        self.jobs.failed.connect(self.show_error)
        self.rewording.connect(self._reword)

    @property
    def caption(self) -> str:
        return tr("Point at the chart to read a value. Click it to see that board in Table.")

    @property
    def status(self) -> str:
        return describe_point(self.series, self.current) if self.current else ""

    @property
    def big_caption(self) -> str:
        return self.status or explanation(self.topic)

    @property
    def phase_text(self) -> str:
        if self.phase is Phase.WAITING:
            time = duration_text(self._seconds_needed)
            return tr("The missing points would take about {time}.", time=time)
        return tr("Paused, with some points not computed.") if self.phase is Phase.PAUSED else ""

    @property
    def resume_title(self) -> str:
        return self.phase.resume_title

    @property
    def can_add_piece(self) -> bool:
        return len(self.topic.pieces) < MAX_LINES

    @property
    def can_export(self) -> bool:
        """Not while points arrive, or a file would end at a size that nobody chose."""
        return self.phase is not Phase.COMPUTING and bool(self._finished_sizes)

    def commands(self) -> Commands:
        offered: Commands = {
            Command.EXPORT: self.export,
            Command.EXPORT_PICTURE: self.export_picture,
            Command.COPY: self.copy,
            Command.COPY_PICTURE: self.copy_picture,
            Command.COPY_SEQUENCE: self.copy_sequence,
            COPY_B_FILE: self.copy_b_file,
        }
        return (offered if self.can_export else {}) | {EXPORT_TABLES: self.export_tables}

    def enter(self) -> None:
        if self.phase is Phase.NOT_BEGUN:
            self._compute(PATIENCE_SECONDS)

    def set_measure(self, measure: Measure) -> None:
        self._choose(self.topic._replace(measure=measure))

    def set_first(self, size: int) -> None:
        """Start the range at `size`. Its end gives way if it must."""
        self._choose(self.topic._replace(sizes=range(size, max(size + 1, self.topic.sizes.stop))))

    def set_last(self, size: int) -> None:
        self._choose(self.topic._replace(sizes=range(min(size, self.topic.sizes.start), size + 1)))

    def set_piece(self, line: int, piece: Piece) -> None:
        pieces = self.topic.pieces
        self._choose(self.topic._replace(pieces=(*pieces[:line], piece, *pieces[line + 1 :])))

    def add_piece(self) -> None:
        """Add the smallest piece of the form (a, a + 1) that isn't there yet."""
        if self.can_add_piece:
            taken = {tuple(sorted(piece)) for piece in self.topic.pieces}
            a = next(a for a in count(1) if (a, a + 1) not in taken)
            self.set_piece(len(self.topic.pieces), (a, a + 1))

    def remove_piece(self, line: int) -> None:
        pieces = self.topic.pieces
        if len(pieces) > 1:
            self._choose(self.topic._replace(pieces=pieces[:line] + pieces[line + 1 :]))

    def resume(self) -> None:
        self._compute(math.inf)

    def point_at(self, point: Point) -> None:
        """Make `point` the current one, or the nearest to it that the chart has."""
        before = self.current
        self._set_current(point)
        if self.current != before:
            self.changed.emit()

    def step(self, sizes: int, lines: int = 0) -> None:
        """Move the current point. With none, start at the first."""
        line, size = self.current or (0, self.topic.sizes.start - min(1, sizes))
        self.point_at(Point((line + lines) % len(self.chart.lines), size + sizes))

    def open_in_table(self) -> None:
        if not self.current:
            return
        line, size = self.current
        if self.topic.measure.is_of_pieces:
            a, b = self.topic.pieces[line]
        else:
            facts = self.series.facts(size)
            a, b = facts.longest_pieces[0] if facts else (1, 1)
        if max(a, b) < size:
            self.session.hand_over(ShowPiece(size, a, b))
        else:
            self.show_notice(
                tr("That piece needs a board of size {size:,} or more.", size=max(a, b) + 1)
            )

    def export(self) -> None:
        series, sizes = self.series, self._finished_sizes
        self._export_listing(self._file_name(sizes), sizes, lambda _: series.listing())

    def export_tables(self) -> None:
        """Write every cell of every table in the range, as `knight FIRST..LAST` does."""
        sizes = self.topic.sizes
        name = f"knight-tables-{sizes[0]}-to-{sizes[-1]}"
        self._export_listing(name, sizes, lambda progress: cell_listing(sizes, progress))

    def copy(self) -> None:
        options = WriteOptions("\t", decimal=DECIMAL_MARKS[local_decimal()])
        text = b"".join(listing_chunks(self.series.listing(), options)).decode()
        self._copy_text(text, figure_title(self.topic._replace(sizes=self._finished_sizes)))

    def copy_sequence(self) -> None:
        title = series_title(self.series, self._line)
        self._copy_text(f"{title}\n{self.series.sequence_text(self._line)}", title)

    def copy_b_file(self) -> None:
        title = series_title(self.series, self._line)
        self._copy_text(f"# {title}\n{self.series.b_file_text(self._line)}", title)

    def export_picture(self) -> None:
        self.session.exporter.export_picture(self._figure())

    def copy_picture(self) -> None:
        self.session.exporter.copy_picture(self._figure())

    @property
    def _finished_sizes(self) -> range:
        return self.topic.sizes if self.phase is Phase.DONE else self.series.finished_sizes

    @property
    def _line(self) -> int:
        """The line that is copied alone: that of the current point, or else the first."""
        return self.current.line if self.current else 0

    def _export_listing(
        self, name: str, sizes: range, listing: Callable[[Progress], Listing]
    ) -> None:
        """Ask for a file, and write it with the separator and decimal mark of the last export."""
        exporter = self.session.exporter
        options = exporter.choices.options()
        if path := exporter.choose_table_file(name):
            exporter.run(
                lambda progress: export_listing(listing(progress), path, options, progress),
                tr(
                    "Saved {name}, with n = {first:,} to {last:,}",
                    name=path.name,
                    first=sizes[0],
                    last=sizes[-1],
                ),
            )

    def _figure(self) -> Figure:
        return chart_figure(self._file_name(self.topic.sizes), figure_title(self.topic), self.chart)

    def _file_name(self, sizes: range) -> str:
        return f"knight-{self.topic.measure.value}-{sizes[0]}-to-{sizes[-1]}"

    def _copy_text(self, text: str, title: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self.session.reported.emit(tr("Copied: {title}", title=title))

    def _choose(self, topic: Topic) -> None:
        if topic != self.topic:
            self.topic, self.notice = topic, Message()
            self._compute(PATIENCE_SECONDS)

    def _compute(self, patience: float) -> None:
        """Compute the missing points, unless they turn out to need more than `patience` seconds."""
        book, topic = self._book, self.topic

        def work(progress: Progress) -> float | None:
            progress.begin(tr("Across n"))
            if patience < math.inf and (seconds := book.seconds_needed(topic, progress)) > patience:
                return seconds
            book.compute(topic, progress)
            return None

        if book.series(topic).finished_sizes == topic.sizes:
            self.jobs.drop()
            self._finish(None)
        else:
            self.phase = Phase.COMPUTING
            self.jobs.start(work, self._finish)

    def _finish(self, seconds_needed: float | None) -> None:
        self.phase = Phase.DONE if seconds_needed is None else Phase.WAITING
        self._seconds_needed = seconds_needed or 0
        self._take_stock()

    def _pause(self) -> None:
        self.phase = Phase.PAUSED
        self._take_stock()

    def _take_stock(self) -> None:
        series = self._book.series(self.topic)
        if (series.topic, series.answers) != (self.series.topic, self.series.answers):
            self.series, self.chart = series, chart_of(series)
            if self.current:
                self._set_current(self.current)
        self.changed.emit()

    def _set_current(self, point: Point) -> None:
        sizes, last_line = self.series.topic.sizes, len(self.chart.lines) - 1
        self.current = Point(min(point.line, last_line), min(max(point.x, sizes[0]), sizes[-1]))

    def _reword(self) -> None:
        self.chart = chart_of(self.series)
