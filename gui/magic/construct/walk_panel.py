"""The explanation of a method, and its walk-through where it has one."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from magicknight.core.magic.constructed import ConstructedSquare
from magicknight.core.magic.walkthrough import WALKTHROUGHS, Walkthrough
from magicknight.core.text import tr
from magicknight.gui.theme import MUTED
from magicknight.gui.widgets.labels import Paragraph
from magicknight.gui.widgets.layouts import column
from magicknight.gui.widgets.player import Player


class WalkPanel(QWidget):
    toggled = Signal()
    stepped = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._available: Walkthrough | None = None
        self._is_plain = True
        self.explanation = Paragraph()
        self.switch = QPushButton()
        self.switch.setCheckable(True)
        self.player = Player()
        self.sentence = Paragraph()
        self.caveat = Paragraph(role=MUTED)
        self.setLayout(
            column(self.explanation, self.switch, self.player, self.sentence, self.caveat)
        )
        self.switch.clicked.connect(self._toggle)
        self.player.moved.connect(self._step)

    @property
    def walk(self) -> Walkthrough | None:
        """The walk-through that is under way."""
        return self._available if self.switch.isChecked() else None

    def offer(self, square: ConstructedSquare | None) -> None:
        """Explain `square`. A walk-through under way goes on only if the order changed."""
        kind = WALKTHROUGHS.get(square.construction.name) if square else None
        previous = self.walk
        self._available = kind(square.order) if kind and square else None
        goes_on = previous and self._available and previous.order != self._available.order
        self.switch.setChecked(bool(goes_on))
        self.switch.setVisible(kind is not None)
        self._is_plain = square is None or square == ConstructedSquare(square.order, square.method)
        self.explanation.say(tr(square.construction.explanation) if square else "")
        self._reset()

    def _toggle(self) -> None:
        self._reset()
        self.toggled.emit()
        if self.walk:
            self.player.forward.setFocus()

    def _reset(self) -> None:
        walk = self.walk
        self.switch.setText(
            tr("End the &walk-through") if walk else tr("&Walk through it step by step")
        )
        self.player.load(1, walk.length if walk else 1, 1)
        self.player.setVisible(walk is not None)
        self.sentence.say(walk.step(1).sentence if walk else "")
        caveat = tr("This is the plain square, before your changes to it.")
        self.caveat.say(caveat if walk and not self._is_plain else "")

    def _step(self, index: int) -> None:
        if walk := self.walk:
            self.sentence.say(walk.step(index).sentence)
            self.stepped.emit()
