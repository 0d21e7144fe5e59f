"""The order, the method, the variation and the walk-through's step."""

from dataclasses import replace
from functools import partial

from magicknight.core.grid import Grid
from magicknight.core.magic.constructed import ConstructedSquare
from magicknight.core.magic.methods import MAX_ORDER, METHODS, choose_method
from magicknight.core.magic.walkthrough import Walkthrough
from magicknight.core.numbers import NumberStyle, readable
from magicknight.core.text import shorten, tr, translate
from magicknight.gui.drawing.figure import Figure
from magicknight.gui.drawing.grid_figure import grid_figure
from magicknight.gui.drawing.look import Look
from magicknight.gui.magic.check import SelectionTotal, SquareCheck, SquareComparing
from magicknight.gui.magic.commands import square_command_titles, square_commands
from magicknight.gui.magic.construct.variation import Variation
from magicknight.gui.magic.looks import Sums, WalkLook, look_of
from magicknight.gui.magic.question import Question
from magicknight.gui.state.changes import one_change
from magicknight.gui.state.clipboard import clipboard_text
from magicknight.gui.state.commands import Command, Commands, CommandTitles
from magicknight.gui.state.grid import ShownGrid
from magicknight.gui.state.handovers import FindPositiveSquare, OpenSquare, PasteSquare
from magicknight.gui.state.mode import ModeState, SizeRange
from magicknight.gui.state.playback import Playback
from magicknight.gui.state.session import Session
from magicknight.gui.state.settings import ORDER


