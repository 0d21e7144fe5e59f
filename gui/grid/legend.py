"""What the colours mean."""

import numpy as np
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from magicknight.core.numbers import readable
from magicknight.core.text import shorten, tr
from magicknight.gui.drawing.colours import HOTTEST, colour_table
from magicknight.gui.grid.model import GridModel
from magicknight.gui.theme import MUTED

_GAP = 6
_SWATCH = 12
_RAMP = 110


class Legend(QWidget):
    def __init__(self, model: GridModel) -> None:
        super().__init__(accessibleName=tr("Colour legend"))
        self._model = model
        model.modelReset.connect(self._follow_model)
        model.dataChanged.connect(self._follow_model)
        self._follow_model()

    def sizeHint(self) -> QSize:
        return QSize(200, self.fontMetrics().height() + 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._model.grid:
            return
        look, table = self._model.look, colour_table(self.palette())
        ramp = np.arange(HOTTEST + 1, dtype=np.uint8)
        low, high = self._ends()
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

    def _ends(self) -> tuple[str, str]:
        scale = self._model.look.scale
        return shorten(readable(scale.low), 21), shorten(readable(scale.high), 21)

    def _follow_model(self) -> None:
        low, high = self._ends()
        scale = tr("The colours run from light for {low} to dark for {high}.", low=low, high=high)
        lines = [scale, *self._model.look.keys().values()] if self._model.grid else []
        if (description := "\n".join(lines)) != self.accessibleDescription():
            self.setAccessibleDescription(description)
        self.update()
