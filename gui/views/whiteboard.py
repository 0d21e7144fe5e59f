"""What stands under the subject in full screen: a large caption, between buttons for a finger."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from magicknight.core.text import tr
from magicknight.gui.state.commands import BACK, NEXT, Command
from magicknight.gui.state.mode import ModeState
from magicknight.gui.views.actions import Actions
from magicknight.gui.widgets.captions import BigCaption
from magicknight.gui.widgets.layouts import LARGE, row

_SMALLEST_PIXELS = 14


class WhiteboardBar(QWidget):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self.caption = BigCaption()
        self.back = actions.button(BACK, tr("Back"), icon="previous")
        self.hint = actions.button(Command.HINT, tr("Hint"), icon="hint")
        self.next = actions.button(NEXT, tr("Next"), icon="next")
        self.leave = actions.button(
            Command.FULL_SCREEN, tr("Leave"), tr("End full screen"), icon="close"
        )
        self._buttons = self.back, self.hint, self.next, self.leave
        for button in self._buttons:
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Typing stays with the subject.
            button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        layout = row(self.leave, self.caption, self.back, self.hint, self.next)
        layout.setStretchFactor(self.caption, 1)
        layout.setSpacing(LARGE)
        self.setLayout(layout)
        # A tab that was never shown gives no height, and the text's own would stretch the window.
        self.setFixedHeight(4 * _SMALLEST_PIXELS)

    def show_mode(self, mode: ModeState) -> None:
        """Show the buttons that this mode ever has, so that none moves under the finger."""
        self.caption.show_caption(mode.notice.text if mode.notice.is_error else mode.big_caption)
        self.hint.setVisible(Command.HINT in mode.whiteboard_commands)
        self.back.setVisible(mode.has_steps or BACK in mode.whiteboard_commands)
        self.next.setVisible(mode.has_steps or NEXT in mode.whiteboard_commands)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.caption.setFixedHeight(self.height())
        pixels = max(_SMALLEST_PIXELS, min(self.height() // 4, self.width() // 70))
        for button in self._buttons:
            font = button.font()
            font.setPixelSize(pixels)
            button.setFont(font)
            button.setIconSize(QSize(pixels, pixels) * 1.3)
            button.setFixedHeight(round(3.2 * pixels))
