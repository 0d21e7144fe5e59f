"""The explanation of a method, and its walk-through where it has one."""

from PySide6.QtWidgets import QWidget

from magicknight.core.text import tr
from magicknight.gui.magic.construct.rule_list import RuleList
from magicknight.gui.magic.construct.state import ConstructState
from magicknight.gui.theme import MUTED
from magicknight.gui.widgets.labels import Paragraph, Result
from magicknight.gui.widgets.layouts import button, column, scroll_to
from magicknight.gui.widgets.player import Player


class WalkPanel(QWidget):
    def __init__(self, state: ConstructState) -> None:
        super().__init__()
        self._state = state
        self.explanation = Paragraph()
        self.switch = button("", self._toggle)
        self.player = Player(state.playback)
        self.rules = RuleList()
        self.sentence = Result()
        self.caveat = Paragraph(role=MUTED)
        self.setLayout(
            column(
                self.explanation, self.switch, self.player, self.rules, self.sentence, self.caveat
            )
        )
        state.playback.moved.connect(self._come_into_sight)

    def refresh(self) -> None:
        state, is_walking = self._state, self._state.walk is not None
        self.explanation.say("" if is_walking else state.explanation)
        self.rules.show_rules(state.rules, state.current_rule)
        self.switch.setVisible(state.can_walk)
        self.switch.setText(
            tr("End the &walk-through") if is_walking else tr("&Walk through it step by step")
        )
        self.player.setVisible(is_walking)
        self.player.refresh()
        self.sentence.say(state.step_sentence)
        caveat = tr("This is the plain square, before your changes to it.")
        self.caveat.say(caveat if is_walking and state.varying.is_varied else "")

    def _toggle(self) -> None:
        self._state.toggle_walk()
        if self._state.walk:
            self.player.forward.setFocus()
            self._come_into_sight()

    def _come_into_sight(self) -> None:
        scroll_to(self)
