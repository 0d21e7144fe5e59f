"""Every way to start, edit and keep a square of one's own, none of which loses work."""

from dataclasses import asdict, replace
from functools import partial
from typing import Any

from magicknight.core.grid import Grid
from magicknight.core.magic.report import Repair
from magicknight.core.magic.square import MAX_OWN_ORDER, Square
from magicknight.core.numbers import Number, NumberStyle, readable, sentences_in
from magicknight.core.solver.pools import MAX_SOLVER_ORDER
from magicknight.core.text import N_, sentences, shorten, tr, translate
from magicknight.gui.drawing.figure import Figure
from magicknight.gui.drawing.grid_figure import grid_figure
from magicknight.gui.drawing.look import Look
from magicknight.gui.magic.check import SelectionTotal, SquareCheck, SquareComparing
from magicknight.gui.magic.commands import square_command_titles, square_commands
from magicknight.gui.magic.editing import (
    RESTYLING,
    SquareEditing,
)
from magicknight.gui.magic.looks import Sums, sums_of
from magicknight.gui.magic.my_square.draft import SQUARE_DOCUMENT, Draft
from magicknight.gui.magic.my_square.importer import Importer
from magicknight.gui.magic.my_square.presets import Presets
from magicknight.gui.magic.my_square.rules import Rules
from magicknight.gui.magic.my_square.solving import Solving
from magicknight.gui.magic.my_square.transforms import Transforms
from magicknight.gui.magic.question import Question
from magicknight.gui.state.commands import BACK, Command, Commands, CommandTitles
from magicknight.gui.state.document import Document
from magicknight.gui.state.document_kind import Edit
from magicknight.gui.state.grid import ShownGrid
from magicknight.gui.state.handovers import (
    FindPositiveSquare,
    OpenFamousSquare,
    OpenFile,
    OpenSquare,
    PasteSquare,
)
from magicknight.gui.state.history import Origin
from magicknight.gui.state.mode import ModeState, SizeRange
from magicknight.gui.state.session import Session
from magicknight.gui.state.settings import ORDER

_REPAIRING = Edit(N_("&Undo repair"), N_("&Redo repair"))


