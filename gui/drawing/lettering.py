"""Type for what is drawn at any scale: pictures, charts and printed sheets."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QFont, QFontMetricsF, QPainter


def scalable_font(pixels: int, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
    """Return the application's font, unhinted, so that text takes the same room at every scale."""
    font = QFont()
    font.setPixelSize(pixels)
    font.setWeight(weight)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def write(painter: QPainter, x: float, y: float, text: str, before: float = 0.5) -> None:
    """Write `text` with its middle at height `y`, and the share `before` of it left of `x`."""
    metrics = QFontMetricsF(painter.font())
    start = x - before * metrics.horizontalAdvance(text)
    painter.drawText(QPointF(start, y + metrics.capHeight() / 2), text)


def write_upwards(painter: QPainter, x: float, y: float, text: str) -> None:
    """Write the name of an upright axis, with its middle at (`x`, `y`)."""
    painter.save()
    painter.translate(x, y)
    if len(text) > 1:  # A lone letter reads better upright.
        painter.rotate(-90)
    write(painter, 0, 0, text)
    painter.restore()
