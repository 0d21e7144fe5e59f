"""Choosing a knight's puzzle by its seed, and a worksheet of them."""

from PySide6.QtWidgets import QWidget

from magicknight.core.puzzles.knight_levels import KNIGHT_LEVELS, MAX_SEED
from magicknight.core.text import tr
from magicknight.gui.knight.play.fields import game_box, knight_level_box
from magicknight.gui.knight.play.sheets import KnightWorksheetChoices
from magicknight.gui.knight.play.state import KnightPuzzleChoices
from magicknight.gui.printing.worksheet_dialog import PuzzleSheetDialog
from magicknight.gui.views.form_dialog import FormDialog
from magicknight.gui.widgets.fields import NumberBox
from magicknight.gui.widgets.layouts import form, order_tab_stops, panel
from magicknight.gui.widgets.section import Section


class KnightPuzzleDialog(FormDialog):
    def __init__(self, parent: QWidget, choices: KnightPuzzleChoices) -> None:
        super().__init__(parent, tr("New puzzle"), tr("Play"))
        self._choices = choices
        self.kind, self.level = game_box(), knight_level_box()
        self.kind.show_value(choices.kind)
        self.level.show_value(choices.level)
        self.seed = self.watch(NumberBox(tr("The seed"), 0, MAX_SEED))
        self.seed.setValue(choices.seed)
        self.seed.setToolTip(
            tr("This number picks the puzzles. Type it again to get the same ones")
        )
        more = Section(tr("More choices"), panel(form({tr("&Seed"): self.seed})))
        self.arrange(form({tr("&Game"): self.kind, tr("&Level"): self.level}), more)
        order_tab_stops(self.level, more)

    def store(self) -> None:
        choices = self._choices
        choices.kind, choices.level = self.kind.value, self.level.value
        choices.seed = self.seed.value()


class KnightWorksheetDialog(PuzzleSheetDialog[KnightWorksheetChoices]):
    def __init__(self, parent: QWidget, choices: KnightWorksheetChoices) -> None:
        levels = {name: (level.title, level.description) for name, level in KNIGHT_LEVELS.items()}
        super().__init__(parent, choices, levels)
        self.kind = game_box()
        self.kind.show_value(choices.kind)
        self.kind.chosen.connect(self.refresh)
        self.arrange_fields({tr("Ga&me"): self.kind, tr("&Levels"): self.levels}, {})
        self.kind.setFocus()

    def read_into(self, choices: KnightWorksheetChoices) -> None:
        super().read_into(choices)
        choices.kind = self.kind.value
