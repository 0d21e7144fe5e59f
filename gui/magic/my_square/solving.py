"""Solving, counting, browsing solutions and taking hints."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Signal

from magicknight.core.errors import InputError
from magicknight.core.formats.writing.csv_writing import export_grids
from magicknight.core.formats.writing.options import WriteOptions
from magicknight.core.magic.square import Square
from magicknight.core.numbers import Number, NumberStyle, sentences_in
from magicknight.core.progress import Progress
from magicknight.core.puzzles.game import Game
from magicknight.core.solver.deductions import Deduction
from magicknight.core.solver.hints import hint
from magicknight.core.solver.pools import MAX_SOLVER_ORDER, AnyNumbers, Choice, Progression, resolve
from magicknight.core.solver.solve import Outcome, Verdict, each_solution, solve
from magicknight.core.text import Message, sentences, tr
from magicknight.gui.magic.editing import HINTING, SOLVING
from magicknight.gui.magic.my_square.draft import Draft, Solved
from magicknight.gui.magic.my_square.rules import Rules
from magicknight.gui.state.changes import one_change
from magicknight.gui.state.document import Document
from magicknight.gui.state.handovers import PlayGame
from magicknight.gui.state.mode import ModeState
from magicknight.gui.state.session import Session

T = TypeVar("T")
BROWSABLE_SOLUTIONS = 10_000


class Solving(QObject):
    changed = Signal()
    rules_changed = Signal()
    hinted = Signal(object)  # The cell.

    def __init__(self, mode: ModeState, document: Document[Draft]) -> None:
        super().__init__(mode)
        self._session, self._document = mode.session, document
        self.rules = Rules()
        self.message = Message()
        self.may_have_blanks = False  # Whether the reader offers to take zeros for blanks.
        self.jobs = mode.session.long_job_runner(self)
        self.jobs.failed.connect(self.show_error)
        self.jobs.cancelled.connect(self._note_cancelled)
        document.changed.connect(self.forget_answer)
        mode.rewording.connect(self.forget_answer)

    @property
    def solved(self) -> Solved | None:
        """The solution on show, if it was found under the present rules."""
        solved = self._document.content.solved
        return solved if solved and solved.rules == self.rules else None

    @property
    def shows_solution(self) -> bool:
        return self._document.content.solved is not None

    @property
    def shows_outdated_solution(self) -> bool:
        """Whether the rules have changed since the solution on show was found."""
        return self.shows_solution and not self.solved

    @property
    def style(self) -> NumberStyle:
        """That of the square's own numbers, or failing that of the rules."""
        return self._document.content.style or self.rules.style or NumberStyle.DECIMALS

    @property
    def can_list(self) -> bool:
        return self.solved is not None and self.solved.outcome.can_be_listed

    @property
    def offers_symmetry(self) -> bool:
        """Whether leaving out turned and mirrored copies is chosen, or may matter."""
        last = self._document.content.solved  # Under any rules, so that the choice stays put.
        is_several = last is not None and last.outcome.count > 1 and not last.outcome.freedom
        return is_several or self.rules.up_to_symmetry

    def wanted_sum(self) -> Number | None:
        """Return the magic sum that the rules and the clues imply, if they do."""
        try:
            return resolve(self._document.content.square, *self.rules.parse()).total
        except InputError:
            return None

    @one_change()
    def set_rules(self, **changes: Any) -> None:  # noqa: ANN401
        """Change some fields of the Rules."""
        self.rules = replace(self.rules, **changes)
        self.forget_answer()
        self.rules_changed.emit()

    def set_required(self, name: str, is_required: bool) -> None:
        """Demand the property `name`, a key of REQUIREMENTS, or stop demanding it."""
        require = self.rules.require
        self.set_rules(require=require | {name} if is_required else require - {name})

    def set_up_to_symmetry(self, is_on: bool) -> None:
        """Leave out turned and mirrored copies, or not, and count again if a solution is shown."""
        self.set_rules(up_to_symmetry=is_on)
        if self._document.content.solved:
            self.count()

    def export_all(self) -> None:
        if self.solved and self.can_list:
            _export_all(self.solved, self.style, self._session)

    def solve(self, *, count_all: bool = False) -> None:
        question, rules = self._document.content.question, self.rules

        def search(numbers: Choice | None, total: Number | None, progress: Progress) -> Outcome:
            ask = partial(
                solve,
                question.square,
                total=total,
                require=rules.require,
                up_to_symmetry=rules.up_to_symmetry,
                seconds=rules.seconds,
                progress=progress,
            )
            count = partial(ask, count_all=True, keep=BROWSABLE_SOLUTIONS)
            if count_all:
                return count(numbers)
            # If it happens to have found them all, counting puts them in the order of the export.
            outcome = ask(numbers)
            return count(outcome.pool.positive or numbers) if outcome.can_be_listed else outcome

        self._search(search, lambda outcome: self.show_outcome(question, outcome))

    def count(self) -> None:
        self.solve(count_all=True)

    def show_solution(self, number: int) -> None:
        if solved := self.solved:
            self._show(solved._replace(number=number))

    def give_hint(self) -> None:
        square, require = self._document.content.square, self.rules.require

        def search(numbers: Choice | None, total: Number | None, progress: Progress) -> Deduction:
            return hint(square, numbers, total, progress=progress, require=require)

        self._search(search, self._show_hint)

    def play(self) -> None:
        """Make a game of the square and the rules, unless it is known to have no solution."""
        square, rules, style = self._document.content.question.square, self.rules, self.style
        if square.order > MAX_SOLVER_ORDER:
            self.show_error(
                tr(
                    "Play takes squares up to order {limit}. You can still fill this one in here.",
                    limit=MAX_SOLVER_ORDER,
                )
            )
            return
        if not square.blanks():
            self.show_error(tr("There is no blank to fill. Clear some cells first."))
            return

        def search(
            numbers: Choice | None, total: Number | None, progress: Progress
        ) -> tuple[Game, Verdict]:
            if titles := rules.required_titles:
                raise InputError(
                    tr(
                        "Play can't ask for these: {properties}. Untick them in Solver options.",
                        properties=", ".join(titles),
                    )
                )
            outcome = solve(square, numbers, total, seconds=rules.seconds, progress=progress)
            if outcome.verdict is Verdict.NONE:
                raise InputError(sentences(tr("This square can't be played."), outcome.summary()))
            if outcome.pool.is_primes:  # The player gets those of one solution to place.
                if not outcome.solutions:
                    raise InputError(outcome.summary())
                numbers = sorted(outcome.solutions[0].filled().values())
                outcome = solve(square, numbers, total, seconds=rules.seconds, progress=progress)
            if numbers is None:
                endless = outcome.pool.positive or AnyNumbers()
                numbers = Progression() if outcome.pool.numbers else endless
            return Game(square, numbers, total, style=style), outcome.verdict

        def begin(found: tuple[Game, Verdict]) -> None:
            game, verdict = found
            notes = {
                Verdict.SEVERAL: tr("This puzzle has more than one answer. Any of them will do."),
                Verdict.UNDECIDED: tr("The solver ran out of time, so this may have no answer."),
            }
            self.forget_answer()
            self._session.hand_over(PlayGame(game, notes.get(verdict, "")))

        self._search(search, begin)

    def show_error(self, text: str) -> None:
        self._show_message(Message.error(text))

    def dismiss_error(self) -> None:
        if self.message.is_error:
            self._show_message(Message())

    @one_change()
    def _search(
        self,
        search: Callable[[Choice | None, Number | None, Progress], T],
        show: Callable[[T], None],
    ) -> None:
        try:
            numbers, total = self.rules.parse()
        except InputError as error:
            self.show_error(str(error))
            return

        def work(progress: Progress) -> T:
            progress.begin(tr("Searching"))
            return search(numbers, total, progress)

        self.jobs.start(sentences_in(self.style)(work), show)
        self._show_message(Message(tr("Searching…")))

    def show_outcome(self, question: Draft, outcome: Outcome) -> None:
        """Show what the solver found for `question` under the present rules."""
        if outcome.solutions and question.square.blanks():
            self._show(Solved(question, self.rules, outcome, 1))
        else:  # What is on show may be a solution under other rules.
            self._document.change(question, SOLVING)
            is_doubtful = self.may_have_blanks and not outcome.solutions
            advice = tr("If the zeros mean empty cells, say so with the button above.")
            self._show_message(Message(sentences(outcome.summary(), advice if is_doubtful else "")))

    def _show(self, solved: Solved) -> None:
        # One undo goes back to the question, however many solutions were looked at.
        continues = self._document.content.solved is not None
        self._document.change(
            Draft.showing(solved).styled(self._document.content.style or self.rules.style),
            SOLVING,
            continues=continues,
        )

    def _show_hint(self, deduction: Deduction) -> None:
        filled = self._document.content.filled({deduction.cell: deduction.value})
        self._document.change(filled, HINTING)
        self._show_message(Message(deduction.explanation))
        self.hinted.emit(deduction.cell)

    def forget_answer(self) -> None:
        """A search under way, and the last answer, were about another square or other rules."""
        self.jobs.drop()
        self._show_message(Message(self._summary(self.solved) if self.solved else ""))

    def _summary(self, solved: Solved) -> str:
        """Word the outcome anew, as the style may have been switched since."""
        with sentences_in(self.style):
            pool = resolve(solved.question.square, *solved.rules.parse())
        used = solved.outcome.pool  # The solver may have narrowed the choice.
        is_same = (pool.numbers, pool.positive) == (used.numbers, used.positive)
        return replace(solved.outcome, pool=pool if is_same else used).summary()

    def _note_cancelled(self) -> None:
        self._show_message(Message(tr("Cancelled.")))

    def _show_message(self, message: Message) -> None:
        self.message = message
        self.changed.emit()


def _export_all(solved: Solved, style: NumberStyle, session: Session) -> None:
    """Ask for a file, and search again on a worker, with no time limit, writing what is found."""
    if path := session.exporter.choose("solutions", {".csv": tr("CSV file")}):
        options = WriteOptions(style=style)
        session.exporter.write(
            path, lambda progress: export_grids(_reported(solved, progress), path, options)
        )


def _reported(solved: Solved, progress: Progress) -> Iterator[Square]:
    rules, expected = solved.rules, solved.expected_count
    progress.begin(tr("Exporting the solutions"))
    numbers, total = rules.parse()
    solutions = each_solution(
        solved.question.square,
        solved.outcome.pool.positive or numbers,  # The solver may have narrowed the choice.
        total,
        require=rules.require,
        up_to_symmetry=rules.up_to_symmetry,
        progress=progress.unwatched(),
    )
    for count, solution in enumerate(solutions, 1):
        yield solution
        progress.report(count / expected)
