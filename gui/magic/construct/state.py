"""The Construct mode: which square the controls describe."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QComboBox

from magicknight.core.errors import InputError
from magicknight.core.magic.constructed import ConstructedSquare
from magicknight.core.magic.methods import METHODS, choose_method
from magicknight.core.numbers import readable
from magicknight.core.text import tr
from magicknight.gui.magic.construct.variation_panel import VariationPanel
from magicknight.gui.magic.construct.walk_panel import WalkPanel


class ConstructMode(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, order: int) -> None:
        super().__init__(parent)
        self.order = order
        self.square: ConstructedSquare | None = None
        self.problem = ""  # Why there is no square.
        self._last_good = ConstructedSquare(1)  # Carries the variations past an impossible order.
        self.method_box = QComboBox()
        self.method_box.addItem(tr("Automatic"), None)
        self.method_box.setMinimumContentsLength(21)
        for method in METHODS.values():
            self.method_box.addItem(tr(method.title), method.name)
        self.variations = VariationPanel()
        self.walk_panel = WalkPanel()
        self.method_box.currentIndexChanged.connect(lambda: self.set_order(self.order))
        self.variations.varied.connect(self._adopt)
        self.set_order(order)

    def set_order(self, order: int) -> None:
        self.order = order
        try:
            square = replace(self._last_good, order=order, method=self.method_box.currentData())
        except InputError as error:
            self.problem = str(error)
            self._adopt(None)
        else:
            self._adopt(square)

    def formula(self) -> str:
        """Return the magic sum's formula with the numbers filled in."""
        if not (square := self.square):
            return ""
        if (square.first, square.step) == (1, 1):
            return tr("n(n² + 1)/2 = {n:,} × ({n:,}² + 1)/2", n=square.order)
        return tr(
            "n(first + last)/2 = {n:,} × ({first} + {last})/2",
            n=square.order,
            first=readable(square.first),
            last=readable(square.last),
        )

    def _adopt(self, square: ConstructedSquare | None) -> None:
        self.square = square
        title = tr("Automatic")
        if square:
            self._last_good, self.problem = square, ""
            self.variations.show_square(square)
            title = tr("Automatic: {method}", method=tr(choose_method(square.order).title))
        self.method_box.setItemText(0, title)
        self.variations.setEnabled(square is not None)
        self.walk_panel.offer(square)
        self.changed.emit()
