"""Choosing how to print a worksheet of squares."""

from PySide6.QtWidgets import QWidget

from magicknight.core.puzzles.kinds import KINDS
from magicknight.core.puzzles.levels import LEVELS
from magicknight.core.puzzles.making import MAX_PUZZLE_ORDER, MIN_PUZZLE_ORDER
from magicknight.core.text import tr
from magicknight.gui.magic.number_fields import NumberFields, normal_title
from magicknight.gui.magic.worksheet import WorksheetChoices
from magicknight.gui.printing.worksheet_dialog import PuzzleSheetDialog, Ticks
from magicknight.gui.widgets.layouts import show_row


class WorksheetDialog(PuzzleSheetDialog[WorksheetChoices]):
    def __init__(self, parent: QWidget, choices: WorksheetChoices) -> None:
        levels = {name: (level.title, level.reasoning) for name, level in LEVELS.items()}
        super().__init__(parent, choices, levels)
        self.order = self.number_box(
            tr("The order"), MIN_PUZZLE_ORDER, MAX_PUZZLE_ORDER, choices.order
        )
        kinds = {name: (kind.title, kind.description) for name, kind in KINDS.items()}
        self.kinds = Ticks(kinds, choices.kinds, self.refresh)
        sequences = {True: tr("Easiest first"), False: tr("Mixed")}
        self.sequence = self.choice_box(sequences, choices.is_rising)
        self.numbers = NumberFields(self, choices.options, choices.total, choices.is_mixed)
        self.numbers.changed.connect(self.refresh)
        fields = {
            tr("&Order (size)"): self.order,
            tr("&Numbers"): self.kinds,
            **self.numbers.common_rows(),
            tr("&Levels"): self.levels,
        }
        self.arrange_fields(fields, self.numbers.rare_rows() | {tr("Se&quence"): self.sequence})
        self.order.setFocus()

    def read_into(self, choices: WorksheetChoices) -> None:
        super().read_into(choices)
        choices.order, choices.kinds = self.order.value(), self.kinds.ticked
        choices.is_rising, numbers = self.sequence.value, self.numbers
        choices.times, choices.denominator = numbers.times.value, numbers.denominator.value
        choices.up_to, choices.is_mixed = numbers.up_to.value, numbers.is_mixed.value
        choices.total, choices.finds_total = numbers.total.text(), numbers.finds_total.value
        choices.clues = numbers.clues.value

    def refresh(self) -> None:
        self.kinds.boxes["normal"].setText(normal_title(self.order.value()))
        self.numbers.follow(self.order.value(), self.levels.ticked, self.kinds.ticked)
        show_row(self.sequence, len(self.kinds.ticked) * len(self.levels.ticked) > 1)
        super().refresh()
