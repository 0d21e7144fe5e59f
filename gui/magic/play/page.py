"""Shows the Play mode."""

from magicknight.core.numbers import number_text
from magicknight.core.text import tr
from magicknight.gui.grid.area import GridArea
from magicknight.gui.grid.page import GridPage
from magicknight.gui.magic.number_fields import normal_title
from magicknight.gui.magic.play.dialog import kind_box, level_box
from magicknight.gui.magic.play.keypad import Keypad
from magicknight.gui.magic.play.keypad_entry import signs_for
from magicknight.gui.magic.play.state import PlayState
from magicknight.gui.magic.play.tray import NumberTray
from magicknight.gui.views.actions import Actions
from magicknight.gui.views.game_pane import GamePane, Tool
from magicknight.gui.widgets.labels import label_for
from magicknight.gui.widgets.layouts import check_box
from magicknight.gui.widgets.text_size import scale_text, text_scale

_WHITEBOARD_SCALE = 1.3  # Of the keys, for a finger.


class PlayPage(GridPage[PlayState]):
    keeps_side_pane = True

    def __init__(self, state: PlayState, actions: Actions, area: GridArea) -> None:
        super().__init__(state, state.shown, area)
        self._tab_size = 0, 0
        self.level, self.kind = level_box(), kind_box()
        self.level.chosen.connect(state.maker.set_level)
        self.kind.chosen.connect(state.maker.set_kind)
        self.totals_box = check_box(tr("Show the &total of each line"), state.show_totals)
        self.pane = GamePane(actions, self._restart)
        self.erase_button = Tool(tr("Erase"), "erase")
        self.erase_button.clicked.connect(self._erase)
        self.tray = NumberTray()
        self.tray.picked.connect(self._pick)
        self.keypad = Keypad(self._press_key, state.press_enter)
        controls = [label_for(tr("&Level"), self.level), self.level]
        controls += [label_for(tr("Num&bers"), self.kind), self.kind]
        keys = self.tray, self.keypad
        self.pane.arrange(
            self, controls, tools=[self.erase_button], keys=keys, extra=self.totals_box
        )

    def refresh(self) -> None:
        state = self.state
        super().refresh()
        choices = state.maker.choices
        self.level.show_value(choices.level)
        self.kind.show_value(choices.kind)
        self.kind.setItemText(0, normal_title(state.size.value))
        self.pane.show_task(state.goal, "" if state.session.is_presenting else state.subheading)
        texts = [
            "" if used else number_text(value, state.style) for value, used in state.game.stock
        ]
        self.tray.show_tiles(texts, state.shown.look.characters)
        self.tray.setVisible(bool(texts) and state.is_under_way)
        self.keypad.show_keys(signs_for(state.game), can_enter=state.pending is not None)
        self.keypad.setVisible(not texts and state.is_under_way)
        self.totals_box.setChecked(state.shows_totals)
        self.totals_box.setVisible(state.is_under_way and not state.session.is_presenting)
        self.erase_button.setEnabled(bool(state.game.entries or state.pending))
        self.pane.show_progress(
            has_begun=bool(state.game.entries), is_over=state.game.is_solved, stars=state.stars
        )
        has_room = state.is_under_way and not state.hint
        self.pane.show_message(state.message, state.hint_count if has_room else 0)

    def finish_typing(self) -> None:
        super().finish_typing()
        self.state.finish_entry()

    def present(self, is_on: bool) -> None:
        super().present(is_on)
        self.pane.present(is_on)
        self.fit(*self._tab_size)

    def fit(self, width: int, height: int) -> None:
        self._tab_size = width, height
        extra = _WHITEBOARD_SCALE if self.state.session.is_presenting else 1
        scale_text(self, extra * text_scale(width, height))

    # These controls leave the focus in the square, so an open cell editor must be closed for them.

    def _press_key(self, key: str) -> None:
        self.view.finish_editing()
        self.state.press_key(key)

    def _erase(self) -> None:
        self.view.finish_editing()
        self.state.erase()

    def _restart(self) -> None:
        self.view.finish_editing()
        self.state.restart()

    def _pick(self, place: int) -> None:
        self.state.place(self.state.game.stock[place].value)
