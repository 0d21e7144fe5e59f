"""One reserved line for a mode's caption or notice, so that no message moves the grid."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QMoveEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from magicknight.gui.state.message import Message
from magicknight.gui.theme import ACCENT, MUTED
from magicknight.gui.widgets.announce import announce
from magicknight.gui.widgets.labels import Paragraph
from magicknight.gui.widgets.text_size import scale_text, text_scale

_ROOM_FOR_MARKS = 3  # A line of Thai is taller than the font says.


class NoticeBar(QWidget):
    """The text belongs to the parent widget: when it needs more lines, it covers what is below."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._notice = Message()
        self.label = Paragraph(role=MUTED)
        self.label.setParent(parent)
        self.label.setAutoFillBackground(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_text(self, notice: Message, caption: str) -> None:
        self.label.show_message(notice if notice.text else Message(caption))
        if notice.text and not notice.is_error:
            self.label.setForegroundRole(ACCENT)
        if notice != self._notice:
            announce(self.label, notice.text)
        self._notice = notice
        self._place()

    def fit(self, width: int, height: int) -> None:
        """Suit the size of the tab."""
        for widget in (self, self.label):
            scale_text(widget, text_scale(width, height))

    def sizeHint(self) -> QSize:
        return QSize(100, self.fontMetrics().height() + _ROOM_FOR_MARKS)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def moveEvent(self, event: QMoveEvent) -> None:
        self._place()

    def _place(self) -> None:
        needed = self.label.heightForWidth(self.width())
        height = needed + 6 if needed > self.height() else self.height()
        self.label.setGeometry(self.x(), self.y(), self.width(), height)
        self.label.raise_()
