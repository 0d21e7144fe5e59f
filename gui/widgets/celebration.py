"""What a game in either tab shows when it is won."""

from PySide6.QtCore import QEasingCurve, QPointF, QSize, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from magicknight.core.text import trn
from magicknight.gui.drawing.stars import paint_star

_HEIGHT = 8  # In sizes of the font.
_MILLISECONDS = 900
_STARS = ((-0.76, 0.6, 0.27), (0, 0.52, 0.42), (0.76, 0.6, 0.27))  # x, y and radius, in heights.


class Celebration(QWidget):
    """Three stars that grow, once, when a puzzle is solved. Those that are earned are gold."""

    def __init__(self) -> None:
        super().__init__()
        self._earned = len(_STARS)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.hide()
        self.growth = QVariantAnimation(self)
        self.growth.setDuration(_MILLISECONDS)
        self.growth.setStartValue(0.0)
        self.growth.setEndValue(1.0)
        self.growth.valueChanged.connect(self._repaint)

    def celebrate(self, stars: int | None) -> None:
        """Show so many earned, or with None hide."""
        if stars is not None:
            self._earned = stars
            self.setAccessibleName(trn("{count} star of 3", "{count} stars of 3", stars))
            self.update()
            if self.isHidden():
                self.growth.start()
        self.setVisible(stars is not None)

    def sizeHint(self) -> QSize:
        return QSize(2, 1) * _HEIGHT * self.fontInfo().pixelSize()

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        curve, elapsed = QEasingCurve(QEasingCurve.Type.OutBack), self.growth.currentValue()
        height = min(self.height(), self.width() / 2.1)
        with QPainter(self) as painter:
            for index, (x, y, radius) in enumerate(_STARS):
                if (share := 2 * elapsed - index / 2) > 0:
                    centre = QPointF(self.width() / 2 + x * height, y * height)
                    grown = radius * height * curve.valueForProgress(share)
                    paint_star(painter, centre, grown, is_earned=index < self._earned)

    def _repaint(self) -> None:
        self.update()
