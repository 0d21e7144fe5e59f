"""Text that grows with the window, so that it isn't lost beside a large grid."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QWidget

_SMALL_TAB_WIDTH, _SMALL_TAB_HEIGHT = 1024, 560
_PANE_DIGITS = 56  # Longer lines are hard to read, and the subject can use the room.
_SCALE = "text_scale"


def text_scale(width: int, height: int) -> float:
    """Return how much to enlarge text in a tab of this size. It goes in steps, to hold still.

    >>> text_scale(1366, 690), text_scale(1600, 820), text_scale(1920, 1000)
    (1.0, 1.2, 1.4)
    """
    growth = min(width / _SMALL_TAB_WIDTH, height / _SMALL_TAB_HEIGHT) - 1
    return 1 + max(0, int(growth / 0.3)) / 5


def widest_side_pane(tab: QWidget) -> int:
    digit = tab.fontMetrics().horizontalAdvance("0")
    return round(_PANE_DIGITS * digit * text_scale(tab.width(), tab.height()))


def scale_text(root: QWidget, scale: float) -> None:
    """Set all text in `root` at `scale` times its first size. Headings keep their proportion."""
    change = scale / (root.property(_SCALE) or 1)
    if change == 1:
        return
    root.setProperty(_SCALE, scale)
    own = [w for w in root.findChildren(QWidget) if w.testAttribute(Qt.WidgetAttribute.WA_SetFont)]
    for widget in (*reversed(own), root):  # Children first, or one might grow twice.
        enlarge(widget, change)


def enlarge(widget: QWidget, factor: float) -> None:
    font = widget.font()
    font.setPointSizeF(font.pointSizeF() * factor)
    widget.setFont(font)


def grown_font(widget: QWidget, pixels: int) -> QFont:
    """Return the font of `widget`, enlarged to `pixels` if it is smaller."""
    font = QFont(widget.font())
    if pixels > widget.fontInfo().pixelSize():
        font.setPixelSize(pixels)
    return font


def legend_font(subject: QWidget) -> QFont:
    """Return a font for the legend and edge labels of `subject`, which grows on a large screen."""
    return grown_font(subject, min(subject.width(), subject.height()) // 50)
