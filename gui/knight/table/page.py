"""The knight table tab."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel

from magicknight.core.errors import explain
from magicknight.core.grid import Cell
from magicknight.core.knight.table import MAX_SIZE, MIN_SIZE, PENDING, UNREACHABLE, Summary
from magicknight.core.text import counted, duration_text, tr
from magicknight.gui.grid.tab import GridTab
from magicknight.gui.knight.look import KnightLook
from magicknight.gui.knight.table.filler import PATIENCE_SECONDS, State, TableFiller
from magicknight.gui.knight.table.route_panel import RoutePanel
from magicknight.gui.state.exporter import Exporter
from magicknight.gui.theme import MUTED
from magicknight.gui.widgets.labels import Heading, Paragraph, label_for
from magicknight.gui.widgets.layouts import button, column, panel
from magicknight.gui.widgets.number_box import NumberBox
from magicknight.gui.widgets.switch import Switch

_PATIENCE_AT_START = 1.0  # A remembered size must not start a long job.


class KnightTab(GridTab):
    def __init__(self, exporter: Exporter, size: int) -> None:
        super().__init__(exporter, "knightTable", tr("Knight table"))
        self.size_box = self.watch(NumberBox(tr("The board size"), MIN_SIZE, MAX_SIZE))
        self.size_box.setObjectName("knightSize")
        self.size_box.setValue(size)
        self.filler = TableFiller(self)
        self.long_jobs = [self.filler.jobs]
        self.route = RoutePanel(exporter)
        self.state_label = QLabel()
        self.state_label.setForegroundRole(MUTED)
        self.state_label.setMinimumWidth(1)
        self.resume = button(tr("Resume"), self.filler.fill)
        self.longest = button("", self.go_to_longest, tr("Go to the longest route"))
        self.footer.addWidget(self.longest)
        self.glance = Paragraph()
        picture = button(tr("Export picture…"), self.export_picture)
        whole_table = panel(
            column(Heading(tr("The whole table")), self.overview, self.glance, picture)
        )
        self.side_switch = Switch([tr("&Board"), tr("&Overview")])
        self.side_switch.buttons[0].toggled.connect(self.route.setVisible)
        self.side_switch.buttons[1].toggled.connect(whole_table.setVisible)
        self.view.corner.setText("a\\b")
        size_label = label_for(tr("Board &size"), self.size_box)
        self.arrange(
            [size_label, self.size_box, self.state_label, self.resume],
            [self.side_switch, self.route, whole_table],
            side_width=40,
        )
        whole_table.hide()
        self.size_box.valueChanged.connect(self._open)
        self.view.scrolled.connect(self._follow_scroll)
        self.view.picked.connect(self._show_piece)
        self.filler.changed.connect(self._show_progress)
        self.filler.jobs.failed.connect(self.notice.complain)
        for runner in (exporter.jobs, exporter.clipboard_jobs):
            runner.ticked.connect(self.filler.take_stock)
        self._open(size, _PATIENCE_AT_START)

    def go_to_longest(self) -> None:
        if (summary := self.filler.summary) and summary.longest_at:
            self.view.go_to(summary.longest_at)

    def describe_cell(self, cell: Cell) -> str:
        moves = int(self.filler.table.cells[cell])
        answers = {PENDING: tr("not computed yet"), UNREACHABLE: tr("no route")}
        answer = answers.get(moves, counted(moves, tr("move"), tr("moves")))
        return tr("a = {a}, b = {b}: {answer}", a=cell[0] + 1, b=cell[1] + 1, answer=answer)

    def zoom(self, steps: int) -> None:
        if self.route.board.hasFocus():
            self.route.board.zoom(steps)
        else:
            super().zoom(steps)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Leave the board's controls in sight below it.
        side = max(200, min(int(self.width() * 0.36), self.height() - 330))
        for picture in (self.route.board, self.overview):
            picture.setFixedHeight(side)

    def _open(self, size: int, patience: float = PATIENCE_SECONDS) -> None:
        self.notice.say()
        try:
            self.filler.open(size)
        except MemoryError as error:
            self.size_box.show_value(self.filler.table.size, MAX_SIZE)
            self.notice.complain(str(explain(error)))
            return
        self.file_name = f"knight-table-{size}"
        self.show_grid(self.filler.table, KnightLook.up_to(size))
        self._follow_scroll()
        self.filler.fill(patience)
        trip = self.route.scene.trip
        a, b = (trip.a, trip.b) if 1 < max(trip.a, trip.b) < size else (1, min(2, size - 1))
        self.route.show_piece(size, a, b)
        self.view.mark_current((a - 1, b - 1))

    def _follow_scroll(self) -> None:
        if self.model.grid is self.filler.table:
            self.filler.look_at(self.view.cell_geometry().region)

    def _show_piece(self) -> None:
        if cell := self.view.current_cell():
            self.route.show_piece(self.filler.table.size, cell[0] + 1, cell[1] + 1)

    def _show_progress(self) -> None:
        filler, summary = self.filler, self.filler.summary
        longest = max(1, summary.longest if summary else 0)
        is_done = filler.state is State.DONE
        self.show_look(KnightLook.up_to(longest if is_done else max(longest, filler.table.size)))
        self.describe_selection()
        self._show_state()
        self._show_summary(summary if summary and summary.longest_at else None, is_done)

    def _show_summary(self, summary: Summary | None, is_done: bool) -> None:
        self.longest.setEnabled(summary is not None)
        template = tr("Lon&gest: {moves}") if is_done else tr("Lon&gest so far: {moves}")
        moves = counted(summary.longest, tr("move"), tr("moves")) if summary else "…"
        self.longest.setText(template.format(moves=moves))
        if not summary:
            self.glance.say()
            return
        template = (
            tr("{share:.1%} of the {count:,} cells have a route. The longest takes {moves}.")
            if is_done
            else tr("{share:.1%} of the {count:,} cells computed so far have a route.")
        )
        share = summary.reachable / summary.known
        self.glance.say(template.format(share=share, count=summary.known, moves=moves))

    def _show_state(self) -> None:
        state = self.filler.state
        text = tr("Fewest moves from corner to corner for each (a, b) knight")
        if state is State.PAUSED:
            text = tr("Paused, with some cells not computed.")
        elif state is State.VIEW_ONLY:
            time = duration_text(self.filler.seconds_left or 0)
            text = tr("Computing what you view. The rest would take about {time}.", time=time)
        self.state_label.setText(text)
        self.resume.setText(tr("&Resume") if state is State.PAUSED else tr("Compute the &rest"))
        self.resume.setVisible(state in (State.PAUSED, State.VIEW_ONLY))
