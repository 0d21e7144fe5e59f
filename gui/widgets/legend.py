"""The legend under a grid or board: the colour scale, and then what each mark means."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QFont,
    QFontMetrics,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from magicknight.core.numbers import readable
from magicknight.core.text import sentences, shorten, tr
from magicknight.gui.drawing.colours import HOTTEST, Scale, colour_table
from magicknight.gui.drawing.figure import Meaning, Sample
from magicknight.gui.drawing.geometry import CENTRED
from magicknight.gui.drawing.theme import MUTED
from magicknight.gui.drawing.ticks import scale_ticks

_GAP, _SPACING = 6, 18  # Within an entry, and between two.
_RAMP_HEIGHT, _TICK = 8, 3
_SHORTEST_RAMP, _LONGEST_RAMP = 6, 14  # In heights of the text, with which it grows.
_LONGEST_VALUE = 21


class Key(NamedTuple):
    scale: Scale | None
    meanings: list[Meaning]
    caption: str = ""  # What the numbers of the scale are.


class Legend(QWidget):
    """Its entries wrap like words. It keeps `lines` free, so that what is above stays in place."""

    def __init__(self, lines: int) -> None:
        super().__init__(accessibleName=tr("Legend"))
        self._least_lines = self._lines = lines
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def key(self) -> Key:
        """Return what there is to explain now, in the colours of this widget's palette."""
        raise NotImplementedError

    def refresh(self) -> None:
        key = self.key()
        if (description := _in_words(key)) != self.accessibleDescription():
            self.setAccessibleDescription(description)
            self.setToolTip(_scale_in_words(key.scale) if key.scale else "")
            self._make_room()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(200, self._lines * self._line_height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._make_room()

    def paintEvent(self, event: QPaintEvent) -> None:
        key, side = self.key(), self._sample_side
        entries = list(self._placed_entries(key))
        used = max((box.right() for *_, box in entries), default=self._ramp_width(key))
        with QPainter(self) as painter:
            painter.translate(max(0, (self.width() - used) // 2), 0)  # Like what it explains.
            if key.scale:
                self._paint_ramp(painter, key.scale, self._ramp_width(key))
            painter.setFont(self.font())
            for text, sample, box in entries:
                if sample:
                    painter.save()
                    sample(painter, QRectF(box.left(), box.center().y() - side / 2, side, side))
                    painter.restore()
                    box.setLeft(box.left() + side + _GAP)
                painter.setPen(self.palette().color(MUTED))
                painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, text)

    @property
    def _line_height(self) -> int:
        return _RAMP_HEIGHT + _TICK + QFontMetrics(self._tick_font()).height() + 1

    @property
    def _sample_side(self) -> int:
        return round(1.2 * self.fontInfo().pixelSize())

    def _tick_font(self) -> QFont:
        font = QFont(self.font())
        font.setPixelSize(round(0.85 * self.fontInfo().pixelSize()))
        return font

    def _make_room(self) -> None:
        bottom = max((box.bottom() for *_, box in self._placed_entries(self.key())), default=0)
        if (lines := max(self._least_lines, round(bottom / self._line_height))) != self._lines:
            self._lines = lines
            self.updateGeometry()

    def _entries(self, key: Key) -> Iterator[tuple[str, Sample | None, int]]:
        """Yield the text, sample and width of all that follows the ramp."""
        caption = [(key.caption, None)] if key.caption else []
        for text, sample in [*caption, *key.meanings]:
            width = self.fontMetrics().horizontalAdvance(text) + _SPACING
            yield text, sample, width + (self._sample_side + _GAP if sample else 0)

    def _placed_entries(self, key: Key) -> Iterator[tuple[str, Sample | None, QRectF]]:
        x, y, height = self._ramp_width(key) + 1, 0, self._line_height
        for text, sample, width in self._entries(key):
            if x > 1 and x + width - _SPACING > self.width():
                x, y = 1, y + height
            yield text, sample, QRectF(x, y, width, height)
            x += width

    def _ramp_width(self, key: Key) -> int:
        """Return the room for the ramp and its labels. It gives way to the other entries."""
        if not key.scale:
            return 0
        line = self.fontMetrics().height()
        spare = self.width() - sum(width for *_, width in self._entries(key))
        return max(_SHORTEST_RAMP * line, min(_LONGEST_RAMP * line, spare))

    def _paint_ramp(self, painter: QPainter, scale: Scale, width: int) -> None:
        painter.setFont(self._tick_font())
        metrics = painter.fontMetrics()

        def label_room(text: str) -> int:
            return metrics.horizontalAdvance(text) + _GAP

        ends = scale_ticks(scale, 0, label_room)
        left, right = label_room(ends[0].text) // 2, label_room(ends[-1].text) // 2
        length = max(left + right, width - _GAP - left - right)
        box = QRectF(left, 0, length, _RAMP_HEIGHT)
        ramp = np.arange(HOTTEST + 1, dtype=np.uint8)[None, :]
        colours = QBrush(colour_table(self.palette()).image(ramp))
        colours.setTransform(QTransform().translate(left, 0).scale(length / ramp.size, 1))
        bar = QPainterPath()
        bar.addRoundedRect(box, 2, 2)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(bar, colours)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for place, text in scale_ticks(scale, length, label_room):
            x, room = left + round(place * length), label_room(text)
            painter.setPen(self.palette().mid().color())
            painter.drawLine(x, _RAMP_HEIGHT, x, _RAMP_HEIGHT + _TICK)
            painter.setPen(self.palette().color(MUTED))
            label = QRectF(x - room / 2, _RAMP_HEIGHT + _TICK, room, metrics.height())
            painter.drawText(label, CENTRED, text)


def _in_words(key: Key) -> str:
    lines = [_scale_in_words(key.scale) if key.scale else "", key.caption]
    return "\n".join(filter(None, [*lines, *(meaning.text for meaning in key.meanings)]))


def _scale_in_words(scale: Scale) -> str:
    low, high = (
        shorten(readable(end, scale.style), _LONGEST_VALUE) for end in (scale.low, scale.high)
    )
    colours = tr("The colours run from light for {low} to dark for {high}.", low=low, high=high)
    if scale.is_linear:
        return colours
    return sentences(colours, tr("Small numbers get more of the colours, to tell them apart."))
