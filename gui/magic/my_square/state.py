"""Every way to start, edit and keep a square of one's own, none of which loses work."""

from dataclasses import asdict, replace
from functools import partial
from typing import Any

from magicknight.core.grid import Grid
from magicknight.core.magic.report import Repair, Report
from magicknight.core.magic.square import MAX_OWN_ORDER, Square
from magicknight.core.numbers import Number, NumberStyle, readable, sentences_in
from magicknight.core.solver.pools import MAX_SOLVER_ORDER
from magicknight.core.text import N_, sentences, shorten, tr, translate, trn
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
from magicknight.gui.magic.my_square.birthday import Birthday, BirthdayLook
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
        kind = replace(SQUARE_DOCUMENT, has_work=self._has_work)
        self.document = Document(self, kind, Draft(Square.blank(3)))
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
    def present(self) -> Birthday | None:
        """The birthday that the square is for, while it has that date and is full and magic."""
        birthday, report = self.presets.birthday, self.check.report
        is_magic = report is not None and report.holds("magic")
        return birthday if birthday and is_magic and birthday.tops(self.draft.square) else None

    @property
    def is_empty(self) -> bool:
        report = self.check.report
        return report is not None and report.blanks == report.order**2

    @property
    def has_blanks(self) -> bool:
        return self.check.report is not None and self.check.report.blanks > 0

    @property
    def caption(self) -> str:
        if self.present:
            return tr("The top row is the date.")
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
        if self.present:
            return tr("Happy birthday!")
        return shorten(self.document.title, 40) + " •" * self.document.has_unsaved_work

    @property
    def summary(self) -> str:
        """What the square is, or else what to do next."""
        if birthday := self.present:
            return tr(
                "A magic square made for {date}. It totals {sum} in all of these ways:",
                date=birthday.date_text,
                sum=sum(birthday.row),
            )
        if self.is_empty:
            return tr("Click a cell and type a number, or pick a famous square from the Gallery.")
        return _what_it_is(self.check.report) if self.check.report else ""

    @property
    def details(self) -> str:
        """What is wrong with the square, or where it stands among its kind."""
        report = self.check.report
        if not report or self.present or not report.is_about_sums:
            return ""
        return sentences(report.faults, report.place_text)

    @property
    def subheading(self) -> str:
        target, product, power, *_ = sums_of(self.shown.look) or Sums(None)
        if power == 2:
            return tr("The edges add up the squared numbers")
        if product is not None:
            return tr("The edges show each line's product")
        if target is None:
            return ""
        if self.check.report and self.check.report.holds("magic"):
            return tr("Magic sum {sum}", sum=readable(target, self.style))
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
        if self.has_blanks:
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

    def _has_work(self, draft: Draft) -> bool:
        """Return whether the user has changed a number. What the solver filled in is no work."""
        saved = self.document.origin.saved
        if not isinstance(saved, Draft):
            return True
        return draft.square is not saved.square and draft.own_square is not saved.own_square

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
        if self.check.chosen or self.check.pattern:
            self.check.choose(None)
        self.editing.present((0, 0), note, takes_focus=takes_focus)
        if self.present:  # It is to be looked at, not typed in.
            self.shown.select(None, None)

    def _on_refused(self, problem: str) -> None:
        self.come_to_front()
        self.show_error(problem)

    def _on_restored(self, details: dict[str, Any]) -> None:
        self.presets.restore(Birthday.from_json(details.get("birthday")))
        self.solving.set_rules(**asdict(Rules.from_json(details.get("rules"))))
        self._on_loaded()

    def _follow_rules(self) -> None:
        birthday = self.presets.birthday  # It comes and goes with its rules.
        self.document.keep_details(
            {"rules": self.solving.rules.to_json(), "birthday": birthday and birthday._asdict()}
        )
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
        square, birthday = self.draft.square, self.present
        found, repair = self.comparing.found, self.repair
        self.check.special = birthday.ways(square) if birthday else None
        look = self.check.make_look(square, self._target())
        if birthday and not found:
            lit = look.spotlight.cells if look.spotlight else ()
            self.shown.set_look(
                BirthdayLook(look.scale, look.characters, birthday.month_first, lit, sums=look.sums)
            )
            return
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
        birthday = self.presets.birthday
        if not (birthday and birthday.tops(self.draft.square)):
            return question
        return question._replace(
            title=tr("Birthday square"),
            marked=frozenset((0, column) for column in range(self.draft.square.order)),
            note=tr("The top row is the date."),
        )

    def _figure(self, grid: Grid, look: Look) -> Figure:
        title = tr("Square of order {order:,}", order=grid.shape[0])
        return grid_figure(SQUARE_DOCUMENT.file_name(self.draft), title, tr("number"), grid, look)


def _what_it_is(report: Report) -> str:
    if report.blanks:
        return trn("{count:,} cell to fill.", "{count:,} cells to fill.", report.blanks)
    if report.holds("magic"):
        if report.holds("normal"):
            return tr(
                "A magic square of the numbers {first} to {last}.",
                first=1,
                last=readable(report.order**2),
            )
        if report.holds("distinct"):
            return tr("A magic square, and all its numbers are different.")
        return tr("A magic square, in which some numbers repeat.")
    if report.holds("semimagic"):
        return tr("A semi-magic square: its rows and columns have the same sum.")
    if report.holds("knight_tour"):
        return tr("A knight's tour: a chess knight can hop from each number to the next.")
    if report.holds("multiplicative"):
        return tr("A multiplication square: every line multiplies to the same number.")
    return tr("Not a magic square yet: its lines have different sums.")
