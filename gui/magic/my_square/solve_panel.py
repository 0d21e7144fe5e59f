"""Solving, counting, browsing solutions and taking hints."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from magicknight.core.errors import InputError
from magicknight.core.formats.pieces import read_value
from magicknight.core.numbers import Number
from magicknight.core.progress import Progress
from magicknight.core.solver.deductions import Deduction
from magicknight.core.solver.hints import hint, require_no_slip
from magicknight.core.solver.pools import AnyNumbers, Choice, Progression, parse_choice, resolve
from magicknight.core.solver.solve import DEFAULT_SECONDS, Outcome, solve
from magicknight.core.text import tr
from magicknight.gui.magic.my_square.draft import Document, Draft
from magicknight.gui.state.jobs import JobRunner
from magicknight.gui.widgets.labels import Paragraph, label_for
from magicknight.gui.widgets.layouts import STRETCH, button, column, form, panel, row
from magicknight.gui.widgets.number_box import NumberBox
from magicknight.gui.widgets.section import Section

T = TypeVar("T")
BROWSABLE_SOLUTIONS = 10_000
_NORMAL, _LISTED, _ANY = 1, 2, 3  # Places in the menu of number kinds.


class SolvePanel(QWidget):
    hinted = Signal(object)  # The cell.
    rules_changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._seen = document.draft
        self._puzzle: Draft | None = None  # What the solutions on show are solutions of.
        self._outcome: Outcome | None = None
        self.jobs = JobRunner(self)
        self.message = Paragraph()
        self.hint_button = button(tr("H&int"), self.give_hint)
        self.solve_button = button(tr("&Solve"), lambda: self.run_solver(count_all=False))
        self.count_button = button(tr("Coun&t"), lambda: self.run_solver(count_all=True))
        self.count_button.setToolTip(tr("Count the solutions, and browse them"))
        self.browser = NumberBox(tr("The solution"), 1, 1)
        self.browsing = panel(
            row(label_for(tr("Show solution"), self.browser), self.browser, STRETCH)
        )
        self.kind = QComboBox()
        self.kind.addItems(
            [tr("Automatic"), tr("1 to n²"), tr("Progression or list"), tr("Any numbers")]
        )
        self.numbers = QLineEdit(placeholderText=tr("first:step, or 2, 3, 5, …"))
        self.numbers.setEnabled(False)
        self.total = QLineEdit(placeholderText=tr("optional"))
        self.seconds = NumberBox(tr("The time limit"), 1, 3600)
        self.seconds.setValue(int(DEFAULT_SECONDS))
        fields = {
            tr("Fill with"): self.kind,
            tr("Numbers"): self.numbers,
            tr("Magic sum"): self.total,
            tr("Seconds"): self.seconds,
        }
        buttons = row(self.hint_button, self.solve_button, self.count_button)
        self.options = Section(tr("Solver options"), panel(form(fields)))
        self.setLayout(column(buttons, self.message, self.browsing, self.options))
        self.browsing.hide()
        self.jobs.failed.connect(self.message.complain)
        self.jobs.cancelled.connect(lambda: self.message.say(tr("Cancelled.")))
        for box in (self.browser, self.seconds):
            box.rejected.connect(self.message.complain)
        self.browser.valueChanged.connect(self._show_solution)
        for signal in (
            self.kind.currentIndexChanged,
            self.numbers.textChanged,
            self.total.textChanged,
        ):
            signal.connect(self._change_rules)
        document.changed.connect(self._follow_document)

    def wanted_sum(self) -> Number | None:
        """Return the magic sum that the options and the clues imply, if they do."""
        try:
            return resolve(self._document.draft.square, *self._rules()).total
        except InputError:
            return None

    def run_solver(self, *, count_all: bool) -> None:
        puzzle, seconds = self._puzzle or self._document.draft.as_set(), self.seconds.value()

        def search(numbers: Choice | None, total: Number | None, progress: Progress) -> Outcome:
            keep = BROWSABLE_SOLUTIONS if count_all else 2
            return solve(
                puzzle.square,
                numbers,
                total,
                count_all=count_all,
                keep=keep,
                seconds=seconds,
                progress=progress,
            )

        self._search(search, lambda outcome: self._show_outcome(puzzle, outcome))

    def give_hint(self) -> None:
        draft = self._document.draft

        def search(numbers: Choice | None, total: Number | None, progress: Progress) -> Deduction:
            if draft.locked:
                require_no_slip(draft.as_set().square, draft.square, progress)
            return hint(draft.square, numbers, total, progress)

        self._search(search, self._show_hint)

    def _search(
        self,
        search: Callable[[Choice | None, Number | None, Progress], T],
        show: Callable[[T], None],
    ) -> None:
        if self.kind.currentIndex() or self.total.text():
            self.options.header.setChecked(True)  # What bears on the answer must be in sight.
        try:
            numbers, total = self._rules()
        except InputError as error:
            self.message.complain(str(error))
            return

        def work(progress: Progress) -> T:
            progress.begin(tr("Searching"))
            return search(numbers, total, progress)

        self.message.say(tr("Searching…"))
        self.jobs.start(work, show)

    def _rules(self) -> tuple[Choice | None, Number | None]:
        if self._document.draft.locked:
            return Progression(), None
        total = read_value(self.total.text())
        if self.kind.currentIndex() == _LISTED:
            return parse_choice(self.numbers.text()), total
        choices: dict[int, Choice] = {_NORMAL: Progression(), _ANY: AnyNumbers()}
        return choices.get(self.kind.currentIndex()), total

    def _show_outcome(self, puzzle: Draft, outcome: Outcome) -> None:
        self.message.say(outcome.summary())
        self.browsing.setVisible(len(outcome.solutions) > 1)
        if outcome.solutions and puzzle.square.blanks():
            self.browser.show_value(1, len(outcome.solutions))
            if not self._puzzle:  # One undo goes back to the puzzle, however many are looked at.
                self._document.mark_step(tr("solving"))
            self._outcome, self._puzzle = outcome, puzzle
            self._show_solution(1)
        elif self._puzzle:  # What is on show was a solution under other rules.
            self._seen = puzzle
            self._document.amend(puzzle)

    def _show_solution(self, number: int) -> None:
        if self._outcome and self._puzzle:
            solution = self._outcome.solutions[number - 1]
            self._seen = self._puzzle.filled(
                {c: solution.value(c) for c in self._puzzle.square.blanks()}
            )
            self._document.amend(self._seen)

    def _show_hint(self, deduction: Deduction) -> None:
        filled = self._document.draft.filled({deduction.cell: deduction.value})
        self._document.change(filled, tr("hint"))
        self.message.say(deduction.explanation)
        self.hinted.emit(deduction.cell)

    def _change_rules(self) -> None:
        self.numbers.setEnabled(self.kind.currentIndex() == _LISTED)
        self.jobs.drop()
        self.message.say()
        self.browsing.hide()
        self.rules_changed.emit()

    def _follow_document(self) -> None:
        draft = self._document.draft
        if draft is not self._seen:
            self.jobs.drop()
            self._seen, self._puzzle, self._outcome = draft, None, None
            self.message.say()
            self.browsing.hide()
            self.options.setVisible(not draft.locked)
