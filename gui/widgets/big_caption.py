"""A caption that can be read from the back of a room."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFont, QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from magicknight.gui.widgets.labels import Result

_SMALLEST_PIXELS = 12


class BigCaption(Result):
    """Its height is given, so that no sentence moves the grid. A long one is set smaller."""

    def __init__(self) -> None:
        super().__init__()
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        # A tab that was never shown gives none, and the text's own would stretch the window.
        self.setFixedHeight(3 * _SMALLEST_PIXELS)

    def show_caption(self, text: str) -> None:
        if text != self.text() or self.isHidden():
            self.say(text)
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        font, room = QFont(self.font()), QRect(0, 0, self.width(), self.height())
        for pixels in range(max(_SMALLEST_PIXELS, self.height() // 3), _SMALLEST_PIXELS - 1, -2):
            font.setPixelSize(pixels)
            needed = QFontMetrics(font).boundingRect(room, Qt.TextFlag.TextWordWrap, self.text())
            if needed.height() <= room.height():
                break
        self.setFont(font)
