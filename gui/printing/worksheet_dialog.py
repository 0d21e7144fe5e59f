"""The dialog for a worksheet of new puzzles, to which each tab adds its own fields."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from PySide6.QtWidgets import QCheckBox, QGridLayout, QLabel, QPushButton, QSizePolicy, QWidget

from magicknight.core.seeded_random import random_seed
from magicknight.core.text import tr, translate
from magicknight.gui.drawing.theme import MUTED
from magicknight.gui.printing.choices import MAX_SHEET_PUZZLES, MAX_SHEET_SEED, PuzzleSheetChoices
from magicknight.gui.printing.dialog import PageDialog
from magicknight.gui.printing.pages import PUZZLES_PER_PAGE
from magicknight.gui.widgets.fields import ChoiceBox, NumberBox
from magicknight.gui.widgets.icons import icon
from magicknight.gui.widgets.labels import label_for, named
from magicknight.gui.widgets.layouts import MEDIUM, SMALL, STRETCH, form, panel, row, show_row
from magicknight.gui.widgets.section import Section

T = TypeVar("T")
Choices = TypeVar("Choices", bound=PuzzleSheetChoices)
TitlesAndTips = Mapping[str, tuple[str, str]]  # By name. Both are marked with N_.
_TICKS_IN_A_ROW = 3


class Ticks(QWidget):
    """A check box for each name."""

    def __init__(
        self, texts: TitlesAndTips, ticked: tuple[str, ...], changed: Callable[[], None]
    ) -> None:
        super().__init__()
        self.boxes: dict[str, QCheckBox] = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, SMALL, 0, SMALL)
        grid.setSpacing(MEDIUM)
        for index, (name, (title, tip)) in enumerate(texts.items()):
            box = self.boxes[name] = QCheckBox(translate(title))
            box.setToolTip(translate(tip))
            box.setChecked(name in ticked)
            box.toggled.connect(changed)
            grid.addWidget(box, *divmod(index, _TICKS_IN_A_ROW))
        self.setFocusProxy(next(iter(self.boxes.values())))

    @property
    def ticked(self) -> tuple[str, ...]:
        return tuple(name for name, box in self.boxes.items() if box.isChecked())


class PuzzleSheetDialog(PageDialog[Choices]):
    """A subclass makes its fields, passes them to `arrange_fields`, and extends `read_into`."""

    def __init__(self, parent: QWidget, choices: Choices, levels: TitlesAndTips) -> None:
        super().__init__(parent, choices, tr("Worksheet"))
        self.levels = Ticks(levels, choices.levels, self.refresh)
        self.is_per_level = self.check_box(
            tr("A separate sheet for ea&ch level"), choices.is_per_level
        )
        self.copies = self.number_box(
            tr("The number of puzzles"), 1, MAX_SHEET_PUZZLES, choices.count
        )
        self.reseed = QPushButton(icon("shuffle"), tr("Ot&her puzzles"), autoDefault=False)
        self.reseed.clicked.connect(self._choose_seed)
        self.per_page = self.choice_box({n: str(n) for n in PUZZLES_PER_PAGE}, choices.per_page)
        self.shows_level = self.check_box(
            tr("Sho&w the level on the pupil's sheet"), choices.shows_level
        )
        self.seed = self.number_box(tr("The seed"), 0, MAX_SHEET_SEED, choices.seed)
        self.seed.setToolTip(
            tr("This number picks the puzzles. Type it again to get the same ones")
        )

    def arrange_fields(self, fields: dict[str, QWidget], rare_fields: dict[str, QWidget]) -> None:
        """Show `fields`, among them `levels`, and fold `rare_fields` away."""
        counting = panel(row(named(self.copies, tr("Puzzles")), self.reseed, STRETCH))
        counting.setFocusProxy(self.copies)
        common = form({})
        for text, field in (fields | {tr("&Puzzles"): counting}).items():
            common.addRow(label_for(text, field), field)
            if field is self.levels:
                common.addRow("", self.is_per_level)
        page = form(self.page_fields() | {tr("Puzzles per pa&ge"): self.per_page})
        page.addRow("", self.shows_level)
        rare = form(rare_fields | {tr("&Seed"): self.seed})
        self.page_section = Section(tr("Title and page"), panel(page))
        self.more_section = Section(tr("More choices"), panel(rare))
        parts = panel(common), self.page_section, self.more_section
        tip = QLabel(tr("Click a puzzle in the preview to play it."))
        tip.setForegroundRole(MUTED)
        self.arrange_beside_preview(parts, tip)

    def read_into(self, choices: Choices) -> None:
        super().read_into(choices)
        choices.levels, choices.is_per_level = self.levels.ticked, self.is_per_level.isChecked()
        choices.count, choices.seed = self.copies.value(), self.seed.value()
        choices.per_page, choices.shows_level = self.per_page.value, self.shows_level.isChecked()

    def refresh(self) -> None:
        show_row(self.is_per_level, len(self.levels.ticked) > 1)
        super().refresh()

    # Fields that the preview follows.

    def number_box(self, subject: str, low: int, high: int, value: int) -> NumberBox:
        box = self.watch(NumberBox(subject, low, high))
        box.setValue(value)
        box.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        box.valueChanged.connect(self.refresh)
        return box

    def choice_box(self, titles: Mapping[T, str], value: T) -> ChoiceBox[T]:
        box = ChoiceBox(titles)
        box.show_value(value)
        box.chosen.connect(self.refresh)
        return box

    def check_box(self, text: str, is_checked: bool) -> QCheckBox:
        box = QCheckBox(text)
        box.setChecked(is_checked)
        box.toggled.connect(self.refresh)
        return box

    def _choose_seed(self) -> None:
        self.seed.setValue(random_seed())
