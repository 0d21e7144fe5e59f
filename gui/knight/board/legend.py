"""The legend under the board."""

import numpy as np
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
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
    """Always two lines high, so that the board stays in place."""

    def __init__(self) -> None:
        super().__init__(accessibleName=tr("Legend"))
        self._scene: Scene | None = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_scene(self, scene: Scene) -> None:
        self._scene = scene
        description = "\n".join(meaning.text for meaning, _ in self._entries())
        if description != self.accessibleDescription():
            self.setAccessibleDescription(description)
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(200, 2 * (max(_SAMPLE, self.fontMetrics().height()) + 4))

    def paintEvent(self, event: QPaintEvent) -> None:
        x, y, line = 1, 0, self.height() // 2
        with QPainter(self) as painter:
            for (text, sample), width in self._entries():
                length = self.fontMetrics().horizontalAdvance(text)
                if x > 1 and x + width + _GAP + length > self.width():
                    x, y = 1, y + line
                if width:
                    painter.save()
                    sample(painter, QRectF(x, y + (line - _SAMPLE) // 2, width, _SAMPLE))
                    painter.restore()
                    x += width + _GAP
                painter.setPen(self.palette().color(MUTED))
                painter.drawText(
                    QRectF(x, y, length + 2, line), Qt.AlignmentFlag.AlignVCenter, text
                )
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
