"""Choosing a puzzle to play."""

from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from magicknight.core.solver.puzzles import LEVELS, MAX_PUZZLE_ORDER, MIN_PUZZLE_ORDER
from magicknight.core.text import tr, translate
from magicknight.gui.magic.puzzle_choices import (
    MAX_SEED,
    PuzzleChoices,
)
from magicknight.gui.theme import MUTED
from magicknight.gui.widgets.choice_box import ChoiceBox
from magicknight.gui.widgets.form_dialog import FormDialog
from magicknight.gui.widgets.labels import Paragraph
from magicknight.gui.widgets.layouts import form
from magicknight.gui.widgets.number_box import NumberBox

Choices = TypeVar("Choices", bound=PuzzleChoices)


def level_box() -> ChoiceBox[str]:
    return ChoiceBox({name: translate(level.title) for name, level in LEVELS.items()})


class _PuzzleForm(FormDialog, Generic[Choices]):
    def __init__(self, parent: QWidget, choices: Choices, title: str, verb: str) -> None:
        super().__init__(parent, title, verb)
        self._choices = choices
        self.order = self.watch(NumberBox(tr("The order"), MIN_PUZZLE_ORDER, MAX_PUZZLE_ORDER))
        self.order.setValue(choices.order)
        self.level = level_box()
        self.level.show_value(choices.level)
        self.seed = self.watch(NumberBox(tr("The seed"), 0, MAX_SEED))
        self.seed.setValue(choices.seed)
        self.seed.setToolTip(tr("The same seed gives the same puzzles"))
        self.reasoning = Paragraph(role=MUTED)
        self.level.chosen.connect(self._explain)

    def arrange_with(self, more: dict[str, QWidget]) -> None:
        fields = {
            tr("&Order"): self.order,
            tr("&Level"): self.level,
            **more,
            tr("&Seed"): self.seed,
        }
        self.arrange(form(fields), self.reasoning)
        self._explain()

    def store(self) -> None:
        choices = self._choices
        choices.order, choices.seed = self.order.value(), self.seed.value()
        choices.level = self.level.value

    def _explain(self) -> None:
        self.reasoning.say(translate(LEVELS[self.level.value].reasoning))


class PuzzleDialog(_PuzzleForm[PuzzleChoices]):
    def __init__(self, parent: QWidget, choices: PuzzleChoices) -> None:
        super().__init__(parent, choices, tr("New puzzle"), tr("Play"))
        self.arrange_with({})
