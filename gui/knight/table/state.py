"""The board size, the table as it fills, and the piece that is chosen in it."""

from dataclasses import replace
from pathlib import Path

from magicknight.core.errors import explain
from magicknight.core.grid import Grid
from magicknight.core.knight.board.routes import Trip
from magicknight.core.knight.table import MAX_SIZE, MIN_SIZE, PENDING, Summary
from magicknight.core.text import duration_text, sentences, tr, trn
from magicknight.gui.drawing.figure import Figure
from magicknight.gui.drawing.grid_figure import grid_figure
from magicknight.gui.drawing.look import Look
from magicknight.gui.knight.phase import Phase
from magicknight.gui.knight.route_search import RouteSearch
from magicknight.gui.knight.scene import Scene
from magicknight.gui.knight.table.comparing import TableComparing
from magicknight.gui.knight.table.filler import PATIENCE_SECONDS, TableFiller
from magicknight.gui.knight.table.look import KnightLook
from magicknight.gui.knight.wording import route_heading
from magicknight.gui.state.changes import one_change
from magicknight.gui.state.commands import Command, Commands
from magicknight.gui.state.grid import ShownGrid
from magicknight.gui.state.handovers import ShowPiece, ShowTrip
from magicknight.gui.state.mode import ModeState, SizeRange
from magicknight.gui.state.session import Session
from magicknight.gui.state.settings import Setting

SIZE = Setting("size", 8, range(MIN_SIZE, MAX_SIZE + 1))
_PATIENCE_AT_START = 1.0  # A remembered size must not start a long job.
_LARGEST_CHESSBOARD = 21  # Beyond it, the small board has no room to number the moves.


