"""Play's large keys, for a number that the rule doesn't list."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from magicknight.core.text import tr
from magicknight.gui.drawing.geometry import CENTRED
from magicknight.gui.drawing.theme import ACCENT, TINT
from magicknight.gui.magic.play.keypad_entry import AND, FRACTION_BAR, MINUS, POINT
from magicknight.gui.widgets.labels import named
from magicknight.gui.widgets.layouts import SMALL, column, row

_RADIUS = 8


def paint_tile(painter: QPainter, rect: QRectF, fill: QColor, outline: QPen | None = None) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(outline or Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    painter.drawRoundedRect(rect, _RADIUS, _RADIUS)


class Keypad(QWidget):
    """It never takes the focus, as the keyboard has the same keys."""

    def __init__(self, press: Callable[[str], None], enter: Callable[[], None]) -> None:
        super().__init__(accessibleName=tr("Keypad"))
        self.keys = {digit: _Key(digit) for digit in "1234567890"}
        self._signs = {
            MINUS: named(_Key("−"), tr("Minus"), tip=True),
            POINT: named(_Key("."), tr("Decimal point"), tip=True),
            AND: named(_Key(tr("and"), 1.1), tr("For a mixed number: 1 and 1/2"), tip=True),
            FRACTION_BAR: named(_Key("/"), tr("Fraction bar"), tip=True),
        }
        digits = list(self.keys.values())
        self.keys |= self._signs
        for text, key in self.keys.items():
            key.clicked.connect(partial(lambda text, *_: press(text), text))
        self.enter_key = named(_Key("✓", is_main=True), tr("Enter the number"), tip=True)
        self.enter_key.clicked.connect(lambda: enter())
        self._last_row = row(*self._signs.values(), self.enter_key)
        rows = row(*digits[:5]), row(*digits[5:]), self._last_row
        keys = column(*rows)
        for layout in (keys, *rows):
            layout.setSpacing(SMALL)
        self.setLayout(keys)
        for key in self._signs.values():
            self._last_row.setStretchFactor(key, 1)

    def show_keys(self, signs: Sequence[str], *, can_enter: bool) -> None:
        for sign, key in self._signs.items():
            key.setVisible(sign in signs)
        self._last_row.setStretchFactor(self.enter_key, 5 - len(signs))
        self.enter_key.setEnabled(can_enter)


class _Key(QAbstractButton):
    def __init__(self, text: str, text_scale: float = 1.7, *, is_main: bool = False) -> None:
        super().__init__()
        self._text_scale, self._is_main = text_scale, is_main
        self.setText(text)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        side = round(3.2 * self.fontInfo().pixelSize())  # Lines differ in height between scripts.
        return QSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = self.palette()
        is_filled = self.isEnabled() and self._is_main != self.isDown()
        at_rest = TINT if self.isEnabled() else QPalette.ColorRole.AlternateBase
        fill = colours.color(QPalette.ColorRole.Highlight if is_filled else at_rest)
        font = self.font()
        font.setPixelSize(round(self._text_scale * self.fontInfo().pixelSize()))
        with QPainter(self) as painter:
            rect = QRectF(self.rect())
            paint_tile(painter, rect, fill)
            ink = colours.color(ACCENT) if self.isEnabled() else colours.text().color()
            painter.setPen(colours.highlightedText().color() if is_filled else ink)
            painter.setFont(font)
            painter.drawText(rect, CENTRED, self.text())
