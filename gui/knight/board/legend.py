"""The legend under the board."""

from collections.abc import Iterator

import numpy as np
from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from magicknight.core.text import tr
from magicknight.gui.drawing.colours import HOTTEST, colour_table
from magicknight.gui.knight.board.key import Meaning, meanings
from magicknight.gui.knight.scene import Scene
from magicknight.gui.theme import MUTED

_GAP = 5
_SAMPLE = 16
_RAMP = 48


class BoardLegend(QWidget):
    """Two lines high, so that the board stays in place, unless a narrow window needs more."""

    def __init__(self) -> None:
        super().__init__(accessibleName=tr("Legend"))
        self._scene: Scene | None = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_scene(self, scene: Scene) -> None:
        self._scene = scene
        description = "\n".join(meaning.text for meaning, _ in self._entries())
        if description != self.accessibleDescription():
            self.setAccessibleDescription(description)
            self._make_room()
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._make_room()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for (text, sample), box in self._placed_entries():
                if box.width():
                    painter.save()
                    sample(painter, box)
                    painter.restore()
                left = box.right() + (_GAP if box.width() else 0)
                place = QRectF(left, box.center().y() - self._line / 2, self.width(), self._line)
                painter.setPen(self.palette().color(MUTED))
                painter.drawText(place, Qt.AlignmentFlag.AlignVCenter, text)

    @property
    def _line(self) -> int:
        return max(_SAMPLE, self.fontMetrics().height()) + 4

    def _make_room(self) -> None:
        last_line = max((box.top() // self._line for _, box in self._placed_entries()), default=0)
        self.setFixedHeight(max(2, int(last_line) + 1) * self._line)

    def _placed_entries(self) -> Iterator[tuple[Meaning, QRectF]]:
        """Yield each with the place of its sample, wrapping like words."""
        x, y, height = 1.0, 2, self._line - 4
        for meaning, width in self._entries():
            box = QRectF(0, 0, width * height / _SAMPLE, height)
            length = box.width() + _GAP + self.fontMetrics().horizontalAdvance(meaning.text)
            if x > 1 and x + length > self.width():
                x, y = 1, y + self._line
            yield meaning, box.translated(x, y)
            x += length + 3 * _GAP

    def _entries(self) -> list[tuple[Meaning, int]]:
        """Return each with the width of its sample."""
        if not (scene := self._scene):
            return []
        entries = [(meaning, _SAMPLE) for meaning in meanings(scene, self.palette())]
        if scene.scale:
            text = tr("moves from the start: 0 to {most:,}", most=scene.scale.high)
            entries.append((Meaning(text, self._paint_ramp), _RAMP))
        elif scene.writes_distances:
            entries.append((Meaning(tr("Numbers: moves from the start"), self._paint_ramp), 0))
        return entries

    def _paint_ramp(self, painter: QPainter, box: QRectF) -> None:
        ramp = np.arange(HOTTEST + 1, dtype=np.uint8)
        painter.drawImage(box, colour_table(self.palette()).image(ramp[None, :]))
