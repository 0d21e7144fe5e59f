"""The constructed square, as the user turns, shuffles and renumbers it."""

from collections.abc import Callable
from dataclasses import replace
from itertools import chain

from PySide6.QtCore import QObject, Signal

from magicknight.core.errors import InputError
from magicknight.core.magic.constructed import ConstructedSquare
from magicknight.core.magic.methods import MAX_ORDER, METHODS, Method
from magicknight.core.numbers import Number, NumberStyle, sentences_in, style_shown
from magicknight.core.typed_numbers import typed_unambiguous, typed_whole
from magicknight.gui.state.changes import one_change


class Variation(QObject):
    """A part of Construct's state."""

    varied = Signal()  # There is a new square.
    changed = Signal()  # There is only something new to say.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.square: ConstructedSquare | None = None
        self.style = NumberStyle.DECIMALS
        self.problem = ""  # Why the last variation was refused.
        self.sum_for_solver: Number | None = None  # Asked for, and not made with positive numbers.
        self.works_at: int | None = None  # A near order, while the method can't make this one.
        self.is_renumbering_off = False  # While the user's numbers would be too long.
        self._wanted = ConstructedSquare(1)  # Carries the variation past orders that can't have it.

    @property
    def is_varied(self) -> bool:
        square = self.square
        return square is not None and square != ConstructedSquare(square.order, square.method)

    def construct(self, order: int, method: str | None) -> None:
        """Take the same variation to another order or method, without announcing it.

        What doesn't suit this order is left out, and comes back with an order that it suits.
        """
        self.square, self.works_at, self.is_renumbering_off = None, None, False
        if order == 2:
            return
        if method and not METHODS[method].covers(order):
            self.works_at, method = _near_order(METHODS[method], order), None
        try:
            self.square = replace(self._wanted, order=order, method=method)
        except InputError:
            self.square = replace(self._wanted, order=order, method=method, first=1, step=1)
            self.is_renumbering_off = True

    def forget_problem(self) -> None:
        self.problem, self.sum_for_solver = "", None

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

    @one_change()
    def set_total(self, text: str) -> None:
        if text:
            self._renumber(text, ConstructedSquare.with_sum)
            self._offer_solver(text)
        else:
            self._vary(lambda square: square)

    def _renumber(
        self, text: str, change: Callable[[ConstructedSquare, Number], ConstructedSquare]
    ) -> None:
        """Apply a typed number. One that isn't whole also sets the style."""

        def renumbered(square: ConstructedSquare) -> ConstructedSquare:
            style = style_shown([text]) or self.style
            with sentences_in(style):
                square = change(square, typed_unambiguous(text))
            self.style = style
            return square

        self._vary(renumbered)

    def _offer_solver(self, text: str) -> None:
        from magicknight.core.solver.pools import is_worth_solving

        try:
            total = typed_unambiguous(text)
        except InputError:
            return  # The field has said so already.
        if not (square := self.square):
            return
        falls_short = self.problem or min(square.first, square.last) <= 0
        if falls_short and is_worth_solving(square.order, total):
            self.sum_for_solver = total
            self.changed.emit()

    @one_change()
    def _vary(self, change: Callable[[ConstructedSquare], ConstructedSquare]) -> None:
        if not self.square:
            return
        try:
            square = change(self.square)
        except InputError as error:
            self.problem, self.sum_for_solver = str(error), None
            self.changed.emit()
        else:
            self.square = self._wanted = square
            self.is_renumbering_off = False
            self.varied.emit()


def _near_order(method: Method, order: int) -> int:
    """Return the next order that `method` can make, or else the last."""
    orders = chain(range(max(order, 3), MAX_ORDER + 1), range(order, 0, -1))
    return next(filter(method.covers, orders))