class ConstructState(ModeState):
    has_slider = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.method: str | None = None
        self.variation = Variation(self)
        self.walk: Walkthrough | None = None  # The walk-through that is under way.
        self._wants_walk = False  # It outlasts an order that has no square.
        self.playback = Playback(self)
        self.shown = ShownGrid(self, self._figure)
        self.check = SquareCheck(self.shown)
        self.total = SelectionTotal(self.shown)
        self.comparing = SquareComparing(self.shown)
        self.variation.changed.connect(self.changed)
        self.variation.varied.connect(self._show_anew)
        self.playback.moved.connect(self._show_step)
        self.playback.changed.connect(self.changed)
        self.check.changed.connect(self._restyle)
        self.comparing.changed.connect(self._follow_comparing)
        self.rewording.connect(self._reword)
        self.set_size(session.settings[ORDER])

    @property
    def square(self) -> ConstructedSquare | None:
        return self.variation.square

    @property
    def caption(self) -> str:
        return tr("In a magic square, every row, column and diagonal has the same sum.")

    @property
    def stand_in_note(self) -> str:
        """Why the square on show is not quite the one that was asked for, if it isn't."""
        if self.method and (other := self.variation.works_at):
            return tr(
                "“{method}” can't make order {order:,}, so this is the automatic square. "
                "Try order {other:,}.",
                method=translate(METHODS[self.method].title),
                order=self.size.value,
                other=other,
            )
        if self.variation.is_renumbering_off:
            return tr("Your numbers would be too long at this order, so this square counts from 1.")
        return ""

    @property
    def status(self) -> str:
        return self.total.text

    @property
    def size(self) -> SizeRange:
        return SizeRange(self.session.settings[ORDER], 1, MAX_ORDER)

    @property
    def heading(self) -> str:
        if not self.square:
            return tr("Order 2 can't be magic")
        return tr("Magic sum {sum}", sum=readable(self.square.line_sum, self.style))

    @property
    def summary(self) -> str:
        """What the square is. Its method says so, however large it is."""
        if not (square := self.square):
            return tr("It is the only size with no magic square.")
        first, last = (shorten(readable(end, self.style)) for end in (square.first, square.last))
        if square.method == "semimagic":
            return tr("A semi-magic square: its rows and columns have the same sum.")
        if square.order == 1:
            return tr("The smallest magic square: just one number.")
        if square.step == 1:
            return tr("A magic square of the numbers {first} to {last}.", first=first, last=last)
        return tr(
            "A magic square of the numbers {first} to {last}, in steps of {step}.",
            first=first,
            last=last,
            step=shorten(readable(square.step, self.style)),
        )

    @property
    def subheading(self) -> str:
        """The magic sum's formula, with the numbers filled in."""
        if not (square := self.square):
            return ""
        if (square.first, square.step) == (1, 1):
            return f"n(n² + 1)/2 = {square.order:,} × ({square.order:,}² + 1)/2"
        return tr(
            "n(first + last)/2 = {n:,} × ({first} + {last})/2",
            n=square.order,
            first=readable(square.first, self.style),
            last=readable(square.last, self.style),
        )

    @property
    def automatic_title(self) -> str:
        if not self.square:
            return tr("Automatic")
        return tr("Automatic: {method}", method=translate(choose_method(self.square.order).title))

    @property
    def explanation(self) -> str:
        return translate(self.square.construction.explanation) if self.square else ""

    @property
    def can_walk(self) -> bool:
        return self.square is not None and self.square.construction.walkthrough is not None

    @property
    def step_sentence(self) -> str:
        return self.walk.step(self.playback.position).sentence if self.walk else ""

    @property
    def rules(self) -> list[str]:
        return [translate(rule) for rule in self.walk.rules.values()] if self.walk else []

    @property
    def current_rule(self) -> str:
        walk = self.walk
        return translate(walk.rules[walk.step(self.playback.position).rule]) if walk else ""

    @property
    def big_caption(self) -> str:
        if self.walk:
            return self.walk.step(self.playback.position).words
        return self.shown.placeholder or self.check.chosen_evidence or self.heading

    @property
    def has_steps(self) -> bool:
        return self.can_walk

    def take_steps(self, steps: int) -> None:
        if self.walk:
            self.playback.step(steps)
        elif steps > 0:
            self.toggle_walk()

    @property
    def style(self) -> NumberStyle:
        return self.variation.style

    def set_style(self, style: NumberStyle) -> None:
        self.variation.style = style
        self.check.show_square(self.shown.grid, style)

    def commands(self) -> Commands:
        offered = square_commands(self.shown, self.set_style, self._question)
        offered[Command.PASTE] = lambda: self.session.hand_over(PasteSquare(clipboard_text()))
        if square := self.square:
            copy = OpenSquare(square, self.style if square.denominator > 1 else None)
            offered[Command.NEW_FROM_CONSTRUCTED] = partial(self.session.hand_over, copy)
            offered[Command.COMPARE] = self.comparing.ask
        return offered

    def command_titles(self) -> CommandTitles:
        return square_command_titles(self.shown)

    def set_size(self, size: int) -> None:
        is_walking_on = self._wants_walk and size != self.size.value
        self.session.settings[ORDER] = size
        self.variation.construct(size, self.method)
        self._show_anew(is_walking=is_walking_on)

    def set_method(self, method: str | None) -> None:
        self.method = method
        self.set_size(self.size.value)

    def solve_for_sum(self) -> None:
        """Take the order and the sum that was asked for to My square, and solve it there."""
        if self.square and (total := self.variation.sum_for_solver) is not None:
            self.session.hand_over(FindPositiveSquare(self.square.order, total))

    def toggle_walk(self) -> None:
        self._show_anew(is_walking=not self.walk)

    @one_change()
    def choose_property(self, name: str | None) -> None:
        if name and self.walk:  # The evidence is about the finished square.
            self.toggle_walk()
        self.check.choose(name)

    def dismiss(self) -> None:
        self.variation.forget_problem()
        self.show_notice(self.stand_in_note)  # It stays for as long as it is true.

    def leave(self) -> None:
        self.playback.pause()

    @one_change()
    def _show_anew(self, *, is_walking: bool = False) -> None:
        square, self.walk = self.square, None
        self.dismiss()
        self.comparing.end_for_new_square()
        if square and is_walking and self.can_walk:
            self.walk = square.walkthrough()
        self._wants_walk = self.walk is not None or (is_walking and not square)
        self.playback.load(1, self.walk.length if self.walk else 1, 1)
        self.shown.placeholder = "" if square else _why_not_order_two()
        self.check.show_square(self.walk.square if self.walk else square, self.style)
        self._reveal_step()

    def _restyle(self) -> None:
        grid, walk, step = self.shown.grid, self.walk, self.playback.position
        if not isinstance(grid, ConstructedSquare):
            self.changed.emit()
        elif walk:
            base, sums = look_of(grid), Sums(grid.line_sum) if step == walk.length else None
            self.shown.set_look(WalkLook(base.scale, base.characters, walk, step, sums=sums))
        else:
            look = self.check.make_look(grid, grid.line_sum)
            self.shown.set_look(replace(look, differences=self.comparing.found))

    def _reword(self) -> None:
        if not self.square:
            self.set_size(self.size.value)  # To be told anew why not.
        elif self.stand_in_note:
            self.dismiss()

    def _question(self) -> Question:
        grid, look = self.shown.grid, self.shown.look
        assert grid
        return Question(grid, step=look if isinstance(look, WalkLook) else None)

    def _figure(self, grid: Grid, look: Look) -> Figure:
        order = grid.shape[0]
        title = tr("Magic square of order {order:,}", order=order)
        return grid_figure(f"magic-square-{order}", title, tr("number"), grid, look)

    def _follow_comparing(self) -> None:
        if self.walk:  # A comparison is with the finished square.
            self.toggle_walk()
        self._restyle()

    def _show_step(self) -> None:
        self._restyle()
        self._reveal_step()

    def _reveal_step(self) -> None:
        if self.walk:
            self.shown.reveal(self.walk.step(self.playback.position).cell)


def _why_not_order_two() -> str:
    return tr(
        "There is no magic square of order 2, however you try. The top row and the left column "
        "share a corner. To have the same sum, their other two numbers would have to be the same."
    )
