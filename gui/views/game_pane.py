"""The side pane that both tabs' games share, from the task at the top to Next at the foot."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QFrame, QSizePolicy, QToolButton, QVBoxLayout, QWidget

from magicknight.core.text import Message, tr
from magicknight.gui.drawing.theme import MUTED
from magicknight.gui.state.commands import NEXT, Command
from magicknight.gui.state.mode import ModeState
from magicknight.gui.views.actions import Actions
from magicknight.gui.views.page import Page
from magicknight.gui.widgets.celebration import Celebration
from magicknight.gui.widgets.icons import icon
from magicknight.gui.widgets.labels import Heading, Paragraph, Result
from magicknight.gui.widgets.layouts import (
    LARGE,
    MEDIUM,
    SMALL,
    STRETCH,
    column,
    panel,
    primary,
    row,
)


class GamePane:
    """A page lays these parts out with `arrange`, and fills them with the `show_` methods."""

    def __init__(self, actions: Actions, restart: Callable[[], None]) -> None:
        self.heading, self.detail = Heading(), Result()
        self.undo_button = Tool(tr("Undo"), "undo")
        self.hint_button = Tool(tr("H&int"), "hint")
        self.restart_button = Tool(tr("&Restart"), "restart")
        actions.attach(self.undo_button, Command.UNDO)
        actions.attach(self.hint_button, Command.HINT)
        self.restart_button.clicked.connect(restart)
        self.celebration, self.praise = Celebration(), Heading()
        self.praise.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.message, self.hint_count = Result(), Paragraph(role=MUTED)
        self._note = QFrame()
        self._note.setObjectName("note")
        self._note.setLayout(column(self.message))
        self.solution_button = actions.button(Command.SHOW_SOLUTION, tr("Show &solution"))
        self.skip_button = actions.button(NEXT, tr("&Next puzzle"))
        for quiet in (self.solution_button, self.skip_button):
            quiet.setFlat(True)
        self.next_button = primary(actions.button(NEXT, tr("&Next puzzle"), icon="next"))
        self._ways_out = panel(row(self.solution_button, STRETCH, self.skip_button))
        self._foot = panel(column(self._ways_out, self.next_button))
        self._words = panel(column(self._note, self.hint_count))
        self.worksheet_button = actions.button(
            Command.WORKSHEET, tr("Worksheet…"), tr("Print a sheet of puzzles"), icon="worksheet"
        )

    def arrange(
        self,
        page: Page[ModeState],
        controls: Sequence[QWidget],
        *,
        tools: Sequence["Tool"] = (),
        keys: Sequence[QWidget] = (),
        extra: QWidget,
    ) -> None:
        """Add the game's own `tools`, its `keys` above the message, and `extra` at the bottom."""
        all_tools = row(self.undo_button, *tools, self.hint_button, self.restart_button)
        all_tools.setSpacing(0)
        all_tools.setContentsMargins(0, SMALL, 0, 0)
        page.arrange(
            [*controls, STRETCH, self.worksheet_button],
            [*keys, self.celebration, self.praise, self._words, STRETCH, extra],
            answer=[self.heading, self.detail, all_tools],
        )
        self._foot.setContentsMargins(0, 0, LARGE - SMALL, MEDIUM)
        layout = page.layout()
        assert isinstance(layout, QVBoxLayout)
        layout.addWidget(self._foot)

    def show_task(self, heading: str, detail: str) -> None:
        self.heading.show_text(heading)
        self.detail.show_text(detail)

    def show_message(self, message: Message, hints: int) -> None:
        """`hints` is how many to mention as used."""
        self._note.setVisible(bool(message.text))  # First, as only what shows is spoken.
        self.message.show_message(message)
        self.hint_count.show_text(tr("Hints used: {count}", count=hints) if hints else "")

    def show_progress(self, *, has_begun: bool, is_over: bool, stars: int | None) -> None:
        """`stars` is None unless the game is won."""
        self.restart_button.setEnabled(has_begun)
        self._ways_out.setVisible(not is_over)
        self.next_button.setVisible(is_over)
        self.celebration.celebrate(stars)
        praise = tr("Well done!") if stars else tr("Now try one yourself!")
        self.praise.show_text("" if stars is None else praise)

    def present(self, is_on: bool) -> None:
        """Leave out what the bar of full screen has: the words, Back, Hint and Next."""
        for widget in (self.undo_button, self.hint_button, self._words, self._foot):
            widget.setVisible(not is_on)


class Tool(QToolButton):
    """An icon above its label. Both grow with the text."""

    def __init__(self, text: str, icon_name: str) -> None:
        super().__init__(autoRaise=True)
        self.setText(text)
        self.setIcon(icon(icon_name))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the focus in the game.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._size_icon()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._size_icon()

    def _size_icon(self) -> None:
        self.setIconSize(QSize(2, 2) * self.fontInfo().pixelSize())
