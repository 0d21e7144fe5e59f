"""Printing the square on show, with its key if it has blanks and a solution."""

from dataclasses import dataclass, field, replace
from typing import ClassVar

from magicknight.core.errors import InputError
from magicknight.core.magic.square import Square
from magicknight.core.numbers import NumberStyle, readable, sentences_in
from magicknight.core.progress import Progress
from magicknight.core.puzzles.game import Game
from magicknight.core.solver.constraints import REQUIREMENTS
from magicknight.core.solver.pools import AnyNumbers, Progression
from magicknight.core.solver.solve import Verdict, solve
from magicknight.core.text import sentences, tr, translate
from magicknight.gui.magic.exercises import SquareExercise, StepExercise
from magicknight.gui.magic.question import Question
from magicknight.gui.printing.choices import PageChoices, ask_and_send
from magicknight.gui.printing.sheet import Sheet
from magicknight.gui.state.session import Session

MAX_PRINTED_ORDER = 32
_SECONDS_FOR_A_KEY = 5


@dataclass(kw_only=True)
class PrintChoices(PageChoices):
    dialog: ClassVar[str] = "printing.dialog:PrintDialog"
    question: Question
    style: NumberStyle = NumberStyle.DECIMALS
    name: str = "magic-square"
    # Copies share this, so that the square is solved only once.
    made: list[Sheet] = field(default_factory=list, compare=False, repr=False)

    @property
    def file_name(self) -> str:
        return f"{self.name}-step-{self.question.step.index}" if self.question.step else self.name

    @property
    def has_blanks(self) -> bool:
        return isinstance(self.question.grid, Square) and bool(self.question.grid.blanks())

    @property
    def has_answers(self) -> bool:
        return self.has_blanks and all(sheet.exercises[0].has_answer for sheet in self.made)

    def sheet(self, progress: Progress) -> Sheet:
        if not self.made:
            square = Square.copy_of(self.question.grid, progress)
            with sentences_in(self.style):
                exercise, notice = self._exercise(square, progress)
            rule = sentences(self.question.note, exercise.rule)
            exercise = replace(exercise, rule=rule, marked=self.question.marked)
            self.made.append(Sheet("", "", [exercise], notice=notice))
        return replace(self.made[0], title=self.title, instruction=self.instruction)

    def _exercise(self, square: Square, progress: Progress) -> tuple[SquareExercise, str]:
        """Return the exercise, and what the teacher should know about its key."""
        if self.question.step:
            return StepExercise.of(square, self.question.step), ""
        if self.has_blanks:
            return self._puzzle(square, progress)
        return SquareExercise(square, self.style, rule=_sum_sentence(square)), ""

    def _puzzle(self, square: Square, progress: Progress) -> tuple[SquareExercise, str]:
        _, numbers, total, rule, require, *_ = self.question
        no_key = tr("There is no answer key.")
        progress.begin(tr("Searching"))
        try:
            outcome = solve(
                square,
                numbers,
                total,
                require=require,
                seconds=_SECONDS_FOR_A_KEY,
                progress=progress,
            )
        except InputError as error:
            rule = tr("Fill the blanks so that every row, column and diagonal has the same total.")
            exercise = SquareExercise(square, self.style, rule=sentences(rule, _demand(require)))
            return exercise, sentences(no_key, str(error))
        if numbers is None:
            numbers = AnyNumbers() if outcome.pool.numbers is None else Progression()
        rule = rule or Game(square, numbers, total, style=self.style).instructions
        exercise = SquareExercise(square, self.style, rule=sentences(rule, _demand(require)))
        if not outcome.solutions:
            return exercise, sentences(no_key, outcome.summary())
        doubt = "" if outcome.verdict is Verdict.ONE else tr("Other answers may be right too.")
        notice = outcome.summary() if doubt else ""
        return replace(exercise, solution=outcome.solutions[0], key_caption=doubt), notice


def _demand(require: frozenset[str]) -> str:
    if not (titles := [translate(REQUIREMENTS[name]) for name in sorted(require)]):
        return ""
    return tr("The square must also be: {properties}.", properties=", ".join(titles))


def _sum_sentence(square: Square) -> str:
    """State the sum of a full square, or nothing if it isn't magic."""
    total, *others = square.line_sums()
    return "" if others else tr("Every row, column and diagonal totals {sum}.", sum=readable(total))


def print_square(session: Session, question: Question, style: NumberStyle, name: str) -> None:
    """Ask how to print `question`, and do it. `name` is the suggestion for a PDF file."""
    order = question.grid.shape[0]
    if order > MAX_PRINTED_ORDER:
        session.prompts.warn(
            tr(
                "This square is too big to print: a page holds at most {limit} × {limit}. "
                "Export a picture or a CSV file instead.",
                limit=MAX_PRINTED_ORDER,
            )
        )
        return
    title = question.title or tr("Magic square")
    ask_and_send(session, PrintChoices(question=question, style=style, name=name, title=title))
