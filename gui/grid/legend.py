"""What the colours mean."""

import numpy as np
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from magicknight.core.numbers import readable
from magicknight.core.text import sentences, shorten, tr
from magicknight.gui.drawing.colours import HOTTEST, colour_table
from magicknight.gui.drawing.painting import CENTRED
from magicknight.gui.drawing.ticks import scale_ticks
from magicknight.gui.grid.model import GridModel
from magicknight.gui.theme import MUTED

_GAP = 6
_SWATCH = 12
_RAMP_HEIGHT, _TICK = 8, 3
_SHORTEST_RAMP = 90
_LONGEST_RAMP_LINES = 16  # In heights of its text, with which it grows.


class Legend(QWidget):
    def __init__(self, model: GridModel) -> None:
        super().__init__(accessibleName=tr("Colour legend"))
        self._model = model
        model.modelReset.connect(self._follow_model)
        model.dataChanged.connect(self._follow_model)
        self._follow_model()

    def sizeHint(self) -> QSize:
        return QSize(200, _RAMP_HEIGHT + _TICK + QFontMetrics(self._tick_font()).height() + 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._model.grid:
            return
        look, metrics = self._model.look, self.fontMetrics()
        notes: list[tuple[int | None, str]] = list(look.keys().items())
        if not look.scale.is_linear:
            notes.insert(0, (None, tr("non-linear")))
        widths = [
            metrics.horizontalAdvance(text) + 2 * _GAP + (0 if shade is None else _SWATCH + _GAP)
            for shade, text in notes
        ]
        with QPainter(self) as painter:
            x = self._paint_ramp(painter, self.width() - sum(widths)) + _GAP
            painter.setFont(self.font())
            for (shade, text), width in zip(notes, widths, strict=True):
                self._paint_note(painter, x, shade, text)
                x += width

    def _tick_font(self) -> QFont:
        font = QFont(self.font())
        font.setPixelSize(round(0.85 * self.fontInfo().pixelSize()))
        return font

    def _paint_ramp(self, painter: QPainter, room: int) -> int:
        """Paint the scale with its ticks, in `room` pixels if possible. Return where it ends."""
        scale = self._model.look.scale
        painter.setFont(self._tick_font())
        metrics = painter.fontMetrics()

        def label_room(text: str) -> int:
            return metrics.horizontalAdvance(text) + _GAP

        ends = scale_ticks(scale, 0, label_room)
        left, right = label_room(ends[0].text) // 2, label_room(ends[-1].text) // 2
        longest = _LONGEST_RAMP_LINES * metrics.height()
        length = max(_SHORTEST_RAMP, left + right, min(longest, room - left - right))
        box = QRectF(left, 0, length, _RAMP_HEIGHT)
        ramp = np.arange(HOTTEST + 1, dtype=np.uint8)[None, :]
        painter.drawImage(box, colour_table(self.palette()).image(ramp))
        painter.setPen(self.palette().mid().color())
        painter.drawRect(box)
        painter.setPen(self.palette().color(MUTED))
        for place, text in scale_ticks(scale, length, label_room):
            x, width = left + round(place * length), label_room(text)
            painter.drawLine(x, _RAMP_HEIGHT, x, _RAMP_HEIGHT + _TICK)
            label = QRectF(x - width / 2, _RAMP_HEIGHT + _TICK, width, metrics.height())
            painter.drawText(label, CENTRED, text)
        return left + length + right

    def _paint_note(self, painter: QPainter, x: int, shade: int | None, text: str) -> None:
        if shade is not None:
            box = QRectF(x, (self.height() - _SWATCH) // 2, _SWATCH, _SWATCH)
            painter.fillRect(box, colour_table(self.palette()).fills[shade])
            painter.setPen(self.palette().mid().color())
            painter.drawRect(box)
            x += _SWATCH + _GAP
        painter.setPen(self.palette().color(MUTED))
        painter.drawText(self.rect().adjusted(x, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, text)

    def _ends(self) -> tuple[str, str]:
        scale = self._model.look.scale
        return shorten(readable(scale.low, scale.style), 21), shorten(
            readable(scale.high, scale.style), 21
        )

    def _follow_model(self) -> None:
        low, high = self._ends()
        scale = tr("The colours run from light for {low} to dark for {high}.", low=low, high=high)
        if not self._model.look.scale.is_linear:
            scale = sentences(scale, tr("The scale is not linear."))
        lines = [scale, *self._model.look.keys().values()] if self._model.grid else []
        if (description := "\n".join(lines)) != self.accessibleDescription():
            self.setAccessibleDescription(description)
        self.update()