class TableState(ModeState):
    has_slider = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.shown = ShownGrid(self, self._figure)
        self.filler = TableFiller(self)
        self.route = RouteSearch(self)
        self.comparing = TableComparing(self.shown, self.filler)
        self.shown.selection_changed.connect(self._find_route)
        self.shown.scrolled.connect(self.filler.look_at)
        self.filler.changed.connect(self._restyle)
        self.filler.jobs.failed.connect(self.show_error)
        self.filler.keeper.reported.connect(session.reported)
        self.comparing.changed.connect(self._restyle)
        self.route.changed.connect(self.changed)
        session.exporting.connect(self.filler.take_stock)
        session.shutting_down.connect(self.filler.keeper.shut_down)
        self.set_size(session.settings[SIZE], _PATIENCE_AT_START)

    @property
    def caption(self) -> str:
        return self.phase_text or tr(
            "Each cell is one jumping piece. Its number is the fewest moves from corner to "
            "corner of the {n} × {n} board.",
            n=self.size.value,
        )

    @property
    def status(self) -> str:
        if not (cell := self.shown.current):
            return ""
        moves, piece = int(self.filler.table.cells[cell]), self.shown.look.position(cell)
        if moves == PENDING:
            return tr("{piece}: not computed yet", piece=piece)
        return route_heading(piece, moves)

    @property
    def piece(self) -> tuple[int, int]:
        """The a and b of the current cell."""
        row, column = self.shown.current or (0, 0)
        return row + 1, column + 1

    @property
    def scene(self) -> Scene:
        """The route of the chosen piece. Where squares are too small to see, over a map."""
        return replace(self.route.scene, colours_distances=self.size.value > _LARGEST_CHESSBOARD)

    @property
    def scene_key(self) -> str:
        scene = self.scene
        if scene.is_confined:
            return tr("The squares it can reach are coloured.")
        return tr("Darker squares take more moves to reach.") if scene.scale else ""

    @property
    def size(self) -> SizeRange:
        return SizeRange(self.filler.table.size, MIN_SIZE, MAX_SIZE)

    @property
    def summary(self) -> Summary | None:
        """What is known of the table, once some cell has a route."""
        summary = self.filler.summary
        return summary if summary and summary.longest_at else None

    @property
    def phase_text(self) -> str:
        if self.filler.phase is Phase.PAUSED:
            return tr("Paused, with some cells not computed.")
        if self.filler.phase is Phase.WAITING:
            time = duration_text(self.filler.seconds_left or 0)
            return tr(
                "Cells are computed as you scroll to them. All the rest would take about {time}.",
                time=time,
            )
        return ""

    @property
    def resume_title(self) -> str:
        return self.filler.phase.resume_title

    @property
    def longest_title(self) -> str:
        if not self.summary or self.filler.phase is not Phase.DONE:
            return tr("Lon&gest so far")
        moves, ties = self.summary.longest, self.summary.longest_ties
        if len(ties) == 1:
            return trn("Lon&gest: {count:,} move", "Lon&gest: {count:,} moves", moves)
        return trn(
            "Lon&gest: {count:,} move ({place} of {ties})",
            "Lon&gest: {count:,} moves ({place} of {ties})",
            moves,
            place=ties.index(self.shown.current) + 1 if self.shown.current in ties else 1,
            ties=len(ties),
        )

    @property
    def overview_text(self) -> str:
        if not (summary := self.summary):
            return ""
        share = summary.reachable / summary.known
        if self.filler.phase is not Phase.DONE:
            return trn(
                "{share:.1%} of the {count:,} cell computed so far have a route.",
                "{share:.1%} of the {count:,} cells computed so far have a route.",
                summary.known,
                share=share,
            )
        routes = trn(
            "{share:.1%} of the {count:,} cell have a route.",
            "{share:.1%} of the {count:,} cells have a route.",
            summary.known,
            share=share,
        )
        longest = trn(
            "The longest takes {count:,} move.",
            "The longest takes {count:,} moves.",
            summary.longest,
        )
        return sentences(routes, longest)

    def commands(self) -> Commands:
        return self.shown.commands() | {
            Command.COMPARE: self.comparing.ask,
            Command.PASTE: self.comparing.paste,
            Command.CLEAR_CACHE: self.filler.keeper.clear,
        }

    def take_file(self, path: Path, *, is_dropped: bool) -> bool:
        if is_dropped:
            self.comparing.start(path)
        return is_dropped

    def take_dropped_text(self, text: str) -> bool:
        self.comparing.start(text)
        return True

    @one_change()
    def set_size(self, size: int, patience: float = PATIENCE_SECONDS) -> None:
        is_other_size = size != self.size.value
        try:
            self.filler.open(size)
        except MemoryError as error:
            self.show_error(str(explain(error)))
            return
        self.session.settings[SIZE] = size
        self.dismiss()
        if is_other_size and self.comparing.forget():
            self.show_notice(tr("The comparison has ended, because the board size has changed."))
        ordinary_knight = 0, min(1, size - 2)  # If it fits.
        self.shown.set_grid(self.filler.table, ordinary_knight)
        self.filler.fill(patience)

    def take(self, handover: object) -> None:
        assert isinstance(handover, ShowPiece)
        size, a, b = handover
        self.set_size(size)
        self.come_to_front()
        if max(a, b) < self.size.value:
            self.shown.go_to((a - 1, b - 1))
            self.request_focus()

    def open_in_board(self) -> None:
        self.session.hand_over(ShowTrip(self.route.trip))

    def go_to_longest(self) -> None:
        """Go to a piece with the longest route, or from one such piece to the next."""
        if ties := self.summary.longest_ties if self.summary else ():
            later = ties[ties.index(self.shown.current) + 1 :] if self.shown.current in ties else ()
            self.shown.go_to((later or ties)[0])

    def _figure(self, grid: Grid, look: Look) -> Figure:
        title = tr(
            "Fewest moves of the (a, b) knight across the {n} × {n} board", n=self.size.value
        )
        return grid_figure(f"knight-table-{self.size.value}", title, tr("moves"), grid, look)

    def _find_route(self) -> None:
        self.route.show_trip(Trip.across(self.size.value, *self.piece))

    def _restyle(self) -> None:
        longest = self.summary.longest if self.summary else 1
        is_done = self.filler.phase is Phase.DONE
        look = KnightLook.up_to(longest if is_done else max(longest, self.size.value), is_done)
        self.shown.set_look(replace(look, differences=self.comparing.found))
