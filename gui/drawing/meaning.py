"""One entry of a legend: a sample of a mark, and what it stands for."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

Sample = Callable[[QPainter, QRectF], None]


class Meaning(NamedTuple):
    text: str
    sample: Sample


def swatch(fill: QColor) -> Sample:
    def draw(painter: QPainter, box: QRectF) -> None:
        painter.fillRect(box, fill)
        painter.setPen(QColor("grey"))
        painter.drawRect(box)

    return draw
