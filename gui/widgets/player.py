"""Play, pause, step and scrub through any number of steps."""

from collections.abc import Callable

from PySide6.QtCore import QLocale, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QSlider, QToolButton, QWidget

from magicknight.core.text import tr
from magicknight.gui.widgets.labels import named
from magicknight.gui.widgets.layouts import column, row

_SLIDER_NOTCHES = 100_000  # Qt's sliders count in 32 bits, and order 1,000,000 has 10¹² steps.
_SPEEDS = (0.5, 1, 2, 5, 20, 100)
_FRAME_MS = 50

Shape = list[list[tuple[float, float]]]
_PLAY: Shape = [[(-4, -6), (6, 0), (-4, 6)]]
_PAUSE: Shape = [[(x, -5), (x + 3, -5), (x + 3, 5), (x, 5)] for x in (-4, 1)]
_FORWARD: Shape = [[(-5, -5), (2, 0), (-5, 5)], [(3, -5), (5, -5), (5, 5), (3, 5)]]
_BACK: Shape = [[(-x, y) for x, y in polygon] for polygon in _FORWARD]


class Player(QWidget):
    moved = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.position = self._first = self._last = 0
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._advance)
        self.back = _ShapeButton(tr("Step back"), _BACK, lambda: self.seek(self.position - 1))
        self.play = _ShapeButton(tr("Play or pause"), _PLAY, self.toggle)
        self.forward = _ShapeButton(
            tr("Step forward"), _FORWARD, lambda: self.seek(self.position + 1)
        )
        self.slider = named(QSlider(Qt.Orientation.Horizontal), tr("Position"))
        self.slider.valueChanged.connect(self._scrub)
        # A double counts exactly far beyond 10¹².
        self.counter = named(QDoubleSpinBox(decimals=0), tr("Step"))
        self.counter.setKeyboardTracking(False)
        self.counter.setLocale(QLocale.c())
        self.counter.setMinimumWidth(60)
        self.counter.valueChanged.connect(lambda value: self.seek(int(value)))
        self.speed = named(QComboBox(), tr("Steps a second"), tip=True)
        self.speed.addItems([tr("{speed}/s", speed=speed) for speed in _SPEEDS])
        self.speed.setCurrentIndex(1)
        self.speed.currentIndexChanged.connect(self._pace)
        self._pace()
        controls = row(self.back, self.play, self.forward, self.counter, self.speed)
        controls.setStretchFactor(self.counter, 1)
        self.setLayout(column(self.slider, controls))

    def load(self, first: int, last: int, position: int) -> None:
        """Take a new range of steps, without announcing the position."""
        self.pause()
        self._first, self._last = first, max(first, last)
        self.setEnabled(last > first)
        self._show(position)

    def seek(self, position: int) -> None:
        self.pause()
        self._move(position)

    def toggle(self) -> None:
        if self._timer.isActive():
            self.pause()
            return
        self._move(self._first if self.position == self._last else self.position)
        self._timer.start()
        self.play.set_shape(_PAUSE)

    def pause(self) -> None:
        self._timer.stop()
        self.play.set_shape(_PLAY)

    def _pace(self) -> None:
        self._timer.setInterval(max(_FRAME_MS, int(1000 / _SPEEDS[self.speed.currentIndex()])))

    def _advance(self) -> None:
        steps = round(_SPEEDS[self.speed.currentIndex()] * self._timer.interval() / 1000)
        self._move(self.position + steps)
        if self.position == self._last:
            self.pause()

    def _scrub(self, notch: int) -> None:
        self.seek(self._first + notch * (self._last - self._first) // max(1, self.slider.maximum()))

    def _move(self, position: int) -> None:
        self._show(position)
        self.moved.emit(self.position)

    def _show(self, position: int) -> None:
        self.position = min(max(position, self._first), self._last)
        span = self._last - self._first
        for control in (self.slider, self.counter):
            control.blockSignals(True)
        self.slider.setMaximum(min(span, _SLIDER_NOTCHES))
        self.slider.setValue(
            -(-(self.position - self._first) * self.slider.maximum() // max(1, span))
        )
        self.counter.setRange(self._first, self._last)
        self.counter.setSuffix(f" / {self._last}" if self._last < 10**6 else "")
        self.counter.setValue(self.position)
        for control in (self.slider, self.counter):
            control.blockSignals(False)


class _ShapeButton(QToolButton):
    """Qt's own media icons are black in a dark theme too, so the symbols are drawn."""

    def __init__(self, name: str, shape: Shape, action: Callable[[], None]) -> None:
        super().__init__()
        named(self, name, tip=True)
        self._shape = shape
        self.setMinimumSize(30, 26)
        self.clicked.connect(lambda: action())

    def set_shape(self, shape: Shape) -> None:
        self._shape = shape
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self.width() / 2, self.height() / 2)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self.palette().buttonText())
            for polygon in self._shape:
                painter.drawPolygon([QPointF(x, y) for x, y in polygon])
