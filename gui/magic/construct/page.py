"""Shows the Construct mode."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QWidget

from magicknight.core.magic.methods import METHODS
from magicknight.core.numbers import number_text
from magicknight.core.text import tr, translate
from magicknight.gui.drawing.theme import MUTED
from magicknight.gui.grid.area import GridArea
from magicknight.gui.grid.page import CompareSection
from magicknight.gui.magic.construct.state import ConstructState
from magicknight.gui.magic.page import SquarePage
from magicknight.gui.views.actions import Actions, ExportButton
from magicknight.gui.views.player import Player
from magicknight.gui.widgets import terms
from magicknight.gui.widgets.fields import ChoiceBox, TextField
from magicknight.gui.widgets.labels import Paragraph, Result, label_for
from magicknight.gui.widgets.layouts import (
    MEDIUM,
    SMALL,
    STRETCH,
    button,
    column,
    form,
    panel,
    primary,
    row,
    scroll_to_soon,
)
from magicknight.gui.widgets.section import Section

_Role = QPalette.ColorRole


class ConstructPage(SquarePage[ConstructState]):
    def __init__(self, state: ConstructState, actions: Actions, area: GridArea) -> None:
        super().__init__(state, state.check, state.choose_property, area)
        self.export_button = ExportButton(actions)
        titles: dict[str | None, str] = {None: state.automatic_title}
        titles |= {name: translate(method.title) for name, method in METHODS.items()}
        self.method_box = ChoiceBox(titles)
        self.method_box.setMinimumContentsLength(21)
        terms.explain(terms.METHOD, self.method_box)
        for place, method in enumerate(METHODS.values(), start=1):
            tip = terms.wrapping(translate(method.explanation))
            self.method_box.setItemData(place, tip, Qt.ItemDataRole.ToolTipRole)
        self.method_box.chosen.connect(state.set_method)
        self.skip_button = primary(
            button(tr("Go on to order 3"), partial(state.set_size, 3), icon="next")
        )
        self.walk_panel = WalkPanel(state)
        self.explanation = Paragraph()
        self.explanation_section = Section(tr("How it is built"), self.explanation)
        self.variations = VariationPanel(state)
        self.variation_section = Section(tr("Variations and other numbers"), self.variations)
        self.compare = CompareSection(state.comparing)
        self.arrange_around(
            [
                label_for(tr("&Method"), self.method_box),
                self.method_box,
                STRETCH,
                self.export_button,
            ],
            above=[self.compare, self.skip_button, self.walk_panel],
            below=[self.explanation_section, self.variation_section],
        )

    def refresh(self) -> None:
        state = self.state
        is_finished = state.square is not None and state.walk is None
        super().refresh()
        self.show_answer(state.heading, state.summary, state.subheading)
        self.scroll_back_for((state.size.value, state.method))
        self.method_box.setItemText(0, state.automatic_title)
        self.method_box.show_value(state.method)
        self.skip_button.setVisible(state.square is None)
        self.walk_panel.refresh()
        self.show_properties(is_finished)
        self.explanation.setText(state.explanation)
        for section in (self.explanation_section, self.variation_section):
            section.setVisible(is_finished)
        self.variations.refresh()
        self.compare.refresh()


class WalkPanel(QWidget):
    def __init__(self, state: ConstructState) -> None:
        super().__init__()
        self._state = state
        self.switch = primary(button("", self._toggle, icon="steps"))
        self.player = Player(state.playback)
        self.rules = RuleList()
        self.sentence = Result()
        self.caveat = Paragraph(role=MUTED)
        self.setLayout(column(self.switch, self.player, self.rules, self.sentence, self.caveat))

    def refresh(self) -> None:
        state, is_walking = self._state, self._state.walk is not None
        self.setVisible(state.can_walk)
        self.rules.show_rules(state.rules, state.current_rule)
        self.switch.setText(
            tr("End the &walk-through") if is_walking else tr("&Walk through it step by step")
        )
        self.player.setVisible(is_walking)
        self.player.refresh()
        self.sentence.show_text(state.step_sentence)
        caveat = tr("This is the plain square, before your changes to it.")
        self.caveat.show_text(caveat if is_walking and state.variation.is_varied else "")

    def _toggle(self) -> None:
        self._state.toggle_walk()
        if self._state.walk:
            self.player.forward.setFocus()


class RuleList(QWidget):
    def __init__(self) -> None:
        super().__init__(accessibleName=tr("Rules"))
        self.labels: list[Paragraph] = []
        self._layout = column()
        self._layout.setSpacing(0)
        self.setLayout(self._layout)

    def show_rules(self, rules: Sequence[str], current: str) -> None:
        self.setVisible(bool(rules))
        while len(self.labels) < len(rules):
            label = Paragraph()
            label.setContentsMargins(MEDIUM, SMALL, MEDIUM, SMALL)
            label.setBackgroundRole(_Role.Highlight)
            self._layout.addWidget(label)
            self.labels.append(label)
        for index, label in enumerate(self.labels):
            rule = rules[index] if index < len(rules) else ""
            label.show_text(rule)
            label.setAutoFillBackground(rule == current)
            label.setForegroundRole(_Role.HighlightedText if rule == current else MUTED)


class VariationPanel(QWidget):
    def __init__(self, state: ConstructState) -> None:
        super().__init__()
        self._state = state
        self.problem = Result()
        self.rotate = button(tr("Rotate"), state.variation.rotate, tr("A quarter turn clockwise"))
        self.mirror = button(tr("Mirror"), state.variation.mirror, tr("Swap left and right"))
        self.complement = button(
            tr("Complement"),
            state.variation.complement,
            tr("Exchange the smallest number with the largest, and so on"),
        )
        self.another = button(tr("&Another square"), state.variation.another, icon="shuffle")
        self.reset = button(tr("Reset"), state.variation.reset)
        self.seed = TextField(state.variation.set_seed, self.problem)
        self.seed.setPlaceholderText(tr("none"))
        self.first = TextField(state.variation.set_first, self.problem)
        self.step = TextField(state.variation.set_step, self.problem)
        self.total = TextField(state.variation.set_total, self.problem)
        terms.explain(terms.SEED, self.seed)
        terms.explain(terms.FIRST_VALUE, self.first)
        terms.explain(terms.STEP, self.step)
        terms.explain(terms.MAGIC_SUM, self.total)
        self.solver_button = button(tr("Find one in My square"), state.solve_for_sum)
        advice = tr("The solver can look for different positive whole numbers with this sum.")
        self.solver_offer = panel(column(Paragraph(advice), self.solver_button))
        fields = {
            tr("Seed"): self.seed,
            tr("First value"): self.first,
            tr("Step"): self.step,
            tr("Magic sum"): self.total,
        }
        self.setLayout(
            column(
                row(self.another, self.reset),
                row(self.rotate, self.mirror, self.complement),
                form(fields),
                self.problem,
                self.solver_offer,
            )
        )

    def refresh(self) -> None:
        state, square = self._state, self._state.square
        self.reset.setEnabled(state.variation.is_varied)
        self.problem.show_error(state.variation.problem)
        is_offered = state.variation.sum_for_solver is not None
        if is_offered and self.solver_offer.isHidden():
            scroll_to_soon(self.solver_offer)
        self.solver_offer.setVisible(is_offered)
        if not square or state.variation.problem:  # What was wrong stays, to be put right.
            return
        values = {
            self.seed: "" if square.seed is None else str(square.seed),
            self.first: number_text(square.first, state.style),
            self.step: number_text(square.step, state.style),
            self.total: number_text(square.line_sum, state.style),
        }
        for field, text in values.items():
            field.show_text(text)
