"""Play, pause, step and scrub through any number of steps."""

from PySide6.QtCore import QLocale, QSignalBlocker, Qt
from PySide6.QtWidgets import QDoubleSpinBox, QSlider, QWidget

from magicknight.core.text import tr
from magicknight.gui.state.playback import SPEEDS, Playback
from magicknight.gui.widgets.fields import ChoiceBox
from magicknight.gui.widgets.icons import icon
from magicknight.gui.widgets.labels import named
from magicknight.gui.widgets.layouts import SMALL, STRETCH, column, row, tool_button

_SLIDER_NOTCHES = 100_000  # Qt's sliders count in 32 bits, and order 1,000,000 has 10¹² steps.


class Player(QWidget):
    def __init__(self, playback: Playback) -> None:
        super().__init__()
        self._playback = playback
        self.back = tool_button("left", tr("Step back"), lambda: playback.step(-1))
        self.play = tool_button("play", tr("Play or pause"), playback.toggle)
        self._icons = icon("play"), icon("pause")
        self.forward = tool_button("right", tr("Step forward"), lambda: playback.step(1))
        self.slider = named(QSlider(Qt.Orientation.Horizontal), tr("Position"))
        self.slider.valueChanged.connect(self._scrub)
        # A double counts exactly far beyond 10¹².
        self.counter = named(QDoubleSpinBox(decimals=0), tr("Step"), tip=True)
        self.counter.setKeyboardTracking(False)
        self.counter.setLocale(QLocale.c())
        self.counter.setMinimumWidth(60)
        self.counter.valueChanged.connect(lambda value: playback.seek(int(value)))
        speeds = ChoiceBox({speed: f"{speed}×" for speed in SPEEDS})
        self.speed = named(speeds, tr("Steps a second"), tip=True)
        self.speed.chosen.connect(playback.set_speed)
        controls = row(self.back, self.play, self.forward, STRETCH, self.counter, self.speed)
        layout = column(self.slider, controls)
        for part in (controls, layout):
            part.setSpacing(SMALL)
        self.setLayout(layout)

    def refresh(self) -> None:
        playback = self._playback
        first, position, last = playback.first, playback.position, playback.last
        self.setEnabled(last > first)
        self.play.setIcon(self._icons[playback.is_playing])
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
