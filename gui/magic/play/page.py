"""Shows the Play mode."""

from magicknight.core.text import tr
from magicknight.gui.grid.area import GridArea
from magicknight.gui.grid.page import GridPage
from magicknight.gui.magic.play.state import PlayState
from magicknight.gui.magic.puzzle_dialog import level_box
from magicknight.gui.widgets.labels import Heading, Paragraph, Result, label_for
from magicknight.gui.widgets.layouts import STRETCH, button, row


class PlayPage(GridPage[PlayState]):
    def __init__(self, state: PlayState, area: GridArea) -> None:
        super().__init__(state, area)
        self.level = level_box()
        self.level.chosen.connect(state.set_level)
        self.heading, self.rule, self.message = Heading(), Paragraph(), Result()
        self.hint_button = button(tr("H&int"), state.give_hint)
        self.solution_button = button(tr("&Show solution"), state.show_solution)
        self.restart_button = button(tr("&Restart"), state.restart)
        self.arrange(
            [
                label_for(tr("&Level"), self.level),
                self.level,
                button(tr("&New puzzle…"), state.choose_puzzle),
                button(tr("Wor&ksheet…"), state.choose_worksheet),
                button(tr("Save"), state.document.save),
                STRETCH,
                self.export_button,
            ],
            [
                self.heading,
                self.rule,
                row(self.hint_button, self.solution_button, self.restart_button),
                self.message,
            ],
        )

    def refresh(self) -> None:
        state = self.state
        super().refresh()
        self.level.show_value(state.level)
        self.heading.say(state.heading)
        self.rule.say(state.subheading)
        self.message.show_message(state.message)
        self.hint_button.setEnabled(state.is_under_way)
        self.solution_button.setEnabled(state.is_under_way)
        self.restart_button.setEnabled(bool(state.game.entries))
