"""What the colours mean."""

import numpy as np
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from magicknight.core.numbers import readable
from magicknight.core.text import shorten, tr
from magicknight.gui.grid.colours import HOTTEST, colour_table
from magicknight.gui.grid.model import GridModel
from magicknight.gui.theme import MUTED

_GAP = 6
_SWATCH = 12
_RAMP = 110


class Legend(QWidget):
    def __init__(self, model: GridModel) -> None:
        super().__init__(accessibleName=tr("Colour legend"))
        self._model = model

    def sizeHint(self) -> QSize:
        return QSize(200, self.fontMetrics().height() + 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._model.grid:
            return
        look, table = self._model.look, colour_table(self.palette())
        ramp = np.arange(HOTTEST + 1, dtype=np.uint8)
        low, high = (shorten(readable(end), 21) for end in (look.scale.low, look.scale.high))
        entries = [(ramp[:0], 0, low), (ramp, _RAMP, high)]
        entries += [
            (np.array([shade], np.uint8), _SWATCH, text) for shade, text in look.keys().items()
        ]
        x, top = 0, (self.height() - _SWATCH) // 2
        with QPainter(self) as painter:
            for shades, width, text in entries:
                if width:
                    x += 2 * _GAP * (width == _SWATCH)
                    box = QRectF(x, top, width, _SWATCH)
                    painter.drawImage(box, table.image(shades[None, :]))
                    painter.setPen(self.palette().mid().color())
                    painter.drawRect(box)
                    x += width + _GAP
                painter.setPen(self.palette().color(MUTED))
                painter.drawText(
                    self.rect().adjusted(x, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, text
                )
                x += self.fontMetrics().horizontalAdvance(text) + _GAP
