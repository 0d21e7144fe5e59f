"""Choosing a puzzle to play."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from magicknight.core.errors import InputError
from magicknight.core.formats.reading.pieces import read_value
from magicknight.core.numbers import number_text
from magicknight.core.puzzles.kinds import KINDS
from magicknight.core.puzzles.levels import LEVELS, level_reasoning
from magicknight.core.puzzles.making import MAX_PUZZLE_ORDER, MIN_PUZZLE_ORDER
from magicknight.core.text import sentences, tr, translate
from magicknight.gui.drawing.theme import MUTED
from magicknight.gui.magic.number_fields import NumberFields, normal_title
from magicknight.gui.magic.play.puzzle_maker import MAX_SEED, PuzzleChoices
from magicknight.gui.views.form_dialog import FormDialog
from magicknight.gui.widgets import terms
from magicknight.gui.widgets.fields import ChoiceBox, NumberBox
from magicknight.gui.widgets.labels import Paragraph, Result
from magicknight.gui.widgets.layouts import form, order_tab_stops, panel
from magicknight.gui.widgets.section import Section


def level_box() -> ChoiceBox[str]:
    box = ChoiceBox({name: translate(level.title) for name, level in LEVELS.items()})
    terms.explain(terms.LEVEL, box)
    return box


def kind_box() -> ChoiceBox[str]:
    box = ChoiceBox({name: translate(kind.title) for name, kind in KINDS.items()})
    terms.explain(terms.KIND, box)
    for place, kind in enumerate(KINDS.values()):
        box.setItemData(place, translate(kind.description), Qt.ItemDataRole.ToolTipRole)
    return box


class PuzzleDialog(FormDialog):
    def __init__(self, parent: QWidget, choices: PuzzleChoices) -> None:
        super().__init__(parent, tr("New puzzle"), tr("Play"))
        self._choices = choices
        self.order = self.watch(NumberBox(tr("The order"), MIN_PUZZLE_ORDER, MAX_PUZZLE_ORDER))
        self.order.setValue(choices.order)
        self.level, self.kind = level_box(), kind_box()
        self.level.show_value(choices.level)
        self.kind.show_value(choices.kind)
        total = "" if choices.total is None else number_text(choices.total, choices.style)
        self.numbers = NumberFields(self, choices.request, total, choices.is_mixed)
        self.seed = self.watch(NumberBox(tr("The seed"), 0, MAX_SEED))
        self.seed.setValue(choices.seed)
        self.seed.setToolTip(
            tr("This number picks the puzzles. Type it again to get the same ones")
        )
        terms.explain(terms.ORDER, self.order)
        self.reasoning, self.refusal = Paragraph(role=MUTED), Result()
        common = {
            tr("&Order (size)"): self.order,
            tr("&Numbers"): self.kind,
            **self.numbers.common_rows(),
            tr("&Level"): self.level,
        }
        rare = self.numbers.rare_rows() | {tr("&Seed"): self.seed}
        self.more_section = Section(tr("More choices"), panel(form(rare)))
        self.reasoning.keep_lines(3)
        self.arrange(form(common), self.reasoning, self.more_section, self.refusal)
        order_tab_stops(self.level, self.more_section)
        for signal in (self.order.valueChanged, self.level.chosen, self.kind.chosen):
            signal.connect(self._refresh)
        self.numbers.changed.connect(self._refresh)
        self._refresh()

    def accept(self) -> None:
        self.order.interpretText()
        try:
            self._read()
        except InputError as error:
            self.refusal.show_error(str(error))
        else:
            super().accept()

    def store(self) -> None:
        vars(self._choices).update(vars(self._read()))

    def _read(self) -> PuzzleChoices:
        """Return what the fields hold. Raises InputError if there is no such puzzle."""
        request = self.numbers.request(self.order.value(), self.level.value, self.kind.value)
        choices = replace(
            self._choices.asking_for(request),
            seed=self.seed.value(),
            total=None if request.kind == "normal" else read_value(self.numbers.total.text()),
            is_mixed=self.numbers.is_mixed.value,
        )
        if reason := choices.refusal():
            raise InputError(reason)
        return choices

    def _refresh(self) -> None:
        order, level, kind = self.order.value(), self.level.value, self.kind.value
        self.kind.setItemText(0, normal_title(order))
        self.numbers.follow(order, [level], [kind])
        reasoning = level_reasoning(order, level, kind)
        self.reasoning.show_text(sentences(translate(KINDS[kind].description), reasoning))
        self.refusal.show_text()
