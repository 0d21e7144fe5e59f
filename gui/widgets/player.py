"""Play, pause, step and scrub through any number of steps."""

from collections.abc import Callable

from PySide6.QtCore import QLocale, QPointF, QSignalBlocker, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QDoubleSpinBox, QSlider, QToolButton, QWidget

from magicknight.core.text import tr
from magicknight.gui.state.playback import SPEEDS, Playback
from magicknight.gui.widgets.choice_box import ChoiceBox
from magicknight.gui.widgets.labels import label_for, named
from magicknight.gui.widgets.layouts import STRETCH, column, row

_SLIDER_NOTCHES = 100_000  # Qt's sliders count in 32 bits, and order 1,000,000 has 10¹² steps.

Shape = list[list[tuple[float, float]]]
_PLAY: Shape = [[(-4, -6), (6, 0), (-4, 6)]]
_PAUSE: Shape = [[(x, -5), (x + 3, -5), (x + 3, 5), (x, 5)] for x in (-4, 1)]
# A chevron: a triangle with a bar would mean "to the end".
_FORWARD: Shape = [[(-2, -6), (4, 0), (-2, 6), (-3.7, 4.3), (0.6, 0), (-3.7, -4.3)]]
_BACK: Shape = [[(-x, y) for x, y in polygon] for polygon in _FORWARD]


class Player(QWidget):
    def __init__(self, playback: Playback) -> None:
        super().__init__()
        self._playback = playback
        self.back = _ShapeButton(tr("Step back"), _BACK, lambda: playback.step(-1))
        self.play = _ShapeButton(tr("Play or pause"), _PLAY, playback.toggle)
        self.forward = _ShapeButton(tr("Step forward"), _FORWARD, lambda: playback.step(1))
        self.slider = named(QSlider(Qt.Orientation.Horizontal), tr("Position"))
        self.slider.valueChanged.connect(self._scrub)
        # A double counts exactly far beyond 10¹².
        self.counter = named(QDoubleSpinBox(decimals=0), tr("Step"))
        self.counter.setKeyboardTracking(False)
        self.counter.setLocale(QLocale.c())
        self.counter.setMinimumWidth(60)
        self.counter.valueChanged.connect(lambda value: playback.seek(int(value)))
        self.speed = ChoiceBox({speed: str(speed) for speed in SPEEDS})
        self.speed.chosen.connect(playback.set_speed)
        speed_label = label_for(tr("Steps a second"), self.speed)
        controls = row(self.back, self.play, self.forward, STRETCH, speed_label, self.speed)
        place = row(self.slider, self.counter)
        place.setStretchFactor(self.slider, 1)
        self.setLayout(column(place, controls))

    def refresh(self) -> None:
        playback = self._playback
        first, position, last = playback.first, playback.position, playback.last
        self.setEnabled(last > first)
        self.play.set_shape(_PAUSE if playback.is_playing else _PLAY)
        self.speed.show_value(playback.speed)
        shown = self.counter.minimum(), self.counter.value(), self.counter.maximum()
        with QSignalBlocker(self.slider), QSignalBlocker(self.counter):
            self.slider.setMaximum(min(last - first, _SLIDER_NOTCHES))
            notches = (position - first) * self.slider.maximum()
            self.slider.setValue(-(-notches // max(1, last - first)))
            if shown != (first, position, last):  # Or what is being typed there would go.
                self.counter.setRange(first, last)
                self.counter.setSuffix(f" / {last}" if last < 10**6 else "")
                self.counter.setValue(position)

    def _scrub(self, notch: int) -> None:
        first, last = self._playback.first, self._playback.last
        self._playback.seek(first + notch * (last - first) // max(1, self.slider.maximum()))


class _ShapeButton(QToolButton):
    """Qt's own media icons are black in a dark theme too, so the symbols are drawn."""

    def __init__(self, name: str, shape: Shape, action: Callable[[], None]) -> None:
        super().__init__()
        named(self, name, tip=True)
        self._shape = shape
        self.setMinimumSize(30, 26)
        self.clicked.connect(lambda: action())

    def set_shape(self, shape: Shape) -> None:
        if shape is not self._shape:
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
