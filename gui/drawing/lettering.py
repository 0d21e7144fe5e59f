"""Type for what is drawn at any scale: pictures, charts and printed sheets."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QTextLayout, QTextOption


def scalable_font(pixels: int, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
    """Return the application's font, unhinted, so that text takes the same room at every scale."""
    font = QFont()
    font.setPixelSize(pixels)
    font.setWeight(weight)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def wrap(text: str, font: QFont, width: float) -> list[str]:
    """Break `text` into lines where its script allows. A size such as 8 × 8 stays on one."""
    layout, option = QTextLayout(text.replace(" × ", "\u00a0×\u00a0"), font), QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    units = text.encode("utf-16-le")  # Qt counts these, two bytes each.
    lines = []
    layout.beginLayout()
    while text and (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        start, end = 2 * line.textStart(), 2 * (line.textStart() + line.textLength())
        lines.append(units[start:end].decode("utf-16-le").strip())
    layout.endLayout()
    return lines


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
