"""Labels that show text exactly as given, since some of it comes from users' files."""

import math
import re
from typing import TypeVar

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel, QWidget

from magicknight.core.text import Message, without_access_key
from magicknight.gui.drawing.theme import ERROR

Widget = TypeVar("Widget", bound=QWidget)
_DEVANAGARI = re.compile("[\u0900-\u097f]")  # Its top marks rise a pixel above their line.
_TALLEST_LINE = 1.55  # In sizes of the font. Thai is taller than the font says.


class Paragraph(QLabel):
    """Takes no room while it is empty, unless it is told to keep some."""

    _kept_lines = 0

    def __init__(
        self, text: str = "", role: QPalette.ColorRole = QPalette.ColorRole.WindowText
    ) -> None:
        super().__init__()
        self._role, self._has_tall_marks = role, False
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setWordWrap(True)
        self.setMinimumWidth(1)  # A long number must not widen the window.
        self.show_text(text)

    def keep_lines(self, lines: int) -> None:
        """Always take this much room, so that a message moves nothing below it."""
        self._kept_lines = lines
        self.setMinimumHeight(lines_height(self, lines))
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)

    def show_text(self, text: str = "") -> None:
        self._show(text, self._role)

    def show_error(self, text: str) -> None:
        self._show(text, ERROR)

    def show_message(self, message: Message) -> None:
        self._show(message.text, ERROR if message.is_error else self._role)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if self._kept_lines and event.type() == QEvent.Type.FontChange:
            self.keep_lines(self._kept_lines)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._has_tall_marks or self.hasSelectedText():
            super().paintEvent(event)
            return
        # Qt clips selectable text at the top of its first line, whatever the margin.
        flags = self.alignment() | Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip
        with QPainter(self) as painter:
            painter.drawText(self.contentsRect(), flags, self.text())

    def _show(self, text: str, role: QPalette.ColorRole) -> None:
        if role != self.foregroundRole():
            self.setForegroundRole(role)
        if not self._has_tall_marks and _DEVANAGARI.search(text):
            self._has_tall_marks = True
            margins = self.contentsMargins()
            margins.setTop(max(margins.top(), 1))
            self.setContentsMargins(margins)
        self.setText(text)
        if not text or self.parentWidget():  # With no parent it would open as a window.
            self.setVisible(bool(text))


class Result(Paragraph):
    """A paragraph that a screen reader speaks whenever it changes."""

    def _show(self, text: str, role: QPalette.ColorRole) -> None:
        is_new = text != self.text()
        super()._show(text, role)
        if is_new and self.isVisible():
            announce(self, text)


class Heading(Result):
    def __init__(self, text: str = "") -> None:
        super().__init__(text)
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * 1.5)
        font.setBold(True)
        self.setFont(font)


def lines_height(widget: QWidget, lines: int) -> int:
    """Return the room for so many lines in the font of `widget`, in any language."""
    return math.ceil(lines * _TALLEST_LINE * widget.fontInfo().pixelSize())


def embolden(widget: Widget) -> Widget:
    font = widget.font()
    font.setBold(True)
    widget.setFont(font)
    return widget


def named(widget: Widget, name: str, *, tip: bool = False) -> Widget:
    """Name a control that has no label, for screen readers and optionally for hovering."""
    widget.setAccessibleName(name)
    if tip:
        widget.setToolTip(name)
    return widget


def label_for(text: str, buddy: QWidget) -> QLabel:
    """Name a control for the eye, the keyboard and screen readers at once."""
    label = QLabel(text)
    label.setBuddy(buddy)
    label.setToolTip(buddy.toolTip())
    buddy.setAccessibleName(without_access_key(text))
    return label


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader, if one is running, read `text` out as coming from `widget`."""
    if text:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
