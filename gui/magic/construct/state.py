"""The order, the method, the variation and the walk-through's step."""

from collections.abc import Callable
from dataclasses import replace

from magicknight.core.errors import InputError
from magicknight.core.formats.reading.typed import typed_unambiguous, typed_whole
from magicknight.core.grid import Cell, Grid
from magicknight.core.magic.constructed import ConstructedSquare
from magicknight.core.magic.methods import MAX_ORDER, choose_method
from magicknight.core.magic.walks import WALKTHROUGHS
from magicknight.core.magic.walkthrough import Walkthrough
from magicknight.core.numbers import Number, NumberStyle, readable, sentences_in, style_shown
from magicknight.core.solver.positive_sums import is_worth_solving
from magicknight.core.text import N_, tr, translate
from magicknight.gui.drawing.figure import Figure
from magicknight.gui.drawing.look import Look
from magicknight.gui.magic.comparing import ComparedLook, SquareComparing
from magicknight.gui.magic.looks import WalkLook, look_of
from magicknight.gui.magic.my_square.state import MySquareState
from magicknight.gui.magic.square_state import SquareState
from magicknight.gui.state.clipboard import clipboard_text
from magicknight.gui.state.commands import Command, Commands
from magicknight.gui.state.message import Message
from magicknight.gui.state.mode import SizeRange
from magicknight.gui.state.playback import Playback
from magicknight.gui.state.services import Services


