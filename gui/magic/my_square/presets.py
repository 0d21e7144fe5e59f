"""Ready-made questions for the solver, each of which starts a new square."""

from dataclasses import asdict, dataclass, field
from datetime import date
from typing import ClassVar

from PySide6.QtCore import QLocale, QObject, Signal

from magicknight.core.magic.square import Square
from magicknight.core.numbers import Number
from magicknight.core.solver.birthday import (
    birthday_clues,
    birthday_row,
    birthday_with_repeats,
    solve_birthday,
)
from magicknight.core.text import N_, tr
from magicknight.gui.magic.editing import SOLVING
from magicknight.gui.magic.my_square.birthday import Birthday
from magicknight.gui.magic.my_square.draft import Draft
from magicknight.gui.magic.my_square.rules import Fill, Rules
from magicknight.gui.magic.my_square.solving import Solving
from magicknight.gui.state.document import Document
from magicknight.gui.state.history import Origin
from magicknight.gui.state.prompts import Prompts


def is_month_first_here() -> bool:
    """Return whether this user's short dates have the month before the day."""
    pattern = QLocale().dateFormat(QLocale.FormatType.ShortFormat)
    return pattern.find("M") < pattern.find("d")


@dataclass
class BirthdayChoices:
    dialog: ClassVar[str] = "magic.my_square.birthday_dialog:BirthdayDialog"
    day: date = field(default_factory=date.today)
    month_first: bool = field(default_factory=is_month_first_here)

    @property
    def row(self) -> list[int]:
        return birthday_row(self.day, month_first=self.month_first)

    def obstacle(self) -> str:
        """Say that the date has no square, if it hasn't. That takes milliseconds to find out."""
        if solve_birthday(self.row).solutions:
            return ""
        return tr(
            "This date has no square in which all the numbers are different. "
            "It has one in which some numbers repeat."
        )


class Presets(QObject):
    arrived = Signal(str)  # What to say about the new square.

    def __init__(
        self, parent: QObject, document: Document[Draft], solving: Solving, prompts: Prompts
    ) -> None:
        super().__init__(parent)
        self._document, self._solving, self._prompts = document, solving, prompts
        self._choices = BirthdayChoices()  # Kept, as the next date is often near the last.
        self._birthday: Birthday | None = None  # If the last ready-made square was for one.
        self._asked: Origin | None = None  # Of the last ready-made square.
        self._is_asked_shown = False
        self._rules_aside = Rules()  # The user's while that square is shown, and else its own.
        document.changed.connect(self._follow_document)

    @property
    def birthday(self) -> Birthday | None:
        """The date for which the square on show was made, whatever has been typed since."""
        return self._birthday if self._is_asked_shown else None

    def restore(self, birthday: Birthday | None) -> None:
        """Take the recovered square for a ready-made one again, if it was made for a date."""
        if birthday:
            self._birthday, self._asked = birthday, self._document.origin
            self._is_asked_shown, self._rules_aside = True, Rules()

    def find_positive(self, order: int, total: Number) -> None:
        """Fill a blank square with different positive whole numbers that make `total`."""
        rules = Rules(Fill.POSITIVE, total=str(total), seconds=self._solving.rules.seconds)

        def begin() -> None:
            self._start(Square.blank(order), rules, N_("My square"))
            self.arrived.emit("")
            self._solving.solve()

        self._document.confirm_discard(begin)

    def choose_birthday(self) -> None:
        """Ask for a date. If it has no square, the dialog has offered one with repeats."""
        if self._prompts.fill_in(self._choices):
            self._document.confirm_discard(self._make_birthday)

    def _make_birthday(self) -> None:
        row = self._choices.row
        clues, outcome = birthday_clues(row), solve_birthday(row)
        is_irregular = 0 in row or len(set(row)) < len(row)
        fill = Fill.POSITIVE_BLANKS if is_irregular else Fill.POSITIVE
        rules = Rules(fill if outcome.solutions else Fill.ANY, seconds=self._solving.rules.seconds)
        self._start(
            clues, rules, N_("Birthday square"), Birthday(tuple(row), self._choices.month_first)
        )
        if outcome.solutions:
            self._solving.show_outcome(self._document.content, outcome)
        else:
            numbers = birthday_with_repeats(row).filled()
            filled = self._document.content.filled({cell: numbers[cell] for cell in clues.blanks()})
            self._document.change(filled, SOLVING)
        repeats = tr("Some numbers repeat, as this date leaves no other way.")
        self.arrived.emit("" if outcome.solutions else repeats)

    def _start(
        self, square: Square, rules: Rules, title: str, birthday: Birthday | None = None
    ) -> None:
        self._document.start(Draft(square), Origin(title))
        self._asked, self._rules_aside, self._birthday = self._document.origin, rules, birthday
        self._follow_document()

    def _follow_document(self) -> None:
        """A ready-made square's rules come and go with it, also by Undo and Redo."""
        if self._is_asked_shown != (self._document.origin is self._asked):
            self._is_asked_shown = not self._is_asked_shown
            rules, self._rules_aside = self._rules_aside, self._solving.rules
            self._solving.set_rules(**asdict(rules))