class MySquareState(ModeState):
    whiteboard_commands = (BACK, Command.HINT)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.document = Document(self, SQUARE_DOCUMENT, Draft(Square.blank(3)))
        self.shown = ShownGrid(self, self._figure)
        self.check = SquareCheck(self.shown)
        self.total = SelectionTotal(self.shown)
        self.comparing = SquareComparing(self.shown)
        self.editing = SquareEditing(
            self.shown,
            self.document,
            with_values=lambda values, written: self.draft.typed(values, written),
            without=lambda region: self.draft.cleared(region),
            on_block_pasted=lambda text: self.importer.offer_cells_of(text),
        )
        self.solving = Solving(self, self.document)
        self.presets = Presets(self, self.document, self.solving, session.prompts)
        self.importer = Importer(self, self.document, session.prompts)
        self.transforms = Transforms(self, self.document, self.check)
        self.document.changed.connect(self._follow_document)
        self.document.restored.connect(self._on_restored)
        self.check.changed.connect(self._restyle)
        self.comparing.changed.connect(self._restyle)
        self.importer.changed.connect(self.changed)
        self.importer.arrived.connect(self._on_loaded)
        self.importer.refused.connect(self._on_refused)
        self.presets.arrived.connect(self._on_loaded)
        self.solving.changed.connect(self.changed)
        self.solving.rules_changed.connect(self._follow_rules)
        self.solving.hinted.connect(self.shown.go_to)

    @property
    def draft(self) -> Draft:
        return self.document.content

    @property
    def caption(self) -> str:
        return sentences(
            tr("This is your own square, checked as you go."),
            tr("Type numbers into the cells, paste a square, or drop a file here."),
        )

    @property
    def status(self) -> str:
        return self.total.text

    @property
    def big_caption(self) -> str:
        return self.solving.message.text or self.check.chosen_evidence or self.check.verdict.text

    @property
    def size(self) -> SizeRange:
        return SizeRange(self.draft.square.order, 1, MAX_OWN_ORDER)

    @property
    def heading(self) -> str:
        return shorten(self.document.title, 40) + " •" * self.document.is_modified

    @property
    def subheading(self) -> str:
        target, product, power, *_ = sums_of(self.shown.look) or Sums(None)
        if power == 2:
            return tr("The edges show the sums of the squares")
        if product is not None:
            return tr("The edges show each line's product")
        if target is None:
            return ""
        return tr("Lines should total {sum}", sum=readable(target, self.style))

    @property
    def style(self) -> NumberStyle:
        return self.solving.style

    @property
    def repair(self) -> Repair | None:
        """The one edit that makes the square magic, if there is one."""
        return self.check.report.repair if self.check.report else None

    def commands(self) -> Commands:
        offered = square_commands(self.shown, self.set_style, self._question) | {
            **self.editing.commands(),
            Command.NEW_SQUARE: self.start_blank,
            Command.NEW_BIRTHDAY_SQUARE: self.presets.choose_birthday,
            Command.COMPARE: self.comparing.ask,
            Command.PLAY_SQUARE: self.solving.play,
        }
        if self.check.report and self.check.report.blanks:
            offered[Command.HINT] = self.solving.give_hint
        return offered

    def command_titles(self) -> CommandTitles:
        return square_command_titles(self.shown) | self.document.command_titles()

    def enter(self) -> None:
        if not self.shown.grid:
            self.document.start(Draft(Square.blank(self._order_for_blank())))
            self.shown.select((0, 0), None)

    def take(self, handover: object) -> None:
        match handover:
            case OpenFile(path):
                self.importer.open(path)
            case PasteSquare(text):
                self.importer.paste(text)
            case OpenFamousSquare(famous):
                self._start(Draft(famous.square), Origin(famous.name), translate(famous.history))
            case OpenSquare(grid, style):
                self.document.loading.start(
                    partial(Square.copy_of, grid),
                    lambda square: self._start(Draft(square, style=style)),
                )
            case FindPositiveSquare(order, total):
                self.presets.find_positive(order, total)

    def set_size(self, size: int) -> None:
        self._start(Draft(Square.blank(size)), takes_focus=False)

    def start_blank(self) -> None:
        self._start(Draft(Square.blank(self._order_for_blank())))

    def set_style(self, style: NumberStyle) -> None:
        self.document.change(self.draft.styled(style), RESTYLING)

    def show_repair(self) -> None:
        """Go to the cell to change, or to each of the two in turn."""
        if cells := list(self.repair.changes) if self.repair else []:
            self.shown.go_to(cells[-1] if self.shown.current == cells[0] else cells[0])

    def apply_repair(self) -> None:
        if repair := self.repair:
            self.editing.enter_values(repair.changes, _REPAIRING)
            self.request_focus()  # The button that had the focus has gone.

    def dismiss(self) -> None:
        self.solving.dismiss_error()
        super().dismiss()

    def _order_for_blank(self) -> int:
        if self.is_current and self.shown.grid:
            return self.size.value
        constructed = self.session.settings[ORDER]
        return constructed if 3 <= constructed <= MAX_SOLVER_ORDER else 3

    def _start(
        self,
        draft: Draft,
        origin: Origin | None = None,
        note: str = "",
        *,
        takes_focus: bool = True,
    ) -> None:
        def begin() -> None:
            self.document.start(draft, origin)
            self._on_loaded(note, takes_focus=takes_focus)

        self.document.confirm_discard(begin)

    def _on_loaded(self, note: str = "", *, takes_focus: bool = True) -> None:
        if self.check.chosen:
            self.check.choose(None)
        self.editing.present((0, 0), note, takes_focus=takes_focus)

    def _on_refused(self, problem: str) -> None:
        self.come_to_front()
        self.show_error(problem)

    def _on_restored(self, details: dict[str, Any]) -> None:
        self.solving.set_rules(**asdict(Rules.from_json(details.get("rules"))))
        self._on_loaded()

    def _follow_rules(self) -> None:
        self.document.keep_details({"rules": self.solving.rules.to_json()})
        self._follow_document()

    def _follow_document(self) -> None:
        if self.shown.grid is not self.draft.square:
            self.show_notice()
            self.comparing.end_for_new_square()
        self.solving.may_have_blanks = any(
            other.options.blank is not None for other in self.importer.alternatives
        )
        self.check.show_square(self.draft.square, self.style, self.solving.wanted_sum())

    def _restyle(self) -> None:
        look = self.check.make_look(self.draft.square, self._target())
        found, repair = self.comparing.found, self.repair
        suspects = tuple(repair.changes) if repair and not found else ()
        self.shown.set_look(
            replace(look, added=self.draft.added, differences=found, suspects=suspects)
        )

    def _target(self) -> Number | None:
        if not (report := self.check.report) or not report.is_about_sums:
            return None
        wanted = self.solving.wanted_sum() if report.blanks else None
        return report.usual_sum if wanted is None else wanted

    def _question(self) -> Question:
        rules = self.solving.rules
        with sentences_in(self.style):
            instruction = rules.instruction()
        question = Question(self.draft.square, *rules.parse(), instruction, rules.require)
        if not self.presets.shows_birthday:
            return question
        return question._replace(
            title=tr("Birthday square"),
            marked=frozenset((0, column) for column in range(self.draft.square.order)),
            note=tr("The top row is the date."),
        )

    def _figure(self, grid: Grid, look: Look) -> Figure:
        title = tr("Square of order {order:,}", order=grid.shape[0])
        return grid_figure(SQUARE_DOCUMENT.file_name(self.draft), title, tr("number"), grid, look)