class ConstructState(SquareState):
    title = N_("Constr&uct")
    has_slider = True

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.method: str | None = None
        self.square: ConstructedSquare | None = None
        self.variation_problem = ""
        self.sum_for_solver: Number | None = None  # Asked for, and not made with positive numbers.
        self.walk: Walkthrough | None = None  # The walk-through that is under way.
        self.playback = Playback(self)
        self.comparing = SquareComparing(self, self._follow_comparing)
        self.long_jobs.append(self.comparing.jobs)
        self._problem = ""
        self._style = NumberStyle.DECIMALS
        self._last_good = ConstructedSquare(1)  # Carries the variation past an impossible order.
        self.playback.moved.connect(self._show_step)
        self.playback.changed.connect(self.changed)
        self.set_size(services.settings.order)

    @property
    def caption(self) -> str:
        return tr("In a magic square, every row, column and diagonal has the same sum.")

    @property
    def size(self) -> SizeRange:
        return SizeRange(self.services.settings.order, 1, MAX_ORDER)

    @property
    def file_name(self) -> str:
        return f"magic-square-{self.size.value}"

    @property
    def placeholder(self) -> str:
        return self._problem

    @property
    def heading(self) -> str:
        if not self.square:
            return tr("No such square")
        return tr("Magic sum {sum}", sum=readable(self.square.line_sum, self.style))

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
    def is_varied(self) -> bool:
        square = self.square
        return square is not None and square != ConstructedSquare(square.order, square.method)

    @property
    def can_walk(self) -> bool:
        return self.square is not None and self.square.construction.name in WALKTHROUGHS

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
        return self.step_sentence or self.placeholder or self.heading

    @property
    def has_steps(self) -> bool:
        return self.can_walk

    def take_steps(self, steps: int) -> None:
        if self.walk:
            self.playback.step(steps)
        elif steps > 0:
            self.toggle_walk()

    @property
    def has_line_sums(self) -> bool:
        return not self.walk or self.playback.position == self.walk.length

    @property
    def style(self) -> NumberStyle:
        return self._style

    def set_style(self, style: NumberStyle) -> None:
        self._style = style
        self.show_square(self.grid)

    def figure(self, grid: Grid) -> Figure:
        title = tr("Magic square of order {order:,}", order=grid.shape[0])
        return super().figure(grid)._replace(title=title)

    def commands(self) -> Commands:
        paste = self.sibling(MySquareState).paste_square
        offered = super().commands() | {Command.PASTE: lambda: paste(clipboard_text())}
        return offered | ({Command.COMPARE: self.comparing.ask} if self.square else {})

    def commands_everywhere(self) -> Commands:
        if not (square := self.square):
            return {}
        return {
            Command.NEW_FROM_CONSTRUCTED: lambda: self.sibling(MySquareState).start_from(
                square, self.style if square.denominator > 1 else None
            )
        }

    def set_size(self, size: int) -> None:
        is_walking_on = self.walk is not None and size != self.walk.order
        self.services.settings.order = size
        try:
            square = replace(self._last_good, order=size, method=self.method)
        except InputError as error:
            self._problem = str(error)
            self._adopt(None)
        else:
            self._adopt(square, is_walking=is_walking_on)

    def set_method(self, method: str | None) -> None:
        self.method = method
        self.set_size(self.size.value)

    def rotate(self) -> None:
        self._vary(ConstructedSquare.turned)

    def mirror(self) -> None:
        self._vary(ConstructedSquare.mirrored)

    def complement(self) -> None:
        self._vary(lambda square: replace(square, complement=not square.complement))

    def another(self) -> None:
        self._vary(ConstructedSquare.another)

    def reset(self) -> None:
        self._vary(lambda square: ConstructedSquare(square.order, square.method))

    def set_seed(self, text: str) -> None:
        self._vary(lambda square: replace(square, seed=typed_whole(text) if text else None))

    def set_first(self, text: str) -> None:
        self._renumber(text or "1", lambda square, first: replace(square, first=first))

    def set_step(self, text: str) -> None:
        self._renumber(text or "1", lambda square, step: replace(square, step=step))

    def set_total(self, text: str) -> None:
        if text:
            self._renumber(text, ConstructedSquare.with_sum)
            self._offer_solver(text)
        else:
            self._vary(lambda square: square)

    def solve_for_sum(self) -> None:
        """Take the order and the sum that was asked for to My square, and solve it there."""
        if self.square and self.sum_for_solver is not None:
            self.sibling(MySquareState).asking.find_positive(self.square.order, self.sum_for_solver)

    def toggle_walk(self) -> None:
        self._adopt(self.square, is_walking=not self.walk)

    def choose_property(self, name: str | None) -> None:
        if name and self.walk:  # The evidence is about the finished square.
            self.toggle_walk()
        super().choose_property(name)

    def dismiss(self) -> None:
        self.variation_problem, self.sum_for_solver = "", None
        super().dismiss()

    def leave(self) -> None:
        super().leave()
        self.playback.pause()

    def find_target(self) -> Number | None:
        return self.grid.line_sum if isinstance(self.grid, ConstructedSquare) else None

    def make_look(self, grid: Grid) -> Look:
        if not self.walk:
            look, found = super().make_look(grid), self.comparing.found
            return ComparedLook(**vars(look), differences=found) if found else look
        base = look_of(grid)
        return WalkLook(base.scale, base.characters, self.walk, self.playback.position)

    def describe_value(self, cell: Cell) -> str:
        if isinstance(self.look, WalkLook) and self.look.is_ahead(cell):
            return tr("not placed yet")
        return super().describe_value(cell)

    def _renumber(
        self, text: str, change: Callable[[ConstructedSquare, Number], ConstructedSquare]
    ) -> None:
        """Apply a typed number. One that isn't whole also sets the style."""

        def renumbered(square: ConstructedSquare) -> ConstructedSquare:
            style = style_shown([text]) or self.style
            with sentences_in(style):
                square = change(square, typed_unambiguous(text))
            self._style = style
            return square

        self._vary(renumbered)

    def _offer_solver(self, text: str) -> None:
        try:
            total = typed_unambiguous(text)
        except InputError:
            return  # The field has said so already.
        if not (square := self.square):
            return
        falls_short = self.variation_problem or min(square.first, square.last) <= 0
        if falls_short and is_worth_solving(square.order, total):
            self.sum_for_solver = total
            self.changed.emit()

    def _vary(self, change: Callable[[ConstructedSquare], ConstructedSquare]) -> None:
        if not self.square:
            return
        try:
            square = change(self.square)
        except InputError as error:
            self.variation_problem, self.sum_for_solver = str(error), None
            self.changed.emit()
        else:
            self._adopt(square)

    def _adopt(self, square: ConstructedSquare | None, *, is_walking: bool = False) -> None:
        self.square, self.walk, self.sum_for_solver = square, None, None
        self.notice, self.variation_problem = Message(), ""
        if self.comparing.forget():
            self.notice = Message(tr("The comparison has ended, because the square has changed."))
        if square:
            self._last_good, self._problem = square, ""
            if is_walking and self.can_walk:
                self.walk = WALKTHROUGHS[square.construction.name](square.order)
        self.playback.load(1, self.walk.length if self.walk else 1, 1)
        self.show_square(self.walk.square if self.walk else square)
        self._reveal_step()

    def _follow_comparing(self) -> None:
        if self.walk:  # A comparison is with the finished square.
            self.toggle_walk()
        self.restyle()

    def _show_step(self) -> None:
        with self.as_one_change():
            self.restyle()
            self.follow_selection()  # A step changes what the current cell holds.
        self._reveal_step()

    def _reveal_step(self) -> None:
        if self.walk:
            self.reveal_requested.emit(self.walk.step(self.playback.position).cell)
